//! A search by any method, as an iterator of its steps.

use std::iter::FusedIterator;
use std::sync::Arc;

use super::backtrack::Backtracker;
use super::free_lines::FreeLines;
use super::local::{LocalSearch, Population, Settings};
use crate::error::Limit;
use crate::trace::{Effort, Ending, Tally};
use crate::{By, Event, Method, Puzzle, Result, Run, Square, solve};

/// The search of a puzzle by a [`Method`], as a lazy iterator of its steps.
///
/// The classic lesson is backtracking by columns, each scanned from the top. By rows, each is
/// scanned from the left, and the solutions come in lexicographic order.
///
/// By default it runs on through every solution. Lines that hold a given queen are passed over, and
/// if the given queens [conflict](Puzzle::conflict) there are no steps. A clone resumes from the
/// same point. A step takes time in proportion to the board's size, or to its area for hill
/// climbing and for the first step of any method but backtracking.
///
/// ```
/// use ferz::{Event, By, Method, Puzzle, Trace};
///
/// let mut trace = Trace::new(&Puzzle::new(8)?, By::Columns)?;
/// assert_eq!(trace.next().unwrap().sentence(8), "Place a queen on a8.");
/// trace.find(|event| matches!(event, Event::Solution(_)));
/// assert_eq!(trace.tally().placements, 113);
///
/// let mut trace = trace.with_method(Method::ForwardChecking).with_all(false);
/// trace.by_ref().for_each(drop);
/// assert_eq!(trace.tally().placements, 88);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) board: Arc<FreeLines>,
    method: Method,
    pub(super) settings: Settings,
    tells_squares: bool,
    finds_all: bool,
    limit: u64,
    steps: u64,
    pub(super) engine: Engine,
}

#[derive(Clone, Debug)]
pub(super) enum Engine {
    Backtracking(Backtracker),
    Local(LocalSearch),
    /// The given queens conflict.
    Nothing,
}

impl Trace {
    /// The most rows without a given queen that a traced puzzle may have.
    pub(super) const MAX_FREE_ROWS: u32 = 10_000;

    /// Backtracking over a puzzle with up to 10,000 free rows, before its first step.
    pub fn new(puzzle: &Puzzle, by: By) -> Result<Self> {
        let limit = Limit {
            what: "the number of free rows to trace",
            most: Self::MAX_FREE_ROWS.into(),
            advice: "a larger board can be solved, with no steps",
        };
        let trace = Self {
            board: Arc::new(FreeLines::new(puzzle, by, limit)?),
            method: Method::default(),
            settings: Settings::default(),
            tells_squares: false,
            finds_all: true,
            limit: u64::MAX,
            steps: 0,
            engine: Engine::Nothing,
        };
        Ok(trace.restarted())
    }

