//! `ferz.Trace`, the iterator that `ferz.trace` returns, and the statistics of its runs.

use std::sync::Arc;

use ferz::trace::{Ending, Request};
use ferz::{Base, By, ReadOptions, SearchTree};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::boards;
use crate::error::OrRaise;
use crate::input::{natural, optional};
use crate::interrupt::allow_interrupt;
use crate::picture::{Picture, Tree};
use crate::puzzle::Puzzle;
use crate::source::Reading;
use crate::step::Step;
use crate::watch::{Run, wait_within, watch};

/// A lazy iterator over the steps of a search, with their tally. `trace` makes one.
#[pyclass(module = "ferz")]
pub struct Trace {
    trace: ferz::Trace,
    puzzle: Arc<ferz::Puzzle>,
    run: Run,
    steps: usize,
}

/// The keywords of `ferz.trace` that shape the search.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options<'py> {
    method: String,
    by_columns: bool,
    all: bool,
    squares: bool,
    seed: Option<Bound<'py, PyAny>>,
    sideways: Bound<'py, PyAny>,
    start: Option<Bound<'py, PyAny>>,
    temperature: Option<f64>,
    cooling: Option<f64>,
    population: Option<Bound<'py, PyAny>>,
    mutation: Option<f64>,
    limit: Option<Bound<'py, PyAny>>,
}

#[pyfunction]
pub fn trace(py: Python<'_>, puzzle: &Puzzle, options: Options, run: &Run) -> PyResult<Trace> {
    let Options { method, by_columns, all, squares, seed, sideways, limit, .. } = options;
    let Options { start, temperature, cooling, population, mutation, .. } = options;
    let (by, size) = (if by_columns { By::Columns } else { By::Rows }, puzzle.0.size());
    let request = Request {
        method: method.parse().or_raise()?,
        by,
        all,
        squares,
        seed: optional("seed", seed.as_ref())?,
        sideways: natural("sideways", &sideways)?,
        start: start.map(|it| first_board(&it, size, by)).transpose()?,
        temperature,
        cooling,
        population: optional("population", population.as_ref())?,
        mutation,
        limit: optional("limit", limit.as_ref())?,
    };
    let searched = puzzle.0.clone();
    let start = move || request.answer(&searched);
    let trace = wait_within(py, &run.start()?, size as usize, start)?.or_raise()?;
    Ok(Trace { trace, puzzle: puzzle.0.clone(), run: run.clone(), steps: 0 })
}

fn first_board(value: &Bound<'_, PyAny>, size: u32, by: By) -> PyResult<Vec<ferz::Square>> {
    let mut options = ReadOptions::default();
    (options.size, options.base, options.by) = (Some(size), Some(Base::Zero), by);
    let board = boards::one(value, options, &Reading::at_depth(2)).map_err(|error| {
        if !error.is_instance_of::<PyValueError>(value.py()) {
            return error;
        }
        let reason = error.value(value.py());
        PyValueError::new_err(format!("start needs a board of size {size}: {reason}"))
    })?;
    Ok(board.placement.queens().to_vec())
}

