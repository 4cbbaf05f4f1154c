//! Python's lists and arrays as boards. Numbers reach the library as numbers.

use std::fmt;

use ferz::read::ListReader;
use ferz::read::Notice;
use ferz::{Board, BoardReader, Error, ReadOptions};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyFrozenSet, PyList, PyMapping, PySet, PyString};

use crate::error::wrong_type;
use crate::input::integer;
use crate::interrupt::allow_interrupt;

/// A list of one board, itself a list of rows, is as deep as any notation goes.
const MAX_DEPTH: usize = 3;

/// What a list holds.
pub enum List {
    /// Numbers, with `None` for an empty row.
    Flat(Vec<Option<u32>>),
    /// Lists of those: a matrix, or pairs.
    Nested(Vec<Vec<Option<u32>>>),
    /// Anything else, such as the strings of a grid, in JSON with a line for each entry.
    Text(String),
}

enum Entry {
    Number(Option<u32>),
    Text(Box<str>),
    List(Box<[Entry]>),
}

impl List {
    pub fn new(list: &Bound<'_, PyAny>) -> PyResult<Self> {
        let entries = entries(list, &mut Vec::new())?;
        let row = |it: &Entry| if let Entry::List(row) = it { numbers(row) } else { None };
        Ok(if let Some(numbers) = numbers(&entries) {
            Self::Flat(numbers)
        } else if let Some(rows) = entries.iter().map(row).collect() {
            Self::Nested(rows)
        } else {
            let lines: Vec<_> = entries.iter().map(Entry::to_string).collect();
            Self::Text(format!("[{}]", lines.join(",\n")))
        })
    }

    /// A measure of the time that it takes to read.
    pub fn length(&self) -> usize {
        match self {
            Self::Flat(numbers) => numbers.len(),
            Self::Nested(rows) => rows.iter().map(Vec::len).sum(),
            Self::Text(text) => text.len(),
        }
    }

    pub fn add_to(self, reader: &mut ListReader) {
        match self {
            Self::Flat(numbers) => reader.add(&[numbers]),
            Self::Nested(rows) => reader.add(&rows),
            Self::Text(text) => reader.add_text(&text),
        }
    }

    /// Its one board. An error names an entry by its index, since the user saw no lines.
    pub fn board(self, options: ReadOptions) -> ferz::Result<(Board, Vec<Notice>)> {
        // A fault of a whole list is placed at its start, so that place is left unnamed.
        let index = |place: u64| if place > 1 { format!("[{}]", place - 1) } else { String::new() };
        let (read, locate): (_, &dyn Fn(u64, u64) -> String) = match self {
            Self::Flat(numbers) => (Board::from_numbers(&[numbers], options), &|_, at| index(at)),
            Self::Nested(rows) => (Board::from_numbers(&rows, options), &|row, at| {
                format!("[{}]{}", row - 1, index(at))
            }),
            Self::Text(text) => (Board::read_one(text.as_bytes(), options), &|line, _| index(line)),
        };
        read.map_err(|error| match error {
            Error::Syntax { line, column, reason, .. } => about(&locate(line, column), reason),
            error => error,
        })
    }
}

fn about(index: &str, reason: String) -> Error {
    Error::Invalid(if index.is_empty() { reason } else { format!("entry {index}: {reason}") })
}

fn numbers(entries: &[Entry]) -> Option<Vec<Option<u32>>> {
    entries.iter().map(|it| if let Entry::Number(it) = *it { Some(it) } else { None }).collect()
}

/// The entries of a list that is at these indices in the lists around it.
fn entries(list: &Bound<'_, PyAny>, path: &mut Vec<usize>) -> PyResult<Box<[Entry]>> {
    // A table of pandas iterates over its headings, and an array is quickest as a list.
    let list = match !list.is_exact_instance_of::<PyList>() && list.hasattr("__array__")? {
        true => list.call_method0("__array__")?.call_method0("tolist")?,
        false => list.clone(),
    };
    let has_no_order = list.is_instance_of::<PySet>()
        || list.is_instance_of::<PyFrozenSet>()
        // This runs Python code, in which `is_instance_of` would swallow a Ctrl-C.
        || list.is_instance(&list.py().get_type::<PyMapping>())?;
    let values = list.try_iter().ok().filter(|_| !has_no_order && path.len() < MAX_DEPTH);
    let expected = "a board as a list of columns, a grid, a text or a path";
    let values = values.ok_or_else(|| wrong_type(&list, expected))?;
    let each = |(index, value): (usize, PyResult<Bound<'_, PyAny>>)| {
        allow_interrupt(list.py(), index)?;
        path.push(index);
        let entry = entry(&value?, path);
        path.pop();
        entry
    };
    // The library refuses one more than its limit, and an endless iterator must reach it.
    values.take(BoardReader::MAX_ENTRIES + 1).enumerate().map(each).collect()
}

fn entry(value: &Bound<'_, PyAny>, path: &mut Vec<usize>) -> PyResult<Entry> {
    let number = if let Ok(number) = value.extract::<i64>() {
        number as f64
    } else if value.is_none() {
        return Ok(Entry::Number(None));
    } else if let Ok(text) = value.cast::<PyString>() {
        return Ok(Entry::Text(text.to_string_lossy().into()));
    } else if value.is_instance_of::<PyFloat>() || integer(value).is_some() {
        value.extract().unwrap_or(f64::NAN)
    } else {
        return entries(value, path).map(Entry::List);
    };
    match number {
        -1.0 => Ok(Entry::Number(None)),
        // One that is too large becomes the largest, which the library refuses.
        0.0.. if number.fract() == 0.0 => Ok(Entry::Number(Some(number as u32))),
        _ => {
            let index: String = path.iter().map(|index| format!("[{index}]")).collect();
            let reason = "expected a whole number from 0 up, or None for an empty row";
            Err(PyValueError::new_err(format!("entry {index}: {reason}, not {value}")))
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(Some(number)) => write!(f, "{number}"),
            Self::Number(None) => write!(f, "null"),
            Self::Text(text) => write!(f, "\"{}\"", text.replace('"', "'")),
            Self::List(entries) => {
                let entries: Vec<_> = entries.iter().map(Self::to_string).collect();
                write!(f, "[{}]", entries.join(", "))
            }
        }
    }
}
