//! `ferz.Step`, which a trace yields.

use std::sync::Arc;

use ferz::trace::{Attempt, Birth};
use ferz::{Event, Line, Method, Placement, Square};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::OrRaise;
use crate::input::pair;
use crate::picture;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// One step of a `Trace`. `str` tells it in a sentence, and a notebook draws the board after it.
///
/// An attribute that does not apply to the step's `event` is `None`.
#[pyclass(frozen, eq, module = "ferz")]
pub struct Step {
    event: Event,
    puzzle: Arc<ferz::Puzzle>,
    /// The queens that the search has on the board.
    placed: Vec<Square>,
    /// Only where its picture needs more than the queens.
    marked: Option<Marked>,
}

/// The source of a picture with crosses and numbers.
enum Marked {
    /// The search just after the step.
    Search(Box<ferz::Trace>),
    /// The picture itself, since a search does not pickle.
    Svg(String),
}

/// Pickles call this.
#[pyfunction]
pub fn restore_step(
    event: &str,
    puzzle: &Puzzle,
    placed: Vec<(u32, u32)>,
    svg: Option<String>,
) -> PyResult<Step> {
    let event = Event::deserialize(&mut serde_json::Deserializer::from_str(event));
    let event = event.map_err(|_| PyValueError::new_err("this is no step"))?;
    let placed = placed.into_iter().map(Square::from).collect();
    Ok(Step { event, puzzle: puzzle.0.clone(), placed, marked: svg.map(Marked::Svg) })
}

