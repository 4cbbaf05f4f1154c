//! Squares given as a mask: a board of Booleans or of 0 and 1, in nested lists or an array.

use ferz::Square;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The squares that are true, or `None` if this is no mask. Rows of two numbers are squares, so
/// `[[0, 1], [1, 0]]` is none.
pub fn squares(value: &Bound<'_, PyAny>, size: u32) -> PyResult<Option<Vec<Square>>> {
    // A table of pandas is indexed by its headings.
    let is_array = value.hasattr("__array__")?;
    let rows = if is_array { value.call_method0("__array__")? } else { value.clone() };
    let is_row = |row: Bound<'_, PyAny>| {
        let first = row.get_item(0)?;
        Ok(first.extract::<bool>().is_ok()
            || first.extract::<f64>().is_ok() && size != 2 && row.len()? == size as usize)
    };
    if !rows.get_item(0).and_then(is_row).unwrap_or(false) {
        return Ok(None);
    }
    require_length(&rows, size, "rows")?;
    let mut squares = Vec::new();
    for (entries, row) in rows.try_iter()?.zip(0..) {
        value.py().check_signals()?;
        let entries = if is_array { entries?.call_method0("tolist")? } else { entries? };
        require_length(&entries, size, "entries in a row")?;
        for (entry, column) in entries.extract::<Vec<f64>>()?.into_iter().zip(0..) {
            if entry != 0.0 && entry != 1.0 {
                let reason =
                    format!("a mask holds 0 and 1, and entry [{row}][{column}] is {entry}");
                return Err(PyValueError::new_err(reason));
            }
            squares.extend((entry == 1.0).then_some(Square::new(row, column)));
        }
    }
    Ok(Some(squares))
}

fn require_length(list: &Bound<'_, PyAny>, size: u32, what: &str) -> PyResult<()> {
    match list.len()? {
        length if length == size as usize => Ok(()),
        length => Err(PyValueError::new_err(format!(
            "a mask for a board of size {size} needs {size} {what}, and this has {length}"
        ))),
    }
}
