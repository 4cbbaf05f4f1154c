//! Joins the two quarters of one colour into its table, a block and a few vectors at a time.

use super::aligned::Aligned;
use super::blocks::Pins;
use super::packed::Packed;
use super::pair_table::Squares;
use super::quarter::Builder;
use super::rooms::Footprint;
use super::shape::Grid;
use super::sift::Sifter;
use super::streamed::{List, Streamed, signature};
use super::sweep::{Offsets, Sweep};
use super::table::Table;
use crate::Stop;
use crate::error::Poll;
use crate::simd::{Simd, enabled};

/// The most vectors that are swept at a time. Their sums stay in registers.
const MAX_VECTORS: usize = 4;

/// The most pairs of rows in a quarter: the split finds room for 24 queens of one colour at most.
pub(super) const MAX_PAIRS: usize = 6;

/// The working memory of a join.
pub(super) struct Tabulator<'a, S: Simd> {
    pub simd: S,
    pub builder: Builder<'a>,
    sifter: Sifter,
    pair_tables: Aligned<S::Bytes>,
    offsets: Offsets,
}

impl<'a, S: Simd> Tabulator<'a, S> {
    /// No form of a quarter takes more than `room` bytes.
    pub fn new(simd: S, grid: Grid, room: usize, poll: Poll<'a>) -> Self {
        let pairs = grid.width.div_ceil(2).min(MAX_PAIRS);
        Self {
            simd,
            builder: Builder::new(grid, room, poll),
            sifter: Sifter::default(),
            pair_tables: Aligned::zeroed(pairs * 256 * MAX_VECTORS),
            offsets: Offsets::default(),
        }
    }

    /// Adds to `table` every pair of placements that share no diagonal.
    ///
    /// The streamed quarter numbers a diagonal `shift` more than the packed one does.
    pub fn add(
        &mut self,
        streamed: &Streamed,
        packed: &Packed<S>,
        shift: [isize; 2],
        table: &mut Table,
    ) -> Result<(), Stop> {
        let Self { simd, builder: Builder { grid, poll, .. }, .. } = *self;
        let mut squares = Squares::new(grid, streamed, shift.map(|shift| -shift));
        let mut previous = Pins::default();
        for (pins, vectors) in &packed.blocks {
            let columns = pins.columns();
            let shared = columns.iter().zip(previous.columns()).take_while(|(a, b)| a == b).count();
            let mut pinned = 0;
            for (pin, (&row, &column)) in packed.rows.iter().zip(columns).enumerate() {
                let diagonals = grid.shifted_diagonals(row, column.into(), shift);
                pinned |= signature(grid, diagonals.map(|diagonal| 1 << diagonal));
                if pin >= shared {
                    let is_last = pin + 1 == columns.len();
                    enabled!(simd, self.sifter.sift(simd, &streamed.list, pin, pinned, is_last));
                }
            }
            previous = *pins;
            enabled!(simd, squares.pin(simd, pinned));
            self.offsets.forget();
            let list = self.sifter.left(&streamed.list, columns.len());
            let (offsets, memory) = (&mut self.offsets, &mut *self.pair_tables);
            let mut block = Block { simd, squares: &squares, list, offsets, memory, packed, table };
            let mut left = vectors.clone();
            while !left.is_empty() && list.len() > 0 {
                poll()?;
                let width = left.len() / left.len().div_ceil(MAX_VECTORS);
                let sweeps =
                    [Block::sweep::<1>, Block::sweep::<2>, Block::sweep::<3>, Block::sweep::<4>];
                sweeps[width - 1](&mut block, left.start, streamed.pairs());
                left.start += width;
            }
        }
        Ok(())
    }

    pub fn footprint(&self) -> Footprint {
        let lists = self.builder.bytes() + self.sifter.bytes() + self.offsets.bytes();
        Footprint { shelved: 0, working: lists + self.pair_tables.bytes() }
    }
}

/// What the vectors of one block are swept with.
struct Block<'a, S: Simd> {
    simd: S,
    squares: &'a Squares,
    list: &'a List,
    offsets: &'a mut Offsets,
    memory: &'a mut [S::Bytes],
    packed: &'a Packed<S>,
    table: &'a mut Table,
}

impl<S: Simd> Block<'_, S> {
    /// Sweeps the vectors from `first` on.
    fn sweep<const VECTORS: usize>(&mut self, first: usize, pairs: usize) {
        let Self { simd, squares, list, packed, .. } = *self;
        let pair_tables = self.memory.as_chunks_mut::<VECTORS>().0.as_chunks_mut().0;
        let planes = std::array::from_fn(|vector| packed.planes(first + vector));
        let keys = std::array::from_fn(|vector| packed.keys(first + vector));
        enabled!(simd, squares.fill(simd, planes, pair_tables));
        enabled!(simd, self.offsets.fill::<S, VECTORS>(list));
        macro_rules! for_pairs {
            ($($pairs:literal)*) => {
                match pairs {
                    $($pairs => enabled!(simd, {
                        let sweep = Sweep::<S, $pairs, VECTORS>::new(simd, self.offsets, pair_tables, keys);
                        sweep.add_to(&list.starts, self.table)
                    }),)*
                    _ => unreachable!("a quarter has at most {MAX_PAIRS} pairs of rows"),
                }
            };
        }
        for_pairs!(1 2 3 4 5 6);
    }
}
