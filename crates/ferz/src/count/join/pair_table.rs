//! For two streamed rows and a queen in each, the packed placements that leave both queens safe.
//!
//! A streamed placement of six queens is then three entries to load, in place of twelve planes.

use super::shape::Grid;
use super::streamed::{Streamed, signature};
use crate::count::ring::members;
use crate::simd::Simd;

/// An entry for each value of a byte, and in each the bits of a few packed vectors.
pub(super) type PairTable<S, const VECTORS: usize> = [[<S as Simd>::Bytes; VECTORS]; 256];

/// The streamed quarter's squares, as one block of the packed quarter sees them.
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
