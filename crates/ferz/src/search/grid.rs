//! What the search needs of a board.

use super::weights::Weights;

/// Where a free row meets a free column, each by its index among the free ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// A cell of a line, where lines are the rows and then, from `first_column` on, the columns.
    #[inline]
    pub(super) fn on_line(line: usize, first_column: usize, across: usize) -> Self {
        match line.checked_sub(first_column) {
            None => Self { row: line, column: across },
            Some(column) => Self { row: across, column },
        }
    }

    /// The cells in these columns, from the first free row down.
    pub fn in_first_rows(columns: &[usize]) -> Vec<Self> {
        columns.iter().enumerate().map(|(row, &column)| Self { row, column }).collect()
    }
}

/// The open cells of a board, under queens that are lifted in the reverse of the order they came.
///
/// A *line* is a row or a column. A grid numbers its own lines, from 0 to `lines()`.
pub(crate) trait Grid: Clone + Send + Sync {
    /// The cells of one line that are still to be tried.
    type Untried: Clone + Send + Sync;

    /// The number of rows, and of columns.
    fn size(&self) -> usize;

    fn lines(&self) -> usize;

    /// Roughly how many queens can be placed in a millisecond.
    fn pace(&self) -> u64;

    fn is_open(&self, cell: Cell) -> bool;

    /// The least [`Weights::urgency`] among the lines without a queen.
    fn most_urgent(&self, weights: &Weights) -> Urgency;

    /// Puts a queen on an open cell, and returns what [`Self::most_urgent`] now would.
    fn place(&mut self, cell: Cell, weights: &Weights) -> Urgency;

    /// Takes back the last queen, which is on `cell`.
    fn lift(&mut self, cell: Cell);

    /// The open cells of a line, from the `first`th cell on and round to the one before it.
    fn untried(&self, line: usize, first: usize) -> Self::Untried;

    /// The next of them. The queens must stand as they did for [`Self::untried`].
    fn next(&self, untried: &mut Self::Untried) -> Option<Cell>;
}

/// A line's score above its number, so that one minimum picks the line to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Urgency(pub u64);

impl Urgency {
    pub const LINE_BITS: u32 = 16;

    /// Every line has its queen.
    pub const SOLVED: Self = Self(u64::MAX);

    pub fn line(self) -> usize {
        (self.0 % (1 << Self::LINE_BITS)) as usize
    }

    /// Whether the line has no open cell.
    pub fn is_dead_end(self) -> bool {
        self.0 >> Self::LINE_BITS == 0
    }
}
