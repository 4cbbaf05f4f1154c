//! Python's lists, written out for the library's reader.

use std::fmt::Write;

use ferz::{BoardReader, Error};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyFrozenSet, PyMapping, PySet, PyString};

use crate::error::wrong_type;
use crate::input::integer;
use crate::watch::breathe;

/// A list of boards, each a list of rows, is as deep as any notation goes.
const MAX_DEPTH: usize = 3;

/// A list or an array as text.
pub struct ListText(String);

impl ListText {
    pub fn new(list: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut text = String::new();
        write_list(&mut text, list, 1)?;
        Ok(Self(text))
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// The user never saw this text, so an error gets an index in place of its line and column.
    pub fn locate(&self, error: Error) -> Error {
        let Error::Syntax { line, column, reason, .. } = error else { return error };
        let index = if line == 1 { self.index_at(column as usize) } else { String::new() };
        Error::Invalid(if index.is_empty() { reason } else { format!("entry {index}: {reason}") })
    }

    /// Such as `[2][0]`. It is empty for the list as a whole.
    fn index_at(&self, column: usize) -> String {
        let (mut indices, mut is_quoted) = (Vec::<usize>::new(), false);
        for symbol in self.0.chars().take(column - 1) {
            match (symbol, indices.last_mut()) {
                ('"', _) => is_quoted = !is_quoted,
                _ if is_quoted => {}
                ('[', _) => indices.push(0),
                (']', Some(_)) => indices.truncate(indices.len() - 1),
                (',', Some(index)) => *index += 1,
                _ => {}
            }
        }
        indices.iter().map(|index| format!("[{index}]")).collect()
    }
}

fn write_list(text: &mut String, list: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
    let py = list.py();
    // A table of pandas iterates over its headings, and an array is quickest as a list.
    let list = match list.hasattr("__array__")? {
        true => list.call_method0("__array__")?.call_method0("tolist")?,
        false => list.clone(),
    };
    let has_no_order = list.is_instance_of::<PySet>()
        || list.is_instance_of::<PyFrozenSet>()
        || list.is_instance_of::<PyMapping>();
    let entries = list.try_iter().ok().filter(|_| !has_no_order && depth <= MAX_DEPTH);
    let expected = "a board as a list of columns, a grid, a text or a path";
    text.push('[');
    for (turn, entry) in entries.ok_or_else(|| wrong_type(&list, expected))?.enumerate() {
        breathe(py, turn)?;
        // The reader would refuse it too, but an endless iterator would never reach the reader.
        if turn > BoardReader::MAX_ENTRIES {
            break;
        }
        text.push_str(if turn > 0 { ", " } else { "" });
        write_entry(text, &entry?, depth)?;
    }
    text.push(']');
    Ok(())
}

fn write_entry(text: &mut String, entry: &Bound<'_, PyAny>, depth: usize) -> PyResult<()> {
    let written = if let Ok(number) = entry.extract::<i64>() {
        write!(text, "{number}")
    } else if let Ok(string) = entry.cast::<PyString>() {
        write!(text, "\"{}\"", string.to_string_lossy().replace('"', "'"))
    } else if entry.is_none() || entry.is_instance_of::<PyFloat>() || integer(entry).is_some() {
        write!(text, "{entry}")
    } else {
        return write_list(text, entry, depth + 1);
    };
    written.expect("a string takes any text");
    Ok(())
}
