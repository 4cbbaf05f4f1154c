//! `ferz.Report`, which `ferz.check` returns.

use std::sync::Arc;

use ferz::{Base, By, Placement, ReadOptions, Verdict};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::boards;
use crate::error::OrRaise;
use crate::input::{self, Argument, pair};
use crate::picture;
use crate::puzzle::Puzzle;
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
    size: Argument,
    one_based: Option<bool>,
    by_columns: bool,
) -> PyResult<Report> {
    let puzzle = puzzle.map(|puzzle| puzzle.0.clone());
    let mut options = ReadOptions::default();
    options.size = size.map(input::size).transpose()?.or(puzzle.as_ref().map(|it| it.size()));
    options.base = one_based.map(|one_based| if one_based { Base::One } else { Base::Zero });
    options.by = if by_columns { By::Columns } else { By::Rows };
    (options.size_option, options.one_based_option) = (Some("size="), Some("one_based=True"));
    let (placement, obstacles) = boards::one(board, options, ferz::Run::new())?;
    let judged = wait(board.py(), placement.queens().len(), move || {
        let puzzle = match puzzle {
            Some(puzzle) if obstacles.is_empty() => puzzle,
            Some(puzzle) => obstacles.with_all_of(&puzzle)?.into(),
            None => obstacles.into(),
        };
        let report = ferz::check_against(&placement, &puzzle)?;
        Ok(Report { report, placement: placement.into(), puzzle })
    });
    judged?.or_raise()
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
        let queens: Vec<_> = self.placement.queens().iter().map(pair).collect();
        let board = format!(r#"{{"n": {}, "queens": {queens:?}}}"#, self.report.size);
        let arguments = (board, Puzzle(self.puzzle.clone()), py.None(), py.None(), false);
        (py.import("ferz._native")?.getattr("check")?, arguments).into_pyobject(py)
    }
}
