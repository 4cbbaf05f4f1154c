//! Local search: put a queen on every line, then move them about until none is attacked.
//!
//! This file has what the four methods share: the board with its attacking pairs, the start and the
//! end. Each only supplies its step. A given queen never moves, and no queen goes where one attacks.

mod annealing;
mod descent;
mod genetic;
mod settings;

use std::fmt;
use std::sync::Arc;

use super::free_lines::FreeLines;
use super::queens::lines_through;
use crate::search::Random;
use crate::trace::Tally;
use crate::{Event, Method, Square};
pub use genetic::{Individual, Population};
pub(super) use settings::Settings;

#[derive(Clone)]
pub(super) struct LocalSearch {
    board: Arc<FreeLines>,
    method: Method,
    settings: Settings,
    random: Random,
    /// Those given, then one for each free line in order.
    pub queens: Vec<Square>,
    /// How many of the moving queens stand on each row, column and diagonal.
    loads: Vec<u32>,
    /// The pairs of queens that share a line.
    pub pairs: u64,
    /// The steps in a row that have gained nothing.
    idle: u32,
    /// Annealing's, for its next try.
    pub temperature: f64,
    pub worse_moves: u64,
    /// Empty, but in a genetic search.
    pub population: Population,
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

impl LocalSearch {
    pub fn new(board: Arc<FreeLines>, method: Method, settings: Settings) -> Self {
        Self {
            method,
            random: Random::new(settings.seed),
            queens: board.puzzle.queens().to_vec(),
            loads: vec![0; 6 * board.size() as usize],
            pairs: 0,
            idle: 0,
            temperature: settings.temperature,
            worse_moves: 0,
            population: Population::new(board.size()),
            next: Next::Start,
            tally: Tally::default(),
            moves: 0,
            settings,
            board,
        }
    }

    pub fn is_over(&self) -> bool {
        self.next == Next::Nothing
    }

    pub fn step(&mut self) -> Option<Event> {
        Some(match (self.next, self.method) {
            (Next::Nothing, _) => return None,
            (Next::Start, _) => self.start(),
            _ if self.pairs == 0 => {
                self.tally.solutions += 1;
                self.next = Next::Nothing;
                Event::Solution(self.board.solution(&self.queens))
            }
            (_, Method::Annealing) => self.anneal(),
            (_, Method::Genetic) => self.breed(),
            _ => self.descend(),
        })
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
        let board = &self.board;
        if let Some(&line) = board.lines.iter().find(|&&it| board.open_squares(it).next().is_none())
        {
            let line = board.line(line);
            self.give_up();
            return Event::DeadEnd(line);
        }
        (self.idle, self.next) = (0, Next::Move);
        let chosen = self.set_up();
        if self.method == Method::Genetic {
            return self.populate();
        }
        Event::Start { queens: self.movers().to_vec(), pairs: self.pairs, chosen }
    }

    /// Stands the chosen start the first time, and says so. Otherwise the board is a random one.
    fn set_up(&mut self) -> bool {
        let chosen = self.settings.start.take();
        let is_chosen = chosen.is_some();
        let on = |&line: &u32| {
            let squares: Vec<_> = self.board.open_squares(line).collect();
            squares[self.random.below(squares.len())]
        };
        let movers = chosen.unwrap_or_else(|| self.board.lines.iter().map(on).collect());
        self.stand_all(&movers);
        self.tally.placements += movers.len() as u64;
        is_chosen
    }

    fn give_up(&mut self) {
        self.tally.dead_ends += 1;
        self.next = Next::Nothing;
    }

    /// A random queen that has another open square in its line, by its place among the movers, and
    /// a random such square.
    fn random_move(&mut self) -> Option<(usize, Square)> {
        let count = self.movers().len();
        let others = |search: &Self, index: usize| -> Vec<_> {
            let squares = search.board.open_squares(search.board.lines[index]);
            squares.filter(|&it| it != search.movers()[index]).collect()
        };
        let can_move = |&line: &u32| self.board.open_squares(line).nth(1).is_some();
        self.board.lines.iter().find(|it| can_move(it))?;
        loop {
            let index = self.random.below(count);
            let squares = others(self, index);
            if !squares.is_empty() {
                return Some((index, squares[self.random.below(squares.len())]));
            }
        }
    }

    /// True with this probability.
    fn chance(&mut self, probability: f64) -> bool {
        ((self.random.any() >> 11) as f64) < probability * (1_u64 << 53) as f64
    }

    /// Moves the queen at this place among the movers, and returns the square that it left.
    fn shift(&mut self, index: usize, to: Square) -> Square {
        let from =
            std::mem::replace(&mut self.queens[self.board.puzzle.queens().len() + index], to);
        for line in lines_through(from, self.board.size() as usize) {
            self.loads[line] -= 1;
            self.pairs -= u64::from(self.loads[line]);
        }
        self.load(to);
        from
    }

    /// The same, counted as a move.
    fn make_move(&mut self, index: usize, to: Square) -> Square {
        self.moves += 1;
        self.tally.placements += 1;
        self.shift(index, to)
    }

    /// Puts these in place of all the movers.
    fn stand_all(&mut self, movers: &[Square]) {
        self.queens.truncate(self.board.puzzle.queens().len());
        self.queens.extend(movers);
        self.loads.fill(0);
        self.pairs = 0;
        movers.iter().for_each(|&queen| self.load(queen));
    }

    fn load(&mut self, queen: Square) {
        for line in lines_through(queen, self.board.size() as usize) {
            self.pairs += u64::from(self.loads[line]);
            self.loads[line] += 1;
        }
    }
}

impl fmt::Debug for LocalSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LocalSearch").field("queens", &self.queens).finish_non_exhaustive()
    }
}
