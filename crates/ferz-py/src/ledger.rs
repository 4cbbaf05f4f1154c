//! The ledger of a count, which only the caller of `ferz.count` holds.

use std::path::PathBuf;
use std::time::Duration;

use ferz::ledger::Storage;
use ferz::{Error, Plan, Records};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::watch::pass_on_notes;

/// A unit, its value, and the seconds that it took.
pub type Record = (u64, u128, f64);

/// The folder in which long counts keep their work unasked.
#[pyfunction]
pub fn ledger_folder() -> Option<PathBuf> {
    if let Storage::Automatic { folder, .. } = Storage::automatic() { folder } else { None }
}

/// An open ledger that an executor fills, and the run that its notes go to.
#[pyclass(frozen, module = "ferz._native")]
pub struct Ledger(Mutex<Option<ferz::Ledger>>, ferz::Run);

#[pymethods]
impl Ledger {
    /// The plan, as text for a worker.
    fn description(&self) -> PyResult<String> {
        self.read(|records| records.plan().description())
    }

    /// What to tell a user who asked for GPUs, if they will not be used.
    fn gpu_warning(&self) -> PyResult<Option<&'static str>> {
        self.read(|records| (!records.plan().suits_a_gpu()).then_some(Plan::ON_THE_CPU))
    }

    /// The units that are done, and the units in all.
    fn progress(&self) -> PyResult<(u64, u64)> {
        self.read(|records| (records.units_done(), records.plan().units()))
    }

    /// The start and the stop of each range of units that it lacks.
    fn missing(&self) -> PyResult<Vec<(u64, u64)>> {
        self.read(|records| records.missing().map(|range| (range.start, range.end)).collect())
    }

    /// The answer, once no unit is missing.
    fn total(&self) -> PyResult<u128> {
        let total = self.read(Records::total)?.or_raise()?;
        total.ok_or_else(|| Error::Invalid("the count ended with units missing".into())).or_raise()
    }

    /// Keeps these records. A repeat counts once, and one with another value is refused.
    fn record(&self, py: Python<'_>, records: Vec<Record>) -> PyResult<()> {
        let keep = |ledger: &mut ferz::Ledger| {
            ledger.start_if_due();
            records.into_iter().try_for_each(|(unit, value, seconds)| {
                ledger.record(unit, value, Duration::try_from_secs_f64(seconds).unwrap_or_default())
            })
        };
        py.detach(|| self.with(keep)).or_raise()?;
        pass_on_notes(py, &self.1)
    }

    /// Saves and unlocks the file. Dropping would come too late: a traceback keeps objects alive.
    fn close(&self, py: Python<'_>, has_total: bool) -> PyResult<()> {
        let Some(mut ledger) = self.0.lock().take() else { return Ok(()) };
        let saved = py.detach(move || {
            match has_total {
                true => ledger.automatic_file().into_iter().for_each(ferz::Ledger::delete),
                false => ledger.note_unfinished(&self.1),
            }
            ledger.save()
        });
        pass_on_notes(py, &self.1).and(saved.or_raise())
    }
}

impl Ledger {
    pub fn new(ledger: ferz::Ledger, run: &ferz::Run) -> Self {
        Self(Some(ledger).into(), run.clone())
    }

    /// Works on the ledger, which cannot be closed meanwhile.
    fn with<T>(&self, work: impl FnOnce(&mut ferz::Ledger) -> ferz::Result<T>) -> ferz::Result<T> {
        let mut ledger = self.0.lock();
        work(ledger.as_mut().ok_or_else(|| Error::Invalid("the ledger is closed".into()))?)
    }

    fn read<T>(&self, read: impl FnOnce(&Records) -> T) -> PyResult<T> {
        self.with(|ledger| Ok(read(ledger.records()))).or_raise()
    }
}
