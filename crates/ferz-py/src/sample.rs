//! The work of `ferz.sample`.

use ferz::sample::{Answer, Request};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::input::{Argument, optional};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::Run;

#[pyfunction]
pub fn sample(
    py: Python<'_>,
    puzzle: &Puzzle,
    count: u64,
    seed: Argument,
    approximate: bool,
    run: &Run,
    progress: Argument,
) -> PyResult<Vec<Solution>> {
    let request = Request { count, seed: optional("seed", seed)?, approximate };
    let puzzle = puzzle.0.clone();
    let drawn = run.attend(py, progress, move |run| match request.answer(&puzzle, run)? {
        Answer::Drawn(all, _) => all.map(|it| it.map(Solution::from).map(Some)).collect(),
        Answer::Impossible(_) => Ok(Some(Vec::new())),
        Answer::Unknown => Ok(None),
    })?;
    let unknown = "too few probes found solutions to draw from; solve tells whether there is one";
    drawn.ok_or_else(|| PyRuntimeError::new_err(unknown))
}
