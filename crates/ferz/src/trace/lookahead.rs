//! Forward checking's memory: how many safe squares each empty line has left.
//!
//! A queen attacks at most three squares of another line, so the numbers are kept up to date at
//! that cost. The method is from Haralick and Elliott, "Increasing tree search efficiency for
//! constraint satisfaction problems" (1980), as is taking the line with the fewest squares first.

use super::free_lines::FreeLines;
use super::queens::Queens;
use crate::Square;

#[derive(Clone, Debug, Default)]
pub(super) struct Lookahead {
    /// For each free line, in order. A line keeps its number while a queen stands on it.
    safe: Vec<u32>,
}

impl Lookahead {
    pub fn new(board: &FreeLines) -> Self {
        let safe = board.lines.iter().map(|&line| board.open_squares(line).count() as u32);
        Self { safe: safe.collect() }
    }

    /// Each empty line in order, with its number of safe squares.
    pub fn empty_lines(
        &self,
        board: &FreeLines,
        queens: &Queens,
    ) -> impl Iterator<Item = (u32, u32)> {
        let lines = board.lines.iter().copied().zip(self.safe.iter().copied());
        lines.filter(|&(line, _)| !queens.fill(board.line(line)))
    }

    /// Takes in the latest queen. Gives the squares that it crosses out, and how many were tested.
    pub fn cross_out(&mut self, board: &FreeLines, queens: &Queens) -> (Vec<Square>, u64) {
        let mut crossed = Vec::new();
        let tested = for_each_lost_square(board, queens, |index, square| {
            self.safe[index] -= 1;
            crossed.push(square);
        });
        (crossed, tested)
    }

    /// Undoes [`Self::cross_out`], before the latest queen leaves its square.
    pub fn restore(&mut self, board: &FreeLines, queens: &Queens) {
        for_each_lost_square(board, queens, |index, _| self.safe[index] += 1);
    }
}

/// Visits each square of an empty line that would be safe but for the latest queen, with the index
/// of that line. Returns the number of squares tested.
fn for_each_lost_square(
    board: &FreeLines,
    queens: &Queens,
    mut visit: impl FnMut(usize, Square),
) -> u64 {
    let Some((&latest, others)) = queens.as_slice().split_last() else { return 0 };
    let ((own_line, along), mut tested) = (board.locate(latest), 0);
    let is_empty = |&(_, &line): &(usize, &u32)| !queens.fill(board.line(line));
    for (index, &line) in board.lines.iter().enumerate().filter(is_empty) {
        let distance = line.abs_diff(own_line);
        let attacked = [along.checked_sub(distance), Some(along), Some(along + distance)];
        for along in attacked.into_iter().flatten().filter(|&it| it < board.size()) {
            let square = board.square(line, along);
            tested += 1;
            if !board.puzzle.forbids(square) && queens.attacker(square, others.len()).is_none() {
                visit(index, square);
            }
        }
    }
    tested
}
