//! The depth-first search, which can be advanced a bounded number of steps and resumed.

use super::cell::{Cell, FreeLine};
use super::position::Position;
use super::random::Random;
use super::weights::{Urgency, Weights};
use crate::Stop;
use crate::error::Poll;

/// Why [`Search::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// [`Search::choices`] is a solution that has not been seen since the start.
    Found,
    /// There are no more solutions.
    Exhausted,
    /// The steps ran out.
    Paused,
}

#[derive(Clone)]
pub(crate) struct Search<P: Position> {
    position: P,
    weights: Weights,
    random: Random,
    /// The queens assumed at the start, then one for each branch but the last.
    queens: Vec<Cell>,
    branches: Vec<P::Untried>,
    /// The column last given to each row.
    choices: Vec<usize>,
    /// The assumed queens fill the board, and that solution has yet to be reported.
    solved_at_start: bool,
    /// The queens that [`Self::pursue`] has placed, over all starts.
    pub nodes: u64,
    /// [`pursue`](Self::pursue) gives up in place of going past this many.
    pub most_nodes: u64,
}

impl<P: Position> Search<P> {
    /// A search that finds nothing until it is started. `random` orders the cells of each line.
    pub fn new(position: P, random: Random) -> Self {
        let (weights, choices) = (Weights::new(position.size()), vec![0; position.size()]);
        let (queens, branches) = (Vec::new(), Vec::new());
        Self {
            position,
            weights,
            random,
            queens,
            branches,
            choices,
            solved_at_start: false,
            nodes: 0,
            most_nodes: u64::MAX,
        }
    }

    /// The column of each row, just after [`Outcome::Found`].
    pub fn choices(&self) -> &[usize] {
        &self.choices
    }

    /// The board as the search now has it.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// Places these queens and no others, which ends any search. False if they cannot all stand.
    pub fn assume(&mut self, assumed: &[Cell]) -> bool {
        self.branches.clear();
        self.solved_at_start = false;
        let kept = self.queens.iter().zip(assumed).take_while(|(old, new)| old == new).count();
        while self.queens.len() > kept {
            self.lift();
        }
        for &cell in &assumed[kept..] {
            if !self.position.is_open(cell) {
                return false;
            }
            self.place(cell);
        }
        true
    }

    /// Starts on the solutions that have queens on these cells, keeping what has been learnt.
    pub fn start(&mut self, assumed: &[Cell]) {
        if !self.assume(assumed) {
            return;
        }
        match self.position.most_urgent(&self.weights) {
            Urgency::SOLVED => self.solved_at_start = true,
            urgency => self.branch(urgency.line()),
        }
    }

    /// The cells that the search would try first: each solution has a queen on exactly one.
    /// `None` when the assumed queens fill the board.
    pub fn first_branch(&mut self, assumed: &[Cell]) -> Option<Vec<Cell>> {
        self.start(assumed);
        let Some(mut untried) = self.branches.pop() else {
            return (!self.solved_at_start).then(Vec::new);
        };
        Some(std::iter::from_fn(|| self.position.next(&mut untried)).collect())
    }

    /// Searches on, taking one from `steps` for each queen placed.
    pub fn advance(&mut self, steps: &mut u64) -> Outcome {
        if std::mem::take(&mut self.solved_at_start) {
            return Outcome::Found;
        }
        while let Some(untried) = self.branches.last_mut() {
            if *steps == 0 {
                return Outcome::Paused;
            }
            let Some(cell) = self.position.next(untried) else {
                self.branches.pop();
                if !self.branches.is_empty() {
                    self.lift();
                }
                continue;
            };
            *steps -= 1;
            let urgency = self.place(cell);
            if urgency.is_dead_end() {
                let [row, column] = cell.lines();
                [row, column, urgency.line()].into_iter().for_each(|line| self.weights.blame(line));
                self.lift();
            } else if urgency == Urgency::SOLVED {
                self.lift();
                return Outcome::Found;
            } else {
                self.branch(urgency.line());
            }
        }
        Outcome::Exhausted
    }

    /// As [`Self::advance`], for any number of steps: it asks `poll` as it goes.
    pub fn pursue(&mut self, mut steps: u64, poll: Poll) -> Result<Outcome, Stop> {
        loop {
            poll()?;
            let stint = steps
                .min(self.position.pace())
                .min((self.most_nodes - self.nodes).saturating_add(1));
            let mut unused = stint;
            let outcome = self.advance(&mut unused);
            (steps, self.nodes) = (steps - stint, self.nodes + stint - unused);
            if self.nodes > self.most_nodes {
                self.nodes = self.most_nodes;
                return Err(Stop::NodeLimit);
            }
            if outcome != Outcome::Paused || steps == 0 {
                return Ok(outcome);
            }
        }
    }

    /// Shows `visit` the choices of every solution that is left, in no useful order.
    pub fn for_each(&mut self, poll: Poll, mut visit: impl FnMut(&[usize])) -> Result<(), Stop> {
        loop {
            poll()?;
            let mut steps = self.position.pace();
            loop {
                match self.advance(&mut steps) {
                    Outcome::Found => visit(self.choices()),
                    Outcome::Exhausted => return Ok(()),
                    Outcome::Paused => break,
                }
            }
        }
    }

    #[inline(always)]
    fn branch(&mut self, line: FreeLine) {
        let first = self.random.below(self.position.size());
        self.branches.push(self.position.untried(line, first));
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell) -> Urgency {
        self.queens.push(cell);
        self.choices[cell.row] = cell.column;
        self.position.place(cell, &self.weights)
    }

    #[inline(always)]
    fn lift(&mut self) {
        let cell = self.queens.pop().expect("a queen is lifted only after it is placed");
        self.position.lift(cell);
    }
}
