//! Any of Python's values as a board: one of this package's objects, or else a [`Source`].

use ferz::{Placement, ReadOptions};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::Source;

/// One board in any form: its queens, and the squares that it marks as blocked.
pub fn one(
    value: &Bound<'_, PyAny>,
    options: ReadOptions,
    run: ferz::Run,
) -> PyResult<(Placement, ferz::Puzzle)> {
    let py = value.py();
    if let Ok(solution) = value.cast::<Solution>() {
        let placement = solution.get().placement(py)?;
        let obstacles = ferz::Puzzle::new(placement.size()).or_raise()?;
        return Ok((placement, obstacles));
    }
    if let Ok(puzzle) = value.cast::<Puzzle>() {
        let puzzle = &*puzzle.get().0;
        return Ok((puzzle.into(), puzzle.clone()));
    }
    Source::new(value)?.within(run).board(py, options, 2)
}
