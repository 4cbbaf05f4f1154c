//! Queens on a board, with no promise about them.

use crate::{Puzzle, Result, Solution, Square};

/// Any queens on a board: they may be too few, or attack each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    size: u32,
    queens: Vec<Square>,
}

impl Placement {
    /// Queens on these squares. A square named twice holds one queen.
    pub fn new(size: u32, queens: impl IntoIterator<Item = Square>) -> Result<Self> {
        Puzzle::new(size)?;
        let mut placement = Self { size, queens: Vec::new() };
        super::puzzle::add_squares(&mut placement.queens, queens, size)?;
        Ok(placement)
    }

    /// As [`Placement::new`], with no copy of what may be a hundred million queens.
    pub(crate) fn from_squares(size: u32, mut queens: Vec<Square>) -> Result<Self> {
        Puzzle::new(size)?;
        queens.iter().try_for_each(|queen| queen.on_board(size).map(drop))?;
        super::puzzle::add_squares(&mut queens, [], size)?;
        Ok(Self { size, queens })
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens, row by row and from left to right.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }
}

impl From<&Solution> for Placement {
    fn from(solution: &Solution) -> Self {
        Self { size: solution.size(), queens: solution.queens().collect() }
    }
}
