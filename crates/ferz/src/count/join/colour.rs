//! The table of one colour, kept from step to step of a unit.

use super::Rooms;
use super::packed::Packed;
use super::quarter::{ColumnSets, Grid, Order, Quarter, Shape, Unbuilt};
use super::shelf::Shelf;
use super::streamed::Streamed;
use super::table::Table;
use super::tabulate::Tabulator;
use crate::Stop;
use crate::count::ring::{deinterleave, members};
use crate::error::Poll;
use crate::simd::Simd;

/// All that a colour's table depends on. It does not change when the rows slide together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    /// The quarter on the even columns, and the one on the odd columns.
    pub shapes: [Shape; 2],
    /// How much more the first numbers a rising diagonal than the second does, and a falling one.
    pub shift: [isize; 2],
}

impl Rows {
    /// Queens in `rows`, on the squares that are `open` and where row plus column has this
    /// `parity`. `None` if some row has no such square.
    pub fn new(open: &[u32], rows: u32, parity: usize) -> Option<Self> {
        let (mut shapes, mut tops) = ([Shape::default(); 2], [None; 2]);
        for row in members(rows) {
            let side = (row + parity) % 2;
            let columns = Some(deinterleave(open[row])[side]).filter(|&columns| columns != 0)?;
            shapes[side].0[(row - *tops[side].get_or_insert(row)) / 2] = columns;
        }
        let lower = match tops {
            [Some(even), Some(odd)] => (odd as isize - even as isize).div_euclid(2),
            _ => 0,
        };
        Some(Self { shapes, shift: [lower + 1, lower] })
    }
}

pub(super) struct Colour<'a, S: Simd> {
    simd: S,
    grid: Grid,
    /// This colour's sets of even columns, and of odd columns.
    column_sets: [ColumnSets; 2],
    room: usize,
    poll: Poll<'a>,
    streamed: Shelf<Streamed>,
    packed: Shelf<Packed<S>>,
    /// The rows that `table` is for.
    rows: Option<Rows>,
    pub table: Table,
}

impl<'a, S: Simd> Colour<'a, S> {
    pub fn new(
        simd: S,
        grid: Grid,
        column_sets: [Vec<u16>; 2],
        rooms: Rooms,
        poll: Poll<'a>,
    ) -> Self {
        let table = Table::new(column_sets[0].len(), column_sets[1].len());
        let column_sets = column_sets.map(ColumnSets::new);
        let (streamed, packed) = (Shelf::new(rooms.shelf), Shelf::new(rooms.shelf));
        Self {
            simd,
            grid,
            column_sets,
            room: rooms.piece,
            poll,
            streamed,
            packed,
            rows: None,
            table,
        }
    }

    /// Makes the table that of these rows, unless it already is.
    pub fn move_to(&mut self, rows: Rows, tabulator: &mut Tabulator<S>) -> Result<(), Stop> {
        if self.rows.replace(rows) == Some(rows) {
            return Ok(());
        }
        self.table.clear();
        let Self { simd, grid, room, poll, .. } = *self;
        let order = |side: usize, shape| Order {
            grid,
            shape,
            column_sets: &self.column_sets[side],
            room,
            poll,
        };
        let stream = |shape| {
            let built = simd.enable(
                #[inline(always)]
                || Streamed::build(simd, order(0, shape)),
            )?;
            let bytes = built.bytes();
            Ok((built, bytes))
        };
        let pack = |shape| {
            let built = simd.enable(
                #[inline(always)]
                || Packed::build(simd, order(1, shape)),
            )?;
            let bytes = built.bytes();
            Ok((built, bytes))
        };
        self.streamed.for_each_piece(rows.shapes[0], &stream, &mut |streamed| {
            self.packed.for_each_piece(rows.shapes[1], &pack, &mut |packed| {
                tabulator.add(streamed, packed, rows.shift, &mut self.table, poll)
            })
        })
    }

    /// One cell of the table, counted pair by pair: the way out when it is too large for 16 bits.
    pub fn recount(&self, cell: [usize; 2]) -> Result<u64, Stop> {
        let Rows { shapes, shift } = self.rows.expect("the table was filled");
        let Self { simd, grid, room, poll, .. } = *self;
        let build = |side: usize, shape: Shape| -> Result<_, Unbuilt> {
            let column_sets = &ColumnSets::new(vec![self.column_sets[side].sets()[cell[side]]]);
            let quarter = Quarter::build(
                simd,
                Order { grid, shape, column_sets, room, poll },
                &shape.rows(),
            )?;
            let (rows, shift) = (shape.rows(), [[0, 0], shift][side]);
            let diagonals = |columns: u64| {
                let queens =
                    rows.iter().enumerate().map(|(depth, &row)| (row, columns >> (4 * depth) & 15));
                let each =
                    queens.map(|(row, column)| grid.shifted_diagonals(row, column as usize, shift));
                each.fold(0_u64, |all, [rising, falling]| all | 1 << rising | 1 << (32 + falling))
            };
            let all: Vec<_> = (0..quarter.len())
                .map(|placement| diagonals(quarter.columns_of(placement)))
                .collect();
            Ok((all, 1))
        };
        let mut count = 0;
        Shelf::new(0).for_each_piece(shapes[0], &|shape| build(0, shape), &mut |evens| {
            Shelf::new(0).for_each_piece(shapes[1], &|shape| build(1, shape), &mut |odds| {
                for even in evens {
                    poll()?;
                    count += odds.iter().filter(|&odd| even & odd == 0).count() as u64;
                }
                Ok(())
            })
        })?;
        Ok(count)
    }
}
