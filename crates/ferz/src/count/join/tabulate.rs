//! Joins the two quarters of one colour into its table.

use bytemuck::Zeroable;

use super::packed::{MAX_PINS, Packed};
use super::quarter::Grid;
use super::streamed::{List, Mark, Streamed, signature};
use super::sweep::{MAX_PAIRS, MAX_VECTORS, Offsets, Squares, sweep};
use super::table::Table;
use crate::Stop;
use crate::error::Poll;
use crate::simd::Simd;

/// The working memory of a join.
pub(super) struct Tabulator<S: Simd> {
    simd: S,
    grid: Grid,
    /// What the first pin leaves of the streamed placements, what the first two leave, and so on.
    sifted: [List; MAX_PINS],
    marks: Vec<Mark>,
    pair_tables: Vec<S::Bytes>,
    offsets: Offsets,
}

impl<S: Simd> Tabulator<S> {
    pub fn new(simd: S, grid: Grid) -> Self {
        let pair_tables =
            vec![S::Bytes::zeroed(); grid.width.div_ceil(2).min(MAX_PAIRS) * 256 * MAX_VECTORS];
        Self {
            simd,
            grid,
            sifted: Default::default(),
            marks: Vec::new(),
            pair_tables,
            offsets: Offsets::default(),
        }
    }

    /// Adds to `table` every pair of placements that share no diagonal.
    ///
    /// The streamed quarter numbers a diagonal `shift` more than the packed one does.
    #[inline(always)]
    pub fn add(
        &mut self,
        streamed: &Streamed,
        packed: &Packed<S>,
        shift: [isize; 2],
        table: &mut Table,
        poll: Poll,
    ) -> Result<(), Stop> {
        let (simd, grid, depth) = (self.simd, self.grid, packed.pinned_rows.len());
        let mut squares = Squares::new(grid, streamed, shift.map(|shift| -shift));
        let mut previous = [u8::MAX; MAX_PINS];
        for block in &packed.blocks {
            let shared = block.pins.iter().zip(previous).take_while(|&(&a, b)| a == b).count();
            let mut pinned = 0;
            for (pin, &row) in packed.pinned_rows.iter().enumerate() {
                let diagonals = grid.shifted_diagonals(row, block.pins[pin].into(), shift);
                pinned |= signature(grid, diagonals.map(|diagonal| 1 << diagonal));
                if pin >= shared {
                    let (before, rest) = self.sifted.split_at_mut(pin);
                    let from = before.last().unwrap_or(&streamed.list);
                    let marks = &mut self.marks;
                    simd.enable(
                        #[inline(always)]
                        || rest[0].sift(simd, from, pinned, pin + 1 < depth, marks),
                    );
                }
            }
            previous = block.pins;
            simd.enable(
                #[inline(always)]
                || squares.pin(simd, pinned),
            );
            let list = self.sifted[..depth].last().unwrap_or(&streamed.list);
            self.offsets.step = 0;
            let mut batch = Batch {
                simd,
                offsets: &mut self.offsets,
                squares: &squares,
                list,
                pairs: streamed.pairs(),
                packed,
                table,
            };
            let mut vectors = block.vectors.clone();
            while !vectors.is_empty() && list.len() > 0 {
                poll()?;
                let width = vectors.len() / vectors.len().div_ceil(MAX_VECTORS);
                match width {
                    1 => batch.sweep::<1>(vectors.start, &mut self.pair_tables),
                    2 => batch.sweep::<2>(vectors.start, &mut self.pair_tables),
                    3 => batch.sweep::<3>(vectors.start, &mut self.pair_tables),
                    _ => batch.sweep::<4>(vectors.start, &mut self.pair_tables),
                }
                vectors.start += width;
            }
        }
        Ok(())
    }
}

/// What the vectors of one block are swept with.
struct Batch<'a, S: Simd> {
    simd: S,
    squares: &'a Squares,
    list: &'a List,
    offsets: &'a mut Offsets,
    pairs: usize,
    packed: &'a Packed<S>,
    table: &'a mut Table,
}

impl<S: Simd> Batch<'_, S> {
    #[inline(always)]
    fn sweep<const VECTORS: usize>(&mut self, first: usize, memory: &mut [S::Bytes]) {
        let Self { simd, squares, list, packed, .. } = *self;
        let pair_tables = memory.as_chunks_mut::<VECTORS>().0.as_chunks_mut().0;
        let planes = std::array::from_fn(|vector| packed.planes(first + vector));
        simd.enable(
            #[inline(always)]
            || squares.fill(simd, planes, pair_tables),
        );
        simd.enable(
            #[inline(always)]
            || self.offsets.fill::<S, VECTORS>(list),
        );
        let keys = std::array::from_fn(|vector| packed.keys(first + vector));
        macro_rules! with_pairs {
            ($($pairs:literal)*) => {
                match self.pairs {
                    $($pairs => simd.enable(
                        #[inline(always)]
                        || sweep::<S, $pairs, VECTORS>(simd, &list.starts, self.offsets, pair_tables, keys, self.table),
                    ),)*
                    _ => unreachable!("a quarter has at most {MAX_PAIRS} pairs of rows"),
                }
            };
        }
        with_pairs!(1 2 3 4 5 6 7);
    }
}
