//! Covers sets of rows with fans. Any cover gives the same value, and a fuller one is quicker.

use crate::plan::{ColumnChoice, Half, members};
use crate::simd::LEAVES;

/// A base has about e to this power times as many placements with a row at the edge as with one in the
/// middle, since fewer diagonals cross it.
const EDGE_GAIN: f64 = 0.6;

/// Some rows, and up to [`LEAVES`] ways to add two more.
pub(super) struct Fan {
    /// In the order in which they are grown.
    pub base: Vec<usize>,
    pub leaves: Vec<Leaf>,
}

#[derive(Clone, Copy)]
pub(super) struct Leaf {
    /// All its rows, the base's too.
    pub rows: u16,
    /// The two that it adds, in order.
    pub added: [usize; 2],
    /// For its weight.
    pub choice: ColumnChoice,
}

impl Fan {
    /// The leaves whose two queens, in columns this far apart, do not attack each other.
    pub fn apart(&self, gap: usize) -> u16 {
        let is_apart = |leaf: &Leaf| u16::from(leaf.added[1] - leaf.added[0] != gap);
        self.leaves.iter().rev().fold(0, |set, leaf| set << 1 | is_apart(leaf))
    }

    /// How many rows its base starts with that the other's does too.
    pub fn rows_shared_with(&self, other: &Self) -> usize {
        self.base.iter().zip(&other.base).take_while(|(a, b)| a == b).count()
    }
}

/// Fans that have each of these sets of rows of one parity as a leaf, once. If it `is_reversible`, the
/// reverse may stand in. Fans whose bases start alike stand together.
pub(super) fn cover(
    size: u32,
    parity: usize,
    mut sets: Vec<(u16, ColumnChoice)>,
    is_reversible: bool,
) -> Vec<Fan> {
    let (half, order) = (Half::both(size)[parity], Half::centre_first(size, parity));
    let centrality = |set: u16| order.iter().fold(0_u16, |key, row| key << 1 | set >> row & 1);
    let image = |set| if is_reversible { half.reverse(set) } else { set };
    let from_middle = |row: usize| (4 * row + 2 * parity) as f64 / f64::from(size - 1) - 1.0;
    let gain: Vec<_> =
        (0..order.len()).map(|row| (EDGE_GAIN * from_middle(row).powi(2)).exp()).collect();
    let mut wanted = vec![None; 1 << half.len];
    for &(set, choice) in &sets {
        (wanted[usize::from(set)], wanted[usize::from(image(set))]) = (Some(choice), Some(choice));
    }
    // The sets that are taken first have the most choice, and those near the edges cost the most.
    let keys: Vec<_> = (0..=half.complement(0)).map(centrality).collect();
    let urgency = |set: u16| keys[usize::from(set)].max(keys[usize::from(image(set))]);
    sets.sort_by_cached_key(|&(set, _)| urgency(set));
    let mut fans = Vec::new();
    for (set, _) in sets {
        if wanted[usize::from(set)].is_none() {
            continue;
        }
        let fan = |dropped: [usize; 2]| {
            let base = set ^ 1 << dropped[0] ^ 1 << dropped[1];
            let leaf = |added: [usize; 2]| {
                let rows = base | 1 << added[0] | 1 << added[1];
                Some(Leaf { rows, added, choice: wanted[usize::from(rows)]? })
            };
            let mut leaves: Vec<_> = pairs(half.complement(base)).filter_map(leaf).collect();
            leaves.sort_by_cached_key(|leaf| urgency(leaf.rows));
            leaves.dedup_by_key(|leaf| leaf.rows.min(image(leaf.rows)));
            leaves.truncate(LEAVES);
            let worth: f64 = leaves.iter().map(|it| gain[it.added[0]] * gain[it.added[1]]).sum();
            (worth, base, leaves)
        };
        let best = pairs(set).map(fan).max_by(|a, b| a.0.total_cmp(&b.0));
        let (_, base, leaves) = best.expect("a set has two rows");
        for rows in leaves.iter().flat_map(|leaf| [leaf.rows, image(leaf.rows)]) {
            wanted[usize::from(rows)] = None;
        }
        let base = order.iter().copied().filter(|row| base >> row & 1 == 1).collect();
        fans.push(Fan { base, leaves });
    }
    fans.sort_by(|a, b| a.base.cmp(&b.base));
    fans
}

fn pairs(set: u16) -> impl Iterator<Item = [usize; 2]> {
    members(set)
        .flat_map(move |last| members(set & ((1 << last) - 1)).map(move |first| [first, last]))
}
