//! Solutions as NumPy arrays, with no need of NumPy until one is asked for.

use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::input::Argument;

/// Columns as a NumPy array. It is signed by default, since people subtract them.
pub fn array<'py>(
    py: Python<'py>,
    columns: &[u32],
    dtype: Argument<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let numpy = py.import(intern!(py, "numpy"))?;
    let dtype = numpy.call_method1("dtype", (dtype.unwrap_or(intern!(py, "int64").as_any()),))?;
    require_room(&numpy, &dtype, columns.iter().copied().max().unwrap_or(0))?;
    let bytes = PyByteArray::new_with(py, size_of_val(columns), |bytes| {
        let slots = bytes.as_chunks_mut().0.iter_mut();
        slots.zip(columns).for_each(|(slot, column)| *slot = column.to_ne_bytes());
        Ok(())
    })?;
    numpy.call_method1("frombuffer", (bytes, "uint32"))?.call_method1("astype", (dtype,))
}

/// NumPy's casts wrap round, or round off, in silence.
fn require_room(
    numpy: &Bound<'_, PyModule>,
    dtype: &Bound<'_, PyAny>,
    column: u32,
) -> PyResult<()> {
    let largest: u64 = match dtype.getattr("kind")?.extract()? {
        'b' => 1,
        'i' | 'u' => numpy.call_method1("iinfo", (dtype,))?.getattr("max")?.extract()?,
        'f' | 'c' => {
            let digits: u32 = numpy.call_method1("finfo", (dtype,))?.getattr("nmant")?.extract()?;
            2_u64.saturating_pow(digits + 1)
        }
        _ => u64::MAX,
    };
    if u64::from(column) > largest {
        let reason = format!("column {column} does not fit in {dtype}; give a wider dtype");
        return Err(PyOverflowError::new_err(reason));
    }
    Ok(())
}

/// NumPy's protocol asks for this error when the caller forbids a copy.
pub fn require_copy(copy: Option<bool>) -> PyResult<()> {
    match copy {
        Some(false) => Err(PyValueError::new_err("an array of solutions is always a copy")),
        _ => Ok(()),
    }
}
