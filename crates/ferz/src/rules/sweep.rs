//! Counts toroidal boards and superqueens row by row, with their attacks in a few shifting words.
//!
//! On an open board that visits more nodes than the search does, but each costs far less.

use crate::Stop;
use crate::error::Poll;

/// The rows below which the sweep ends too soon to ask whether it should go on.
const UNPOLLED_ROWS: usize = 12;

/// What the queens above attack in a row.
#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u64,
    left: u64,
    right: u64,
    /// By a knight's move, in this row and in the next.
    knights: [u64; 2],
}

/// The ways to fill these last rows of a board, each given by its open squares.
pub(super) fn count<const WRAPS: bool>(
    rows: &[u64],
    size: usize,
    poll: Poll,
) -> Result<u128, Stop> {
    polled::<WRAPS>(rows, Attacks::default(), size as u32 - 1, poll)
}

impl Attacks {
    #[inline(always)]
    fn leave(self, open: u64) -> u64 {
        open & !(self.columns | self.left | self.right | self.knights[0])
    }

    /// In the next row. `last` is the last column.
    #[inline(always)]
    fn after<const WRAPS: bool>(self, queen: u64, last: u32) -> Self {
        let (columns, left, right) = (self.columns | queen, self.left | queen, self.right | queen);
        if WRAPS {
            let (left, right) = (left << 1 | left >> last & 1, right >> 1 | (right & 1) << last);
            return Self { columns, left, right, knights: [0; 2] };
        }
        let knights = [self.knights[1] | queen << 2 | queen >> 2, queen << 1 | queen >> 1];
        Self { columns, left: left << 1, right: right >> 1, knights }
    }
}

fn polled<const WRAPS: bool>(
    rows: &[u64],
    attacks: Attacks,
    last: u32,
    poll: Poll,
) -> Result<u128, Stop> {
    let [first, rest @ ..] = rows else { return Ok(1) };
    let free = attacks.leave(*first);
    if rows.len() <= UNPOLLED_ROWS {
        return Ok(fill::<WRAPS>(free, rest, attacks, last).into());
    }
    poll()?;
    let below = |column: usize| {
        polled::<WRAPS>(rest, attacks.after::<WRAPS>(1u64 << column, last), last, poll)
    };
    super::members(free).map(below).sum()
}

fn fill<const WRAPS: bool>(mut free: u64, below: &[u64], attacks: Attacks, last: u32) -> u64 {
    let [next, rest @ ..] = below else { return free.count_ones().into() };
    let mut total = 0;
    while free != 0 {
        let after = attacks.after::<WRAPS>(free & free.wrapping_neg(), last);
        free &= free - 1;
        if after.leave(*next) != 0 {
            total += fill::<WRAPS>(after.leave(*next), rest, after, last);
        }
    }
    total
}
