//! Python's paths, texts and lists as boards, by way of the library's reader.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ferz::read::Notice;
use ferz::{Board, Error, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{OrRaise, warn};
use crate::lists::List;
use crate::watch::{UNKNOWN, wait_within};

/// How a read is attended.
#[derive(Clone)]
pub struct Reading {
    /// Only its time limit matters.
    pub run: ferz::Run,
    /// Python's frames up to the user's, where the reader's notices are warnings.
    pub depth: i32,
}

impl Reading {
    pub fn at_depth(depth: i32) -> Self {
        Self { run: ferz::Run::new(), depth }
    }
}

/// A text of boards or of a puzzle.
pub enum Source {
    File(PathBuf),
    Text(Vec<u8>),
}

impl Source {
    /// A path names a file, and a string is the notation itself. Nothing else is a text.
    pub fn new(value: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        Ok(if let Ok(text) = value.cast::<PyString>() {
            Some(Self::Text(text.to_string_lossy().into_owned().into()))
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Some(Self::Text(bytes.as_bytes().to_vec()))
        } else if value.hasattr("__fspath__")? {
            Some(Self::File(value.extract()?))
        } else {
            None
        })
    }

    /// What `reader` makes of the text, which also gives what to warn of.
    pub fn read<T: Send + 'static, Warning: std::fmt::Display + Send + 'static>(
        self,
        py: Python<'_>,
        reading: &Reading,
        reader: impl FnOnce(&mut dyn Read) -> ferz::Result<(T, Vec<Warning>)> + Send + 'static,
    ) -> PyResult<T> {
        let (file, length) = match &self {
            Self::File(path) => (Some(path.clone()), UNKNOWN),
            Self::Text(text) => (None, text.len()),
        };
        let read = move || match self {
            Self::File(path) => reader(&mut File::open(path)?),
            Self::Text(text) => {
                reader(&mut text.as_slice()).or_else(|it| refuse_file_name(&text).and(Err(it)))
            }
        };
        let read = wait_within(py, &reading.run, length, read)?;
        let (value, warnings) = read.or_raise_about(file.as_deref())?;
        warn(py, &warnings, file.as_deref(), reading.depth)?;
        Ok(value)
    }

    /// The same, for a reader that has nothing to warn of.
    pub fn read_quietly<T: Send + 'static>(
        self,
        py: Python<'_>,
        reading: &Reading,
        reader: impl FnOnce(&mut dyn Read) -> ferz::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        self.read(py, reading, |text| Ok((reader(text)?, Vec::<Notice>::new())))
    }
}

/// The one board of a path, a text or a list.
pub fn board(value: &Bound<'_, PyAny>, options: ReadOptions, reading: &Reading) -> PyResult<Board> {
    let py = value.py();
    if let Some(source) = Source::new(value)? {
        return source.read(py, reading, move |text| Board::read_one(text, options));
    }
    let list = List::new(value)?;
    let read = wait_within(py, &reading.run, list.length(), move || list.board(options))?;
    let (board, notices) = read.or_raise()?;
    let messages: Vec<_> = notices.into_iter().map(|Notice { message, .. }| message).collect();
    warn(py, &messages, None, reading.depth)?;
    Ok(board)
}

/// A text that is no board may have been meant as a file's name.
pub fn refuse_file_name(text: &[u8]) -> ferz::Result<()> {
    match str::from_utf8(text).ok().filter(|it| Path::new(it).is_file()) {
        Some(name) => Err(Error::Invalid(format!(
            "a str is the text itself; for the file, give pathlib.Path({name:?})"
        ))),
        None => Ok(()),
    }
}