#[pymethods]
impl Trace {
    /// How it searches, such as `"backtracking"`.
    #[getter]
    fn method(&self) -> &'static str {
        self.trace.method().name()
    }

    /// The seed that gives a local search again. For the other methods, `None`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.trace.method().is_local().then(|| self.trace.seed())
    }

    /// `"solved"`, `"impossible"` (a proof), `"stuck"` (a local search gave up) or `"unfinished"`.
    #[getter]
    fn ending(&self) -> &'static str {
        self.trace.effort().ending.into()
    }

    /// Whether the puzzle has a solution, which being stuck does not tell. The solver is asked, and
    /// gives `None` if it needs over a million nodes.
    fn is_solvable(&self, py: Python<'_>) -> PyResult<Option<bool>> {
        self.replay(py, |trace, run| Ok(trace.is_solvable(run)))
    }

    /// The queens placed or moved so far.
    #[getter]
    fn placements(&self) -> u64 {
        self.trace.tally().placements
    }

    /// A local search's moves so far, or the genetic algorithm's children.
    #[getter]
    fn moves(&self) -> u64 {
        self.trace.effort().moves
    }

    /// How many of annealing's moves were for the worse. For the other methods, `None`.
    #[getter]
    fn worse_moves(&self) -> Option<u64> {
        self.trace.effort().worse_moves
    }

    /// The squares tried so far, safe or not.
    #[getter]
    fn squares_tested(&self) -> u64 {
        self.trace.tally().squares_tested
    }

    /// The lines found so far to have no safe square, or the times that a local search was stuck.
    #[getter]
    fn dead_ends(&self) -> u64 {
        self.trace.tally().dead_ends
    }

    /// The solutions found so far.
    #[getter]
    fn solutions(&self) -> u64 {
        self.trace.tally().solutions
    }

    /// Takes the steps that are left, with no loop in Python, and returns the command's last line.
    ///
    /// >>> trace(4).summary()
    /// 'In all: 8 placements, 26 squares tested, 2 dead ends, 1 solution.'
    fn summary(&mut self, py: Python<'_>) -> PyResult<String> {
        let (mut trace, run) = (self.trace.clone(), self.run.start()?);
        let effort;
        (effort, self.trace) = watch(py, &run.clone(), None, move || (trace.finish(&run), trace))?;
        Ok(effort.or_raise()?.to_string())
    }

    /// Runs a local search `count` times from its start, with its seed and the numbers after it.
    fn runs(&self, py: Python<'_>, count: &Bound<'_, PyAny>) -> PyResult<Statistics> {
        let count = natural("the number of runs", count)?;
        self.replay(py, move |trace, run| {
            let mut statistics = ferz::Statistics::default();
            statistics.add_runs(&trace, count, run).map(|()| Statistics(statistics))
        })
    }

    /// The tree of the whole search, from its start. Past 300 placements it is folded.
    fn tree(&self, py: Python<'_>) -> PyResult<Tree> {
        self.replay(py, |mut trace, run| {
            let mut tree = SearchTree::new(&trace)?;
            trace.follow(run, |_, event| {
                tree.follow(&event);
                Ok(())
            })?;
            Ok(Tree(tree.into()))
        })
    }

    /// The whole search as the bytes of an animated GIF, of at most 5,000 steps.
    fn gif(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.replay(py, |trace, run| trace.gif(Base::Zero, run))
    }

    /// The last step of the search, which `limit` chooses, with its marks and its sentence.
    fn picture(&self, py: Python<'_>) -> PyResult<Picture> {
        self.replay(py, |mut trace, run| {
            let mut latest = None;
            trace.follow(run, |_, event| {
                latest = Some(event);
                Ok(())
            })?;
            Ok(Picture(trace.picture(latest.as_ref(), Base::Zero).into()))
        })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Step>> {
        if self.trace.effort().ending == Ending::Unfinished {
            self.run.poll()?;
        }
        allow_interrupt(py, self.steps)?;
        self.steps += 1;
        Ok(self.trace.next().map(|event| Step::new(event, &self.trace, self.puzzle.clone())))
    }

    fn __repr__(&self) -> String {
        let effort = self.trace.effort();
        // Only a search that has ended can say that there is no solution.
        match effort.ending {
            Ending::Unfinished if effort.tally == Default::default() => {
                format!("<Trace: {}, before its first step>", effort.method)
            }
            Ending::Impossible => format!("<Trace: {}>", effort.tally),
            _ => format!("<Trace: {}>", effort.work()),
        }
    }
}

impl Trace {
    /// Long work on the same search from its start, which leaves this iterator where it is.
    fn replay<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(ferz::Trace, &ferz::Run) -> ferz::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let (trace, method) = (self.trace.clone(), self.trace.method());
        self.run.attend(py, None, move |run| work(trace.with_method(method), run))
    }
}

/// How a local search fares over many seeds. `Trace.runs` makes one, and `str` is a sentence.
#[pyclass(frozen, module = "ferz")]
pub struct Statistics(ferz::Statistics);

#[pymethods]
impl Statistics {
    /// How many runs were made.
    #[getter]
    fn runs(&self) -> u64 {
        self.0.runs
    }

    /// How many of them found a solution.
    #[getter]
    fn solved(&self) -> u64 {
        self.0.solved
    }

    /// The mean number of moves, tries or children in a run that found a solution, if any did.
    #[getter]
    fn mean_steps_solved(&self) -> Option<f64> {
        self.0.mean_steps_solved()
    }

    /// The same in a run that gave up, if any did.
    #[getter]
    fn mean_steps_stuck(&self) -> Option<f64> {
        self.0.mean_steps_stuck()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Statistics: {}>", self.0)
    }
}
