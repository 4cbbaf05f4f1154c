//! The join by lanes: adds to a colour's table the pairs of placements that share no diagonal.
//!
//! The quarter on the odd columns is [`packed`] into vectors, with placements of one set of columns
//! in each byte *lane*. A [`sweep`] ANDs a few vectors for each streamed placement, and the number
//! of bits left in a lane is then just what one cell gains: no pair is ever looked at by itself.
//! Before that, the packed side is sorted into [`blocks`], whose shared queens sift out most of the
//! streamed side.

mod blocks;
mod packed;
mod sweep;
mod transpose;

use blocks::Pins;
use packed::Packed;
use sweep::{Offsets, Sweep};

use super::aligned::Aligned;
use super::memory::Footprint;
use super::quarters::{
    Builder, Cache, ColourShape, ColumnSets, Geometry, MAX_PAIRS, Pieces, PlacementList, Sifter,
    Streamed, StreamedSquares, signature,
};
use super::tables::Table;
use crate::Stop;
use crate::error::Poll;
use crate::simd::{Simd, enabled};

/// The most vectors that are swept at a time. Their sums stay in registers.
const MAX_VECTORS: usize = 4;

/// The quarters that the join by lanes has built for one colour.
pub(super) struct LaneQuarters<S: Simd> {
    streamed: Cache<Streamed>,
    packed: Cache<Packed<S>>,
}

impl<S: Simd> LaneQuarters<S> {
    pub fn new(bytes_each: usize) -> Self {
        Self { streamed: Cache::new(bytes_each), packed: Cache::new(bytes_each) }
    }

    /// Makes `table` that of `shape`.
    pub fn fill(
        &mut self,
        table: &mut Table,
        shape: ColourShape,
        [evens, odds]: &[ColumnSets; 2],
        builder: &mut Builder,
        lanes: &mut LaneJoin<S>,
    ) -> Result<(), Stop> {
        table.counts_mut().fill(0);
        let simd = lanes.simd;
        // Where pieces do not all fit in a cache, the streamed ones are the cheaper to build again.
        let mut odd_pieces = Pieces::of(shape.quarters[1]);
        while let Some(packed) = self.packed.next(&mut odd_pieces, |piece| {
            enabled!(simd, Packed::build(simd, builder, piece, odds))
        })? {
            let mut even_pieces = Pieces::of(shape.quarters[0]);
            while let Some(streamed) = self.streamed.next(&mut even_pieces, |piece| {
                enabled!(simd, Streamed::build(simd, builder, piece, evens))
            })? {
                lanes.add(streamed, packed, shape.shift, table)?;
            }
        }
        Ok(())
    }

    pub fn footprint(&self) -> Footprint {
        Footprint { cached: self.streamed.bytes() + self.packed.bytes(), working: 0 }
    }
}

/// The working memory of the join by lanes, which both colours use.
pub(super) struct LaneJoin<'a, S: Simd> {
    simd: S,
    geometry: Geometry,
    poll: Poll<'a>,
    sifter: Sifter,
    pair_tables: Aligned<S::Bytes>,
    offsets: Offsets,
}

impl<'a, S: Simd> LaneJoin<'a, S> {
    pub fn new(simd: S, geometry: Geometry, poll: Poll<'a>) -> Self {
        let pairs = geometry.width.div_ceil(2).min(MAX_PAIRS);
        Self {
            simd,
            geometry,
            poll,
            sifter: Sifter::default(),
            pair_tables: Aligned::zeroed(pairs * 256 * MAX_VECTORS),
            offsets: Offsets::default(),
        }
    }

    /// Adds to `table` every pair of placements that share no diagonal.
    ///
    /// The streamed quarter numbers a diagonal `shift` more than the packed one does.
    fn add(
        &mut self,
        streamed: &Streamed,
        packed: &Packed<S>,
        shift: [isize; 2],
        table: &mut Table,
    ) -> Result<(), Stop> {
        let Self { simd, geometry, poll, .. } = *self;
        let mut squares = StreamedSquares::new(geometry, streamed, shift.map(|shift| -shift));
        let mut previous = Pins::default();
        for (pins, vectors) in &packed.blocks {
            let columns = pins.columns();
            let shared = columns.iter().zip(previous.columns()).take_while(|(a, b)| a == b).count();
            let mut pinned = 0;
            for (pin, (&row, &column)) in packed.rows.iter().zip(columns).enumerate() {
                let diagonals = geometry.shifted_diagonals(row, column.into(), shift);
                pinned |= signature(geometry, diagonals.map(|diagonal| 1 << diagonal));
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

    pub fn bytes(&self) -> usize {
        self.sifter.bytes() + self.offsets.bytes() + self.pair_tables.bytes()
    }
}

/// What the vectors of one block are swept with.
struct Block<'a, S: Simd> {
    simd: S,
    squares: &'a StreamedSquares,
    list: &'a PlacementList,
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