#[pymethods]
impl Step {
    /// `"place"`, `"move"`, `"remove"`, `"dead_end"`, `"solution"`, `"attacked"` or `"blocked"`;
    /// with a look ahead, `"cross_out"` or `"choose"`; in a local search, `"start"` or `"stuck"`,
    /// annealing's `"refuse"`, and the genetic algorithm's `"population"` or `"child"`.
    #[getter]
    fn event(&self) -> &'static str {
        self.event.name()
    }

    /// The row of the step's square (for a move, where the queen lands), or the row that is dead
    /// or chosen.
    #[getter]
    fn row(&self) -> Option<u32> {
        match self.event.line() {
            Some(Line::Row(row)) => Some(row),
            _ => self.event.square().map(|square| square.row),
        }
    }

    /// The column of the step's square, or the column that is dead or chosen.
    #[getter]
    fn column(&self) -> Option<u32> {
        match self.event.line() {
            Some(Line::Column(column)) => Some(column),
            _ => self.event.square().map(|square| square.column),
        }
    }

    /// The square that a move or a mutation leaves.
    #[getter]
    fn from_(&self) -> Option<(u32, u32)> {
        self.event.from().as_ref().map(pair)
    }

    /// The queen that rules out an attacked square, or the squares that are crossed out.
    #[getter]
    fn by(&self) -> Option<(u32, u32)> {
        self.event.by().as_ref().map(pair)
    }

    /// The squares that are crossed out.
    #[getter]
    fn squares(&self) -> Option<Vec<(u32, u32)>> {
        let Event::CrossOut { squares, .. } = &self.event else { return None };
        Some(squares.iter().map(pair).collect())
    }

    /// How many safe squares the chosen line has.
    #[getter]
    fn safe(&self) -> Option<u32> {
        if let Event::Choose { safe, .. } = self.event { Some(safe) } else { None }
    }

    /// How many pairs of queens attack each other after a step of a local search.
    #[getter]
    fn pairs(&self) -> Option<u64> {
        self.event.pairs()
    }

    /// How many queens attack the one that min-conflicts moves, before and after.
    #[getter]
    fn attackers(&self) -> Option<(u32, u32)> {
        if let Event::Repair { attackers, .. } = self.event { Some(attackers.into()) } else { None }
    }

    /// By how much a move of hill climbing or annealing lowers `pairs`: below 0 for a worse one.
    #[getter]
    fn gain(&self) -> Option<i64> {
        let Event::Climb { gain, .. } = self.event else {
            return Some(self.attempt()?.gain.into());
        };
        Some(gain.into())
    }

    /// The temperature at which annealing tried a move.
    #[getter]
    fn temperature(&self) -> Option<f64> {
        Some(self.attempt()?.temperature)
    }

    /// The chance that annealing had of accepting it.
    #[getter]
    fn chance(&self) -> Option<f64> {
        Some(self.attempt()?.chance)
    }

    /// The queens of each board of a new population, less those that are given.
    #[getter]
    fn boards(&self) -> Option<Vec<Vec<(u32, u32)>>> {
        let Event::Populate { boards, .. } = &self.event else { return None };
        Some(boards.iter().map(|board| board.iter().map(pair).collect()).collect())
    }

    /// The same boards' pairs of queens that do not attack each other.
    #[getter]
    fn fitnesses(&self) -> Option<Vec<u64>> {
        if let Event::Populate { fitnesses, .. } = &self.event {
            Some(fitnesses.clone())
        } else {
            None
        }
    }

    /// A child's pairs of queens that do not attack each other.
    #[getter]
    fn fitness(&self) -> Option<u64> {
        Some(self.birth()?.fitness)
    }

    /// The places of a child's parents in the population, from 0.
    #[getter]
    fn parents(&self) -> Option<(usize, usize)> {
        Some(self.birth()?.parents.into())
    }

    /// The first line that a child has from its second parent.
    #[getter]
    fn cut(&self) -> Option<u32> {
        let (Line::Row(cut) | Line::Column(cut)) = self.birth()?.cut;
        Some(cut)
    }

    /// The place that a child takes in the population, unless it is a copy.
    #[getter]
    fn replaces(&self) -> Option<usize> {
        self.birth()?.replaces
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

    /// The board after the step as an SVG document, by default with the lines of attack, or for
    /// any method but backtracking with the crosses and numbers that it goes by.
    #[pyo3(signature = (*, attacks=true))]
    fn svg(&self, py: Python<'_>, attacks: bool) -> PyResult<String> {
        if attacks && let Some(svg) = self.marked_svg() {
            return Ok(svg);
        }
        let placement = Placement::new(self.puzzle.size(), self.standing().copied()).or_raise()?;
        picture::svg(py, placement.into(), Some(self.puzzle.clone()), attacks)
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let event = Event::serialize(&self.event, serde_json::value::Serializer);
        let event = event.expect("an event has only plain fields").to_string();
        let placed: Vec<_> = self.placed.iter().map(pair).collect();
        let arguments = (event, Puzzle(self.puzzle.clone()), placed, self.marked_svg());
        (py.import("ferz._native")?.getattr("restore_step")?, arguments).into_pyobject(py)
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (&self.event, &self.puzzle, &self.placed) == (&other.event, &other.puzzle, &other.placed)
    }
}

impl Step {
    /// The step that `trace`, a search of `puzzle`, has just taken.
    pub fn new(event: Event, trace: &ferz::Trace, puzzle: Arc<ferz::Puzzle>) -> Self {
        let placed = trace.queens()[puzzle.queens().len()..].to_vec();
        let has_marks = trace.method() != Method::Backtracking;
        let marked = has_marks.then(|| Marked::Search(trace.clone().into()));
        Self { event, puzzle, placed, marked }
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Event::Accept(it) | Event::Refuse(it) = &self.event { Some(it) } else { None }
    }

    fn birth(&self) -> Option<&Birth> {
        if let Event::Child(birth) = &self.event { Some(birth) } else { None }
    }

    fn marked_svg(&self) -> Option<String> {
        self.marked.as_ref().map(|marked| match marked {
            Marked::Search(search) => search.scene(Some(&self.event)).picture().svg(),
            Marked::Svg(svg) => svg.clone(),
        })
    }

    fn standing(&self) -> impl Iterator<Item = &Square> {
        self.puzzle.queens().iter().chain(&self.placed)
    }
}
