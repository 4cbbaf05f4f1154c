//! A solution's position in the lexicographic list, and the solution at a position.
//!
//! The solutions before a given one first differ from it in some row, where their queen stands
//! further left. So its rank is a sum of counts, one for each row: the rows above are given, and
//! that row is blocked from its own queen on. The way back searches among the same counts.

use std::ops::Range;

use crate::board::{Classic, FreeBoard};
use crate::count::{Counter, Series, WHOLE};
use crate::error::Limit;
use crate::plan::Plan;
use crate::rules::Grid;
use crate::search::members;
use crate::{
    Placement, Puzzle, Report, Result, Run, Solution, Square, Verdict, check_against, list,
};

const FREE_ROWS: Limit = Limit {
    what: "the number of free rows to rank",
    most: Plan::MAX_FREE_ROWS as u64,
    advice: "a larger board is ranked among the solutions of a puzzle that gives most of its queens",
};

/// Where boards stand in the list of a puzzle's solutions.
#[derive(Clone, Debug)]
pub struct Request {
    /// The puzzle whose list is meant.
    pub puzzle: Puzzle,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
pub enum Answer {
    /// This many solutions come before the board.
    Position(u128),
    /// The board is not in the list, for this reason.
    NoSolution(Report),
}

impl Request {
    /// Checks a board, and ranks it if it is a solution.
    pub fn answer(&self, board: &Placement, run: &Run) -> Result<Answer> {
        let report = check_against(board, &self.puzzle)?;
        let position = match report.verdict {
            Verdict::Valid => {
                let columns = board.queens().iter().map(|it| it.column).collect();
                rank(&self.puzzle, &Solution::trusted(columns), run)?
            }
            _ => None,
        };
        Ok(position.map_or(Answer::NoSolution(report), Answer::Position))
    }
}

/// What stands at a position in the list of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// This solution.
    Solution(Solution),
    /// Nothing, since the list is too short.
    PastEnd {
        /// The length of the list.
        count: u128,
    },
}

/// How many of a puzzle's solutions come before this one, or `None` if it is not one of them.
///
/// ```
/// use ferz::{Puzzle, Run, Unranked};
///
/// let (eight, run) = (Puzzle::new(8)?, Run::new());
/// let last = ferz::solutions(&eight)?.last().unwrap();
/// assert_eq!(ferz::rank(&eight, &last, &run)?, Some(91));
/// assert_eq!(ferz::unrank(&eight, 91, &run)?, Unranked::Solution(last));
/// assert_eq!(ferz::unrank(&eight, 92, &run)?, Unranked::PastEnd { count: 92 });
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn rank(puzzle: &Puzzle, solution: &Solution, run: &Run) -> Result<Option<u128>> {
    let holds = |square: &Square| solution.columns()[square.row as usize] == square.column;
    if check_against(solution, puzzle)?.verdict != Verdict::Valid {
        return Ok(None);
    }
    let options = default_options()?;
    let series = Series::new(&options, run, Some(WHOLE));
    let (mut rest, mut rank, mut work_left) = (puzzle.clone(), 0, WHOLE);
    while let Some(row) = TopRow::of(&rest)? {
        let own = row.open.iter().position(holds).expect("a solution's queen is on an open square");
        if own > 0 {
            // Each count takes about a quarter of the time of the one before.
            rank += series.count(&row.confined_to(0..own)?, work_left / 4 * 3)?;
            work_left /= 4;
        }
        rest = row.confined_to(own..own + 1)?;
    }
    Ok(Some(rank))
}

/// The solution that this many others come before. It is the inverse of [`rank()`].
///
/// Only as much of the list is counted as it takes to pass the position, so an early one is quick
/// to find even where the whole count is out of reach.
pub fn unrank(puzzle: &Puzzle, position: u128, run: &Run) -> Result<Unranked> {
    let options = default_options()?;
    let series = Series::new(&options, run, None);
    let Some(first) = list::Request::default().answer(puzzle, run)?.listing.next().transpose()?
    else {
        return Ok(Unranked::PastEnd { count: 0 });
    };
    locate(puzzle, &first, position, &|part| series.count(part, 0))
}

fn default_options() -> Result<Counter> {
    Ok(Counter::new(Plan::new(&Puzzle::new(0)?)?))
}

type Count<'a> = &'a dyn Fn(&Puzzle) -> Result<u128>;

/// Lifts the first solution's queens from the bottom up, until the solutions that start with those
/// that are left reach past the position.
fn locate(puzzle: &Puzzle, first: &Solution, position: u128, count: Count) -> Result<Unranked> {
    let is_free = |queen: &Square| puzzle.queens().binary_search(queen).is_err();
    let mut start: Vec<_> = first.queens().filter(is_free).collect();
    loop {
        let part = puzzle.clone().with_queens(start.iter().copied())?;
        let within = count(&part)?;
        if position < within {
            return descend(part, position, within, count).map(Unranked::Solution);
        }
        if start.pop().is_none() {
            return Ok(Unranked::PastEnd { count: within });
        }
    }
}

