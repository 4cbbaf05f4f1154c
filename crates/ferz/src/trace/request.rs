//! A trace as a user asks for it, and which options suit which method.

use super::{Method, Trace};
use crate::error::refuse;
use crate::run::{draw_seed, new_seed};
use crate::{By, Puzzle, Result, Square};

/// The options of a [`Trace`]. By default it is the classic lesson, as far as the first solution.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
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
    /// A local search's [first board](Trace::with_start). By default it is random.
    pub start: Option<Vec<Square>>,
    /// Annealing's [first temperature](Trace::with_temperature).
    pub temperature: Option<f64>,
    /// Annealing's [factor of cooling](Trace::with_cooling).
    pub cooling: Option<f64>,
    /// The genetic algorithm's [number of boards](Trace::with_population).
    pub population: Option<u64>,
    /// The genetic algorithm's [chance of a mutation](Trace::with_mutation).
    pub mutation: Option<f64>,
    /// End after this many steps.
    pub limit: Option<u64>,
}

impl Default for Request {
    fn default() -> Self {
        let (method, all, squares, seed, sideways, limit) = Default::default();
        let (start, temperature, cooling, population, mutation) = Default::default();
        let by = By::Columns;
        Self {
            method,
            by,
            all,
            squares,
            seed,
            sideways,
            start,
            temperature,
            cooling,
            population,
            mutation,
            limit,
        }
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
        let of_local = [("start", self.start.is_some())];
        refuse(&of_local, "is for", unless(method.is_local(), Method::LOCAL))?;
        let of_one_method = [
            (("sideways", self.sideways > 0), Method::HillClimbing),
            (("temperature", self.temperature.is_some()), Method::Annealing),
            (("cooling", self.cooling.is_some()), Method::Annealing),
            (("population", self.population.is_some()), Method::Genetic),
            (("mutation", self.mutation.is_some()), Method::Genetic),
        ];
        of_one_method.into_iter().try_for_each(|(option, owner)| {
            refuse(&[option], "is for", unless(method == owner, owner.name()))
        })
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
            .with_sideways(self.sideways.try_into().unwrap_or(u32::MAX));
        let trace = self.start.as_deref().into_iter().try_fold(trace, Trace::with_start)?;
        let trace = self.temperature.into_iter().try_fold(trace, Trace::with_temperature)?;
        let trace = self.cooling.into_iter().try_fold(trace, Trace::with_cooling)?;
        let trace = self.population.into_iter().try_fold(trace, Trace::with_population)?;
        let trace = self.mutation.into_iter().try_fold(trace, Trace::with_mutation)?;
        let trace = trace.with_method(self.method);
        let limit = self.limit.unwrap_or(u64::MAX);
        Ok(trace.with_all(self.all).with_squares(self.squares).with_limit(limit))
    }
}
