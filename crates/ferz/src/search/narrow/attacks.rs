//! What a narrow position asks of either layout of a board, and what the two layouts share.

use crate::board::FreeBoard;
use crate::search::cell::Cell;

/// Where a line is in a set: its place on a board that fits a word, or else among the free lines.
pub(super) type Bit = usize;

/// What the placed queens leave open. `waiting` has the rows, then the columns, without a queen.
pub(super) trait Attacks {
    /// Places a queen on the open cell in this row and column, or lifts one that was placed.
    fn flip(&mut self, queen: [Bit; 2]);

    /// The open cells of a waiting row (axis 0) by column, or of a waiting column by row.
    fn along_line(&self, axis: usize, line: Bit, waiting: [u64; 2]) -> u64;

    /// The open cells of the two diagonals through an open cell: both by row, then both by column.
    fn along_diagonals(&self, cell: [Bit; 2], waiting: [u64; 2]) -> [[u64; 2]; 2];
}

/// The cells that are open before any queen is placed.
pub(super) fn open_cells(board: &FreeBoard) -> impl Iterator<Item = Cell> {
    let size = board.rows.len();
    let cells = (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }));
    cells.filter(|cell| board.is_open(cell.row, cell.column))
}
