//! The boards of an iterable, which have one base as those of a text do.

use std::collections::VecDeque;

use ferz::read::ListReader;
use ferz::{Board, Error, ReadOptions};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::boards;
use crate::error::{OrRaise, warn};
use crate::lists::List;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::{Reading, Source};

/// An item's index, and its board or why it is none.
pub type Item = (usize, Result<Board, String>);

pub struct Items<'a> {
    reader: ListReader,
    options: ReadOptions,
    reading: &'a Reading,
    /// The indices of those that wait in the reader, and those that did not need it.
    waiting: VecDeque<usize>,
    ready: Vec<Item>,
}

impl<'a> Items<'a> {
    pub fn new(options: ReadOptions, reading: &'a Reading) -> Self {
        let (waiting, ready) = Default::default();
        Self { reader: ListReader::new(options), options, reading, waiting, ready }
    }

    pub fn add(&mut self, index: usize, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let py = value.py();
        crate::interrupt::allow_interrupt(py, index)?;
        self.reading.run.poll().map_err(Error::from).or_raise()?;
        let is_whole = value.is_instance_of::<Solution>() || value.is_instance_of::<Puzzle>();
        let board = match value.cast::<PyString>() {
            Ok(text) => {
                self.reader.add_text(&text.to_string_lossy());
                Ok(None)
            }
            _ if is_whole || Source::new(value)?.is_some() => {
                boards::one(value, self.options, self.reading).map(Some)
            }
            _ => List::new(value).map(|list| list.add_to(&mut self.reader)).map(|()| None),
        };
        match board {
            Ok(None) => self.waiting.push_back(index),
            Ok(Some(board)) => self.ready.push((index, Ok(board))),
            Err(error) if error.is_instance_of::<PyValueError>(py) => {
                self.ready.push((index, Err(error.value(py).to_string())));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Those added since the last call, in no order. They settle the base for any that follow.
    pub fn take(&mut self, py: Python<'_>) -> PyResult<Vec<Item>> {
        while let Some(board) = self.reader.take() {
            let reason = |error| match error {
                Error::Syntax { reason, .. } => reason,
                error => error.to_string(),
            };
            self.ready.push((self.waiting.pop_front().unwrap_or_default(), board.map_err(reason)));
        }
        let messages: Vec<_> =
            self.reader.take_notices().into_iter().map(|it| it.message).collect();
        warn(py, &messages, None, self.reading.depth)?;
        Ok(std::mem::take(&mut self.ready))
    }
}
