//! Local search: put a queen on every line, then move one at a time to lessen the attacks.
//!
//! Hill climbing weighs every move of every queen. Min-conflicts (Minton, Johnston, Philips and
//! Laird, 1992) weighs only those of one attacked queen. Both break ties at random, and neither
//! ever makes the board worse. A given queen never moves, and no queen goes where one attacks.

use std::fmt;
use std::sync::Arc;

use super::free_lines::FreeLines;
use super::queens::lines_through;
use crate::search::Random;
use crate::trace::Tally;
use crate::{Event, Method, Square};

/// Min-conflicts is stuck after this many moves in a row that gain nothing.
const MIN_CONFLICTS_SIDEWAYS: u32 = 100;
const MIN_CONFLICTS_STARTS: u64 = 10;

#[derive(Clone)]
pub(super) struct LocalSearch {
    board: Arc<FreeLines>,
    method: Method,
    random: Random,
    /// Those given, then one for each free line in order.
    pub queens: Vec<Square>,
    /// How many of the moving queens stand on each row, column and diagonal.
    loads: Vec<u32>,
    /// The pairs of queens that share a line.
    pub pairs: u64,
    /// The moves in a row that may gain nothing, and how many just have.
    most_sideways: u32,
    sideways: u32,
    next: Next,
    pub tally: Tally,
    pub moves: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Start,
    Move,
    Nothing,
}

/// A queen, by its place in `queens`, and where it could go.
#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    to: Square,
    /// How many attacking pairs the move would end, less those it would make.
    gain: u32,
}

impl LocalSearch {
    pub fn new(board: Arc<FreeLines>, method: Method, seed: u64, sideways: u32) -> Self {
        let is_climbing = method == Method::HillClimbing;
        Self {
            method,
            random: Random::new(seed),
            queens: board.puzzle.queens().to_vec(),
            loads: vec![0; 6 * board.size() as usize],
            pairs: 0,
            most_sideways: if is_climbing { sideways } else { MIN_CONFLICTS_SIDEWAYS },
            sideways: 0,
            next: Next::Start,
            tally: Tally::default(),
            moves: 0,
            board,
        }
    }

    pub fn is_over(&self) -> bool {
        self.next == Next::Nothing
    }

    pub fn step(&mut self) -> Option<Event> {
        match self.next {
            Next::Start => Some(self.start()),
            Next::Move if self.pairs == 0 => {
                self.tally.solutions += 1;
                self.next = Next::Nothing;
                Some(Event::Solution(self.board.solution(&self.queens)))
            }
            Next::Move => Some(self.improve()),
            Next::Nothing => None,
        }
    }

    /// The queens that move.
    pub fn movers(&self) -> &[Square] {
        &self.queens[self.board.puzzle.queens().len()..]
    }

    /// How many other queens would attack this queen on a square of its line.
    pub fn attackers(&self, queen: Square, on: Square) -> u32 {
        let lines = lines_through(on, self.board.size() as usize);
        let itself = if on == queen { 4 } else { 1 };
        lines.into_iter().map(|line| self.loads[line]).sum::<u32>() - itself
    }

    fn start(&mut self) -> Event {
        self.queens.truncate(self.board.puzzle.queens().len());
        self.loads.fill(0);
        (self.pairs, self.sideways, self.next) = (0, 0, Next::Move);
        let board = Arc::clone(&self.board);
        if let Some(&line) = board.lines.iter().find(|&&it| board.open_squares(it).next().is_none())
        {
            self.tally.dead_ends += 1;
            self.next = Next::Nothing;
            return Event::DeadEnd(board.line(line));
        }
        for &line in &board.lines {
            let squares: Vec<_> = board.open_squares(line).collect();
            let queen = squares[self.random.below(squares.len())];
            self.queens.push(queen);
            self.stand(queen);
        }
        Event::Start { queens: self.movers().to_vec(), pairs: self.pairs }
    }

    fn improve(&mut self) -> Event {
        let movers = self.board.puzzle.queens().len()..self.queens.len();
        let is_climbing = self.method == Method::HillClimbing;
        let found = if is_climbing { self.best_move(movers) } else { self.some_repair(movers) };
        let is_allowed = |it: &Candidate| it.gain > 0 || self.sideways < self.most_sideways;
        let Some(Candidate { index, to, gain }) = found.filter(is_allowed) else {
            self.tally.dead_ends += 1;
            let starts_again = !is_climbing && self.tally.dead_ends < MIN_CONFLICTS_STARTS;
            self.next = if starts_again { Next::Start } else { Next::Nothing };
            return Event::Stuck { pairs: self.pairs };
        };
        let from = std::mem::replace(&mut self.queens[index], to);
        let attackers = [self.attackers(from, from), self.attackers(from, to)];
        self.lift(from);
        self.stand(to);
        self.moves += 1;
        self.sideways = if gain == 0 { self.sideways + 1 } else { 0 };
        let pairs = self.pairs;
        if is_climbing {
            Event::Climb { from, to, gain, pairs }
        } else {
            Event::Repair { from, to, attackers, pairs }
        }
    }

    /// The best move of a random attacked queen, among those that have a square no worse.
    fn some_repair(&mut self, movers: impl Iterator<Item = usize>) -> Option<Candidate> {
        let is_attacked = |&it: &usize| self.attackers(self.queens[it], self.queens[it]) > 0;
        let mut attacked: Vec<_> = movers.filter(is_attacked).collect();
        while !attacked.is_empty() {
            let index = attacked.swap_remove(self.random.below(attacked.len()));
            if let Some(found) = self.best_move(index..index + 1) {
                return Some(found);
            }
        }
        None
    }

    /// One of the best moves of these queens, unless every move would make the board worse.
    fn best_move(&mut self, movers: impl Iterator<Item = usize>) -> Option<Candidate> {
        let (mut best, mut ties): (Option<Candidate>, usize) = (None, 0);
        for index in movers {
            let queen = self.queens[index];
            let (line, now) = (self.board.locate(queen).0, self.attackers(queen, queen));
            for to in self.board.open_squares(line).filter(|&it| it != queen) {
                self.tally.squares_tested += 1;
                let best_gain = best.map_or(0, |it| it.gain);
                let gain = now.checked_sub(self.attackers(queen, to));
                let Some(gain) = gain.filter(|&it| it >= best_gain) else { continue };
                // The kth of equals replaces the one held with chance 1/k, which is fair to all.
                ties = if gain > best_gain { 1 } else { ties + 1 };
                if self.random.below(ties) == 0 {
                    best = Some(Candidate { index, to, gain });
                }
            }
        }
        best
    }

    fn stand(&mut self, queen: Square) {
        self.tally.placements += 1;
        for line in lines_through(queen, self.board.size() as usize) {
            self.pairs += u64::from(self.loads[line]);
            self.loads[line] += 1;
        }
    }

    fn lift(&mut self, queen: Square) {
        for line in lines_through(queen, self.board.size() as usize) {
            self.loads[line] -= 1;
            self.pairs -= u64::from(self.loads[line]);
        }
    }
}

impl fmt::Debug for LocalSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LocalSearch").field("queens", &self.queens).finish_non_exhaustive()
    }
}
