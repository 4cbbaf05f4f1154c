//! Python's paths, texts and lists as boards, by way of the library's reader.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ferz::{Board, BoardReader, Error, Notice, Placement, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{OrRaise, warn};
use crate::list_text::ListText;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::{UNKNOWN, wait};

/// Where the text of a board or a puzzle comes from.
pub enum Source {
    File(PathBuf),
    Text(Vec<u8>),
    List(ListText),
}

impl Source {
    /// A path names a file. A string is the notation itself, and lists are written out as one.
    pub fn new(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = value.cast::<PyString>() {
            Ok(Self::Text(text.to_string_lossy().into_owned().into()))
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Ok(Self::Text(bytes.as_bytes().to_vec()))
        } else if value.hasattr("__fspath__")? {
            Ok(Self::File(value.extract()?))
        } else {
            ListText::new(value).map(Self::List)
        }
    }

    /// What `reader` makes of the text. Its notices are warnings, `depth` frames up.
    pub fn read<T: Send + 'static>(
        self,
        py: Python<'_>,
        depth: i32,
        reader: impl FnOnce(&mut dyn Read) -> ferz::Result<(T, Vec<Notice>)> + Send + 'static,
    ) -> PyResult<T> {
        let (file, length) = match &self {
            Self::File(path) => (Some(path.clone()), UNKNOWN),
            Self::Text(text) => (None, text.len()),
            Self::List(list) => (None, list.as_bytes().len()),
        };
        let is_list = matches!(self, Self::List(_));
        let read = move || match self {
            Self::File(path) => reader(&mut File::open(path)?),
            Self::Text(text) => reader(&mut text.as_slice()).map_err(|it| about_text(it, &text)),
            Self::List(list) => reader(&mut list.as_bytes()).map_err(|it| list.locate(it)),
        };
        let (value, notices) = wait(py, length, read)?.or_raise_about(file.as_deref())?;
        let words = |it: Notice| if is_list { it.message } else { it.to_string() };
        warn(py, &notices.into_iter().map(words).collect::<Vec<_>>(), file.as_deref(), depth)?;
        Ok(value)
    }
}

/// A text that is no board may have been meant as a file's name.
fn about_text(error: Error, text: &[u8]) -> Error {
    match str::from_utf8(text).ok().filter(|it| Path::new(it).is_file()) {
        Some(name) => Error::Invalid(format!(
            "a str is the text itself; for the file, give pathlib.Path({name:?})"
        )),
        None => error,
    }
}

/// One board in any form: its queens, and the squares that it marks as blocked.
pub fn board(
    value: &Bound<'_, PyAny>,
    options: ReadOptions,
    depth: i32,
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
    Source::new(value)?.read(py, depth, move |text| {
        let mut reader = BoardReader::new(text, options);
        let board = reader.next().ok_or_else(|| Error::Invalid("found no board".into()))??;
        if let Some(Board { line, .. }) = reader.next().transpose()? {
            let reason = format!("line {line}: a second board starts here; give one at a time");
            return Err(Error::Invalid(reason));
        }
        Ok(((board.placement, board.obstacles), reader.take_notices()))
    })
}
