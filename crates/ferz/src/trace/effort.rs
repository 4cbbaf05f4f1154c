//! What a search has cost, and what has come of it.

use std::fmt;

use super::words::some;
use crate::Method;
use crate::trace::Tally;

/// Where a [`Trace`](crate::Trace) stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// It has found a solution, or every solution if it was to find all.
    Solved,
    /// It has proved that there is no solution.
    Impossible,
    /// A local search has given up, which proves nothing.
    Stuck,
    /// It has steps left to take.
    Unfinished,
}

/// The work that a [`Trace`](crate::Trace) has done, and what has come of it. It prints as the last
/// line of `ferz trace`, which says "no solution" only where that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// How it searched.
    pub method: Method,
    /// What has come of it.
    pub ending: Ending,
    /// The work.
    #[serde(flatten)]
    pub tally: Tally,
    /// A local search's moves, or the genetic algorithm's children. Otherwise 0.
    pub moves: u64,
    /// In annealing, how many of them were for the worse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worse_moves: Option<u64>,
}

impl Effort {
    /// The work in words, with no verdict: `4 moves, 224 squares tested, 1 solution`.
    pub fn work(&self) -> String {
        let Tally { placements, squares_tested, dead_ends, solutions } = self.tally;
        let tested = format!("{} tested", some(squares_tested, "square"));
        let moves = some(self.moves, "move");
        let mut parts = match (self.method, self.worse_moves) {
            (_, Some(worse)) => vec![some(squares_tested, "try"), moves, some(worse, "worse move")],
            (Method::Genetic, _) => vec![some(self.moves, "child")],
            (method, _) if method.is_local() => vec![moves, tested],
            _ => vec![some(placements, "placement"), tested, some(dead_ends, "dead end")],
        };
        if self.method == Method::MinConflicts && dead_ends > 0 {
            parts.push(format!("stuck {}", some(dead_ends, "time")));
        }
        parts.extend((solutions > 0).then(|| some(solutions, "solution")));
        parts.join(", ")
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Ending::Solved => write!(f, "In all: {}.", self.work()),
            Ending::Impossible => write!(f, "In all: {}.", self.tally),
            Ending::Stuck => write!(f, "Not finished: gave up after {}.", self.work()),
            Ending::Unfinished => write!(f, "Not finished: stopped after {}.", self.work()),
        }
    }
}
