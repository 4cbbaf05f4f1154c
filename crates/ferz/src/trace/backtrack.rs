//! Backtracking, with or without a look ahead.
//!
//! Its recursion is a stack of queens, so it can stop after any step.

use std::sync::Arc;

use super::free_lines::FreeLines;
use super::lookahead::Lookahead;
use super::queens::Queens;
use crate::trace::Tally;
use crate::{Event, Method, Square};

#[derive(Clone, Debug)]
pub(super) struct Backtracker {
    board: Arc<FreeLines>,
    method: Method,
    /// Those given, then the others in the order they were placed.
    pub queens: Queens,
    lookahead: Lookahead,
    next: Next,
    pub tally: Tally,
}

/// What the search does next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Next {
    /// Count each line's safe squares.
    Survey,
    /// Cross out what the latest queen attacks.
    CrossOut,
    /// Pick the line to fill.
    Choose,
    /// Try this square for a new queen.
    Place {
        line: u32,
        along: u32,
    },
    /// Try this square for the latest queen.
    Slide {
        line: u32,
        along: u32,
    },
    Nothing,
}

impl Backtracker {
    pub fn new(board: Arc<FreeLines>, method: Method, given: Queens) -> Self {
        let next = if method.looks_ahead() { Next::Survey } else { Next::Choose };
        let (lookahead, tally) = Default::default();
        Self { board, method, queens: given, lookahead, next, tally }
    }

    pub fn is_over(&self) -> bool {
        self.next == Next::Nothing
    }

    /// The next step. A square that is passed over is one only with `tells_squares`.
    pub fn step(&mut self, tells_squares: bool) -> Option<Event> {
        loop {
            let event = match self.next {
                Next::Survey => self.survey(),
                Next::CrossOut => self.cross_out(),
                Next::Choose => self.choose(),
                Next::Place { line, along } => self.place(line, along, tells_squares),
                Next::Slide { line, along } => self.slide(line, along, tells_squares),
                Next::Nothing => return None,
            };
            if event.is_some() {
                return event;
            }
        }
    }

    /// The queens that the search has on the board.
    fn placed(&self) -> &[Square] {
        &self.queens.as_slice()[self.board.puzzle.queens().len()..]
    }

    fn survey(&mut self) -> Option<Event> {
        self.lookahead = Lookahead::new(&self.board);
        self.next = Next::Choose;
        None
    }

    fn cross_out(&mut self) -> Option<Event> {
        let (squares, tested) = self.lookahead.cross_out(&self.board, &self.queens);
        self.tally.squares_tested += tested;
        self.next = Next::Choose;
        let by = *self.placed().last()?;
        (!squares.is_empty()).then_some(Event::CrossOut { by, squares })
    }

    fn choose(&mut self) -> Option<Event> {
        let Some(&in_order) = self.board.lines.get(self.placed().len()) else {
            self.tally.solutions += 1;
            self.step_back();
            return Some(Event::Solution(self.board.solution(self.queens.as_slice())));
        };
        // Plain backtracking has made no survey, and knows of no empty line.
        let tightest = self.lookahead.empty_lines(&self.board, &self.queens).min_by_key(|it| it.1);
        match tightest {
            Some((line, 0)) => Some(self.dead_end(line)),
            Some((line, safe)) if self.method == Method::FewestSquares => {
                self.next = Next::Place { line, along: 0 };
                Some(Event::Choose { line: self.board.line(line), safe })
            }
            _ => {
                self.next = Next::Place { line: in_order, along: 0 };
                None
            }
        }
    }

    fn place(&mut self, line: u32, along: u32, tells_squares: bool) -> Option<Event> {
        if along == self.board.size() {
            return Some(self.dead_end(line));
        }
        let square = self.board.square(line, along);
        if let Some(rejection) = self.test(square, self.queens.as_slice().len()) {
            self.next = Next::Place { line, along: along + 1 };
            return tells_squares.then_some(rejection);
        }
        self.stand(square);
        Some(Event::Place(square))
    }

    /// The latest queen stays where it is until a square is found.
    fn slide(&mut self, line: u32, along: u32, tells_squares: bool) -> Option<Event> {
        let others = self.queens.as_slice().len() - 1;
        let from = self.queens.as_slice()[others];
        if along == self.board.size() {
            self.queens.pop();
            self.step_back();
            return Some(Event::Remove(from));
        }
        let to = self.board.square(line, along);
        if let Some(rejection) = self.test(to, others) {
            self.next = Next::Slide { line, along: along + 1 };
            return tells_squares.then_some(rejection);
        }
        self.queens.pop();
        self.stand(to);
        Some(Event::Move { from, to })
    }

    /// Why no queen can stand on this square beside the first `others` queens, if none can.
    fn test(&mut self, square: Square, others: usize) -> Option<Event> {
        self.tally.squares_tested += 1;
        if self.board.puzzle.forbids(square) {
            return Some(Event::Blocked(square));
        }
        self.queens.attacker(square, others).map(|by| Event::Attacked { square, by })
    }

    fn stand(&mut self, queen: Square) {
        self.tally.placements += 1;
        self.queens.push(queen);
        self.next = if self.method.looks_ahead() { Next::CrossOut } else { Next::Choose };
    }

    fn dead_end(&mut self, line: u32) -> Event {
        self.tally.dead_ends += 1;
        self.step_back();
        Event::DeadEnd(self.board.line(line))
    }

    fn step_back(&mut self) {
        let Some(&latest) = self.placed().last() else {
            self.next = Next::Nothing;
            return;
        };
        if self.method.looks_ahead() {
            self.lookahead.restore(&self.board, &self.queens);
        }
        let (line, along) = self.board.locate(latest);
        self.next = Next::Slide { line, along: along + 1 };
    }
}
