//! Any of Python's values as a board, and the keywords that say how to read one.

use ferz::{Base, Board, By, ReadOptions};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{self, Argument};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::{self, Reading};

/// The keywords that settle what a notation leaves open.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords<'py> {
    size: Option<Bound<'py, PyAny>>,
    one_based: Option<bool>,
    by_columns: bool,
    symbols: Option<String>,
    last: bool,
}

impl Keywords<'_> {
    /// How to read the boards of this puzzle, or of any.
    pub fn options(&self, puzzle: Option<&Puzzle>) -> PyResult<ReadOptions> {
        let mut options = options(self.size.as_ref(), self.one_based, self.symbols.as_deref())?;
        options.size = options.size.or(puzzle.map(|puzzle| puzzle.0.size()));
        options.by = if self.by_columns { By::Columns } else { By::Rows };
        options.last = self.last;
        Ok(options)
    }
}

/// What the keywords that every reader has settle, and their names for its advice.
pub fn options(
    size: Argument,
    one_based: Option<bool>,
    symbols: Option<&str>,
) -> PyResult<ReadOptions> {
    let mut options = ReadOptions::default();
    options.size = size.map(input::size).transpose()?;
    options.base = one_based.map(|is_so| if is_so { Base::One } else { Base::Zero });
    options.symbols = symbols.map(str::parse).transpose().or_raise()?;
    (options.size_option, options.one_based_option) = (Some("size="), Some("one_based=True"));
    (options.symbols_option, options.ignore_option) = (Some("symbols="), Some("ignore="));
    Ok(options)
}

/// One board in any form.
pub fn one(value: &Bound<'_, PyAny>, options: ReadOptions, reading: &Reading) -> PyResult<Board> {
    if let Ok(solution) = value.cast::<Solution>() {
        Ok(solution.get().placement(value.py())?.into())
    } else if let Ok(puzzle) = value.cast::<Puzzle>() {
        Ok(Board::from(&*puzzle.get().0))
    } else {
        source::board(value, options, reading)
    }
}
