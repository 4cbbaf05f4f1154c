//! Squares, and the diagonals through them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// A square of a board. Both numbers count from 0, and row 0 is at the top.
///
/// It converts to and from `(row, column)`, which is also its form in serde.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    /// The row, from the top.
    pub row: u32,
    /// The column, from the left.
    pub column: u32,
}

/// One of the `2n - 1` diagonals in each direction of a board of size `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// The squares with this value of `row + column`; drawn, it looks like `/`.
    Rising(u32),
    /// The squares with this value of `row - column + n - 1`; drawn, it looks like `\`.
    Falling(u32),
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Whether queens on these two squares share a row, a column or a diagonal.
    pub fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        self != other && (down == 0 || across == 0 || down == across)
    }

    /// The numbers of this square's row, column and two diagonals, each below twice the size.
    #[inline]
    pub(crate) fn lines(self, size: u32) -> [u32; 4] {
        let Self { row, column } = self;
        [row, column, row + column, row + (size - 1 - column)]
    }

    /// The two diagonals through this square, which must be on a board of this size.
    pub(crate) fn diagonals(self, size: u32) -> [Diagonal; 2] {
        let [_, _, rising, falling] = self.lines(size);
        [Diagonal::Rising(rising), Diagonal::Falling(falling)]
    }

    /// Refuses a square that is off a board of this size.
    pub(crate) fn on_board(self, size: u32) -> Result<Self> {
        if self.row < size && self.column < size {
            return Ok(self);
        }
        Err(Error::invalid(format!(
            "the square {self} is off a board of size {size} (rows and columns count from 0)"
        )))
    }
}

impl From<(u32, u32)> for Square {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl From<&Square> for Square {
    fn from(square: &Square) -> Self {
        *square
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.row, square.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}
