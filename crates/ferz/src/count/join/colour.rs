//! The table of one colour, kept from step to step of a unit.

use super::column_sets::ColumnSets;
use super::fold::{Fold, is_kept};
use super::packed::Packed;
use super::recount::recount;
use super::rooms::Footprint;
use super::shape::{Grid, Rows};
use super::shelf::{Pieces, Shelf};
use super::streamed::Streamed;
use super::table::{FULL, Table};
use super::tabulate::Tabulator;
use crate::Stop;
use crate::count::ring::Ring;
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
    streamed: Shelf<Streamed>,
    packed: Shelf<Packed<S>>,
    /// The rows that `table` is for.
    rows: Option<Rows>,
    table: Table,
}

impl<S: Simd> Colour<S> {
    /// `shelf_room` gives the room on each shelf, from the number of queens.
    pub fn new(
        grid: Grid,
        sets: [Vec<u16>; 2],
        foldable: bool,
        shelf_room: impl Fn(u32) -> usize,
        poll: Poll,
    ) -> Result<Self, Stop> {
        let queens = sets[0][0].count_ones() + sets[1][0].count_ones();
        let (ring, folded) = (Ring { len: grid.width as u32 }, foldable && queens >= FEWEST_FOLDED);
        let table = Table::new(sets[0].len(), sets[1].len());
        let fold = if folded { Fold::new(ring, &sets, &table, poll)? } else { Fold::default() };
        let kept = [0, 1].map(|parity| {
            let kept = |&set| Some(set).filter(|&set| !folded || is_kept(ring, parity, set));
            ColumnSets::new(sets[parity].iter().map(kept).collect())
        });
        let (streamed, packed) = (Shelf::new(shelf_room(queens)), Shelf::new(shelf_room(queens)));
        Ok(Self { sets, kept, fold, streamed, packed, rows: None, table })
    }

    /// Makes the table that of these rows, unless it already is.
    pub fn move_to(&mut self, rows: Rows, tabulator: &mut Tabulator<S>) -> Result<(), Stop> {
        if self.rows.replace(rows) == Some(rows) {
            return Ok(());
        }
        self.table.counts_mut().fill(0);
        let (simd, [evens, odds]) = (tabulator.simd, &self.kept);
        // Where pieces do not all fit on a shelf, the streamed ones are the cheaper to build again.
        let mut odd_pieces = Pieces::of(rows.shapes[1]);
        while let Some(packed) = self.packed.next(&mut odd_pieces, |shape| {
            enabled!(simd, Packed::build(simd, &mut tabulator.builder, shape, odds))
        })? {
            let mut even_pieces = Pieces::of(rows.shapes[0]);
            while let Some(streamed) = self.streamed.next(&mut even_pieces, |shape| {
                enabled!(simd, Streamed::build(simd, &mut tabulator.builder, shape, evens))
            })? {
                tabulator.add(streamed, packed, rows.shift, &mut self.table)?;
            }
        }
        self.fold.unfold(&mut self.table);
        Ok(())
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The true value of a cell, even of one that has lost count.
    pub fn exact(&self, cell: [usize; 2], tabulator: &Tabulator<S>) -> Result<u64, Stop> {
        match (self.table.get(cell), self.rows) {
            (FULL, Some(rows)) => {
                let sets = [0, 1].map(|parity| self.sets[parity][cell[parity]]);
                recount(rows, sets, tabulator.builder.poll)
            }
            (count, _) => Ok(count.into()),
        }
    }

    pub fn footprint(&self) -> Footprint {
        let shelved = self.streamed.bytes() + self.packed.bytes();
        Footprint { shelved, working: self.table.bytes() + self.fold.bytes() }
    }
}