/// Settles one row after another of a puzzle that has `within` solutions.
fn descend(
    mut puzzle: Puzzle,
    mut position: u128,
    mut within: u128,
    count: Count,
) -> Result<Solution> {
    while let Some(row) = TopRow::of(&puzzle)? {
        let Range { mut start, mut end } = 0..row.open.len();
        while end - start > 1 {
            // Squares have like counts, so a cut in proportion falls beside the one that is sought.
            let guess = ((end - start) as f64 * position as f64 / within as f64).round() as usize;
            let cut = (start + guess).clamp(start + 1, end - 1);
            let before = match cut - start <= end - cut {
                true => count(&row.confined_to(start..cut)?)?,
                false => within - count(&row.confined_to(cut..end)?)?,
            };
            if position < before {
                (end, within) = (cut, before);
            } else {
                (start, position, within) = (cut, position - before, within - before);
            }
        }
        puzzle = row.confined_to(start..end)?;
    }
    Ok(Solution::trusted(puzzle.queens().iter().map(|queen| queen.column).collect()))
}

/// The topmost row that has no queen.
struct TopRow<'a> {
    puzzle: &'a Puzzle,
    /// From left to right.
    open: Vec<Square>,
}

impl<'a> TopRow<'a> {
    fn of(puzzle: &'a Puzzle) -> Result<Option<Self>> {
        let Some(classic) = Classic::of(puzzle) else {
            let is_free = |row: &u32| puzzle.queens().iter().all(|it| it.row != *row);
            return Ok((0..puzzle.size()).find(is_free).map(|row| {
                let columns = members(Grid::of(puzzle).open[row as usize]);
                Self { puzzle, open: columns.map(|it| Square::new(row, it as u32)).collect() }
            }));
        };
        let board = FreeBoard::new(classic, FREE_ROWS)?.filter(|board| !board.rows.is_empty());
        Ok(board.map(|board| {
            let open = (0..board.columns.len()).filter(|&column| board.is_open(0, column));
            Self { puzzle, open: open.map(|column| board.square(0, column)).collect() }
        }))
    }

    /// The puzzle in which this row's queen stands on one of these open squares.
    fn confined_to(&self, squares: Range<usize>) -> Result<Puzzle> {
        let (puzzle, open) = (self.puzzle.clone(), &self.open);
        if squares.len() == 1 {
            return puzzle.with_queens([open[squares.start]]);
        }
        puzzle.with_blocks(open[..squares.start].iter().chain(&open[squares.end..]).copied())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::oracle;

    fn assert_inverses(puzzle: &Puzzle) {
        let (all, run) = (oracle::solutions(puzzle), Run::new());
        let some = all.iter().zip(0..).step_by(all.len() / 5 + 1);
        for (solution, position) in some.chain(all.iter().zip(0..).last()) {
            assert_eq!(rank(puzzle, solution, &run).unwrap(), Some(position));
            let found = unrank(puzzle, position, &run).unwrap();
            assert_eq!(found, Unranked::Solution(solution.clone()));
        }
        let count = all.len() as u128;
        for position in [count, u128::MAX] {
            assert_eq!(unrank(puzzle, position, &run).unwrap(), Unranked::PastEnd { count });
        }
    }

    #[test]
    fn ranks_on_empty_boards_are_positions_in_the_oracles_list() {
        (0..=10).for_each(|size| assert_inverses(&Puzzle::new(size).unwrap()));
    }

    proptest! {
        #![proptest_config(oracle::seeded(60))]

        #[test]
        fn ranks_in_puzzles_are_positions_in_the_oracles_list(puzzle in oracle::puzzles(10)) {
            assert_inverses(&puzzle);
        }
    }

    #[test]
    fn a_solution_that_breaks_the_puzzle_has_no_rank() {
        let (four, run) = (Puzzle::new(4).unwrap(), Run::new());
        let first = Solution::trusted(vec![1, 3, 0, 2]);
        let blocked = four.clone().with_blocks([Square::new(0, 1)]).unwrap();
        for puzzle in [blocked, four.with_queens([Square::new(0, 2)]).unwrap()] {
            assert_eq!(rank(&puzzle, &first, &run).unwrap(), None);
        }
        assert!(rank(&Puzzle::new(5).unwrap(), &first, &run).is_err());
    }

    /// No board that can be counted in a test has so many, so here each solution stands for 2^100.
    #[test]
    fn positions_past_64_bits_are_told_apart() {
        let eight = Puzzle::new(8).unwrap();
        let all = oracle::solutions(&eight);
        let count = |part: &Puzzle| Ok((oracle::solutions(part).len() as u128) << 100);
        for (position, index) in [((37 << 100) - 1, 36), (37 << 100, 37)] {
            let found = locate(&eight, &all[0], position, &count).unwrap();
            assert_eq!(found, Unranked::Solution(all[index].clone()));
        }
    }

    #[test]
    fn an_early_position_is_found_on_a_board_too_large_to_count() {
        let (puzzle, run) = (Puzzle::new(25).unwrap(), Run::new());
        let listed = crate::solutions(&puzzle).unwrap().nth(1000).unwrap();
        assert_eq!(rank(&puzzle, &listed, &run).unwrap(), Some(1000));
        assert_eq!(unrank(&puzzle, 1000, &run).unwrap(), Unranked::Solution(listed));
    }
}
