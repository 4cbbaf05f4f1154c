//! Python's values as sizes, squares and boards.
//!
//! They go to the library as text, so that the rules and the messages are those of the command.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ferz::{Board, BoardReader, Error, Notice, Placement, ReadOptions, Square};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyString};

use crate::error::{OrRaise, warn, wrong_type};
use crate::list_text::ListText;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::{UNKNOWN, breathe, wait};

/// An argument that may be `None`.
pub type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A whole number that fits `T`. Python's own error for one that does not names no argument.
pub fn natural<T: TryFrom<u64>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let number = integer(value).ok_or_else(|| wrong_type(value, &format!("an int for {name}")))?;
    number.extract::<u64>().ok().and_then(|it| it.try_into().ok()).ok_or_else(|| {
        let fault = if number.lt(0).unwrap_or(false) { "negative" } else { "too large" };
        PyValueError::new_err(format!("{name} cannot be {number}, which is {fault}"))
    })
}

/// An amount of memory: a number of bytes, or `"4G"`.
pub fn memory(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    let Ok(text) = value.cast::<PyString>() else { return natural("memory", value) };
    let bytes = parse_size::Config::new().with_binary().parse_size(text.to_str()?);
    bytes.map_err(|_| PyValueError::new_err("memory: expected a size, such as 500M or 4G"))
}

/// The size of a board: `8` or `1e6`.
pub fn size(value: &Bound<'_, PyAny>) -> PyResult<u32> {
    let is_number = integer(value).is_some() || value.is_instance_of::<PyFloat>();
    if !is_number || value.is_instance_of::<PyBool>() {
        let expected = "a size or a Puzzle (Puzzle.read takes a file, and Puzzle.parse a text)";
        return Err(wrong_type(value, expected));
    }
    let number = integer(value).map_or_else(|| value.clone(), Bound::into_any);
    ferz::parse_size(&number.to_string()).or_raise()
}

/// Squares of a board of this size: `[(3, 3), "b4"]` or `"d5 b4"`.
pub fn squares(values: Argument, size: u32) -> PyResult<Vec<Square>> {
    let Some(values) = values else { return Ok(Vec::new()) };
    if let Ok(names) = values.cast::<PyString>() {
        let parse = |name| Square::parse(name, size).or_raise();
        return names.to_str()?.split_whitespace().map(parse).collect();
    }
    let each = |(turn, value): (usize, PyResult<Bound<'_, PyAny>>)| {
        breathe(values.py(), turn)?;
        square(&value?, size)
    };
    values.try_iter()?.enumerate().map(each).collect()
}

fn square(value: &Bound<'_, PyAny>, size: u32) -> PyResult<Square> {
    if let Ok(name) = value.cast::<PyString>() {
        return Square::parse(name.to_str()?, size).or_raise();
    }
    let refuse = || wrong_type(value, r#"each square as (row, column) or as a name such as "d5""#);
    let numbers: Vec<Bound<'_, PyAny>> = value.extract().map_err(|_| refuse())?;
    let numbers: Vec<_> = numbers.iter().map(ToString::to_string).collect();
    Square::parse(&numbers.join(","), size).or_raise()
}

/// A square as Python shows it.
pub fn pair(square: &Square) -> (u32, u32) {
    (square.row, square.column)
}

/// An int, or what stands for one, as NumPy's integers do.
pub fn integer<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyInt>> {
    value.call_method0(pyo3::intern!(value.py(), "__index__")).ok()?.cast_into().ok()
}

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
