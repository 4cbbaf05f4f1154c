//! What the search needs of a board.

use super::cell::{Cell, FreeLine};
use super::weights::{Urgency, Weights};

/// The open cells of a board, under queens that are lifted in the reverse of the order they came.
pub(crate) trait Position: Clone + Send + Sync {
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
    fn untried(&self, line: FreeLine, first: usize) -> Self::Untried;

    /// The next of them. The queens must stand as they did for [`Self::untried`].
    fn next(&self, untried: &mut Self::Untried) -> Option<Cell>;
}
