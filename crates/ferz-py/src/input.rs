//! Python's values as numbers, sizes and squares.
//!
//! They go to the library as text, so that the rules and the messages are those of the command.

use ferz::Square;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyString};

use crate::error::{OrRaise, wrong_type};
use crate::interrupt::allow_interrupt;
use crate::mask;

/// An argument that may be `None`.
pub type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A whole number that fits `T`. Python's own error for one that does not names no argument.
pub fn natural<T: TryFrom<u128>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    let number = integer(value).ok_or_else(|| wrong_type(value, &format!("an int for {name}")))?;
    number.extract::<u128>().ok().and_then(|it| it.try_into().ok()).ok_or_else(|| {
        let fault = if number.lt(0).unwrap_or(false) { "negative" } else { "too large" };
        PyValueError::new_err(format!("{name} cannot be {number}, which is {fault}"))
    })
}

/// The same, for an argument that may be `None`.
pub fn optional<T: TryFrom<u128>>(name: &str, value: Argument) -> PyResult<Option<T>> {
    value.map(|it| natural(name, it)).transpose()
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

/// Squares of a board of this size: `[(3, 3), "b4"]`, `"d5 b4"` or a mask.
pub fn squares(values: Argument, size: u32) -> PyResult<Vec<Square>> {
    let Some(values) = values else { return Ok(Vec::new()) };
    if let Ok(names) = values.cast::<PyString>() {
        let parse = |name| Square::parse(name, size).or_raise();
        return names.to_str()?.split_whitespace().map(parse).collect();
    }
    if let Some(squares) = mask::squares(values, size)? {
        return Ok(squares);
    }
    let each = |(turn, value): (usize, PyResult<Bound<'_, PyAny>>)| {
        allow_interrupt(values.py(), turn)?;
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
    (*square).into()
}

/// An int, or what stands for one, as NumPy's integers do.
pub fn integer<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyInt>> {
    value.call_method0(pyo3::intern!(value.py(), "__index__")).ok()?.cast_into().ok()
}