    /// The search by this method, from its start.
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }.restarted()
    }

    /// Whether each square that is passed over is a step too. By default it is not, and for a local
    /// method it never is.
    pub fn with_squares(self, tell: bool) -> Self {
        Self { tells_squares: tell, ..self }
    }

    /// Whether to go on past the first solution. By default it does, but a local method never can.
    pub fn with_all(self, finds_all: bool) -> Self {
        Self { finds_all, ..self }
    }

    /// Ends the trace after this many steps from its start, finished or not.
    pub fn with_limit(self, steps: u64) -> Self {
        Self { limit: steps, ..self }
    }

    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    /// How it is being searched.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The seed of a local method's choices.
    pub fn seed(&self) -> u64 {
        self.settings.seed
    }

    /// The queens on the board now: those given, then the others in the order they were placed.
    pub fn queens(&self) -> &[Square] {
        match &self.engine {
            Engine::Backtracking(search) => search.queens.as_slice(),
            Engine::Local(search) => &search.queens,
            Engine::Nothing => self.puzzle().queens(),
        }
    }

    /// The boards of the genetic algorithm.
    pub fn population(&self) -> Option<&Population> {
        self.local().filter(|_| self.method == Method::Genetic).map(|it| &it.population)
    }

    /// The work done so far.
    pub fn tally(&self) -> Tally {
        match &self.engine {
            Engine::Backtracking(search) => search.tally,
            Engine::Local(search) => search.tally,
            Engine::Nothing => Tally::default(),
        }
    }

    /// The work done so far, and what has come of it.
    pub fn effort(&self) -> Effort {
        let tally = self.tally();
        let (moves, worse) = self.local().map_or((0, 0), |it| (it.moves, it.worse_moves));
        let worse_moves = (self.method == Method::Annealing).then_some(worse);
        let ending = match &self.engine {
            _ if !self.is_over() => Ending::Unfinished,
            _ if tally.solutions > 0 => Ending::Solved,
            // A local search proves something only if a line has no square to start on.
            Engine::Local(_) if tally.placements > 0 => Ending::Stuck,
            _ => Ending::Impossible,
        };
        Effort { method: self.method, ending, tally, moves, worse_moves }
    }

    /// Whether the puzzle has a solution, which a local search that is stuck cannot tell. The solver
    /// is asked, and has no answer if it needs over a million nodes, or if the run stops it.
    pub fn is_solvable(&self, run: &Run) -> Option<bool> {
        let request = solve::Request { node_limit: Some(1_000_000), ..Default::default() };
        Some(request.answer(self.puzzle(), run).ok()?.solution.is_some())
    }

    /// Takes the steps that are left, unless the run stops it first.
    pub fn finish(&mut self, run: &Run) -> Result<Effort> {
        self.follow(run, |_, _| Ok(()))
    }

    /// The same, and shows each step to `visit`, with the trace as it is just after that step.
    pub fn follow(
        &mut self,
        run: &Run,
        mut visit: impl FnMut(&Self, Event) -> Result<()>,
    ) -> Result<Effort> {
        while !self.has_ended() {
            run.poll()?;
            let Some(event) = self.next() else { break };
            visit(self, event)?;
        }
        Ok(self.effort())
    }

    /// What each of [`Method::ALL`] spends on this puzzle, to its first solution or to this many
    /// steps. They share this trace's order, and all that is set for a local search.
    pub fn compare(&self, limit: u64) -> Vec<Effort> {
        let first = self.clone().with_squares(false).with_all(false).with_limit(limit);
        let effort = |&method| {
            let mut trace = first.clone().with_method(method);
            trace.by_ref().for_each(drop);
            trace.effort()
        };
        Method::ALL.iter().map(effort).collect()
    }

    pub(super) fn local(&self) -> Option<&LocalSearch> {
        if let Engine::Local(search) = &self.engine { Some(search) } else { None }
    }

    pub(super) fn restarted(self) -> Self {
        let (board, method) = (Arc::clone(&self.board), self.method);
        let engine = match &self.board.given {
            None => Engine::Nothing,
            Some(_) if method.is_local() => {
                Engine::Local(LocalSearch::new(board, method, self.settings.clone()))
            }
            Some(given) => Engine::Backtracking(Backtracker::new(board, method, given.clone())),
        };
        Self { engine, steps: 0, ..self }
    }

    /// Whether the search has done all that was asked of it.
    fn is_over(&self) -> bool {
        match &self.engine {
            Engine::Backtracking(search) => {
                search.is_over() || (!self.finds_all && search.tally.solutions > 0)
            }
            Engine::Local(search) => search.is_over(),
            Engine::Nothing => true,
        }
    }

    fn has_ended(&self) -> bool {
        self.steps >= self.limit || self.is_over()
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.has_ended() {
            return None;
        }
        self.steps += 1;
        match &mut self.engine {
            Engine::Backtracking(search) => search.step(self.tells_squares),
            Engine::Local(search) => search.step(),
            Engine::Nothing => None,
        }
    }
}

impl FusedIterator for Trace {}
