//! A board as it was found in a text.

use super::Position;
use crate::{Error, Placement, Puzzle, Result};

/// A board as it was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its queens.
    pub placement: Placement,
    /// Its rules, blocked squares and excluded diagonals, as a puzzle with no queen given.
    pub obstacles: Puzzle,
}

impl Board {
    pub(crate) fn new(line: u32, placement: Placement) -> Self {
        let obstacles = Puzzle::new(placement.size()).expect("a placement's size is a puzzle's");
        Self { line: line.into(), placement, obstacles }
    }

    /// The board of a text that must hold just one. `why` goes into the error for a second.
    pub(crate) fn only(mut boards: impl Iterator<Item = Result<Self>>, why: &str) -> Result<Self> {
        let board = boards.next().ok_or_else(|| Error::invalid("found no board"))??;
        let Some(Self { line, .. }) = boards.next().transpose()? else { return Ok(board) };
        let reason = format!("a second board starts here{why}; give one at a time");
        Err(Position::start_of(line as u32).error(reason))
    }

    /// The puzzle of finishing this board.
    pub fn into_puzzle(self) -> Result<Puzzle> {
        self.obstacles.with_queens(self.placement.queens())
    }

    /// All that this board is held to: its own obstacles, and any puzzle of its size.
    pub fn rules(&self, puzzle: Option<&Puzzle>) -> Result<Puzzle> {
        let own = self.obstacles.clone();
        if puzzle.is_some_and(Puzzle::is_classic) {
            own.require_classic("this puzzle's answer")?;
        }
        puzzle.into_iter().try_fold(own, Puzzle::with_all_of)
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
