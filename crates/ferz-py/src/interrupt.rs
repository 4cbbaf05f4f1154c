//! Keeps a long loop that holds the GIL open to Ctrl-C.

use pyo3::prelude::*;

/// Lets Ctrl-C and other threads in, now and then. A loop inside `list()` never does so itself.
pub fn allow_interrupt(py: Python<'_>, turn: usize) -> PyResult<()> {
    if turn % 4096 == 4095 {
        py.detach(|| ());
    }
    py.check_signals()
}
