//! The colour split: which rows and columns hold the white queens, and what each choice weighs.
//!
//! Queens on squares of different colours never share a diagonal. So the count is a sum, over the
//! white rows and the white columns, of the ways to place white there times the ways to place
//! black on the rest. The idea is that of the ColorSplit and pnqueens projects. This file cuts the
//! sum into units, and leaves out the terms that symmetry repeats.
//!
//! - A *tile* is a necklace of even rows with one of odd rows: every rotation of the first, with
//!   every rotation of the second.
//! - Its *walk* goes through those choices in an order that lets each *step* reuse work of the last.
//! - A *bundle* is a few tiles that take the same columns. It is one unit, or on the largest boards
//!   a few.
//!
//! `docs/counting.md` has a picture.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::half::{Half, interleave};
use super::terms::{ColumnChoice, RowChoice, Terms};

/// The largest board whose half sets fit in 16 bits.
pub(super) const MAX_SIZE: u32 = 32;

/// The sizes that have even and odd rows to split.
pub(crate) const SIZES: RangeInclusive<u32> = 2..=MAX_SIZE;

/// The sum for one board, cut into units.
#[derive(Debug)]
pub(crate) struct Split {
    size: u32,
    /// Whether the board is empty, and so the same from every side.
    is_empty: bool,
    tiles: Vec<Tile>,
    /// Each is a few tiles of one rank, which have the same columns and share many quarters.
    bundles: Vec<Range<u32>>,
}

/// A necklace of even rows and one of odd rows. It stands for every rotation of each.
type Tile = [u16; 2];

