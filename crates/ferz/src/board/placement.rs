//! Queens on a board, with no promise about them.

use crate::{Puzzle, Result, Solution, Square};

/// Any queens on a board: they may be too few, or attack each other.
///
/// ```
/// use ferz::{Placement, Solution, Verdict};
///
/// let mine = Placement::from_columns(&[1, 3, 0, 2])?;
/// assert_eq!(ferz::check(&mine).verdict, Verdict::Valid);
/// let solution = Solution::try_from(&mine)?;
/// assert_eq!(Placement::from(&solution), mine);
/// # Ok::<(), ferz::Error>(())
/// ```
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

    /// A queen in each row, in these columns.
    pub fn from_columns(columns: &[u32]) -> Result<Self> {
        let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column));
        Self::new(columns.len().try_into().unwrap_or(u32::MAX), queens)
    }

    /// As [`Placement::new`], with no copy of what may be a hundred million queens.
    pub(crate) fn from_squares(size: u32, mut queens: Vec<Square>) -> Result<Self> {
        Puzzle::new(size)?;
        queens.iter().try_for_each(|queen| queen.on_board(size).map(drop))?;
        super::puzzle::add_squares(&mut queens, [], size)?;
        Ok(Self { size, queens })
    }

    /// For code that has just put these queens on the board, in order and each once.
    pub(crate) fn trusted(size: u32, queens: Vec<Square>) -> Self {
        Self { size, queens }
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

/// The given queens.
impl From<&Puzzle> for Placement {
    fn from(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), queens: puzzle.queens().to_vec() }
    }
}
