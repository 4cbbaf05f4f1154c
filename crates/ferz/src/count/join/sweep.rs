//! The inner loops: every streamed placement against a few vectors of packed ones.

use bytemuck::Zeroable;

use super::quarter::Grid;
use super::streamed::{List, Streamed, signature};
use super::table::{STRIP, Table};
use crate::count::ring::members;
use crate::simd::Simd;

/// The most vectors that are swept at a time. Their sums stay in registers.
pub(super) const MAX_VECTORS: usize = 4;

/// The most pairs of rows in a quarter: more than 26 queens of one colour fit on no board.
pub(super) const MAX_PAIRS: usize = 7;

/// For two streamed rows and a queen in each, the packed placements that leave both safe.
pub(super) type PairTable<S, const VECTORS: usize> = [[<S as Simd>::Bytes; VECTORS]; 256];

/// This many streamed placements cannot fill a byte, even if each fits all eight of a lane.
const SAFE_ROUND: usize = (u8::MAX as usize - 1) / 8;

/// What the pair tables need to know of the streamed quarter, beside one block of the packed.
pub(super) struct Squares {
    width: usize,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    columns: u16,
    /// The columns that the pinned queens leave.
    open: u16,
    signatures: [u32; 16],
    /// The packed quarter's planes for each column's two diagonals.
    planes: [[u8; 2]; 16],
}

impl Squares {
    /// The packed quarter numbers a diagonal `shift` more than the streamed one does.
    pub fn new(grid: Grid, streamed: &Streamed, shift: [isize; 2]) -> Self {
        // An odd row out is paired with a row that has one square and no diagonals.
        let outside = [[grid.outside() as u8; 2]; 16];
        let none = Row { columns: 1, open: 1, signatures: [0; 16], planes: outside };
        let mut rows = vec![none; 2 * streamed.pairs()];
        for (row, &index) in rows.iter_mut().zip(&streamed.rows) {
            row.columns = streamed.shape.0[index];
            for column in members(row.columns) {
                row.signatures[column] =
                    signature(grid, grid.diagonals(index, column).map(|it| 1 << it));
                let [rising, falling] = grid.shifted_diagonals(index, column, shift);
                row.planes[column] = [rising as u8, (grid.outside() + 1 + falling) as u8];
            }
        }
        Self { width: grid.width, rows }
    }

    #[inline(always)]
    pub fn pin<S: Simd>(&mut self, simd: S, pinned: u32) {
        for row in &mut self.rows {
            row.open = row.columns & simd.disjoint(&row.signatures, pinned);
        }
    }

    /// Fills the entries that a placement which the pins leave can name.
    #[inline(always)]
    pub fn fill<S: Simd, const VECTORS: usize>(
        &self,
        simd: S,
        planes: [&[S::Bytes]; VECTORS],
        tables: &mut [PairTable<S, VECTORS>],
    ) {
        for ([first, second], table) in self.rows.as_chunks::<2>().0.iter().zip(tables) {
            let safe = |row: &Row, column: usize| -> [S::Bytes; VECTORS] {
                let [rising, falling] = row.planes[column].map(usize::from);
                std::array::from_fn(
                    #[inline(always)]
                    |vector| simd.and(planes[vector][rising], planes[vector][falling]),
                )
            };
            // The entries for a pair of queens that attack each other cost less to fill than to skip.
            let (own, rest) = table.split_at_mut(self.width);
            for column in members(first.open) {
                own[column] = safe(first, column);
            }
            for with in members(second.open & !1) {
                let (second, entries) = (safe(second, with), &mut rest[(with - 1) * self.width..]);
                for column in members(first.open) {
                    for vector in 0..VECTORS {
                        entries[column][vector] = simd.and(own[column][vector], second[vector]);
                    }
                }
            }
            if second.open & 1 != 0 {
                let second = safe(second, 0);
                for column in members(first.open) {
                    for vector in 0..VECTORS {
                        own[column][vector] = simd.and(own[column][vector], second[vector]);
                    }
                }
            }
        }
    }
}

/// The entries of a list of placements, as offsets that a load instruction can take as they are.
#[derive(Default)]
pub(super) struct Offsets {
    /// In steps of eight bytes into each pair's table.
    words: [Vec<u16>; 2],
    pub step: usize,
}

