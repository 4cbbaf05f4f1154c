//! A position under any rules. Each queen gets a fresh copy of the open squares.

use std::sync::Arc;

use super::{Grid, members};
use crate::Puzzle;
use crate::search::{Cell, FreeLine, Position, Urgency, Weights};

/// Every row is free, and the search places the given queens as it does any that is forced.
/// Regions are numbered as lines, after the rows and the columns.
#[derive(Clone)]
pub(crate) struct Open {
    grid: Arc<Grid>,
    /// The open squares with no queen placed, then after each queen.
    squares: Vec<u64>,
    /// The rows, the columns and the regions that have no queen.
    waiting: [u64; 3],
    queens: usize,
}

impl Open {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::new(Grid::of(puzzle))
    }

    pub fn new(grid: Grid) -> Self {
        let all = (0..grid.size).map(|it| 1u64 << it).sum();
        let waiting = [all, all, if grid.kinds() == 3 { all } else { 0 }];
        let squares = grid.open.repeat(grid.size + 1);
        Self { grid: grid.into(), squares, waiting, queens: 0 }
    }

    /// The open squares of each row.
    #[inline]
    pub fn rows(&self) -> &[u64] {
        &self.squares[self.queens * self.grid.size..][..self.grid.size]
    }

    #[inline]
    fn flip(&mut self, queen: Cell) {
        self.waiting[0] ^= 1 << queen.row;
        self.waiting[1] ^= 1 << queen.column;
        self.waiting[2] ^= self.grid.region_of(queen).map_or(0, |it| 1 << it);
    }
}

impl Position for Open {
    /// The next one is last.
    type Untried = Vec<Cell>;

    fn size(&self) -> usize {
        self.grid.size
    }

    fn pace(&self) -> u64 {
        1 << 11
    }

    fn is_open(&self, cell: Cell) -> bool {
        cell.row.max(cell.column) < self.size() && self.rows()[cell.row] >> cell.column & 1 == 1
    }

    fn most_urgent(&self, weights: &Weights) -> Urgency {
        let (mut counts, rows) = ([[0u16; 64]; 3], self.rows());
        for row in members(self.waiting[0]) {
            for column in members(rows[row]) {
                counts[0][row] += 1;
                counts[1][column] += 1;
                counts[2][self.grid.region_of(Cell { row, column }).unwrap_or(0)] += 1;
            }
        }
        let mut least = Urgency::SOLVED;
        for (kind, (first, step)) in [(0, 2), (1, 2), (2 * self.size(), 1)].into_iter().enumerate()
        {
            for index in members(self.waiting[kind]) {
                let line = FreeLine(first + step * index);
                least = least.min(weights.urgency(line, counts[kind][index].into()));
            }
        }
        least
    }

    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency {
        let size = self.size();
        let (before, after) = self.squares[self.queens * size..].split_at_mut(size);
        for (row, (before, after)) in before.iter().zip(after).enumerate() {
            *after = before & !self.grid.attacked(cell, row);
        }
        self.queens += 1;
        self.flip(cell);
        self.most_urgent(weights)
    }

    fn lift(&mut self, cell: Cell) {
        self.queens -= 1;
        self.flip(cell);
    }

    fn untried(&self, line: FreeLine, first: usize) -> Vec<Cell> {
        let region = line.0.checked_sub(2 * self.size());
        let (kind, index) = region.map_or((line.axis(), line.index()), |it| (2, it));
        let mut cells: Vec<_> = self.grid.cells(kind, index, self.rows()).collect();
        let turn = first * cells.len() / self.size();
        cells.rotate_left(turn);
        cells
    }

    fn next(&self, untried: &mut Vec<Cell>) -> Option<Cell> {
        untried.pop()
    }
}
