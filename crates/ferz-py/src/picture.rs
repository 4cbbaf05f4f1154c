//! `ferz.Picture` and `ferz.Tree`, and the SVG in which other objects show themselves.

use std::path::PathBuf;
use std::sync::Arc;

use ferz::{Drawing, Placement, Puzzle, SearchTree};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::watch::{UNKNOWN, wait};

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

/// A picture of a board, or a sheet of several. `show` makes one, and a notebook draws it.
#[pyclass(frozen, module = "ferz")]
pub struct Picture(pub Arc<ferz::Picture>);

#[pymethods]
impl Picture {
    /// As an SVG document.
    fn svg(&self, py: Python<'_>) -> PyResult<String> {
        let picture = self.0.clone();
        wait(py, UNKNOWN, move || picture.svg())
    }

    /// As the bytes of a PNG file.
    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let picture = self.0.clone();
        wait(py, UNKNOWN, move || picture.png())?.or_raise()
    }

    /// Saves it as SVG or PNG, as the file's name says. A failure leaves an older file as it was.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let picture = self.0.clone();
        wait(py, UNKNOWN, move || picture.save(path))?.or_raise()
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.svg(py)
    }
}

/// The tree of a search. `Trace.tree` makes one, and a notebook draws it.
#[pyclass(frozen, module = "ferz")]
pub struct Tree(pub Arc<SearchTree>);

#[pymethods]
impl Tree {
    /// As an SVG document.
    fn svg(&self) -> String {
        self.0.picture().svg()
    }

    /// As the bytes of a PNG file.
    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        Picture(self.0.picture().into()).png(py)
    }

    /// Saves it as SVG or PNG, as the file's name says.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        Picture(self.0.picture().into()).save(py, path)
    }

    /// As a DOT graph, for Graphviz.
    fn dot(&self) -> String {
        self.0.dot()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }
}
