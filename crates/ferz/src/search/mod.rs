//! The exact search: every free row and every free column needs one queen.
//!
//! It branches on the row or column with the fewest open squares, favouring those that have often
//! run empty. A line with none is a dead end, found long before row-by-row backtracking reaches it.

mod bits;
mod cell;
mod find;
mod narrow;
mod position;
mod random;
mod tree;
mod weights;
mod wide;

#[cfg(test)]
mod tests;

pub(crate) use bits::{Bits, Diagonals, members};
pub(crate) use cell::{Cell, FreeLine};
pub(crate) use find::find;
pub(crate) use narrow::{MAX_FREE_ROWS, Narrow};
pub(crate) use position::Position;
pub(crate) use random::Random;
pub(crate) use tree::{Outcome, Search};
pub(crate) use weights::{Urgency, Weights};
pub(crate) use wide::Wide;

use crate::Stop;
use crate::board::FreeBoard;
use crate::error::Poll;

/// The number of solutions that have queens on the cells of `prefix`.
pub(crate) fn count(board: &FreeBoard, prefix: &[Cell], poll: Poll) -> Result<u128, Stop> {
    let mut search = Search::new(Narrow::new(board), Random::new(0));
    search.start(prefix);
    let mut total = 0;
    search.for_each(poll, |_| total += 1)?;
    Ok(total)
}
