//! The open cells along any line of a larger board, looked at one by one.
//!
//! Its free rows are not next to each other, so no shift can follow a diagonal.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::attacks::{Attacks, Bit, open_cells};
use crate::board::FreeBoard;
use crate::search::cell::Cell;
use crate::search::members;

#[derive(Clone)]
pub(super) struct Scattered {
    allowed: Arc<Allowed>,
    /// Whether each diagonal holds a queen.
    taken: Vec<bool>,
}

/// The cells that are open before any queen is placed.
struct Allowed {
    /// Of each row by column, and of each column by row.
    lines: [[u64; 64]; 2],
    /// Of each diagonal that has any.
    diagonals: Vec<Vec<Cell>>,
    /// Which of those diagonals go through each cell.
    through: [[[u16; 2]; 64]; 64],
}

impl Scattered {
    pub fn new(board: &FreeBoard) -> Self {
        let (mut lines, mut through) = ([[0; _]; 2], [[[0; 2]; _]; _]);
        let mut cells_on = BTreeMap::<_, Vec<Cell>>::new();
        for cell in open_cells(board) {
            lines[0][cell.row] |= 1 << cell.column;
            lines[1][cell.column] |= 1 << cell.row;
            let diagonals = board.square(cell.row, cell.column).diagonals(board.puzzle().size());
            for key in diagonals.into_iter().enumerate() {
                cells_on.entry(key).or_default().push(cell);
            }
        }
        for (number, (&(direction, _), cells)) in (0..).zip(&cells_on) {
            cells.iter().for_each(|cell| through[cell.row][cell.column][direction] = number);
        }
        let taken = vec![false; cells_on.len()];
        let diagonals = cells_on.into_values().collect();
        Self { allowed: Arc::new(Allowed { lines, diagonals, through }), taken }
    }

    /// 1 if no queen is on either diagonal of a cell, and otherwise 0.
    #[inline(always)]
    fn safe(&self, row: usize, column: usize) -> u64 {
        let [rising, falling] = self.allowed.through[row][column].map(usize::from);
        u64::from(!(self.taken[rising] | self.taken[falling]))
    }
}

impl Attacks for Scattered {
    #[inline(always)]
    fn flip(&mut self, [row, column]: [Bit; 2]) {
        for diagonal in self.allowed.through[row][column] {
            self.taken[usize::from(diagonal)] ^= true;
        }
    }

    #[inline(always)]
    fn along_line(&self, axis: usize, line: Bit, waiting: [u64; 2]) -> u64 {
        let safe =
            |across| if axis == 0 { self.safe(line, across) } else { self.safe(across, line) };
        let candidates = members(self.allowed.lines[axis][line] & waiting[1 - axis]);
        candidates.fold(0, |open, across| open | safe(across) << across)
    }

    #[inline(always)]
    fn along_diagonals(&self, [row, column]: [Bit; 2], waiting: [u64; 2]) -> [[u64; 2]; 2] {
        let mut open = [[0; 2]; 2];
        for (direction, diagonal) in self.allowed.through[row][column].into_iter().enumerate() {
            for &Cell { row, column } in &self.allowed.diagonals[usize::from(diagonal)] {
                let is_open = waiting[0] >> row & waiting[1] >> column & self.safe(row, column);
                open[0][direction] |= is_open << row;
                open[1][direction] |= is_open << column;
            }
        }
        open
    }
}
