//! The quarter join: the value of one unit of the colour split.
//!
//! A colour's squares fall into two quarters, on the even and on the odd columns. Its [`table`]
//! counts the pairs of their placements that share no diagonal, hundreds of pairs to an
//! instruction, and a step's value is the [`dot`] product of the two colours' tables.
//!
//! ```text
//!            ┌─ streamed ─ sift ─────────────┐
//! quarter ───┤                               ├─ sweep ─ table ─ fold ─ dot
//!            └─ blocks ─ packed ─ pair_table ┘
//! ```

mod aligned;
mod bands;
mod blocks;
mod colour;
mod column_sets;
mod dot;
mod fold;
mod packed;
mod pair_table;
mod quarter;
mod recount;
mod rooms;
mod shape;
mod shelf;
mod sift;
mod streamed;
mod sweep;
mod table;
mod tabulate;

#[cfg(test)]
mod tests;

pub(super) use rooms::Footprint;

use bands::Band;
use colour::Colour;
use dot::dot;
use rooms::Rooms;
use shape::{Grid, Rows};
use tabulate::Tabulator;

use super::ring::{Ring, deinterleave};
use super::split::Unit;
use super::spread::may_fit_on;
use crate::Stop;
use crate::error::Poll;
use crate::simd::{Simd, Vectorised, enabled};

/// One unit to be counted.
#[derive(Clone, Copy)]
pub(super) struct Join<'a> {
    /// The open columns of each row of the board.
    pub open: &'a [u32],
    pub unit: &'a Unit,
    /// In bytes.
    pub memory: usize,
    pub poll: Poll<'a>,
    /// Told the number of each step as it ends. With little memory the steps are taken many times.
    pub stepped: Option<&'a dyn Fn(usize, Footprint)>,
}

impl Vectorised for Join<'_> {
    type Output = Result<u128, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let rooms = Rooms::new(self.memory);
        let bands = Band::all(self.open, self.unit, rooms.table);
        bands.map(|band| self.band(simd, &band, rooms)).sum()
    }
}

impl Join<'_> {
    /// The part of the unit's value that one band of its columns gives.
    fn band<S: Simd>(self, simd: S, band: &Band, rooms: Rooms) -> Result<u128, Stop> {
        let size = self.open.len() as u32;
        let grid = Grid { width: Ring::halves(size)[0].len as usize };
        let open: Vec<_> = self.open.iter().map(|&columns| deinterleave(columns)).collect();
        let colour = |sets| Colour::new(grid, sets, band.folded, rooms.shelf_for(size), self.poll);
        let [white, black] = band.sets(size).map(colour);
        let (mut white, mut black) = (white?, black?);
        let mut tabulator = Tabulator::new(simd, grid, rooms.piece, self.poll);
        let mut value = 0;
        for (number, step) in self.unit.steps.iter().enumerate() {
            (self.poll)()?;
            let black_rows = !step.white_rows & u32::MAX >> (32 - size);
            let parity = usize::from(step.mirrored);
            if [step.white_rows, black_rows].iter().all(|&rows| may_fit_on(size, rows))
                && let Some(white_rows) = Rows::new(&open, step.white_rows, parity)
                && let Some(black_rows) = Rows::new(&open, black_rows, 1 - parity)
            {
                white.move_to(white_rows, &mut tabulator)?;
                black.move_to(black_rows, &mut tabulator)?;
                let exact =
                    |cell| Ok([white.exact(cell, &tabulator)?, black.exact(cell, &tabulator)?]);
                let product = enabled!(simd, dot([white.table(), black.table()], band, &exact))?;
                value += u128::from(step.weight) * product;
            }
            if let Some(stepped) = self.stepped {
                stepped(number, white.footprint() + black.footprint() + tabulator.footprint());
            }
        }
        Ok(value)
    }
}
