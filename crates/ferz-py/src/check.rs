//! `ferz.Report`, which `ferz.check` returns, and the work of `ferz.attacking_pairs`.

use std::num::NonZeroUsize;
use std::sync::Arc;

use ferz::{Placement, Verdict};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::boards::{self, Keywords};
use crate::error::OrRaise;
use crate::input::pair;
use crate::picture;
use crate::puzzle::Puzzle;
use crate::source::Reading;
use crate::watch::wait;

/// All that is wrong with a board. It is true only if the board is a solution.
///
/// `str` gives the line that `ferz check` prints. Squares are `(row, column)`.
#[pyclass(frozen, module = "ferz")]
pub struct Report {
    report: ferz::Report,
    placement: Arc<Placement>,
    puzzle: Arc<ferz::Puzzle>,
}

#[pyfunction]
pub fn check(
    board: &Bound<'_, PyAny>,
    puzzle: Option<&Puzzle>,
    keywords: Keywords,
) -> PyResult<Report> {
    let mut options = keywords.options(puzzle)?;
    options.answers = true;
    let (py, puzzle) = (board.py(), puzzle.map(|puzzle| puzzle.0.clone()));
    let board = boards::one(board, options, &Reading::at_depth(2))?;
    let judged = wait(py, board.placement.queens().len(), move || {
        let puzzle = match puzzle {
            Some(puzzle) if board.obstacles.is_empty() => puzzle,
            _ => board.rules(puzzle.as_deref())?.into(),
        };
        let report = ferz::check_against(&board.placement, &puzzle)?;
        Ok(Report { report, placement: board.placement.into(), puzzle })
    });
    judged?.or_raise()
}

/// From the bytes of boards of this size in `uint32`, those of their attacking pairs in `uint64`.
#[pyfunction]
pub fn attacking_pairs(py: Python<'_>, boards: &[u8], size: NonZeroUsize) -> PyResult<Vec<u8>> {
    let (mut columns, mut pairs) = (Vec::new(), Vec::new());
    let count = |board: &[[u8; 4]]| {
        columns.clear();
        columns.extend(board.iter().map(|&bytes| u32::from_ne_bytes(bytes)));
        ferz::attacking_pairs(&columns).map(|it| pairs.extend(it.to_ne_bytes()))
    };
    py.detach(|| boards.as_chunks().0.chunks(size.get()).try_for_each(count)).or_raise()?;
    Ok(pairs)
}

#[pymethods]
impl Report {
    /// `"valid"`, `"incomplete"` (no attacks, too few queens) or `"invalid"`.
    #[getter]
    fn verdict(&self) -> &'static str {
        self.report.verdict.name()
    }

    /// The board's size.
    #[getter]
    fn size(&self) -> u32 {
        self.report.size
    }

    /// How many pairs of queens attack each other.
    #[getter]
    fn attacking_pairs(&self) -> u64 {
        self.report.attacking_pairs
    }

    /// The first ten of those pairs.
    #[getter]
    fn attacks(&self) -> Vec<((u32, u32), (u32, u32))> {
        self.report.attacks.iter().map(|it| (pair(&it.first), pair(&it.second))).collect()
    }

    /// The queens on squares that the puzzle forbids.
    #[getter]
    fn blocked(&self) -> Vec<(u32, u32)> {
        self.report.blocked.iter().map(pair).collect()
    }

    /// The puzzle's given queens that are not on the board.
    #[getter]
    fn missing(&self) -> Vec<(u32, u32)> {
        self.report.missing.iter().map(pair).collect()
    }

    /// The board as an SVG document, by default with the lines of attack.
    #[pyo3(signature = (*, attacks=true))]
    fn svg(&self, py: Python<'_>, attacks: bool) -> PyResult<String> {
        picture::svg(py, self.placement.clone(), Some(self.puzzle.clone()), attacks)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.svg(py, !self.__bool__())
    }

    fn __bool__(&self) -> bool {
        self.report.verdict == Verdict::Valid
    }

    fn __str__(&self) -> String {
        self.report.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Report: {}>", self.report)
    }

    /// A copy is made by checking the board again.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let board =
            ferz::Board::from(Placement::clone(&self.placement)).into_puzzle().or_raise()?;
        let keywords = py.import("ferz._keywords")?.call_method0("reading")?;
        let arguments = (Puzzle(board.into()), Puzzle(self.puzzle.clone()), keywords);
        (py.import("ferz._native")?.getattr("check")?, arguments).into_pyobject(py)
    }
}
