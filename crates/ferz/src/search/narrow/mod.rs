//! A grid of up to 64 free rows, in which the open cells of a line are the bits of one word.
//!
//! Each queen gets a fresh copy of every line, so lifting her costs nothing. Free rows need not be
//! next to each other, so the cells of each diagonal come from a table and not from a shift.

mod kernel;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::MAX_FREE_ROWS;
use super::grid::{Cell, Grid, Line};
use super::weights::{Urgency, Weights};
use crate::board::FreeBoard;
pub(crate) use kernel::Kernel;
use kernel::{Block, LANES, Move, word, word_mut};

#[derive(Clone)]
pub(crate) struct Narrow {
    size: usize,
    /// A bit for each row without a queen, and for each such column.
    waiting: [u64; 2],
    /// The open cells of every line: one *sheet* with no queen placed, then one for each queen.
    sheets: Vec<Block>,
    blocks_per_sheet: usize,
    /// Where the sheet of the last queen starts.
    top: usize,
    diagonals: Arc<DiagonalCells>,
    kernel: Kernel,
}

struct DiagonalCells {
    /// A sheet of the cells of each diagonal. Those with one cell share the first, which is empty.
    sheets: Vec<Block>,
    /// Where the sheets of each cell's two diagonals start, row by row. Only a diagonal with two
    /// cells has a sheet, so there are at most 4,096 of 8 blocks each.
    through: Vec<[u16; 2]>,
}

#[derive(Clone)]
pub(crate) struct Untried {
    line: Line,
    /// The cells, turned so that bit 0 is cell `first`.
    cells: u64,
    first: u32,
}

impl Narrow {
    pub fn new(board: &FreeBoard) -> Self {
        Self::with_kernel(board, Kernel::best())
    }

    pub fn with_kernel(board: &FreeBoard, kernel: Kernel) -> Self {
        let size = board.rows.len();
        assert!(size <= MAX_FREE_ROWS as usize, "a line must fit in a word");
        let cells = (0..size).flat_map(|row| (0..size).map(move |column| Cell { row, column }));
        let open: Vec<_> = cells.filter(|cell| board.is_open(cell.row, cell.column)).collect();
        let mut sheets = sheet(&open, size);
        let blocks_per_sheet = sheets.len();
        sheets.resize(blocks_per_sheet * (size + 1), Block::default());
        let waiting = [((1u128 << size) - 1) as u64; 2];
        let diagonals = Arc::new(DiagonalCells::new(board, &open));
        Self { size, waiting, sheets, blocks_per_sheet, top: 0, diagonals, kernel }
    }

    /// A bit for each open cell of a row that has no queen.
    pub fn open_in_row(&self, row: usize) -> u64 {
        self.cells(Line::row(row))
    }

    #[inline]
    fn cells(&self, line: Line) -> u64 {
        word(&self.sheets[self.top..], line)
    }

    fn is_waiting(&self, line: Line) -> bool {
        self.waiting[line.axis()] >> line.index() & 1 == 1
    }

    #[inline]
    fn flip(&mut self, queen: Cell) {
        self.waiting[0] ^= 1 << queen.row;
        self.waiting[1] ^= 1 << queen.column;
    }
}

/// The lines of a board on which just these cells are open.
fn sheet(cells: &[Cell], size: usize) -> Vec<Block> {
    let mut sheet = vec![Block::default(); size.div_ceil(LANES)];
    for cell in cells {
        *word_mut(&mut sheet, Line::row(cell.row)) |= 1 << cell.column;
        *word_mut(&mut sheet, Line::column(cell.column)) |= 1 << cell.row;
    }
    sheet
}

impl DiagonalCells {
    fn new(board: &FreeBoard, open: &[Cell]) -> Self {
        let mut cells_on = BTreeMap::<_, Vec<Cell>>::new();
        for &cell in open {
            let diagonals = board.square(cell.row, cell.column).diagonals(board.puzzle().size());
            for key in diagonals.into_iter().enumerate() {
                cells_on.entry(key).or_default().push(cell);
            }
        }
        let size = board.rows.len();
        let (mut sheets, mut through) = (sheet(&[], size), vec![[0; 2]; size * size]);
        for ((direction, _), cells) in cells_on.iter().filter(|(_, cells)| cells.len() > 1) {
            for cell in cells {
                through[cell.row * size + cell.column][*direction] = sheets.len() as u16;
            }
            sheets.extend(sheet(cells, size));
        }
        Self { sheets, through }
    }
}

impl Grid for Narrow {
    type Untried = Untried;

    fn size(&self) -> usize {
        self.size
    }

    fn pace(&self) -> u64 {
        1 << 15
    }

    fn is_open(&self, cell: Cell) -> bool {
        cell.row.max(cell.column) < self.size
            && self.is_waiting(Line::row(cell.row))
            && self.open_in_row(cell.row) >> cell.column & 1 == 1
    }

    fn most_urgent(&self, weights: &Weights) -> Urgency {
        let waiting = (0..2 * self.size).map(Line).filter(|&line| self.is_waiting(line));
        let urgency = |line| weights.urgency(line, self.cells(line).count_ones());
        waiting.map(urgency).min().unwrap_or(Urgency::SOLVED)
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency {
        let blocks = self.blocks_per_sheet;
        self.flip(cell);
        let (before, after) = self.sheets[self.top..][..2 * blocks].split_at_mut(blocks);
        self.top += blocks;
        if self.waiting[0] == 0 {
            return Urgency::SOLVED;
        }
        let diagonals = self.diagonals.through[cell.row * self.size + cell.column]
            .map(|start| &self.diagonals.sheets[start.into()..][..blocks]);
        self.kernel.apply(Move { cell, diagonals, waiting: self.waiting, before, after, weights })
    }

    #[inline]
    fn lift(&mut self, cell: Cell) {
        self.flip(cell);
        self.top -= self.blocks_per_sheet;
    }

    #[inline]
    fn untried(&self, line: Line, first: usize) -> Untried {
        Untried { line, cells: self.cells(line).rotate_right(first as u32), first: first as u32 }
    }

    #[inline]
    fn next(&self, untried: &mut Untried) -> Option<Cell> {
        if untried.cells == 0 {
            return None;
        }
        let across = (untried.cells.trailing_zeros() + untried.first) % u64::BITS;
        untried.cells &= untried.cells - 1;
        Some(untried.line.cell(across as usize))
    }
}
