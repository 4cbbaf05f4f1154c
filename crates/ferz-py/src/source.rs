//! Python's paths, texts and lists as boards, by way of the library's reader.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ferz::{Board, BoardReader, Error, Notice, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{OrRaise, warn};
use crate::list_text::ListText;
use crate::watch::{UNKNOWN, wait_within};

/// Where the text of a board or a puzzle comes from.
pub struct Source {
    origin: Origin,
    /// Only its time limit matters.
    run: ferz::Run,
}

enum Origin {
    File(PathBuf),
    Text(Vec<u8>),
    List(ListText),
}

impl Source {
    /// A path names a file. A string is the notation itself, and lists are written out as one.
    pub fn new(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        let origin = if let Ok(text) = value.cast::<PyString>() {
            Origin::Text(text.to_string_lossy().into_owned().into())
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            Origin::Text(bytes.as_bytes().to_vec())
        } else if value.hasattr("__fspath__")? {
            Origin::File(value.extract()?)
        } else {
            Origin::List(ListText::new(value)?)
        };
        Ok(Self { origin, run: ferz::Run::new() })
    }

    pub fn file(path: PathBuf) -> Self {
        Self { origin: Origin::File(path), run: ferz::Run::new() }
    }

    /// Gives up reading at the time limit of `run`.
    pub fn within(self, run: ferz::Run) -> Self {
        Self { run, ..self }
    }

    /// Its one board.
    pub fn board(
        self,
        py: Python<'_>,
        options: ReadOptions,
        depth: i32,
    ) -> PyResult<(ferz::Placement, ferz::Puzzle)> {
        self.read(py, depth, move |text| {
            let mut reader = BoardReader::new(text, options);
            let board = reader.next().ok_or_else(|| Error::Invalid("found no board".into()))??;
            if let Some(Board { line, .. }) = reader.next().transpose()? {
                let reason = format!("line {line}: a second board starts here; give one at a time");
                return Err(Error::Invalid(reason));
            }
            Ok(((board.placement, board.obstacles), reader.take_notices()))
        })
    }

    /// What `reader` makes of the text. Its notices are warnings, `depth` frames up.
    pub fn read<T: Send + 'static>(
        self,
        py: Python<'_>,
        depth: i32,
        reader: impl FnOnce(&mut dyn Read) -> ferz::Result<(T, Vec<Notice>)> + Send + 'static,
    ) -> PyResult<T> {
        let (file, length) = match &self.origin {
            Origin::File(path) => (Some(path.clone()), UNKNOWN),
            Origin::Text(text) => (None, text.len()),
            Origin::List(list) => (None, list.as_bytes().len()),
        };
        let is_list = matches!(self.origin, Origin::List(_));
        let read = move || match self.origin {
            Origin::File(path) => reader(&mut File::open(path)?),
            Origin::Text(text) => reader(&mut text.as_slice()).map_err(|it| about_text(it, &text)),
            Origin::List(list) => reader(&mut list.as_bytes()).map_err(|it| list.locate(it)),
        };
        let (value, notices) =
            wait_within(py, &self.run, length, read)?.or_raise_about(file.as_deref())?;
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
