//! `ferz.Trace`, the iterator that `ferz.trace` returns, and its steps.

use std::sync::Arc;

use ferz::{By, Event, Line, Placement, Square};
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::pair;
use crate::puzzle::Puzzle;
use crate::show;
use crate::solution::Solution;
use crate::watch::breathe;

/// A lazy iterator over the steps of plain backtracking, with their tally. `trace` makes one.
#[pyclass(module = "ferz")]
pub struct Trace {
    trace: ferz::Trace,
    puzzle: Arc<ferz::Puzzle>,
    all: bool,
    steps: usize,
}

/// One step of a `Trace`. `str` tells it in a sentence, and a notebook draws the board after it.
///
/// An attribute that does not apply to the step's `event` is `None`.
#[pyclass(frozen, eq, module = "ferz")]
#[derive(PartialEq)]
pub struct Step {
    event: Event,
    puzzle: Arc<ferz::Puzzle>,
    /// The queens that the search has on the board.
    placed: Vec<Square>,
}

#[pyfunction]
pub fn trace(puzzle: &Puzzle, by_columns: bool, all: bool, squares: bool) -> PyResult<Trace> {
    let by = if by_columns { By::Columns } else { By::Rows };
    let trace = ferz::Trace::new(&puzzle.0, by).or_raise()?.with_squares(squares);
    Ok(Trace { trace, puzzle: puzzle.0.clone(), all, steps: 0 })
}

#[pymethods]
impl Trace {
    /// The queens placed or moved so far.
    #[getter]
    fn placements(&self) -> u64 {
        self.trace.tally().placements
    }

    /// The squares tried so far, safe or not.
    #[getter]
    fn squares_tested(&self) -> u64 {
        self.trace.tally().squares_tested
    }

    /// The lines found so far to have no safe square.
    #[getter]
    fn dead_ends(&self) -> u64 {
        self.trace.tally().dead_ends
    }

    /// The solutions found so far.
    #[getter]
    fn solutions(&self) -> u64 {
        self.trace.tally().solutions
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Step>> {
        if !self.all && self.solutions() > 0 {
            return Ok(None);
        }
        breathe(py, self.steps)?;
        self.steps += 1;
        Ok(self.trace.next().map(|event| {
            let placed = self.trace.queens()[self.puzzle.queens().len()..].to_vec();
            Step { event, puzzle: self.puzzle.clone(), placed }
        }))
    }

    fn __repr__(&self) -> String {
        format!("<Trace: {}>", self.trace.tally())
    }
}

#[pymethods]
impl Step {
    /// `"place"`, `"move"`, `"remove"`, `"dead_end"`, `"solution"`, `"attacked"` or `"blocked"`.
    #[getter]
    fn event(&self) -> &'static str {
        self.event.name()
    }

    /// The row of the step's square (for a move, where the queen lands), or the row that is dead.
    #[getter]
    fn row(&self) -> Option<u32> {
        match self.event {
            Event::DeadEnd(Line::Row(row)) => Some(row),
            _ => self.event.square().map(|square| square.row),
        }
    }

    /// The column of the step's square, or the column that is dead.
    #[getter]
    fn column(&self) -> Option<u32> {
        match self.event {
            Event::DeadEnd(Line::Column(column)) => Some(column),
            _ => self.event.square().map(|square| square.column),
        }
    }

    /// The square that a move leaves.
    #[getter]
    fn from_(&self) -> Option<(u32, u32)> {
        if let Event::Move { from, .. } = &self.event { Some(pair(from)) } else { None }
    }

    /// The queen that rules out an attacked square.
    #[getter]
    fn by(&self) -> Option<(u32, u32)> {
        if let Event::Attacked { by, .. } = &self.event { Some(pair(by)) } else { None }
    }

    /// The solution that was found.
    #[getter]
    fn solution(&self) -> Option<Solution> {
        if let Event::Solution(found) = &self.event { Some(found.clone().into()) } else { None }
    }

    /// The queens on the board after the step: those given, then the others as they were placed.
    #[getter]
    fn queens(&self) -> Vec<(u32, u32)> {
        self.standing().map(pair).collect()
    }

    /// The board after the step as an SVG document, by default with the lines of attack.
    #[pyo3(signature = (*, attacks=true))]
    fn svg(&self, py: Python<'_>, attacks: bool) -> PyResult<String> {
        let placement = Placement::new(self.puzzle.size(), self.standing().copied()).or_raise()?;
        show::svg(py, placement.into(), Some(self.puzzle.clone()), attacks)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.svg(py, true)
    }

    fn __str__(&self) -> String {
        self.event.sentence(self.puzzle.size())
    }

    fn __repr__(&self) -> String {
        format!("<Step: {}>", self.__str__())
    }
}

impl Step {
    fn standing(&self) -> impl Iterator<Item = &Square> {
        self.puzzle.queens().iter().chain(&self.placed)
    }
}
