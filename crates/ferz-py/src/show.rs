//! How objects show themselves: as pictures, and in `repr`.

use std::sync::Arc;

use ferz::{Drawing, Placement, Puzzle};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::watch::wait;

/// Queens as SVG, on a puzzle's board or else on an empty one.
pub fn svg(
    py: Python<'_>,
    placement: Arc<Placement>,
    puzzle: Option<Arc<Puzzle>>,
    attacks: bool,
) -> PyResult<String> {
    let draw = move |placement: &Placement| {
        let drawing = Drawing::new(placement).with_attacks(attacks);
        puzzle.as_ref().map_or(Ok(drawing), |it| drawing.with_puzzle(it)).map(|it| it.svg())
    };
    wait(py, placement.queens().len(), move || draw(&placement))?.or_raise()
}

/// A list as Python prints it, but with `...` for the middle of a very long one.
pub fn abridged<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    let join = |items: &[T]| items.iter().map(&show).collect::<Vec<_>>().join(", ");
    match items.len() {
        ..=1000 => format!("[{}]", join(items)),
        length => format!("[{}, ..., {}]", join(&items[..3]), join(&items[length - 3..])),
    }
}
