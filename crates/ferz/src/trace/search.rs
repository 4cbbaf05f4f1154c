//! The search itself. Its recursion is a stack of queens, so it can stop after any step.

use std::iter::FusedIterator;
use std::sync::Arc;

use super::queens::Queens;
use crate::board::FreeBoard;
use crate::error::Limit;
use crate::{By, Event, Line, Puzzle, Result, Solution, Square, Tally};

/// Plain backtracking over a puzzle, as a lazy iterator of its steps.
///
/// The classic lesson goes by columns, each scanned from the top. By rows, each is scanned from the
/// left, and the solutions come in lexicographic order.
///
/// It runs on through every solution. Lines that hold a given queen are passed over, and if the
/// given queens [conflict](Puzzle::conflict) there are no steps. A step takes time in proportion
/// to the board's size at most, and a clone resumes from the same point.
///
/// ```
/// use ferz::{Event, By, Puzzle, Trace};
///
/// let mut trace = Trace::new(&Puzzle::new(8)?, By::Columns)?;
/// assert_eq!(trace.next().unwrap().sentence(8), "Place a queen on a8.");
/// trace.find(|event| matches!(event, Event::Solution(_)));
/// assert_eq!(trace.tally().placements, 113);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    puzzle: Arc<Puzzle>,
    by: By,
    /// The lines that need a queen, in the order in which they get one.
    lines: Arc<[u32]>,
    tells_squares: bool,
    queens: Queens,
    next: Next,
    tally: Tally,
}

/// What the search does next. A `u32` is the next square to try along the line.
#[derive(Clone, Copy, Debug)]
enum Next {
    /// Look for a square for a new queen.
    Place(u32),
    /// Look for a further square for the latest queen.
    Slide(u32),
    Nothing,
}

impl Trace {
    /// The most rows without a given queen that a traced puzzle may have.
    pub(super) const MAX_FREE_ROWS: u32 = 10_000;

    /// The search of a puzzle with up to 10,000 free rows, before its first step.
    pub fn new(puzzle: &Puzzle, by: By) -> Result<Self> {
        let limit = Limit {
            what: "the number of free rows to trace",
            most: Self::MAX_FREE_ROWS.into(),
            advice: "solve finishes a larger board, with no steps",
        };
        let (lines, queens, next) = match FreeBoard::new(puzzle, limit)? {
            Some(free) => {
                let mut queens = Queens::new(puzzle.size());
                puzzle.queens().iter().for_each(|&queen| queens.push(queen));
                let lines = if by == By::Rows { free.rows } else { free.columns };
                (lines, queens, Next::Place(0))
            }
            None => (Vec::new(), Queens::new(0), Next::Nothing),
        };
        let (puzzle, lines) = (Arc::new(puzzle.clone()), lines.into());
        let tally = Tally::default();
        Ok(Self { puzzle, by, lines, tells_squares: false, queens, next, tally })
    }

    /// Whether each square that is passed over is a step too. By default it is not.
    pub fn with_squares(mut self, tell: bool) -> Self {
        self.tells_squares = tell;
        self
    }

    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The queens on the board now: those given, then the others in the order they were placed.
    pub fn queens(&self) -> &[Square] {
        match self.queens.as_slice() {
            [] => self.puzzle.queens(),
            queens => queens,
        }
    }

    /// The work done so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How many queens the search has on the board.
    fn depth(&self) -> usize {
        self.queens.as_slice().len() - self.puzzle.queens().len()
    }

    fn square(&self, line: u32, along: u32) -> Square {
        match self.by {
            By::Columns => Square::new(along, line),
            By::Rows => Square::new(line, along),
        }
    }

    /// Tries the next square for a new queen. `None` is a rejected square that goes untold.
    fn place(&mut self, along: u32) -> Option<Event> {
        let Some(&line) = self.lines.get(self.depth()) else {
            self.tally.solutions += 1;
            self.step_back();
            return Some(Event::Solution(self.solution()));
        };
        if along == self.puzzle.size() {
            self.tally.dead_ends += 1;
            self.step_back();
            let line = if self.by == By::Rows { Line::Row(line) } else { Line::Column(line) };
            return Some(Event::DeadEnd(line));
        }
        let square = self.square(line, along);
        if let Some(rejection) = self.test(square, self.queens.as_slice().len()) {
            self.next = Next::Place(along + 1);
            return self.tells_squares.then_some(rejection);
        }
        self.stand(square);
        Some(Event::Place(square))
    }

    /// Tries the next square for the latest queen, which stays where it is until one is found.
    fn slide(&mut self, along: u32) -> Option<Event> {
        let others = self.queens.as_slice().len() - 1;
        let from = self.queens.as_slice()[others];
        if along == self.puzzle.size() {
            self.queens.pop();
            self.step_back();
            return Some(Event::Remove(from));
        }
        let to = self.square(self.lines[self.depth() - 1], along);
        if let Some(rejection) = self.test(to, others) {
            self.next = Next::Slide(along + 1);
            return self.tells_squares.then_some(rejection);
        }
        self.queens.pop();
        self.stand(to);
        Some(Event::Move { from, to })
    }

    /// Why no queen can stand on this square beside the first `others` queens, if none can.
    fn test(&mut self, square: Square, others: usize) -> Option<Event> {
        self.tally.squares_tested += 1;
        if self.puzzle.forbids(square) {
            return Some(Event::Blocked(square));
        }
        self.queens.attacker(square, others).map(|by| Event::Attacked { square, by })
    }

    fn stand(&mut self, queen: Square) {
        self.tally.placements += 1;
        self.queens.push(queen);
        self.next = Next::Place(0);
    }

    fn step_back(&mut self) {
        let placed = &self.queens.as_slice()[self.puzzle.queens().len()..];
        self.next = match (placed.last(), self.by) {
            (Some(queen), By::Columns) => Next::Slide(queen.row + 1),
            (Some(queen), By::Rows) => Next::Slide(queen.column + 1),
            (None, _) => Next::Nothing,
        };
    }

    fn solution(&self) -> Solution {
        let mut columns = vec![0; self.puzzle.size() as usize];
        self.queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        Solution::trusted(columns)
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            let event = match self.next {
                Next::Place(along) => self.place(along),
                Next::Slide(along) => self.slide(along),
                Next::Nothing => return None,
            };
            if event.is_some() {
                return event;
            }
        }
    }
}

impl FusedIterator for Trace {}
