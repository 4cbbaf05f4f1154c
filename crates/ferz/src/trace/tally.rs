//! What a search has cost.

use std::fmt;

/// The work that a [`Trace`](crate::Trace) has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Queens placed or moved.
    pub placements: u64,
    /// Squares tried, safe or not.
    pub squares_tested: u64,
    /// Lines found to have no safe square.
    pub dead_ends: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// In words: `113 placements, 876 squares tested, 42 dead ends, 1 solution`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = |count: u64, noun: &str| match count {
            0 => format!("no {noun}"),
            1 => format!("1 {noun}"),
            _ => format!("{count} {noun}s"),
        };
        let (placements, squares) =
            (some(self.placements, "placement"), some(self.squares_tested, "square"));
        let (dead_ends, solutions) =
            (some(self.dead_ends, "dead end"), some(self.solutions, "solution"));
        write!(f, "{placements}, {squares} tested, {dead_ends}, {solutions}")
    }
}
