//! What a user may set in a local search, with the defaults and the limits.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::annealing::FROZEN;
use crate::trace::sentence::name;
use crate::trace::words::some;
use crate::{Error, Result, Square, Trace};

#[derive(Clone, Debug)]
pub(in crate::trace) struct Settings {
    pub seed: u64,
    pub sideways: u32,
    /// A queen for each free line, in order.
    pub start: Option<Arc<[Square]>>,
    pub temperature: f64,
    pub cooling: f64,
    pub population: u32,
    pub mutation: f64,
}

impl Default for Settings {
    fn default() -> Self {
        let (seed, sideways, start) = Default::default();
        Self {
            seed,
            sideways,
            start,
            temperature: 1.0,
            cooling: 0.997,
            population: 20,
            mutation: 0.8,
        }
    }
}

impl Trace {
    /// The search with this seed for a [local](crate::Method::is_local) method's choices, from its
    /// start. The default is 0, and a seed gives the same steps on every platform.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self.restarted()
    }

    /// The search from its start, where hill climbing may make this many moves in a row that leave
    /// the board no better. By default it makes none.
    pub fn with_sideways(mut self, sideways: u32) -> Self {
        self.settings.sideways = sideways;
        self.restarted()
    }

    /// The search from its start, where annealing begins at this temperature: from 0.01 to 1,000,
    /// and by default 1.
    pub fn with_temperature(mut self, temperature: f64) -> Result<Self> {
        self.settings.temperature = within("the temperature", temperature, FROZEN..=1000.0)?;
        Ok(self.restarted())
    }

    /// The search from its start, where each try of annealing multiplies the temperature by this:
    /// from 0.5 to 0.999999, and by default 0.997.
    pub fn with_cooling(mut self, cooling: f64) -> Result<Self> {
        self.settings.cooling = within("the factor of cooling", cooling, 0.5..=0.999_999)?;
        Ok(self.restarted())
    }

    /// The search from its start, where the genetic algorithm keeps this many boards: from 2 to
    /// 1,000, and by default 20.
    pub fn with_population(mut self, boards: u64) -> Result<Self> {
        self.settings.population = within("the population", boards as f64, 2.0..=1000.0)? as u32;
        Ok(self.restarted())
    }

    /// The search from its start, where a child of the genetic algorithm has one queen moved with
    /// this chance: from 0 to 1, and by default 0.8.
    pub fn with_mutation(mut self, chance: f64) -> Result<Self> {
        self.settings.mutation = within("the chance of a mutation", chance, 0.0..=1.0)?;
        Ok(self.restarted())
    }

    /// The search from its start, where a local method's first board is this one, and not a random
    /// one. Each line needs one queen, on a square that is neither blocked nor attacked by a given
    /// queen. The given queens may be left out.
    pub fn with_start(mut self, queens: &[Square]) -> Result<Self> {
        let (board, size) = (&self.board, self.board.size());
        let refuse = |fault: String| Err(Error::invalid(format!("the start has {fault}")));
        let Some(given) = &board.given else { return Ok(self) };
        let mut on_lines = vec![Vec::new(); size as usize];
        for &queen in queens.iter().filter(|it| !board.puzzle.queens().contains(it)) {
            let square = queen.on_board(size)?.chess_name(size);
            if board.puzzle.forbids(queen) {
                return refuse(format!("a queen on {square}, which is blocked"));
            } else if given.attack(queen) {
                return refuse(format!("a queen on {square}, which a given queen attacks"));
            }
            on_lines[board.locate(queen).0 as usize].push(queen);
        }
        let on = |line: u32| &on_lines[line as usize];
        if let Some(&line) = board.lines.iter().find(|&&it| on(it).len() != 1) {
            let (count, line) =
                (some(on(line).len() as u64, "queen"), name(board.line(line), size));
            return refuse(format!("{count} in {line}, which needs exactly one"));
        }
        self.settings.start = Some(board.lines.iter().map(|&it| on(it)[0]).collect());
        Ok(self.restarted())
    }
}

fn within(what: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    let (least, most) = (range.start(), range.end());
    let refusal =
        || Error::invalid(format!("{what} is {value}, and must be from {least} to {most}"));
    range.contains(&value).then_some(value).ok_or_else(refusal)
}
