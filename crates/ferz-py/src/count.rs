//! The work of `ferz.count`: the whole of it on this machine, or some units of it on a worker.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use ferz::Plan;
use ferz::count::{Answer, Outcome, Request};
use ferz::ledger::Storage;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::gpu::Gpus;
use crate::input::{self, optional};
use crate::ledger::{Ledger, Record};
use crate::picture::Picture;
use crate::puzzle::Puzzle;
use crate::watch::{Run, UNKNOWN, wait, watch};

/// The keywords of `ferz.count`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options<'py> {
    #[pyo3(default, from_py_with = Bound::is_truthy)]
    unique: bool,
    #[pyo3(default, from_py_with = Bound::is_truthy)]
    squares: bool,
    #[pyo3(default, from_py_with = Bound::is_truthy)]
    approximate: bool,
    #[pyo3(default)]
    error: Option<f64>,
    #[pyo3(default)]
    seed: Option<Bound<'py, PyAny>>,
    #[pyo3(default)]
    route: Option<String>,
    #[pyo3(default)]
    symmetric: Option<String>,
    memory: Option<Bound<'py, PyAny>>,
    gpus: Option<PyRef<'py, Gpus>>,
    /// A path, or whether to keep a ledger of its own accord.
    #[pyo3(default)]
    ledger: Option<Bound<'py, PyAny>>,
}

/// A request, for any number of puzzles.
#[pyclass(frozen, module = "ferz._native")]
pub struct Count(pub Arc<Request>);

#[pymethods]
impl Count {
    #[new]
    fn new(options: Options, is_for_many: bool) -> PyResult<Self> {
        let Options {
            unique,
            squares,
            approximate,
            error,
            seed,
            route,
            symmetric,
            memory,
            gpus,
            ledger,
        } = options;
        let mut request = Request {
            unique,
            squares,
            approximate,
            error: error.map(|percent| percent / 100.0),
            seed: optional("seed", seed.as_ref())?,
            symmetric: symmetric.map(|name| name.parse()).transpose().or_raise()?,
            route: route.map(|name| name.parse()).transpose().or_raise()?,
            memory: memory.as_ref().map(input::memory).transpose()?,
            gpus: gpus.map(|it| it.0.clone()).unwrap_or_default(),
            ledger: match ledger.map(|it| it.extract::<bool>().map_err(|_| it)) {
                None | Some(Ok(true)) => Storage::automatic(),
                Some(Ok(false)) => Storage::Nowhere,
                Some(Err(path)) => Storage::File(path.extract::<PathBuf>()?),
            },
            ..Request::default()
        };
        request.check().or_raise()?;
        is_for_many.then(|| request.check_for_many()).transpose().or_raise()?;
        request.draw_seed();
        Ok(Self(request.into()))
    }

    fn suits_side_by_side(&self) -> bool {
        self.0.suits_side_by_side()
    }

    fn answer(
        &self,
        py: Python<'_>,
        puzzle: &Puzzle,
        run: &Run,
        progress: input::Argument,
    ) -> PyResult<Py<PyAny>> {
        let (request, puzzle) = (self.0.clone(), puzzle.0.clone());
        present(py, run.attend(py, progress, move |run| request.answer(&puzzle, run))?)
    }

    /// The ledger that an executor is to fill, or `None` if the count is plainly 0.
    fn ledger(
        &self,
        py: Python<'_>,
        puzzle: &Puzzle,
        is_for_gpus: bool,
        run: &Run,
    ) -> PyResult<Option<Ledger>> {
        let (request, puzzle) = (self.0.clone(), puzzle.0.clone());
        run.attend(py, None, move |run| {
            Ok(request.open_ledger(&puzzle, is_for_gpus, run)?.map(|it| Ledger::new(it, run)))
        })
    }

    /// A worker's counter, of a plan that was made elsewhere. It is refused if ours would differ.
    fn counter(&self, py: Python<'_>, description: String) -> PyResult<Counter> {
        let request = self.0.clone();
        let make = move || request.counter_of(Plan::from_description(&description)?);
        wait(py, UNKNOWN, make)?.or_raise().map(Counter)
    }
}

/// An answer as the value that `ferz.count` returns.
pub fn present(py: Python<'_>, answer: Answer) -> PyResult<Py<PyAny>> {
    let make = |module, function| py.import(module)?.getattr(function);
    let value = match &answer.outcome {
        Outcome::Exact(count) => count.into_py_any(py)?,
        Outcome::Squares(squares) => {
            let picture = squares.picture().ok().map(|it| Picture(it.into()));
            make("ferz._heat_map", "heat_map")?.call1((squares.counts(), picture))?.unbind()
        }
        Outcome::Approximate { found: Ok(it), seed } => {
            let fields = (it.to_string(), it.log10, it.error, it.stopped.is_none(), seed, it.exact);
            make("ferz._approximation", "Approximation")?.call1(fields)?.unbind()
        }
        Outcome::Approximate { found: Err(Some(stop)), .. } => Err((*stop).into()).or_raise()?,
        Outcome::Approximate { .. } => {
            let unknown = "the count is unknown: too few probes found solutions";
            return Err(PyRuntimeError::new_err(unknown));
        }
        Outcome::ShardDone(_) | Outcome::Cost { .. } => unreachable!("no keyword asks for these"),
    };
    answer.delete_ledger();
    Ok(value)
}

/// A plan, and the memory and the GPUs with which a worker works it out.
#[pyclass(frozen, module = "ferz._native")]
pub struct Counter(ferz::Counter);

#[pymethods]
impl Counter {
    /// Works out these units on one thread.
    fn records(&self, py: Python<'_>, units: Vec<u64>) -> PyResult<Vec<Record>> {
        let (counter, run) = (self.0.clone(), ferz::Run::new());
        let records = watch(py, &run.clone(), None, move || {
            let record = |unit| {
                let started = Instant::now();
                Ok((unit, counter.unit(unit, &run)?, started.elapsed().as_secs_f64()))
            };
            units.into_iter().map(record).collect::<ferz::Result<_>>()
        });
        records?.or_raise()
    }
}
