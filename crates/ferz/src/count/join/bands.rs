//! Cuts a unit's columns into bands whose tables fit in memory, and puts them in a useful order.

use super::fold;
use super::table::STRIP;
use crate::count::ring::{Ring, deinterleave};
use crate::count::split::{Columns, Unit};

/// Two for a count, and eight for each of the cells that a fold copies, which are at most half.
const CELL_BYTES: [usize; 2] = [2, 6];

/// The most sets that share a rank: 16 rotations, reversed or not, complemented or not.
const LARGEST_CLASS: usize = 64;

/// Some of a unit's even columns, with all of its odd ones.
pub(super) struct Band {
    pub evens: Vec<Columns>,
    /// Those of one weight stand together.
    pub odds: Vec<Columns>,
    /// Whether its tables can be [folded](fold).
    pub folded: bool,
}

impl Band {
    /// Bands whose tables take at most `room` bytes, or else hold one strip.
    pub fn all(open: &[u32], unit: &Unit, room: usize) -> impl Iterator<Item = Self> {
        let ring = Ring::halves(open.len() as u32)[0];
        let [mut evens, mut odds] = [0, 1].map(|parity| possible_columns(open, unit, parity));
        odds.sort_by_key(|columns| (columns.weight, columns.tied));
        if odds.is_empty() {
            evens.clear();
        }
        let fitting = |bytes: usize| (room / (bytes * STRIP * odds.len().max(1))).max(1) * STRIP;
        let [most, most_folded] = CELL_BYTES.map(fitting);
        let folded = unit.foldable && most_folded >= LARGEST_CLASS;
        let bands = if folded {
            whole_classes(ring, evens, most_folded)
        } else {
            evens.chunks(most).map(Vec::from).collect()
        };
        bands.into_iter().map(move |evens| Self { evens, odds: odds.clone(), folded })
    }

    /// White's sets of even and of odd columns, and black's.
    pub fn sets(&self, size: u32) -> [[Vec<u16>; 2]; 2] {
        let white = [&self.evens, &self.odds]
            .map(|sets| sets.iter().map(|it| it.white).collect::<Vec<_>>());
        let rings = Ring::halves(size);
        let black = [0, 1]
            .map(|parity| white[parity].iter().map(|&set| rings[parity].complement(set)).collect());
        [white, black]
    }
}

/// The unit's columns of one parity, less those that give a column a colour it is not open on.
fn possible_columns(open: &[u32], unit: &Unit, parity: usize) -> Vec<Columns> {
    let open_from = |first| open.iter().skip(first).step_by(2).fold(0, |all, row| all | row);
    let [white, black] = [parity, 1 - parity].map(|first| deinterleave(open_from(first))[parity]);
    let ring = Ring::halves(open.len() as u32)[parity];
    let possible =
        |it: &&Columns| it.white & !white == 0 && ring.complement(it.white) & !black == 0;
    unit.columns[parity].iter().filter(possible).copied().collect()
}

/// Bands of at most `most` sets, which keep each set with the images that a fold copies from.
fn whole_classes(ring: Ring, sets: Vec<Columns>, most: usize) -> Vec<Vec<Columns>> {
    let mut ranked: Vec<_> = sets.into_iter().map(|it| (ring.rank(it.white), it)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut bands: Vec<Vec<Columns>> = Vec::new();
    for class in ranked.chunk_by(|a, b| a.0 == b.0) {
        let sets = class.iter().map(|&(_, columns)| columns);
        match bands.last_mut() {
            Some(band) if band.len() + class.len() <= most => band.extend(sets),
            _ => bands.push(sets.collect()),
        }
    }
    // White's alone, both colours', black's alone: each colour's kept sets fill whole strips.
    let kept_by = |it: &Columns| {
        let [white, black] =
            [it.white, ring.complement(it.white)].map(|set| fold::is_kept(ring, 0, set));
        (!white, white == black)
    };
    bands.iter_mut().for_each(|band| band.sort_by_key(kept_by));
    bands
}
