//! A grid of up to 64 free rows, in which the open cells of a line are the bits of one word.
//!
//! Each queen gets a fresh copy of every line, so lifting her costs nothing. Free rows need not be
//! next to each other, so the cells of each diagonal come from a table and not from a shift.

mod kernel;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::MAX_FREE_ROWS;
use super::grid::{Cell, Grid, Urgency};
use super::weights::Weights;
use crate::board::FreeBoard;
pub(crate) use kernel::Kernel;
use kernel::{Block, LANES, Move, word};

/// Lines are the rows and then, from `half` on, the columns.
#[derive(Clone)]
pub(crate) struct Narrow {
    size: usize,
    /// The size, rounded up to whole blocks.
    half: usize,
    /// A bit for each line without a queen.
    waiting: u128,
    /// The open cells of every line: one sheet with no queen placed, then one for each queen.
    sheets: Vec<Block>,
    /// Where the sheet of the last queen starts.
    top: usize,
    diagonals: Arc<DiagonalCells>,
    kernel: Kernel,
}

struct DiagonalCells {
    /// A sheet of the cells of each diagonal. Those with one cell share the first, which is empty.
    sheets: Vec<Block>,
    /// Where the sheets of each cell's two diagonals start, row by row.
    through: Vec<[u32; 2]>,
}

#[derive(Clone)]
pub(crate) struct Untried {
    line: usize,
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
        let half = size.next_multiple_of(LANES);
        let cells = (0..size).flat_map(|row| (0..size).map(move |column| Cell { row, column }));
        let open: Vec<_> = cells.filter(|cell| board.is_open(cell.row, cell.column)).collect();
        let mut sheets = sheet(&open, half);
        sheets.resize(sheets.len() * (size + 1), Block::default());
        let rows = (1u128 << size) - 1;
        let diagonals = Arc::new(DiagonalCells::new(board, &open, half));
        Self { size, half, waiting: rows | rows << half, sheets, top: 0, diagonals, kernel }
    }

    /// The open cells of a line that has no queen.
    #[inline]
    pub fn cells(&self, line: usize) -> u64 {
        word(&self.sheets[self.top..], line)
    }

    #[inline]
    fn blocks_per_sheet(&self) -> usize {
        2 * self.half / LANES
    }

    #[inline]
    fn lines_through(&self, cell: Cell) -> u128 {
        1 << cell.row | 1 << (self.half + cell.column)
    }
}

/// The lines of a board on which just these cells are open.
fn sheet(cells: &[Cell], half: usize) -> Vec<Block> {
    let mut sheet = vec![Block::default(); 2 * half / LANES];
    for &Cell { row, column } in cells {
        for (line, bit) in [(row, column), (half + column, row)] {
            sheet[line / LANES].0[line % LANES] |= 1 << bit;
        }
    }
    sheet
}

impl DiagonalCells {
    fn new(board: &FreeBoard, open: &[Cell], half: usize) -> Self {
        let mut cells_on = BTreeMap::<_, Vec<Cell>>::new();
        for &cell in open {
            let diagonals = board.square(cell.row, cell.column).diagonals(board.puzzle().size());
            for key in diagonals.into_iter().enumerate() {
                cells_on.entry(key).or_default().push(cell);
            }
        }
        let size = board.rows.len();
        let (mut sheets, mut through) = (sheet(&[], half), vec![[0; 2]; size * size]);
        for ((direction, _), cells) in cells_on.iter().filter(|(_, cells)| cells.len() > 1) {
            for cell in cells {
                through[cell.row * size + cell.column][*direction] = sheets.len() as u32;
            }
            sheets.extend(sheet(cells, half));
        }
        Self { sheets, through }
    }
}

impl Grid for Narrow {
    type Untried = Untried;

    fn size(&self) -> usize {
        self.size
    }

    fn lines(&self) -> usize {
        2 * self.half
    }

    fn pace(&self) -> u64 {
        1 << 15
    }

    fn is_open(&self, cell: Cell) -> bool {
        cell.row.max(cell.column) < self.size
            && self.waiting >> cell.row & 1 == 1
            && self.cells(cell.row) >> cell.column & 1 == 1
    }

    fn most_urgent(&self, weights: &Weights) -> Urgency {
        let waiting = (0..self.lines()).filter(|line| self.waiting >> line & 1 == 1);
        let urgency = |line| weights.urgency(line, self.cells(line).count_ones().into());
        waiting.map(urgency).min().unwrap_or(Urgency::SOLVED)
    }

    #[inline]
    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency {
        let blocks = self.blocks_per_sheet();
        self.waiting ^= self.lines_through(cell);
        let (before, after) = self.sheets[self.top..][..2 * blocks].split_at_mut(blocks);
        self.top += blocks;
        let diagonals = self.diagonals.through[cell.row * self.size + cell.column]
            .map(|start| &self.diagonals.sheets[start as usize..][..blocks]);
        self.kernel.apply(Move { cell, diagonals, waiting: self.waiting, before, after, weights })
    }

    #[inline]
    fn lift(&mut self, cell: Cell) {
        self.waiting ^= self.lines_through(cell);
        self.top -= self.blocks_per_sheet();
    }

    #[inline]
    fn untried(&self, line: usize, first: usize) -> Untried {
        Untried { line, cells: self.cells(line).rotate_right(first as u32), first: first as u32 }
    }

    #[inline]
    fn next(&self, untried: &mut Untried) -> Option<Cell> {
        if untried.cells == 0 {
            return None;
        }
        let across = ((untried.cells.trailing_zeros() + untried.first) % u64::BITS) as usize;
        untried.cells &= untried.cells - 1;
        Some(Cell::on_line(untried.line, self.half, across))
    }
}
