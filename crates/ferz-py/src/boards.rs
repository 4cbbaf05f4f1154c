//! Any of Python's values as a board, and the keywords that say how to read one.

use ferz::{Base, Board, By, ReadOptions};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::{self, Reading};

/// The keywords that settle what a notation leaves open.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords<'py> {
    pub size: Option<Bound<'py, PyAny>>,
    pub one_based: Option<bool>,
    pub by_columns: bool,
    pub symbols: Option<String>,
}

impl Keywords<'_> {
    /// How to read the boards of this puzzle, or of any.
    pub fn options(&self, puzzle: Option<&Puzzle>) -> PyResult<ReadOptions> {
        let mut options = ReadOptions::default();
        let size = self.size.as_ref().map(input::size).transpose()?;
        options.size = size.or(puzzle.map(|puzzle| puzzle.0.size()));
        options.base = self.one_based.map(|is_so| if is_so { Base::One } else { Base::Zero });
        options.by = if self.by_columns { By::Columns } else { By::Rows };
        options.symbols = self.symbols.as_deref().map(str::parse).transpose().or_raise()?;
        options.size_option = Some("size=");
        options.one_based_option = Some("one_based=True");
        options.symbols_option = Some("symbols=");
        Ok(options)
    }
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
