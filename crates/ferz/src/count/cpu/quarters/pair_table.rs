//! For two streamed rows and a queen in each, the packed placements that leave both queens safe.
//!
//! The packed side has a *plane* of bits for each diagonal, set where a placement leaves it free.
//! Two queens are safe where the planes of their four diagonals all are. Thousands of streamed
//! placements share the few ways to place two queens, so that AND is made once for each:
//!
//! ```text
//!                                         a bit for each packed placement
//! first row, column 1   rising plane      1 1 0 1 1 1 1 0
//!                       falling plane     0 1 1 1 0 1 1 1
//! second row, column 3  rising plane      1 1 1 1 1 0 1 1
//!                       falling plane     1 1 1 0 1 1 1 1
//! entry 3 * width + 1   their AND         0 1 0 0 0 0 1 0
//! ```
//!
//! A streamed placement of six queens is then three entries to load, in place of twelve planes.

use super::shape::Geometry;
use super::streamed::{Streamed, signature};
use crate::plan::members;
use crate::simd::Simd;

/// An entry for each value of a byte, and in each the bits of a few packed vectors.
pub(crate) type PairTable<S, const VECTORS: usize> = [[<S as Simd>::Bytes; VECTORS]; 256];

/// The streamed quarter's squares, as one block of the packed quarter sees them.
pub(crate) struct StreamedSquares {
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

impl StreamedSquares {
    /// The packed quarter numbers a diagonal `shift` more than the streamed one does.
    pub fn new(geometry: Geometry, streamed: &Streamed, shift: [isize; 2]) -> Self {
        // An odd row out is paired with a row that has one square and no diagonals.
        let outside = [[geometry.outside() as u8; 2]; 16];
        let none = Row { columns: 1, open: 1, signatures: [0; 16], planes: outside };
        let mut rows = vec![none; 2 * streamed.pairs()];
        for (row, &index) in rows.iter_mut().zip(&streamed.rows) {
            row.columns = streamed.shape.0[index];
            for column in members(row.columns) {
                row.signatures[column] =
                    signature(geometry, geometry.diagonals(index, column).map(|it| 1 << it));
                let [rising, falling] = geometry.shifted_diagonals(index, column, shift);
                row.planes[column] = [rising as u8, (geometry.outside() + 1 + falling) as u8];
            }
        }
        Self { width: geometry.width, rows }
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
            // The entries for a pair of queens that attack each other cost less to fill than to
            // skip.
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
