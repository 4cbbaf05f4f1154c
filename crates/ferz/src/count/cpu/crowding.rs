//! A quick proof that too many queens cannot stand on squares of one colour.
//!
//! The *spread* of some numbers is twelve times the sum of their squared distances from their mean.
//! The spreads of the queens' rising and falling diagonals add up to twice those of their rows and
//! columns. One colour's diagonals lie two apart, which gives the first sum a floor, and the edges
//! of the board cap the second. Where the floor is above the cap, the step is skipped.

use crate::plan::members;

/// Whether queens in these rows might all stand on one colour.
pub(crate) fn may_fit_on(size: u32, rows: u32) -> bool {
    let queens = rows.count_ones();
    let sum = |power| members(rows).map(|row| (row as u32).pow(power)).sum::<u32>();
    // Each term is `queens` times a spread, which keeps them whole.
    let of_rows = 12 * (queens * sum(2) - sum(1).pow(2));
    of_rows + queens * widest(size, queens) >= queens * 4 * of_neighbours(queens)
}

fn of_neighbours(lines: u32) -> u32 {
    lines.pow(3) - lines
}

/// No set of this many lines of a board has a greater spread.
fn widest(size: u32, lines: u32) -> u32 {
    of_neighbours(size) - of_neighbours(size - lines)
}
