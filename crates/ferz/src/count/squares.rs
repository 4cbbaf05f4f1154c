//! The number of solutions through each square.
//!
//! Where solutions are many, each square gets a count of its own, with a queen given there. Squares
//! that a symmetry exchanges share one. Where they are few, one search visits them all.

use parking_lot::Mutex;

use super::counter::Counter;
use super::cpu::search_from;
use super::series::{Series, WHOLE};
use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::plan::{Cut, Plan, Route, Work};
use crate::{Error, Puzzle, Result, Run, Square, Symmetry, reason};

const SIZE: Limit = Limit {
    what: "the size of the board whose squares are counted",
    most: SquareCounts::MAX_SIZE as u64,
    advice: "count the puzzle with a queen given on each square of interest",
};

/// A search visits about this many solutions in the time that the join counts one square.
const VISITS_PER_COUNT: u128 = 5_000;

/// The number of solutions through each square. Each row and each column adds up to the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareCounts {
    size: u32,
    total: u128,
    counts: Vec<u128>,
}

/// How many solutions have a queen on each square. [`Counter::count_squares`] has the options.
///
/// ```
/// let squares = ferz::count_squares(&ferz::Puzzle::new(8)?, &ferz::Run::new())?;
/// assert_eq!(squares.rows().next().unwrap(), [4, 8, 16, 18, 18, 16, 8, 4]);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn count_squares(puzzle: &Puzzle, run: &Run) -> Result<SquareCounts> {
    if puzzle.is_classic() {
        return Counter::new(Plan::new(puzzle)?).count_squares(run);
    }
    let found = Mutex::new(SquareCounts::zero(puzzle.size()));
    if reason(puzzle, run)?.is_none() {
        crate::rules::Census::new(puzzle).visit(run, |solution| {
            let mut found = found.lock();
            found.total += 1;
            solution.queens().for_each(|queen| *found.at(queen) += 1);
        })?;
    }
    Ok(found.into_inner())
}

impl SquareCounts {
    /// The largest board.
    pub const MAX_SIZE: u32 = 1000;

    fn zero(size: u32) -> Self {
        Self { size, total: 0, counts: vec![0; size.pow(2) as usize] }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// The count of every square, row by row.
    pub fn counts(&self) -> &[u128] {
        &self.counts
    }

    /// The counts of each row, from the top down.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.counts.chunks(self.size.max(1) as usize)
    }

    fn at(&mut self, square: Square) -> &mut u128 {
        &mut self.counts[(square.row * self.size + square.column) as usize]
    }
}

impl Counter {
    /// How many solutions have a queen on each square. A plan for classes is refused.
    pub fn count_squares(&self, run: &Run) -> Result<SquareCounts> {
        if self.plan().is_unique() {
            return Err(Error::invalid("squares are counted over all solutions, not classes"));
        }
        let puzzle = self.plan().puzzle();
        SIZE.admit(puzzle.size().into())?;
        if reason(puzzle, run)?.is_some() {
            return Ok(SquareCounts::zero(puzzle.size()));
        }
        if self.plan().route() == Route::Search {
            return self.visit_solutions(run);
        }
        let (series, squares) = (Series::new(self, run, Some(WHOLE)), distinct_squares(puzzle));
        let total = series.count(puzzle, WHOLE / (squares.len() as u64 + 1))?;
        if total > VISITS_PER_COUNT * squares.len() as u128 {
            return count_each(puzzle, total, &series);
        }
        let search = Plan::by_cut(puzzle, false, Cut::Search { depth: 2 })?;
        self.with_plan(&search).visit_solutions(run)
    }

