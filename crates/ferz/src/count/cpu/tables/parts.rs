//! Cuts tables into parts that fit in memory, and puts their columns in a useful order.
//!
//! A unit's value is a sum over its columns, so it can be taken a few sets of even columns at a
//! time. The price is a whole walk for each part.

use super::fold;
use super::table::STRIP;
use crate::plan::{ColumnChoice, Half, Terms, deinterleave};

/// Two for a count, and eight for each of the cells that a fold copies, which are at most half.
const CELL_BYTES: [usize; 2] = [2, 6];

/// The most sets that share a rank: 16 rotations, reversed or not, complemented or not.
const LARGEST_CLASS: usize = 64;

/// Some of a unit's even columns, with all of its odd ones.
pub(crate) struct TablePart {
    pub evens: Vec<ColumnChoice>,
    /// Those of one weight stand together.
    pub odds: Vec<ColumnChoice>,
    /// Whether its tables can be [folded](fold).
    pub folded: bool,
}

impl TablePart {
    /// Parts whose tables take at most `max_bytes` bytes, or else hold one strip.
    pub fn all(open: &[u32], terms: &Terms, max_bytes: usize) -> impl Iterator<Item = Self> {
        let half = Half::both(open.len() as u32)[0];
        let [mut evens, mut odds] =
            [0, 1].map(|parity| possible_columns(open, &terms.columns[parity], parity));
        odds.sort_by_key(|columns| (columns.weight, columns.tied));
        if odds.is_empty() {
            evens.clear();
        }
        let fitting =
            |bytes: usize| (max_bytes / (bytes * STRIP * odds.len().max(1))).max(1) * STRIP;
        let [most, most_folded] = CELL_BYTES.map(fitting);
        let folded = terms.foldable && most_folded >= LARGEST_CLASS;
        let parts = if folded {
            whole_classes(half, evens, most_folded)
        } else {
            evens.chunks(most).map(Vec::from).collect()
        };
        parts.into_iter().map(move |evens| Self { evens, odds: odds.clone(), folded })
    }

    /// White's sets of even and of odd columns, and black's.
    pub fn sets(&self, size: u32) -> [[Vec<u16>; 2]; 2] {
        let white = [&self.evens, &self.odds]
            .map(|sets| sets.iter().map(|it| it.white).collect::<Vec<_>>());
        let halves = Half::both(size);
        let black = [0, 1].map(|parity| {
            white[parity].iter().map(|&set| halves[parity].complement(set)).collect()
        });
        [white, black]
    }
}

/// Some choices of the columns of one parity, less those that give a column a colour it is not open on.
pub(crate) fn possible_columns(
    open: &[u32],
    choices: &[ColumnChoice],
    parity: usize,
) -> Vec<ColumnChoice> {
    let open_from = |first| open.iter().skip(first).step_by(2).fold(0, |all, row| all | row);
    let [white, black] = [parity, 1 - parity].map(|first| deinterleave(open_from(first))[parity]);
    let half = Half::both(open.len() as u32)[parity];
    let possible =
        |it: &&ColumnChoice| it.white & !white == 0 && half.complement(it.white) & !black == 0;
    choices.iter().filter(possible).copied().collect()
}

/// Parts of at most `most` sets, which keep each set with the images that a fold copies from.
fn whole_classes(half: Half, sets: Vec<ColumnChoice>, most: usize) -> Vec<Vec<ColumnChoice>> {
    let mut ranked: Vec<_> = sets.into_iter().map(|it| (half.rank(it.white), it)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut parts: Vec<Vec<ColumnChoice>> = Vec::new();
    for class in ranked.chunk_by(|a, b| a.0 == b.0) {
        let sets = class.iter().map(|&(_, columns)| columns);
        match parts.last_mut() {
            Some(part) if part.len() + class.len() <= most => part.extend(sets),
            _ => parts.push(sets.collect()),
        }
    }
    // White's alone, both colours', black's alone: each colour's kept sets fill whole strips.
    let kept_by = |it: &ColumnChoice| {
        let [white, black] =
            [it.white, half.complement(it.white)].map(|set| fold::is_kept(half, 0, set));
        (!white, white == black)
    };
    parts.iter_mut().for_each(|part| part.sort_by_key(kept_by));
    parts
}
