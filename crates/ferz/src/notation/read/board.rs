//! A board as it was found in a text.

use crate::{Placement, Puzzle, Report, Result, check_against};

/// A board as it was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its queens.
    pub placement: Placement,
    /// Its blocked squares and excluded diagonals, as a puzzle with no queen given.
    pub obstacles: Puzzle,
}

impl Board {
    pub(super) fn new(line: u32, placement: Placement) -> Self {
        let obstacles = Puzzle::new(placement.size()).expect("a placement's size is a puzzle's");
        Self { line: line.into(), placement, obstacles }
    }

    /// The puzzle of finishing this board.
    pub fn into_puzzle(self) -> Result<Puzzle> {
        self.obstacles.with_queens(self.placement.queens().iter().copied())
    }

    /// All that this board is held to: its own obstacles, and any puzzle of its size.
    pub fn rules(&self, puzzle: Option<&Puzzle>) -> Result<Puzzle> {
        let own = self.obstacles.clone();
        puzzle.into_iter().try_fold(own, Puzzle::with_all_of)
    }

    /// Judges the queens by those [rules](Self::rules).
    ///
    /// ```
    /// let (board, _) = ferz::Board::read_one("&".as_bytes(), Default::default())?;
    /// assert_eq!(board.check(None)?.blocked, [ferz::Square::new(0, 0)]);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn check(&self, puzzle: Option<&Puzzle>) -> Result<Report> {
        match puzzle {
            None => check_against(&self.placement, &self.obstacles),
            Some(puzzle) if self.obstacles.is_empty() => check_against(&self.placement, puzzle),
            Some(_) => check_against(&self.placement, &self.rules(puzzle)?),
        }
    }
}

/// A board on line 1, with no obstacles.
impl From<Placement> for Board {
    fn from(placement: Placement) -> Self {
        Self::new(1, placement)
    }
}

/// The given queens, apart from the rest of the puzzle.
impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        Self { line: 1, placement: puzzle.into(), obstacles: puzzle.without_queens() }
    }
}
