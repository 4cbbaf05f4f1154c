//! What a player should do next: place a queen, or take back as few as will do.
//!
//! The fewest queens to take off leave the most that one solution can keep. So sets of the player's
//! queens are tried from the largest down, and the first that the exact search can complete is a
//! largest. A large, crowded board may have too many sets for that. The work is therefore counted
//! in steps, which need no clock, and when they run out the queens are kept greedily instead.

mod keeper;

#[cfg(test)]
mod tests;

use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::rules::{self, Open};
use crate::search::{MAX_FREE_ROWS, Narrow, Position};
use crate::{Puzzle, Result, Square};
use keeper::{Keeper, OutOfSteps};

/// The steps for the exact answer, and again for the greedy one: each about a second.
const STEPS: u64 = 8_000_000;

/// About how many times as long a step takes there, on a large board.
const SLOWER_UNDER_OTHER_RULES: u64 = 16;

const SIZE: Limit = Limit {
    what: "the size of a board for a hint",
    most: MAX_FREE_ROWS as u64,
    advice: "solving tells whether a larger one can be finished",
};

/// What [`hint`] tells a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The queens are a solution.
    Solved,
    /// The board can be finished, with a queen on this square.
    Place(Square),
    /// The board cannot be finished as it stands, and can be without these queens.
    Remove {
        /// One or more, the last to be placed first.
        queens: Vec<Square>,
        /// No fewer than this will do. Where it is the number of `queens`, they are a smallest
        /// set. It is less, but never 0, where that was too hard to settle.
        at_least: usize,
    },
    /// The puzzle has no solution, whatever is taken off.
    Impossible,
    /// It was too hard to tell whether the board can be finished.
    Unknown,
}

/// What to do next, for a player who has placed these queens, in this order, on a puzzle of up to
/// 64 rows under any rules. They may attack each other. The puzzle's given queens always stay.
///
/// It takes a second or two at most, on the caller's thread, and is the same on every platform.
///
/// ```
/// use ferz::{Hint, Puzzle, Square};
///
/// let (four, corner) = (Puzzle::new(4)?, Square::new(0, 0));
/// let stuck = ferz::hint(&four, &[corner, Square::new(1, 3)])?;
/// assert_eq!(stuck, Hint::Remove { queens: vec![corner], at_least: 1 });
/// assert_eq!(ferz::hint(&Puzzle::new(3)?, &[corner])?, Hint::Impossible);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, placed: &[Square]) -> Result<Hint> {
    hint_within(puzzle, placed, STEPS)
}

fn hint_within(puzzle: &Puzzle, placed: &[Square], steps: u64) -> Result<Hint> {
    SIZE.admit(puzzle.size().into())?;
    let mut own = Vec::new();
    for queen in placed {
        if !own.contains(&queen.on_board(puzzle.size())?) && !puzzle.queens().contains(queen) {
            own.push(*queen);
        }
    }
    let Some(classic) = Classic::of(puzzle) else {
        if rules::reason(puzzle).is_some() {
            return Ok(Hint::Impossible);
        }
        let all: Vec<_> = (0..puzzle.size()).collect();
        let keeper = Keeper::new(Open::of(puzzle), puzzle, [&all, &all], &own);
        return Ok(told_by(keeper, &own, steps / SLOWER_UNDER_OTHER_RULES));
    };
    Ok(FreeBoard::new(classic, SIZE)?.map_or(Hint::Impossible, |board| {
        let lines = [&board.rows[..], &board.columns];
        told_by(Keeper::new(Narrow::new(&board), puzzle, lines, &own), &own, steps)
    }))
}

fn told_by(mut keeper: Keeper<impl Position>, own: &[Square], steps: u64) -> Hint {
    let found = keeper.keep_most(steps).or_else(|OutOfSteps| keeper.keep_greedily(steps));
    let solution = match found {
        Ok(Some(solution)) => solution,
        Ok(None) => return Hint::Impossible,
        Err(OutOfSteps) => return Hint::Unknown,
    };
    let queens: Vec<_> = own.iter().rev().copied().filter(|it| !solution.contains(it)).collect();
    match own.len() - keeper.ceiling() {
        _ if queens.is_empty() => keeper.next_queen(&solution).map_or(Hint::Solved, Hint::Place),
        0 => Hint::Unknown,
        at_least => Hint::Remove { queens, at_least },
    }
}
