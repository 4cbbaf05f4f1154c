//! The open squares along any line of a board of up to 64 rows, in a few shifts.
//!
//! Each step along a line moves to the next of the lines that cross it. So the set of crossing
//! lines that hold a queen, shifted to the right place, is the set of its attacked squares.

use std::sync::Arc;

use super::attacks::{Attacks, Bit, open_cells};
use crate::board::FreeBoard;

/// The last row or column that a word can hold.
const LAST: usize = 63;

#[derive(Clone)]
pub(super) struct Shifted {
    allowed: Arc<Allowed>,
    /// The columns that hold a queen, by `LAST + column` and by `2 * LAST - column`.
    columns: [u128; 2],
    /// The rising diagonals that hold a queen, by `row + column`.
    rising: Taken,
    /// The falling ones, by `LAST + row - column`.
    falling: Taken,
    /// The falling ones again, by `LAST + column - row`.
    falling_reversed: u128,
}

/// The squares that are open before any queen is placed.
struct Allowed {
    /// Of each row by column, and of each column by row.
    lines: [[u64; LAST + 1]; 2],
    /// Of each rising and each falling diagonal, by row.
    diagonals: [[u64; 2 * LAST + 1]; 2],
}

/// The diagonals of one direction that hold a queen.
#[derive(Clone, Default)]
struct Taken {
    all: u128,
    /// The even and the odd ones, by `(LAST + number) / 2`: a diagonal meets only every other.
    alternate: [u128; 2],
}

impl Shifted {
    pub fn new(board: &FreeBoard) -> Self {
        let mut allowed = Allowed { lines: [[0; _]; 2], diagonals: [[0; _]; 2] };
        for cell in open_cells(board) {
            let square = board.square(cell.row, cell.column);
            let (row, column) = (square.row as usize, square.column as usize);
            allowed.lines[0][row] |= 1 << column;
            allowed.lines[1][column] |= 1 << row;
            allowed.diagonals[0][row + column] |= 1 << row;
            allowed.diagonals[1][LAST + row - column] |= 1 << row;
        }
        let (rising, falling) = Default::default();
        Self { allowed: Arc::new(allowed), columns: [0; 2], rising, falling, falling_reversed: 0 }
    }
}

impl Attacks for Shifted {
    #[inline(always)]
    fn flip(&mut self, [row, column]: [Bit; 2]) {
        self.columns[0] ^= only(LAST + column);
        self.columns[1] ^= only(2 * LAST - column);
        self.rising.flip(row + column);
        self.falling.flip(LAST + row - column);
        self.falling_reversed ^= only(LAST + column - row);
    }

    #[inline(always)]
    fn along_line(&self, axis: usize, line: Bit, waiting: [u64; 2]) -> u64 {
        let falling = if axis == 0 { self.falling_reversed } else { self.falling.all };
        let attacked = from(self.rising.all, line) | from(falling, LAST - line);
        self.allowed.lines[axis][line] & waiting[1 - axis] & !attacked
    }

    #[inline(always)]
    fn along_diagonals(&self, [row, column]: [Bit; 2], waiting: [u64; 2]) -> [[u64; 2]; 2] {
        let (sum, difference) = (row + column, LAST + row - column);
        let by_row = |direction: usize, number: usize, columns: u128, crossing: &Taken| {
            let attacked = from(columns, 2 * LAST - number) | crossing.crossing(number);
            self.allowed.diagonals[direction][number] & waiting[0] & !attacked
        };
        let rising = by_row(0, sum, self.columns[1], &self.falling);
        let falling = by_row(1, difference, self.columns[0], &self.rising);
        let by_column = [
            rising.reverse_bits().rotate_left(sum as u32 + 1),
            falling.rotate_right(difference as u32 + 1),
        ];
        [[rising, falling], by_column]
    }
}

impl Taken {
    #[inline(always)]
    fn flip(&mut self, number: usize) {
        self.all ^= only(number);
        self.alternate[(LAST + number) % 2] ^= only((LAST + number) / 2);
    }

    /// The rows in which these meet a diagonal of the other direction. In row `r` it meets number
    /// `2 * r + LAST - other`.
    #[inline(always)]
    fn crossing(&self, other: usize) -> u64 {
        from(self.alternate[other % 2], (2 * LAST - other) / 2)
    }
}

/// The set of one number. A load is quicker than a shift of two words.
#[inline(always)]
fn only(number: usize) -> u128 {
    static SETS: [u128; 128] = {
        let (mut sets, mut number) = ([0; 128], 0);
        while number < 128 {
            sets[number] = 1 << number;
            number += 1;
        }
        sets
    };
    SETS[number % 128]
}

/// The 64 members of a set from `first` on.
#[inline(always)]
fn from(set: u128, first: usize) -> u64 {
    (set >> first) as u64
}
