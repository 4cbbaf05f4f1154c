//! The squares and lines of a board, as the search numbers them: among the free ones only.

use crate::Square;

/// Where a free row meets a free column, each by its index among the free ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    #[inline]
    pub(super) fn lines(self) -> [FreeLine; 2] {
        [FreeLine::row(self.row), FreeLine::column(self.column)]
    }

    /// The cell of a square, where every row and column is free.
    pub fn of(square: Square) -> Self {
        Self { row: square.row as usize, column: square.column as usize }
    }

    /// The way back from [`Self::of`].
    pub fn square(self) -> Square {
        Square::new(self.row as u32, self.column as u32)
    }

    /// The cells in these columns, from the first free row down.
    pub fn in_first_rows(columns: &[usize]) -> Vec<Self> {
        columns.iter().enumerate().map(|(row, &column)| Self { row, column }).collect()
    }
}

/// A free row or column. Rows have the even numbers, and columns the odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FreeLine(pub usize);

impl FreeLine {
    #[inline]
    pub fn row(index: usize) -> Self {
        Self(2 * index)
    }

    #[inline]
    pub fn column(index: usize) -> Self {
        Self(2 * index + 1)
    }

    /// Its index among the rows, or among the columns.
    #[inline]
    pub fn index(self) -> usize {
        self.0 / 2
    }

    /// 0 for a row and 1 for a column.
    #[inline]
    pub fn axis(self) -> usize {
        self.0 % 2
    }

    #[inline]
    pub fn cell(self, across: usize) -> Cell {
        let pair = [self.index(), across];
        Cell { row: pair[self.axis()], column: pair[1 - self.axis()] }
    }
}
