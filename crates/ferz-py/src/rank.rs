//! The work of `ferz.rank`.

use ferz::Error;
use ferz::rank::{Answer, Request};
use pyo3::prelude::*;

use crate::boards::{self, Keywords};
use crate::input::Argument;
use crate::puzzle::Puzzle;
use crate::source::Reading;
use crate::watch::Run;

#[pyfunction]
pub fn rank(
    board: &Bound<'_, PyAny>,
    puzzle: Option<&Puzzle>,
    keywords: Keywords,
    run: &Run,
    progress: Argument,
) -> PyResult<u128> {
    let mut options = keywords.options(puzzle)?;
    options.answers = true;
    let (py, puzzle) = (board.py(), puzzle.map(|puzzle| puzzle.0.clone()));
    let board = boards::one(board, options, &Reading { run: run.start()?, depth: 2 })?;
    run.attend(py, progress, move |run| {
        let request = Request { puzzle: board.rules(puzzle.as_deref())? };
        match request.answer(&board.placement, run)? {
            Answer::Position(position) => Ok(position),
            Answer::NoSolution(report) => {
                Err(Error::Invalid(format!("only a solution has a rank: {report}")))
            }
        }
    })
}
