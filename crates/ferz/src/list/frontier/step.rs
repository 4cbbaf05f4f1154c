//! One step of the frontier, written once for every width of vector.

use super::boards::{Board, Boards};
use crate::simd::Simd;

/// What a step needs to know about its row.
pub(super) struct Row {
    /// The columns that the subtree has to fill.
    pub columns: u32,
    pub digit_of_column: [u32; 32],
    /// Where the row's digit goes in a key.
    pub key_shift: u32,
    pub later: Vec<Later>,
}

/// A free row further down.
pub(super) struct Later {
    pub gap: u32,
    /// The columns that it may take.
    pub open: u32,
}

/// Gives each board of the top run a queen on its first safe square. A board that has more squares
/// stays. A new board goes to `children` unless a later row or column is left with no square.
#[inline(always)]
pub(super) fn step<S: Simd>(simd: S, row: &Row, parents: &mut Boards, children: &mut Boards) {
    let run = parents.top_run();
    let (mut kept, mut born) = (run.start, children.len);
    for index in run.clone().step_by(S::WORD_LANES) {
        let live = (1 << (run.end - index).min(S::WORD_LANES)) - 1;
        let mut board = [simd.splat(0); 6];
        for (values, field) in board.iter_mut().zip(&parents.fields) {
            *values = simd.load(&field[index..]);
        }
        let queen = simd.lowest_bit(board[0]);
        board[0] = simd.and_not(board[0], queen);
        kept += store(simd, parents, kept, board, live & simd.nonzero(board[0]));
        let (child, viable) = place(simd, row, board, queen);
        born += store(simd, children, born, child, live & viable);
    }
    (parents.len, children.len) = (kept, born);
}

/// The boards with one more queen, and a bit for each that may yet be finished.
#[inline(always)]
fn place<S: Simd>(
    simd: S,
    row: &Row,
    board: Board<S::Words>,
    queen: S::Words,
) -> (Board<S::Words>, u32) {
    let [_, columns, rising, falling, high, low] = board;
    let columns = simd.or(columns, queen);
    let (rising, falling) = (simd.or(rising, queen), simd.or(falling, queen));
    let (mut safe, mut fewest, mut covered) = (simd.splat(1), simd.splat(1), columns);
    for &Later { gap, open } in row.later.iter().rev() {
        let diagonals = simd.or(simd.shift_right(rising, gap), simd.shift_left(falling, gap));
        safe = simd.and_not(simd.splat(open), simd.or(columns, diagonals));
        (fewest, covered) = (simd.min(fewest, safe), simd.or(covered, safe));
    }
    let uncovered = simd.and_not(simd.splat(row.columns), covered);
    let viable = simd.nonzero(fewest) & !simd.nonzero(uncovered);

    let digit = simd.look_up(&row.digit_of_column, queen);
    // A shift of 32 or more gives 0, so the digit lands in just one half of the key.
    let high = simd.or(high, simd.shift_left(digit, row.key_shift.wrapping_sub(32)));
    let low = simd.or(low, simd.shift_left(digit, row.key_shift));
    let gap = row.later.first().map_or(0, |next| next.gap);
    let (rising, falling) = (simd.shift_right(rising, gap), simd.shift_left(falling, gap));
    ([safe, columns, rising, falling, high, low], viable)
}

/// Stores at `index` the boards whose bit is in `keep`, and returns how many they are.
#[inline(always)]
fn store<S: Simd>(
    simd: S,
    stack: &mut Boards,
    index: usize,
    boards: Board<S::Words>,
    keep: u32,
) -> usize {
    for (field, values) in stack.fields.iter_mut().zip(boards) {
        simd.store(simd.pack(values, keep), &mut field[index..]);
    }
    keep.count_ones() as usize
}
