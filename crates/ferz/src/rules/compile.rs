//! From a puzzle to its grid, and what can be said of it with no search.

use super::Grid;
use crate::board::Rules;
use crate::search::Cell;
use crate::{Line, Puzzle, Reason, Solution};

impl Grid {
    /// The puzzle must have at most 64 rows, as it has under any rules but the classic.
    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        assert!(size <= u64::BITS, "a row must fit in a word");
        let reaches = |down, across| puzzle.rules().reaches(down as u32, across as u32, size);
        let mut grid = Self::new(size as usize, puzzle.regions().is_some(), reaches);
        for square in puzzle.squares() {
            grid.open[square.row as usize] |= u64::from(!puzzle.forbids(square)) << square.column;
            puzzle.regions().inspect(|it| grid.set_region(Cell::of(square), it.of(square)));
        }
        for queen in puzzle.queens().iter().copied().map(Cell::of) {
            for row in 0..grid.size {
                grid.open[row] &=
                    !grid.attacked(queen, row) | u64::from(row == queen.row) << queen.column;
            }
        }
        grid
    }
}

/// Why a puzzle under other rules has no solution, where its given queens do not conflict.
pub(crate) fn reason(puzzle: &Puzzle) -> Option<Reason> {
    let (size, grid) = (puzzle.size(), Grid::of(puzzle));
    if puzzle.rules() == Rules::Toroidal
        && size > 0
        && (size.is_multiple_of(2) || size.is_multiple_of(3))
    {
        return Some(Reason::TorusSize);
    }
    let empty = |kind| (0..grid.size).find(|&it| grid.cells(kind, it, &grid.open).next().is_none());
    let line =
        empty(0).map(|it| Line::Row(it as u32)).or(empty(1).map(|it| Line::Column(it as u32)));
    let region = || Some(Reason::EmptyRegion(puzzle.regions()?.names()[empty(2)?].clone()));
    line.map(Reason::EmptyLine).or_else(region)
}

/// A solution in which each queen is the same step on from the last, round the edge. A large torus
/// has these, and its others take a search very long to find.
pub(crate) fn linear_solution(puzzle: &Puzzle) -> Option<Solution> {
    let (size, open) = (puzzle.size(), Grid::of(puzzle).open);
    let columns = |(step, first)| (0..size).map(move |row| (first + step * row) % size);
    let lines = (2..size).flat_map(|step| (0..size).map(move |first| (step, first)));
    let fits = |line: &_| columns(*line).zip(&open).all(|(column, open)| open >> column & 1 == 1);
    let mut boards = lines.filter(fits).map(|line| Solution::trusted(columns(line).collect()));
    boards.find(|it| it.queens().all(|a| it.queens().all(|b| !puzzle.attacks(a, b))))
}
