//! A position of up to 64 free rows, in which a set of rows or of columns is one word.
//!
//! A queen takes from each other row the cells in her column and on her two diagonals. Those are
//! three sets of rows, so a few operations bring the counts of all rows up to date, and likewise
//! for columns. Each queen gets a fresh copy of the counts, so lifting her needs no arithmetic.

mod attacks;
mod counts;
mod scattered;
mod shifted;

use super::cell::{Cell, FreeLine};
use super::members;
use super::position::Position;
use super::weights::{Urgency, Weights};
use crate::board::FreeBoard;
use attacks::{Attacks, Bit};
use counts::Counts;
use scattered::Scattered;
use shifted::Shifted;

/// The most free rows of a board whose solutions are counted or listed: a line is one word.
pub(crate) const MAX_FREE_ROWS: u32 = u64::BITS;

#[derive(Clone)]
enum Layout {
    Shifted(Shifted),
    Scattered(Scattered),
}

#[derive(Clone)]
pub(crate) struct Narrow {
    size: usize,
    layout: Layout,
    bit_of_index: [[u8; 64]; 2],
    index_of_bit: [[u8; 64]; 2],
    /// The rows without a queen, and such columns.
    waiting: [u64; 2],
    /// The counts of rows and of columns with no queen placed, then after each queen. Those of
    /// lines that are not waiting have no meaning.
    counts: Vec<[Counts; 2]>,
    queens: usize,
}

#[derive(Clone)]
pub(crate) struct Untried {
    line: FreeLine,
    /// The cells, turned so that the bit `first` comes first.
    cells: u64,
    first: u32,
}

impl Narrow {
    pub fn new(board: &FreeBoard) -> Self {
        let size = board.rows.len();
        assert!(size <= MAX_FREE_ROWS as usize, "a set of lines must fit in a word");
        let fits = board.puzzle().size() <= u64::BITS;
        let mut position = Self {
            size,
            layout: match fits {
                true => Layout::Shifted(Shifted::new(board)),
                false => Layout::Scattered(Scattered::new(board)),
            },
            bit_of_index: [[0; _]; 2],
            index_of_bit: [[0; _]; 2],
            waiting: [0; 2],
            counts: vec![Default::default(); size + 1],
            queens: 0,
        };
        for (axis, lines) in [&board.rows, &board.columns].into_iter().enumerate() {
            for (index, &place) in lines.iter().enumerate() {
                let bit = if fits { place as usize } else { index };
                position.bit_of_index[axis][index] = bit as u8;
                position.index_of_bit[axis][bit] = index as u8;
                position.waiting[axis] |= 1 << bit;
            }
        }
        for line in (0..2 * size).map(FreeLine) {
            let (bit, count) = (position.bit(line), position.cells(line).count_ones());
            position.counts[0][line.axis()].set(bit, count);
        }
        position
    }

    /// The columns of the open cells in a row that has no queen, in order.
    pub fn open_in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        members(self.cells(FreeLine::row(row))).map(|bit| self.line(1, bit).index())
    }

    #[inline(always)]
    fn bit(&self, line: FreeLine) -> Bit {
        usize::from(self.bit_of_index[line.axis()][line.index() % 64]) % 64
    }

    #[inline(always)]
    fn line(&self, axis: usize, bit: Bit) -> FreeLine {
        FreeLine(2 * usize::from(self.index_of_bit[axis][bit % 64]) + axis)
    }

    #[inline(always)]
    fn cells(&self, line: FreeLine) -> u64 {
        match &self.layout {
            Layout::Shifted(it) => it.along_line(line.axis(), self.bit(line), self.waiting),
            Layout::Scattered(it) => it.along_line(line.axis(), self.bit(line), self.waiting),
        }
    }

    #[inline(always)]
    fn flip(&mut self, queen: [Bit; 2]) {
        self.waiting = [0, 1].map(|axis| self.waiting[axis] ^ 1 << queen[axis]);
        match &mut self.layout {
            Layout::Shifted(it) => it.flip(queen),
            Layout::Scattered(it) => it.flip(queen),
        }
    }

    /// The waiting rows that have this many open cells, and such columns.
    #[inline(always)]
    fn lines_with(&self, cells: u32) -> [u64; 2] {
        [0, 1].map(|axis| self.counts[self.queens][axis].equal_to(cells) & self.waiting[axis])
    }

    /// The most urgent line when each has two cells or more.
    fn best_choice(&self, weights: &Weights) -> Urgency {
        let mut least = Urgency::SOLVED;
        for cells in 2..=self.size as u32 {
            if weights.floor(cells) > least {
                break;
            }
            for (axis, lines) in self.lines_with(cells).into_iter().enumerate() {
                let urgency = |bit| weights.urgency(self.line(axis, bit), cells);
                least = members(lines).map(urgency).fold(least, Urgency::min);
            }
        }
        least
    }
}

impl Position for Narrow {
    type Untried = Untried;

    fn size(&self) -> usize {
        self.size
    }

    fn pace(&self) -> u64 {
        1 << 15
    }

    fn is_open(&self, cell: Cell) -> bool {
        let [row, column] = cell.lines();
        cell.row.max(cell.column) < self.size
            && self.waiting[0] >> self.bit(row) & self.cells(row) >> self.bit(column) & 1 == 1
    }

    #[inline(always)]
    fn most_urgent(&self, weights: &Weights) -> Urgency {
        for cells in [0, 1] {
            let [rows, columns] = self.lines_with(cells);
            if rows | columns != 0 {
                let (axis, lines) = if rows != 0 { (0, rows) } else { (1, columns) };
                return Urgency::without_choice(
                    self.line(axis, lines.trailing_zeros() as Bit),
                    cells,
                );
            }
        }
        self.best_choice(weights)
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency {
        let queen = cell.lines().map(|line| self.bit(line));
        let closed = match &self.layout {
            Layout::Shifted(it) => closed_by(queen, it, self.waiting),
            Layout::Scattered(it) => closed_by(queen, it, self.waiting),
        };
        let [rows, columns] = self.counts[self.queens];
        self.queens += 1;
        self.counts[self.queens] = [rows.less(closed[0]), columns.less(closed[1])];
        self.flip(queen);
        self.most_urgent(weights)
    }

    #[inline(always)]
    fn lift(&mut self, cell: Cell) {
        self.flip(cell.lines().map(|line| self.bit(line)));
        self.queens -= 1;
    }

    #[inline(always)]
    fn untried(&self, line: FreeLine, first: usize) -> Untried {
        let first = self.bit_of_index[1 - line.axis()][first].into();
        Untried { line, cells: self.cells(line).rotate_right(first), first }
    }

    #[inline]
    fn next(&self, Untried { line, cells, first }: &mut Untried) -> Option<Cell> {
        let bit = members(*cells).next()? + *first as usize;
        *cells &= *cells - 1;
        Some(line.cell(self.line(1 - line.axis(), bit).index()))
    }
}

/// The rows that lose a cell to a new queen's column and to each of her diagonals, then the
/// columns that lose one to her row and diagonals.
#[inline(always)]
fn closed_by(queen: [Bit; 2], board: &impl Attacks, waiting: [u64; 2]) -> [[u64; 3]; 2] {
    let [by_row, by_column] = board.along_diagonals(queen, waiting);
    [
        [board.along_line(1, queen[1], waiting), by_row[0], by_row[1]],
        [board.along_line(0, queen[0], waiting), by_column[0], by_column[1]],
    ]
}
