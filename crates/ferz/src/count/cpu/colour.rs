//! The table of one colour, kept from step to step of a walk.
//!
//! A table depends only on the shape of the colour's rows, not on how high they lie on the board.
//! So a step that only slides them keeps it, and any other joins the colour's two quarters anew.

use super::lanes::{LaneJoin, LaneQuarters};
use super::memory::Footprint;
use super::quarters::{Builder, ColourShape, ColumnSets, Geometry};
use super::tables::{FULL, Fold, Saved, Table, is_kept, recount};
use super::tree::{HAS_TREE, TreeJoin};
use crate::Stop;
use crate::error::Poll;
use crate::plan::Half;
use crate::simd::Simd;

/// With fewer queens than this, a cell is worked out as quickly as it is copied.
const FEWEST_FOLDED: u32 = 8;

pub(super) struct Colour<S: Simd> {
    /// This colour's sets of even columns, and of odd columns.
    sets: [Vec<u16>; 2],
    /// Those that are worked out, and not left to the fold.
    kept: [ColumnSets; 2],
    fold: Fold,
    method: Method<S>,
    /// What `table` is for.
    shape: Option<ColourShape>,
    table: Table,
}

/// One of the two joins, with what it keeps from step to step.
pub(super) enum Method<S: Simd> {
    Lanes(LaneQuarters<S>, Saved),
    Tree(Box<TreeJoin<S>>),
}

impl<S: Simd> Colour<S> {
    pub fn new(
        geometry: Geometry,
        sets: [Vec<u16>; 2],
        foldable: bool,
        method: Method<S>,
        poll: Poll,
    ) -> Result<Self, Stop> {
        let (half, folded) =
            (Half { len: geometry.width as u32 }, foldable && queens(&sets) >= FEWEST_FOLDED);
        let table = Table::new(sets[0].len(), sets[1].len());
        let fold = if folded { Fold::new(half, &sets, &table, poll)? } else { Fold::default() };
        let kept = [0, 1].map(|parity| {
            let kept = |&set| Some(set).filter(|&set| !folded || is_kept(half, parity, set));
            ColumnSets::new(sets[parity].iter().map(kept).collect())
        });
        Ok(Self { sets, kept, fold, method, shape: None, table })
    }

    /// Makes the table that of this shape, unless it already is. The shapes of the `later` steps
    /// change only the time that it takes.
    pub fn move_to(
        &mut self,
        shape: ColourShape,
        later: impl Iterator<Item = ColourShape>,
        builder: &mut Builder,
        lanes: &mut LaneJoin<S>,
    ) -> Result<(), Stop> {
        let last = self.shape.replace(shape);
        if last == Some(shape) {
            return Ok(());
        }
        let Self { table, kept, .. } = self;
        match &mut self.method {
            Method::Lanes(quarters, saved) => {
                let found = saved.take(shape);
                if let Some(last) = last {
                    saved.offer(last, table, later);
                }
                if let Some(found) = found {
                    *table = found;
                    return Ok(());
                }
                quarters.fill(table, shape, kept, builder, lanes)?
            }
            Method::Tree(_) if !HAS_TREE => unreachable!("it is never chosen"),
            Method::Tree(tree) => tree.fill(table, shape, later, kept, builder)?,
        }
        self.fold.unfold(table);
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
        let own = Footprint { cached: 0, working: self.table.bytes() + self.fold.bytes() };
        own + match &self.method {
            Method::Lanes(quarters, saved) => {
                quarters.footprint() + Footprint { cached: saved.bytes(), working: 0 }
            }
            Method::Tree(tree) => tree.footprint(),
        }
    }
}

/// The number of queens of a colour with these sets of even and of odd columns.
pub(super) fn queens(sets: &[Vec<u16>; 2]) -> u32 {
    sets[0][0].count_ones() + sets[1][0].count_ones()
}