impl Split {
    /// The size must be one of [`SIZES`].
    pub fn new(size: u32, is_empty: bool) -> Self {
        let mut split = Self { size, is_empty, tiles: Vec::new(), bundles: Vec::new() };
        let possible = |black: &u32| may_fit(size, 2 * black) && may_fit(size, size - 2 * black);
        for black in (0..=size / 2).filter(possible) {
            let [evens, odds] = Half::both(size).map(|half| {
                let necklaces =
                    half.sets(half.len - black).filter(|&set| set == half.necklace(set));
                necklaces.collect::<Vec<_>>()
            });
            let all = evens.iter().flat_map(|&even| odds.iter().map(move |&odd| [even, odd]));
            let leading = all.filter(|&tile| split.leads(tile));
            let mut ranked: Vec<_> = leading.map(|tile| (split.rank(tile), tile)).collect();
            // Like costs stand together, so that the plan can deal them out evenly.
            ranked.sort_unstable();
            let tiles = split.tiles_per_bundle();
            for bundle in ranked.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.chunks(tiles)) {
                let first = split.tiles.len() as u32;
                split.tiles.extend(bundle.iter().map(|&(_, tile)| tile));
                split.bundles.push(first..split.tiles.len() as u32);
            }
        }
        split
    }

    pub fn units(&self) -> u64 {
        self.bundle_count() * self.units_per_bundle()
    }

    pub fn bundle_count(&self) -> u64 {
        self.bundles.len() as u64
    }

    pub fn bundle(&self, index: u64) -> &[Tile] {
        let Range { start, end } = self.bundles[index as usize];
        &self.tiles[start as usize..end as usize]
    }

    /// At these sizes, building quarters for one tile alone would take 25% of the time.
    fn tiles_per_bundle(&self) -> usize {
        if (17..=21).contains(&self.size) { 4 } else { 1 }
    }

    /// Keeps a unit to minutes. A smaller one would build the same quarters again. The number is
    /// odd, or a shard would get the same part of every walk.
    fn units_per_bundle(&self) -> u64 {
        match self.size {
            ..=27 => 1,
            28 | 29 => 7,
            _ => 15,
        }
    }

    /// The terms of the unit with this place, before units are scattered.
    pub fn terms(&self, index: u64) -> Terms {
        let parts = self.units_per_bundle();
        let (tiles, part) = (self.bundle(index / parts), index % parts);
        let steps: Vec<_> = tiles.iter().flat_map(|&tile| self.walk(tile)).collect();
        let [start, end] =
            [part, part + 1].map(|part| (steps.len() as u64 * part / parts) as usize);
        Terms {
            steps: steps[start..end].to_vec(),
            columns: [0, 1].map(|parity| self.columns(tiles[0], parity)),
            foldable: self.colours_swap(),
            slice: None,
        }
    }

    /// Whether the board has a mirror that exchanges the colours.
    fn colours_swap(&self) -> bool {
        self.is_empty && self.size.is_multiple_of(2)
    }

    /// The choices of rows that have the same value as this one, which is among them.
    fn images(&self, [even, odd]: [u16; 2]) -> Vec<[u16; 2]> {
        let [evens, odds] = Half::both(self.size);
        if self.colours_swap() {
            let flipped = [odds.reverse(odd), evens.reverse(even)];
            let black = |rows: [u16; 2]| rows.map(|half| evens.complement(half));
            vec![[even, odd], flipped, black([even, odd]), black(flipped)]
        } else if self.is_empty {
            vec![[even, odd], [evens.reverse(even), odds.reverse(odd)]]
        } else {
            vec![[even, odd]]
        }
    }

    /// Whether this is the first of the tiles whose walks hold the same choices, up to symmetry.
    fn leads(&self, tile: Tile) -> bool {
        let [evens, odds] = Half::both(self.size);
        self.images(tile).into_iter().all(|[even, odd]| {
            let (even, odd) = (evens.necklace(even), odds.necklace(odd));
            tile <= [even, odd] && (!self.colours_swap() || tile <= [odd, even])
        })
    }

    /// The rows of a tile, each choice the one before with its top rows moved to the bottom.
    ///
    /// A colour that owns none of the moved rows has only slid up the board, and keeps its table.
    fn walk(&self, [even, odd]: Tile) -> Vec<RowChoice> {
        let [evens, odds] = Half::both(self.size);
        let (mut steps, mut seen) = (Vec::new(), HashSet::new());
        let mut visit = |rows, mirrored| {
            if !seen.contains(&rows) {
                let images: HashSet<_> = self.images(rows).into_iter().collect();
                let weight = images.len() as u8;
                steps.push(RowChoice { white_rows: interleave(rows), weight, mirrored });
                seen.extend(images);
            }
        };
        for turn in 0..evens.len * odds.len {
            // When both halves have the same length, rotating them together repeats after one turn,
            // so the odd rows then rotate one extra step.
            let extra = if evens.len == odds.len { turn / evens.len } else { 0 };
            let (even, odd) = (evens.rotate(even, turn), odds.rotate(odd, turn + extra));
            visit([even, odd], false);
            if self.colours_swap() {
                visit([odd, evens.rotate(even, 1)], true);
            }
        }
        steps
    }

    /// Transposing the board exchanges rows and columns, so the columns need rank no higher than
    /// the rows: those that rank lower weigh 2, and those that tie weigh 1.
    fn rank(&self, [even, odd]: Tile) -> u16 {
        let [evens, odds] = Half::both(self.size);
        if self.colours_swap() { evens.rank(even).max(odds.rank(odd)) } else { evens.rank(even) }
    }

    fn columns(&self, tile: Tile, parity: usize) -> Vec<ColumnChoice> {
        let (half, limit) = (Half::both(self.size)[parity], self.rank(tile));
        let ranked = self.colours_swap() || parity == 0;
        // On a board of odd size the mirror keeps the colours, and reverses the columns.
        let mirrored = !self.colours_swap() && parity == 0;
        let weigh = |white: u16| {
            if !self.is_empty {
                return Some(ColumnChoice { white, weight: 1, tied: true });
            }
            let rank = ranked.then(|| half.rank(white));
            let image = if mirrored { half.reverse(white) } else { white };
            let columns = ColumnChoice {
                white,
                weight: 1 + u8::from(white < image),
                tied: rank == Some(limit),
            };
            (white <= image && rank <= Some(limit)).then_some(columns)
        };
        half.sets(tile[parity].count_ones()).filter_map(weigh).collect()
    }
}

/// Whether this many queens might stand on one colour, by the bound that `cpu/crowding.rs` derives.
/// It decides which units there are, so it has a copy here that is never tightened.
pub(super) fn may_fit(size: u32, queens: u32) -> bool {
    let spread = |lines: u32| lines.pow(3) - lines;
    spread(size) - spread(size - queens) >= 2 * spread(queens)
}
