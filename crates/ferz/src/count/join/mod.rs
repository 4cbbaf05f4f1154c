//! The quarter join: the value of one unit of the colour split.
//!
//! A colour's squares fall into two quarters, on the even and on the odd columns. Its table counts
//! the pairs of their placements that share no diagonal, hundreds of pairs to an instruction, and a
//! step's value is the dot product of the two colours' tables.

mod colour;
mod packed;
mod quarter;
mod shelf;
mod streamed;
mod sweep;
mod table;
mod tabulate;

use colour::{Colour, Rows};
use quarter::Grid;
use table::{Cells, FULL, STRIP};
use tabulate::Tabulator;

use super::ring::{Ring, deinterleave};
use super::split::{Columns, Unit};
use crate::Stop;
use crate::error::Poll;
use crate::simd::{Simd, Vectorised};

/// One unit to be counted.
#[derive(Clone, Copy)]
pub(super) struct Join<'a> {
    /// The open columns of each row of the board.
    pub open: &'a [u32],
    pub unit: &'a Unit,
    /// In bytes.
    pub memory: usize,
    pub poll: Poll<'a>,
}

/// How a thread's memory is shared out, in bytes.
#[derive(Clone, Copy, Debug)]
struct Rooms {
    /// For each of the two tables.
    table: usize,
    /// For each of the four shelves.
    shelf: usize,
    /// For any one array of a quarter that is being built or is in use.
    piece: usize,
}

impl Rooms {
    fn new(memory: usize) -> Self {
        Self { table: memory / 16, shelf: memory / 16, piece: (memory / 16).min(1 << 30) }
    }
}

impl Vectorised for Join<'_> {
    type Output = Result<u128, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let rooms = Rooms::new(self.memory);
        let [evens, mut odds] = [0, 1].map(|parity| self.possible_columns(parity));
        if odds.is_empty() {
            return Ok(0);
        }
        odds.sort_by_key(|columns| (columns.weight, columns.tied));
        let strips = rooms.table / (size_of::<Cells>() * odds.len());
        evens.chunks(strips.max(1) * STRIP).map(|band| self.band(simd, band, &odds, rooms)).sum()
    }
}

impl Join<'_> {
    /// The unit's columns of one parity, less those that give a column a colour it is not open on.
    fn possible_columns(self, parity: usize) -> Vec<Columns> {
        let open_from =
            |first| self.open.iter().skip(first).step_by(2).fold(0, |all, row| all | row);
        let [white, black] =
            [parity, 1 - parity].map(|first| deinterleave(open_from(first))[parity]);
        let ring = Ring::halves(self.open.len() as u32)[parity];
        let possible =
            |it: &&Columns| it.white & !white == 0 && ring.complement(it.white) & !black == 0;
        self.unit.columns[parity].iter().filter(possible).copied().collect()
    }

    /// The part of the unit's value that these sets of even columns give.
    fn band<S: Simd>(
        self,
        simd: S,
        evens: &[Columns],
        odds: &[Columns],
        rooms: Rooms,
    ) -> Result<u128, Stop> {
        let size = self.open.len() as u32;
        let rings = Ring::halves(size);
        let grid = Grid { width: rings[0].len as usize };
        let white_sets: [Vec<_>; 2] =
            [evens.iter().map(|it| it.white).collect(), odds.iter().map(|it| it.white).collect()];
        let black_sets = [0, 1]
            .map(|side| white_sets[side].iter().map(|&set| rings[side].complement(set)).collect());
        let mut white = Colour::new(simd, grid, white_sets, rooms, self.poll);
        let mut black = Colour::new(simd, grid, black_sets, rooms, self.poll);
        let mut tabulator = Tabulator::new(simd, grid);
        let mut value = 0;
        for step in &self.unit.steps {
            let (parity, black_rows) =
                (usize::from(step.mirrored), !step.white_rows & u32::MAX >> (32 - size));
            let rows = Rows::new(self.open, step.white_rows, parity).zip(Rows::new(
                self.open,
                black_rows,
                1 - parity,
            ));
            let Some((white_rows, black_rows)) = rows else { continue };
            white.move_to(white_rows, &mut tabulator)?;
            black.move_to(black_rows, &mut tabulator)?;
            let product = simd.enable(
                #[inline(always)]
                || dot([&white, &black], evens, odds),
            )?;
            value += u128::from(step.weight) * product;
        }
        Ok(value)
    }
}

/// The weighted sum of the products of the two tables' cells.
#[inline(always)]
fn dot<S: Simd>(
    colours: [&Colour<S>; 2],
    evens: &[Columns],
    odds: &[Columns],
) -> Result<u128, Stop> {
    let mut total = 0;
    let mut first = 0;
    for alike in odds.chunk_by(|a, b| (a.weight, a.tied) == (b.weight, b.tied)) {
        let keys = first..first + alike.len();
        first = keys.end;
        let strips = colours[0].table.strips().zip(colours[1].table.strips());
        for (strip, ((white, black), evens)) in strips.zip(evens.chunks(STRIP)).enumerate() {
            let (sums, highest) = products(&white[keys.clone()], &black[keys.clone()]);
            for (at, even) in evens.iter().enumerate() {
                let mut sum = u128::from(sums[at]);
                if highest[at] == FULL {
                    sum = 0;
                    for key in keys.clone() {
                        let mut product = 1;
                        for (colour, cell) in
                            colours.iter().zip([white[key].0[at], black[key].0[at]])
                        {
                            product *= u128::from(if cell == FULL {
                                colour.recount([strip * STRIP + at, key])?
                            } else {
                                cell.into()
                            });
                        }
                        sum += product;
                    }
                }
                total += sum * u128::from(even.weight_with(alike[0]));
            }
        }
    }
    Ok(total)
}

#[inline(always)]
fn products(white: &[Cells], black: &[Cells]) -> ([u64; STRIP], [u16; STRIP]) {
    // Products have 32 bits, and there are fewer than 2^14 sets of odd columns.
    let (mut sums, mut highest) = ([0_u64; STRIP], [0; STRIP]);
    for (white, black) in white.iter().zip(black) {
        let (white, black) = std::hint::black_box((white, black));
        for at in 0..STRIP {
            sums[at] += u64::from(white.0[at]) * u64::from(black.0[at]);
            highest[at] = highest[at].max(white.0[at]).max(black.0[at]);
        }
    }
    (sums, highest)
}
