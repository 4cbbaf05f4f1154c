//! What a search has cost.

use std::fmt;

use super::words::some;

/// The work that a [`Trace`](crate::Trace) has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Queens placed or moved.
    pub placements: u64,
    /// Squares tried, safe or not, those of a look ahead among them.
    pub squares_tested: u64,
    /// Lines found to have no safe square, or the times that a local search was stuck.
    pub dead_ends: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// In words: `113 placements, 876 squares tested, 42 dead ends, 1 solution`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (placements, squares) =
            (some(self.placements, "placement"), some(self.squares_tested, "square"));
        let (dead_ends, solutions) =
            (some(self.dead_ends, "dead end"), some(self.solutions, "solution"));
        write!(f, "{placements}, {squares} tested, {dead_ends}, {solutions}")
    }
}
