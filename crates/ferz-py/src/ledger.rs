//! The ledger of a count, which only the caller of `ferz.count` holds.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ferz::{Error, Plan, Records};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::error::{OrRaise, warn};
use crate::watch::{Run, watch};

/// `ferz.count` opens a ledger three of Python's frames below the user's.
const USERS_DEPTH: i32 = 4;

/// A unit, its value, and the seconds that it took.
pub type Record = (u64, u128, f64);

/// An open ledger: in a file, or with no path in memory.
#[pyclass(frozen, module = "ferz._native")]
#[derive(Clone)]
pub struct Ledger(Arc<Mutex<Option<ferz::Ledger>>>);

#[pymethods]
impl Ledger {
    /// The plan, as text for a worker.
    fn description(&self) -> PyResult<String> {
        self.read(|records| records.plan().description())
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
            records.into_iter().try_for_each(|(unit, value, seconds)| {
                ledger.record(unit, value, Duration::try_from_secs_f64(seconds).unwrap_or_default())
            })
        };
        py.detach(|| self.with(keep)).or_raise()
    }

    /// Saves and unlocks the file. Dropping would come too late: a traceback keeps objects alive.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        let take = || self.0.lock().take();
        py.detach(|| take().map_or(Ok(()), |mut ledger| ledger.save())).or_raise()
    }
}

impl Ledger {
    pub fn open(py: Python<'_>, plan: Plan, path: Option<PathBuf>, run: &Run) -> PyResult<Self> {
        let ledger = match path {
            Some(path) => watch(py, &run.start()?, None, move || ferz::Ledger::open(path, &plan))?,
            None => Ok(ferz::Ledger::in_memory(&plan)),
        };
        let ledger = ledger.or_raise()?;
        warn(py, &ledger.records().warnings().collect::<Vec<_>>(), None, USERS_DEPTH)?;
        Ok(Self(Arc::new(Some(ledger).into())))
    }

    /// Works on the ledger, which cannot be closed meanwhile.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut ferz::Ledger) -> ferz::Result<T>,
    ) -> ferz::Result<T> {
        let mut ledger = self.0.lock();
        work(ledger.as_mut().ok_or_else(|| Error::Invalid("the ledger is closed".into()))?)
    }

    fn read<T>(&self, read: impl FnOnce(&Records) -> T) -> PyResult<T> {
        self.with(|ledger| Ok(read(ledger.records()))).or_raise()
    }
}
