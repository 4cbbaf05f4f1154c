//! The library's errors and notices as Python's exceptions and warnings, in the command's words.

use std::ffi::CString;
use std::fmt::Display;
use std::path::Path;

use ferz::{Error, Stop};
use pyo3::exceptions::{
    PyKeyboardInterrupt, PyOSError, PyTimeoutError, PyTypeError, PyUserWarning, PyValueError,
};
use pyo3::prelude::*;

/// Turns a result of the library into one of Python.
pub trait OrRaise<T>: Sized {
    /// The exception names `file`, if the error came of reading one.
    fn or_raise_about(self, file: Option<&Path>) -> PyResult<T>;

    fn or_raise(self) -> PyResult<T> {
        self.or_raise_about(None)
    }
}

impl<T> OrRaise<T> for ferz::Result<T> {
    fn or_raise_about(self, file: Option<&Path>) -> PyResult<T> {
        self.map_err(|error| match error {
            Error::Stopped(Stop::Cancelled) => PyKeyboardInterrupt::new_err(()),
            Error::Stopped(stop) => PyTimeoutError::new_err(stop.to_string()),
            Error::Io(error) => match (file, error.raw_os_error()) {
                (Some(file), Some(code)) if cfg!(unix) => {
                    let reason = error.to_string().replace(&format!(" (os error {code})"), "");
                    PyOSError::new_err((code, reason, file.as_os_str().to_owned()))
                }
                _ => error.into(),
            },
            Error::Limit { option: Some(option), .. } => {
                PyValueError::new_err(format!("{error} (see {option}=True)"))
            }
            error => PyValueError::new_err(about(file, error)),
        })
    }
}

/// Warns of what a reader skipped or assumed. `depth` counts Python's frames up to the user's.
pub fn warn(
    py: Python<'_>,
    notices: &[impl Display],
    file: Option<&Path>,
    depth: i32,
) -> PyResult<()> {
    notices.iter().try_for_each(|notice| {
        let message = CString::new(about(file, notice).replace('\0', "\\0"))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, depth)
    })
}

/// Refuses a value of the wrong type. `expected` says what to give instead.
pub fn wrong_type(value: &Bound<'_, PyAny>, expected: &str) -> PyErr {
    match value.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

fn about(file: Option<&Path>, message: impl Display) -> String {
    let name = file.map(|file| format!("{}: ", file.display()));
    name.unwrap_or_default() + &message.to_string()
}
