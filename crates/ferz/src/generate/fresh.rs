//! Keeps a run from repeating a puzzle while others remain.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::Puzzle;

/// The puzzles are taken to have run out after this many repeats in a row, for each that was new.
/// One that is ten times as rare as the rest is then missed once in 50 runs.
const PATIENCE: usize = 40;

/// Puzzles past this many are not remembered. That takes about 300 MB.
const MOST_REMEMBERED: usize = 1 << 24;

#[derive(Default)]
pub(super) struct Fresh {
    seen: HashSet<u64>,
    repeats: usize,
}

impl Fresh {
    /// Whether this puzzle is new, or else there seem to be no new ones left.
    pub fn admits(&mut self, puzzle: &Puzzle) -> bool {
        if self.repeats > PATIENCE * (self.seen.len() + 8) {
            return true;
        }
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(puzzle);
        let is_new = !self.seen.contains(&hash);
        if is_new && self.seen.len() < MOST_REMEMBERED {
            self.seen.insert(hash);
        }
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        is_new
    }
}