    /// Adds up the squares of every solution. The plan must be a search.
    fn visit_solutions(&self, run: &Run) -> Result<SquareCounts> {
        let (plan, units) = (self.plan(), self.plan().units());
        let found = Mutex::new(SquareCounts::zero(plan.puzzle().size()));
        run.report(|progress| (progress.done, progress.total) = (0, Some(units)));
        self.deal_out(0..units, self.threads(units, 0, run)?, run, |_, unit, poll| {
            let Work::Search { board, prefix } = plan.work(unit)? else { unreachable!() };
            let free = board.rows.len();
            let (mut solutions, mut cells) = (0_u64, vec![0_u64; free * free]);
            search_from(board, prefix).for_each(poll, |choices| {
                solutions += 1;
                (0..free).for_each(|row| cells[row * free + choices[row]] += 1);
            })?;
            let mut found = found.lock();
            found.total += u128::from(solutions);
            for (cell, &count) in cells.iter().enumerate() {
                *found.at(board.square(cell / free, cell % free)) += u128::from(count);
            }
            for &queen in plan.puzzle().queens() {
                *found.at(queen) += u128::from(solutions);
            }
            run.report(|progress| progress.done += 1);
            Ok(())
        })?;
        Ok(found.into_inner())
    }
}

fn count_each(puzzle: &Puzzle, total: u128, series: &Series) -> Result<SquareCounts> {
    let mut found = SquareCounts { total, ..SquareCounts::zero(puzzle.size()) };
    puzzle.queens().iter().for_each(|&queen| *found.at(queen) = total);
    let squares = distinct_squares(puzzle);
    for &square in &squares {
        let share = WHOLE / (squares.len() as u64 + 1);
        let count = series.count(&puzzle.clone().with_queens([square])?, share)?;
        images(puzzle, square).for_each(|image| *found.at(image) = count);
    }
    Ok(found)
}

/// The open squares, less those whose count follows by symmetry.
fn distinct_squares(puzzle: &Puzzle) -> Vec<Square> {
    let Some(Ok(Some(board))) = Classic::of(puzzle).map(|it| FreeBoard::new(it, SIZE)) else {
        return Vec::new();
    };
    let free = board.rows.len();
    let cells = (0..free).flat_map(|row| (0..free).map(move |column| (row, column)));
    let open = cells.filter(|&(row, column)| board.is_open(row, column));
    let squares = open.map(|(row, column)| board.square(row, column));
    squares.filter(|&square| images(puzzle, square).all(|image| square <= image)).collect()
}

/// The squares that have the same count as this one, which is among them.
fn images(puzzle: &Puzzle, square: Square) -> impl Iterator<Item = Square> {
    let symmetries = Symmetry::ALL.into_iter().take(if puzzle.is_empty() { 8 } else { 1 });
    symmetries.map(move |it| it.apply(square, puzzle.size()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::oracle;

    fn by_oracle(puzzle: &Puzzle) -> SquareCounts {
        let mut found = SquareCounts::zero(puzzle.size());
        for solution in oracle::solutions(puzzle) {
            found.total += 1;
            solution.queens().for_each(|queen| *found.at(queen) += 1);
        }
        found
    }

    fn assert_both_ways_agree_with_the_oracle(puzzle: &Puzzle) {
        let (expected, run) = (by_oracle(puzzle), Run::new());
        let counter = Counter::new(Plan::new(puzzle).unwrap());
        assert_eq!(counter.count_squares(&run).unwrap(), expected);
        let series = Series::new(&counter, &run, None);
        assert_eq!(count_each(puzzle, expected.total, &series).unwrap(), expected);
    }

    #[test]
    fn empty_boards_have_the_oracles_counts() {
        (0..=9).for_each(|it| assert_both_ways_agree_with_the_oracle(&Puzzle::new(it).unwrap()));
    }

    proptest! {
        #![proptest_config(oracle::seeded(60))]

        #[test]
        fn puzzles_have_the_oracles_counts(puzzle in oracle::puzzles(9)) {
            assert_both_ways_agree_with_the_oracle(&puzzle);
        }
    }

    #[test]
    fn every_line_of_a_joined_board_adds_up_to_its_count() {
        let found = count_squares(&Puzzle::new(14).unwrap(), &Run::new()).unwrap();
        let column = |index| found.rows().map(|row| row[index]).sum::<u128>();
        let sums = found.rows().map(|row| row.iter().sum()).chain((0..14).map(column));
        assert_eq!(sums.chain([found.total()]).collect::<Vec<_>>(), [365_596; 29]);
    }

    #[test]
    fn classes_are_refused() {
        let counter = Counter::new(Plan::unique(&Puzzle::new(8).unwrap()).unwrap());
        assert!(counter.count_squares(&Run::new()).is_err());
    }
}
