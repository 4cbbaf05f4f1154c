//! A position of thousands of free rows, which keeps only a count of the open cells of each line.
//!
//! A queen closes at most three cells in each other row, so placing or lifting her is linear work.

use std::sync::Arc;

use super::bits::{Bits, Diagonals};
use super::cell::{Cell, FreeLine};
use super::position::Position;
use super::weights::{Urgency, Weights};
use crate::Square;
use crate::board::FreeBoard;

#[derive(Clone)]
pub(crate) struct Wide {
    layout: Arc<Layout>,
    diagonals: Diagonals,
    /// Whether each line has its queen.
    filled: Vec<bool>,
    /// The number of open cells in each line.
    open: Vec<u32>,
}

struct Layout {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// For each column of the whole board, its index among the free ones.
    index_of_column: Vec<Option<u16>>,
    /// Blocked cells, row by row.
    blocked: Bits,
}

#[derive(Clone)]
pub(crate) struct Untried {
    line: FreeLine,
    /// Taken modulo the size.
    across: std::ops::Range<usize>,
}

impl Wide {
    /// Setting up takes time and bits in the square of this.
    pub const MAX_FREE_ROWS: usize = 10_000;

    pub fn new(board: &FreeBoard) -> Self {
        let size = board.rows.len();
        assert!(size <= Self::MAX_FREE_ROWS, "the number of a line must fit in an urgency");
        let mut position = Self {
            layout: Arc::new(Layout::new(board)),
            diagonals: Diagonals::new(board.puzzle()),
            filled: vec![false; 2 * size],
            open: vec![0; 2 * size],
        };
        for row in 0..size {
            (0..size).for_each(|column| position.tally(Cell { row, column }, 1));
        }
        position
    }

    #[inline]
    fn square(&self, cell: Cell) -> Square {
        Square::new(self.layout.rows[cell.row], self.layout.columns[cell.column])
    }

    /// Changes the counts of a cell's row and column, if it is open.
    #[inline]
    fn tally(&mut self, cell: Cell, change: i32) {
        let change = change * i32::from(self.is_open(cell));
        for FreeLine(line) in cell.lines() {
            self.open[line] = self.open[line].wrapping_add_signed(change);
        }
    }

    /// Tallies each cell that a queen on `queen` would close, her own included.
    fn tally_attacks(&mut self, queen: Cell, change: i32) {
        let square = self.square(queen);
        (0..self.size()).for_each(|column| self.tally(Cell { column, ..queen }, change));
        for row in (0..self.size()).filter(|&row| row != queen.row) {
            if self.filled[FreeLine::row(row).0] {
                continue;
            }
            let gap = self.layout.rows[row].abs_diff(square.row);
            for column in [square.column.wrapping_sub(gap), square.column, square.column + gap] {
                if let Some(&Some(index)) = self.layout.index_of_column.get(column as usize) {
                    self.tally(Cell { row, column: index.into() }, change);
                }
            }
        }
    }

    fn flip(&mut self, queen: Cell) {
        for FreeLine(line) in queen.lines() {
            self.filled[line] ^= true;
        }
        self.diagonals.flip(self.square(queen));
    }
}

impl Layout {
    fn new(board: &FreeBoard) -> Self {
        let (rows, columns) = (board.rows.clone(), board.columns.clone());
        let mut index_of_column = vec![None; board.puzzle().size() as usize];
        for (index, &column) in (0..).zip(&columns) {
            index_of_column[column as usize] = Some(index);
        }
        let mut blocked = Bits::new(rows.len() * columns.len());
        for block in board.puzzle().blocks() {
            if let Some(column) = index_of_column[block.column as usize]
                && let Ok(row) = rows.binary_search(&block.row)
            {
                blocked.flip(row * columns.len() + usize::from(column));
            }
        }
        Self { rows, columns, index_of_column, blocked }
    }
}

impl Position for Wide {
    type Untried = Untried;

    #[inline]
    fn size(&self) -> usize {
        self.layout.rows.len()
    }

    fn pace(&self) -> u64 {
        1 + (1 << 16) / (1 + self.size() as u64)
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        cell.lines().iter().all(|line| !self.filled[line.0])
            && !self.layout.blocked.has(cell.row * self.size() + cell.column)
            && self.diagonals.allow(self.square(cell))
    }

    fn most_urgent(&self, weights: &Weights) -> Urgency {
        let waiting = (0..self.open.len()).filter(|&line| !self.filled[line]);
        let urgency = |line| weights.urgency(FreeLine(line), self.open[line]);
        waiting.map(urgency).min().unwrap_or(Urgency::SOLVED)
    }

    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency {
        self.tally_attacks(cell, -1);
        self.flip(cell);
        self.most_urgent(weights)
    }

    fn lift(&mut self, cell: Cell) {
        self.flip(cell);
        self.tally_attacks(cell, 1);
    }

    fn untried(&self, line: FreeLine, first: usize) -> Untried {
        Untried { line, across: first..first + self.size() }
    }

    fn next(&self, Untried { line, across }: &mut Untried) -> Option<Cell> {
        let cell = |across| line.cell(across % self.size());
        across.map(cell).find(|&cell| self.is_open(cell))
    }
}
