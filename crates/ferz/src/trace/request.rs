//! A trace as a user asks for it, and which options suit which method.

use super::{Method, Trace};
use crate::error::refuse;
use crate::run::{draw_seed, new_seed};
use crate::{By, Puzzle, Result};

/// The options of a [`Trace`]. By default it is the classic lesson, as far as the first solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(default)]
pub struct Request {
    /// How to search.
    pub method: Method,
    /// Fill columns from the left, or rows from the top.
    pub by: By,
    /// Go on past the first solution.
    pub all: bool,
    /// Also tell each square that is passed over.
    pub squares: bool,
    /// The seed of a local search. By default a new one is drawn.
    pub seed: Option<u64>,
    /// How many moves in a row hill climbing may make that gain nothing.
    pub sideways: u64,
    /// End after this many steps.
    pub limit: Option<u64>,
}

impl Default for Request {
    fn default() -> Self {
        let (method, all, squares, seed, sideways, limit) = Default::default();
        Self { method, by: By::Columns, all, squares, seed, sideways, limit }
    }
}

impl Request {
    /// Refuses options that are for another method.
    pub fn check(&self) -> Result<()> {
        let method = self.method;
        let unless =
            |fits: bool, methods| (!fits).then(|| format!("method {methods}, not {method}"));
        let backtrackers = "backtracking, forward-checking and fewest-squares";
        let of_backtrackers = [("all", self.all), ("squares", self.squares)];
        refuse(&of_backtrackers, "is for", unless(!method.is_local(), backtrackers))?;
        let climbers = unless(method == Method::HillClimbing, "hill-climbing");
        refuse(&[("sideways", self.sideways > 0)], "is for", climbers)
    }

    /// Draws the seed of a local search now, if none was given, so that it can be told to the user.
    pub fn draw_seed(&mut self) -> Option<u64> {
        draw_seed(&mut self.seed, self.method.is_local())
    }

    /// The search of this puzzle, before its first step.
    pub fn answer(&self, puzzle: &Puzzle) -> Result<Trace> {
        self.check()?;
        self.trace(puzzle)
    }

    /// The same, where the options of other methods are ignored, as when methods are compared.
    pub fn trace(&self, puzzle: &Puzzle) -> Result<Trace> {
        let trace = Trace::new(puzzle, self.by)?
            .with_seed(self.seed.unwrap_or_else(new_seed))
            .with_sideways(self.sideways.try_into().unwrap_or(u32::MAX))
            .with_method(self.method);
        let limit = self.limit.unwrap_or(u64::MAX);
        Ok(trace.with_all(self.all).with_squares(self.squares).with_limit(limit))
    }
}
