//! The table of one colour, kept from step to step of a walk.
//!
//! A table depends only on the shape of the colour's rows, not on how high they lie on the board.
//! So a step that only slides them keeps it, and any other joins the colour's two quarters anew.

use super::lanes::{LaneJoin, Packed};
use super::memory::Footprint;
use super::quarters::{Builder, Cache, ColourShape, ColumnSets, Geometry, Pieces, Streamed};
use super::tables::{FULL, Fold, Table, is_kept, recount};
use crate::Stop;
use crate::count::plan::Half;
use crate::error::Poll;
use crate::simd::{Simd, enabled};

/// With fewer queens than this, a cell is worked out as quickly as it is copied.
const FEWEST_FOLDED: u32 = 8;

pub(super) struct Colour<S: Simd> {
    /// This colour's sets of even columns, and of odd columns.
    sets: [Vec<u16>; 2],
    /// Those that are worked out, and not left to the fold.
    kept: [ColumnSets; 2],
    fold: Fold,
    streamed: Cache<Streamed>,
    packed: Cache<Packed<S>>,
    /// What `table` is for.
    shape: Option<ColourShape>,
    table: Table,
}

impl<S: Simd> Colour<S> {
    /// `cache_bytes` gives the size of each cache, from the number of queens.
    pub fn new(
        geometry: Geometry,
        sets: [Vec<u16>; 2],
        foldable: bool,
        cache_bytes: impl Fn(u32) -> usize,
        poll: Poll,
    ) -> Result<Self, Stop> {
        let queens = sets[0][0].count_ones() + sets[1][0].count_ones();
        let (half, folded) =
            (Half { len: geometry.width as u32 }, foldable && queens >= FEWEST_FOLDED);
        let table = Table::new(sets[0].len(), sets[1].len());
        let fold = if folded { Fold::new(half, &sets, &table, poll)? } else { Fold::default() };
        let kept = [0, 1].map(|parity| {
            let kept = |&set| Some(set).filter(|&set| !folded || is_kept(half, parity, set));
            ColumnSets::new(sets[parity].iter().map(kept).collect())
        });
        let (streamed, packed) = (Cache::new(cache_bytes(queens)), Cache::new(cache_bytes(queens)));
        Ok(Self { sets, kept, fold, streamed, packed, shape: None, table })
    }

    /// Makes the table that of this shape, unless it already is.
    pub fn move_to(
        &mut self,
        shape: ColourShape,
        builder: &mut Builder,
        lanes: &mut LaneJoin<S>,
    ) -> Result<(), Stop> {
        if self.shape.replace(shape) == Some(shape) {
            return Ok(());
        }
        self.table.counts_mut().fill(0);
        let (simd, [evens, odds]) = (lanes.simd, &self.kept);
        // Where pieces do not all fit in a cache, the streamed ones are the cheaper to build again.
        let mut odd_pieces = Pieces::of(shape.quarters[1]);
        while let Some(packed) = self.packed.next(&mut odd_pieces, |piece| {
            enabled!(simd, Packed::build(simd, builder, piece, odds))
        })? {
            let mut even_pieces = Pieces::of(shape.quarters[0]);
            while let Some(streamed) = self.streamed.next(&mut even_pieces, |piece| {
                enabled!(simd, Streamed::build(simd, builder, piece, evens))
            })? {
                lanes.add(streamed, packed, shape.shift, &mut self.table)?;
            }
        }
        self.fold.unfold(&mut self.table);
        Ok(())
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The true value of a cell, even of one that has lost count.
    pub fn exact(&self, cell: [usize; 2], poll: Poll) -> Result<u64, Stop> {
        match (self.table.get(cell), self.shape) {
            (FULL, Some(shape)) => {
                let sets = [0, 1].map(|parity| self.sets[parity][cell[parity]]);
                recount(shape, sets, poll)
            }
            (count, _) => Ok(count.into()),
        }
    }

    pub fn footprint(&self) -> Footprint {
        let cached = self.streamed.bytes() + self.packed.bytes();
        Footprint { cached, working: self.table.bytes() + self.fold.bytes() }
    }
}
