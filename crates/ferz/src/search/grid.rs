//! What the search needs of a board.

use super::weights::{Urgency, Weights};

/// Where a free row meets a free column, each by its index among the free ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    #[inline]
    pub(super) fn lines(self) -> [Line; 2] {
        [Line::row(self.row), Line::column(self.column)]
    }

    /// The cells in these columns, from the first free row down.
    pub fn in_first_rows(columns: &[usize]) -> Vec<Self> {
        columns.iter().enumerate().map(|(row, &column)| Self { row, column }).collect()
    }
}

/// A free row or column. Rows have the even numbers, and columns the odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line(pub usize);

impl Line {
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

/// The open cells of a board, under queens that are lifted in the reverse of the order they came.
pub(crate) trait Grid: Clone + Send + Sync {
    /// The cells of one line that are still to be tried.
    type Untried: Clone + Send + Sync;

    /// The number of rows, and of columns.
    fn size(&self) -> usize;

    /// Roughly how many queens can be placed in a millisecond.
    fn pace(&self) -> u64;

    fn is_open(&self, cell: Cell) -> bool;

    /// Of the lines without a queen: any with no open cell, or else any with one, or else that
    /// with the least [`Weights::urgency`].
    fn most_urgent(&self, weights: &Weights) -> Urgency;

    /// Puts a queen on an open cell, and returns what [`Self::most_urgent`] now would.
    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency;

    /// Takes back the last queen, which is on `cell`.
    fn lift(&mut self, cell: Cell);

    /// The open cells of a line, from the `first`th cell on and round to the one before it.
    fn untried(&self, line: Line, first: usize) -> Self::Untried;

    /// The next of them. The queens must stand as they did for [`Self::untried`].
    fn next(&self, untried: &mut Self::Untried) -> Option<Cell>;
}
