//! The work of `ferz.solve` and `ferz.reason`.

use ferz::solve::{Answer, Request};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{Argument, optional};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::{Run, wait_within};

/// A request, for any number of puzzles.
#[pyclass(frozen, module = "ferz._native")]
pub struct Solve(pub Request);

#[pymethods]
impl Solve {
    #[new]
    fn new(first: bool, random: bool, seed: Argument) -> PyResult<Self> {
        let mut request = Request { first, random, seed: optional("seed", seed)? };
        request.check().or_raise()?;
        request.draw_seed();
        Ok(Self(request))
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        self.0.seed
    }

    fn answer(
        &self,
        py: Python<'_>,
        puzzle: &Puzzle,
        run: &Run,
        progress: Argument,
    ) -> PyResult<Py<PyAny>> {
        let (request, puzzle) = (self.0, puzzle.0.clone());
        present(py, run.attend(py, progress, move |run| request.answer(&puzzle, run))?)
    }
}

/// A solution or a reason, then the nodes and the seconds that it took.
pub fn present(py: Python<'_>, answer: Answer) -> PyResult<Py<PyAny>> {
    let Answer { solution, reason, size, nodes, seconds, .. } = answer;
    (solution.map(Solution::from), reason.map(|it| it.describe(size)), nodes, seconds)
        .into_py_any(py)
}

#[pyfunction]
pub fn reason(py: Python<'_>, puzzle: &Puzzle, run: &Run) -> PyResult<Option<String>> {
    let (puzzle, size) = (puzzle.0.clone(), puzzle.0.size());
    let (run, squares) = (run.start()?, (size as usize).saturating_pow(2));
    let reason = wait_within(py, &run.clone(), squares, move || ferz::reason(&puzzle, &run))?;
    Ok(reason.or_raise()?.map(|it| it.describe(size)))
}
