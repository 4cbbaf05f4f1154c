//! The work of `ferz.count` on this machine.

use ferz::Plan;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::natural;
use crate::puzzle::Puzzle;
use crate::watch::{Run, wait, watch};

/// A plan, and the memory in which to work it out.
#[pyclass(frozen, module = "ferz._native")]
pub struct Counter(ferz::Counter);

#[pymethods]
impl Counter {
    #[new]
    fn new(
        py: Python<'_>,
        puzzle: &Puzzle,
        unique: bool,
        memory: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let puzzle = puzzle.0.clone();
        let plan = move || if unique { Plan::unique(&puzzle) } else { Plan::new(&puzzle) };
        let counter = ferz::Counter::new(wait(py, usize::MAX, plan)?.or_raise()?);
        Ok(Self(match memory {
            Some(bytes) => counter.with_memory(natural("memory", bytes)?),
            None => counter,
        }))
    }

    /// The answer.
    fn count(
        &self,
        py: Python<'_>,
        run: &Run,
        progress: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<u128> {
        let (counter, run) = (self.0.clone(), run.start()?);
        watch(py, &run.clone(), progress, move || counter.count(&run))?.or_raise()
    }
}
