//! A slice as fans see it: two colours, each covered with fans, and the cells of their tables.
//!
//! The board is transposed here, so the rows that fans grow are the columns of the slice's terms.

use super::cover::{self, Fan, Leaf};
use super::lattice::{self, Lattice};
use crate::Stop;
use crate::count::cpu::tables::possible_columns;
use crate::error::Poll;
use crate::plan::{ColumnChoice, Half, RowChoice, Terms, deinterleave, members};
use crate::simd::Sums;

/// The web page leaves their code out, to stay small. No count that it could finish takes them.
pub(crate) const HAS_FANS: bool = !cfg!(target_family = "wasm");

/// The bits of the two diagonals through the first even column of a row that is grown. Rising diagonals
/// are the low 32 bits of a placement and falling ones the high, and each even column is one bit further.
pub(super) fn first_diagonals(row: usize) -> [u32; 2] {
    [row as u32, 47 - row as u32]
}

/// A slice, covered with fans.
pub(crate) struct Covered {
    /// The colour with fewer queens. It has 8 at most in a quarter, so twice a cell, which is at most
    /// 2 × 8! × 8!, fits in 32 bits.
    pub(super) sparse: Colour,
    pub(super) crowded: Colour,
    pub(super) cells: Vec<Cell>,
    /// That of a cell.
    pub weight: u8,
}

/// One choice of the even columns.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// Where each colour's set stands among those of its size.
    pub sparse: u16,
    pub crowded: u16,
    /// Whether it weighs twice as much as the others.
    pub is_doubled: bool,
}

/// One colour's part in a slice.
pub(super) struct Colour {
    pub fans: Vec<Fan>,
    pub lattice: Lattice,
    /// For each row that it may grow, the even columns that are open.
    pub open: Vec<u16>,
    /// For each row that may be fixed, the odd columns that are open and its own.
    fixed_open: Vec<u16>,
    /// The rows that may be fixed, from the middle outwards, which keeps their search small.
    fixed_order: Vec<usize>,
    /// That of the rows that it grows: 0 for white, and 1 for black.
    parity: usize,
}

impl Covered {
    /// `None` if fans have nothing to do: the terms are no slice, closed squares rule them all out, or a
    /// colour has too few queens, which happens only on a small board.
    pub fn new(open: &[u32], terms: &Terms) -> Option<Self> {
        let (size, reversible) = (open.len() as u32, terms.slice.filter(|_| HAS_FANS)?.reversible);
        let steps: Vec<_> = terms.steps.iter().filter(|step| is_possible(open, step)).collect();
        let ([evens, odds], [_, white_odds]) =
            (Half::both(size), deinterleave(steps.first()?.white_rows));
        let black_queens = odds.len - white_odds.count_ones();
        if black_queens < 2 || evens.len - black_queens < 2 {
            return None;
        }
        let row = |column| open.iter().rev().fold(0, |row, open| row << 1 | open >> column & 1);
        let transposed: Vec<_> = (0..size).map(row).collect();
        let colour = |parity: usize| {
            let own = [white_odds, odds.complement(white_odds)][parity];
            let choices = possible_columns(open, &terms.columns[parity], parity);
            Colour::new(&transposed, parity, own, &choices, reversible == Some(parity))
        };
        let crowded = usize::from(4 * black_queens > size);
        let weight = steps.iter().map(|step| step.weight).min()?;
        let cell = |step: &RowChoice| {
            let [white, _] = deinterleave(step.white_rows);
            let places = [white, evens.complement(white)].map(lattice::place);
            Cell {
                sparse: places[1 - crowded],
                crowded: places[crowded],
                is_doubled: step.weight > weight,
            }
        };
        let cells = steps.into_iter().map(cell).collect();
        Some(Self { sparse: colour(1 - crowded), crowded: colour(crowded), cells, weight })
    }
}

/// Whether every row has an open square of the colour that this step gives it.
fn is_possible(open: &[u32], step: &RowChoice) -> bool {
    let is_on_evens = |row: usize| (step.white_rows >> row & 1 == 1) == row.is_multiple_of(2);
    let squares = |row| if is_on_evens(row) { 0x5555_5555 } else { 0xaaaa_aaaa };
    open.iter().enumerate().all(|(row, open)| open & squares(row) != 0)
}

impl Colour {
    /// The colour that has these odd columns, and grows the rows of this parity that `choices` give it.
    fn new(
        open: &[u32],
        parity: usize,
        odds: u16,
        choices: &[ColumnChoice],
        is_reversible: bool,
    ) -> Self {
        let (size, halves) = (open.len() as u32, Half::both(open.len() as u32));
        let open = |first: usize, half: usize| {
            open.iter().skip(first).step_by(2).map(move |&row| deinterleave(row)[half])
        };
        let own =
            |it: &ColumnChoice| ([it.white, halves[parity].complement(it.white)][parity], *it);
        // A colour has as many queens on the even columns as on the odd ones, or one more.
        let grown = odds.count_ones() + u32::from(parity == 0) * (size % 2);
        Self {
            fans: cover::cover(size, parity, choices.iter().map(own).collect(), is_reversible),
            lattice: Lattice::new(halves[0], grown as usize - 2),
            open: open(parity, 0).collect(),
            fixed_open: open(1 - parity, 1).map(|columns| columns & odds).collect(),
            fixed_order: Half::centre_first(size, 1 - parity),
            parity,
        }
    }

    /// What it takes whatever the budget: its lattice, and a table.
    pub fn bytes(&self) -> usize {
        self.lattice.bytes() + self.lattice.cells() * size_of::<Sums>()
    }

    /// Hands `found` each placement on the rows that a leaf of the other colour leaves to this one.
    pub fn fixed_placements<E: From<Stop>>(
        &self,
        other: &Leaf,
        poll: Poll,
        found: &mut impl FnMut(u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let rows = self.fixed_order.iter().filter(|&row| other.rows >> row & 1 == 0);
        // An odd column lies half a step to the right, and these rows half a step down or up.
        let shifts = |&row| {
            let [rising, falling] = first_diagonals(row);
            let (down, up) = (1 - self.parity as u32, self.parity as u32);
            (self.fixed_open[row], [rising + down, falling + up])
        };
        place(&rows.map(shifts).collect::<Vec<_>>(), 0, 0, poll, found)
    }
}

/// Backtracks over rows, each given by its open columns and the diagonals of its first square.
fn place<E: From<Stop>>(
    rows: &[(u16, [u32; 2])],
    columns: u16,
    placement: u64,
    poll: Poll,
    found: &mut impl FnMut(u64) -> Result<(), E>,
) -> Result<(), E> {
    let Some((&(open, [rising, falling]), rest)) = rows.split_first() else {
        return found(placement);
    };
    if rest.len() >= 8 {
        poll()?;
    }
    let attacked = columns | (placement >> rising | placement >> falling) as u16;
    members(open & !attacked).try_for_each(|column| {
        let queen = (1 << rising | 1 << falling) << column;
        place(rest, columns | 1 << column, placement | queen, poll, found)
    })
}