impl Offsets {
    #[inline(always)]
    pub fn fill<S: Simd, const VECTORS: usize>(&mut self, list: &List) {
        let step = VECTORS * S::LANES / 8;
        if self.step == step {
            return;
        }
        self.step = step;
        for (offsets, entries) in self.words.iter_mut().zip(&list.entries) {
            offsets.clear();
            let entries: &[u8] = bytemuck::cast_slice(&entries[..list.len().min(entries.len())]);
            offsets.extend(entries.iter().map(|&entry| u16::from(entry) * step as u16));
        }
    }
}

/// Adds to `table` the pairs of a streamed placement and one in the vectors that fit together.
#[inline(always)]
pub(super) fn sweep<S: Simd, const PAIRS: usize, const VECTORS: usize>(
    simd: S,
    starts: &[u32],
    offsets: &Offsets,
    pair_tables: &[PairTable<S, VECTORS>],
    keys: [&[u16]; VECTORS],
    table: &mut Table,
) {
    assert_eq!(offsets.step, VECTORS * S::LANES / 8);
    let pair_tables: &[_; PAIRS] =
        pair_tables.first_chunk().expect("there is a table for each pair");
    let low = offsets.words[0].as_chunks::<4>().0;
    let high = if PAIRS > 4 { &offsets.words[1].as_chunks::<4>().0[..low.len()] } else { low };
    let mut counts = [[S::Bytes::zeroed(); STRIP]; VECTORS];
    for (strip, cells) in table.strips_mut().enumerate() {
        let starts = &starts[strip * STRIP..starts.len().min((strip + 1) * STRIP + 1)];
        let (mut highest, mut start) = (S::Bytes::zeroed(), starts[0] as usize);
        for (group, &end) in starts[1..].iter().take(STRIP).enumerate() {
            let end = end as usize;
            let sums = count_fits::<S, PAIRS, VECTORS>(
                simd,
                &low[start..end],
                &high[start..end],
                pair_tables,
            );
            for vector in 0..VECTORS {
                counts[vector][group] = sums[vector];
                highest = simd.max(highest, sums[vector]);
            }
            start = end;
        }
        if !bytemuck::bytes_of(&highest)
            .iter()
            .fold(false, |full, &count| full | (count == u8::MAX))
        {
            for vector in 0..VECTORS {
                super::table::add_counts(simd, &counts[vector], keys[vector], cells);
            }
            continue;
        }
        // A byte that is full may have lost count, so the strip is done again in safe rounds.
        let longest = starts.windows(2).map(|ends| ends[1] - ends[0]).max().unwrap_or(0) as usize;
        for skipped in (0..longest).step_by(SAFE_ROUND) {
            for (group, ends) in starts.windows(2).enumerate() {
                let [start, end] = [skipped, skipped + SAFE_ROUND]
                    .map(|at| (ends[0] as usize + at).min(ends[1] as usize));
                let sums = count_fits::<S, PAIRS, VECTORS>(
                    simd,
                    &low[start..end],
                    &high[start..end],
                    pair_tables,
                );
                for vector in 0..VECTORS {
                    counts[vector][group] = sums[vector];
                }
            }
            for vector in 0..VECTORS {
                super::table::add_counts(simd, &counts[vector], keys[vector], cells);
            }
        }
    }
}

/// For each lane, how many of its placements fit with one of these streamed ones.
#[inline(always)]
#[allow(unsafe_code)]
fn count_fits<S: Simd, const PAIRS: usize, const VECTORS: usize>(
    simd: S,
    low: &[[u16; 4]],
    high: &[[u16; 4]],
    pair_tables: &[PairTable<S, VECTORS>; PAIRS],
) -> [S::Bytes; VECTORS] {
    let mut sums = [S::Bytes::zeroed(); VECTORS];
    for (low, high) in low.iter().zip(high) {
        let entry = |pair: usize| {
            let offset = [low, high][pair / 4][pair % 4];
            // SAFETY: an offset is a byte times the size of an entry, and a table has 256 entries.
            unsafe { &*pair_tables[pair].as_ptr().byte_add(8 * usize::from(offset)) }
        };
        let mut fits = *entry(0);
        for pair in 1..PAIRS {
            for (fits, &safe) in fits.iter_mut().zip(entry(pair)) {
                *fits = simd.and(*fits, safe);
            }
        }
        for vector in 0..VECTORS {
            sums[vector] = simd.saturating_add(sums[vector], simd.count_ones(fits[vector]));
        }
    }
    sums
}
