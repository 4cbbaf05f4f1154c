//! Random puzzles: the three families of Gent, Jefferson and Nightingale ("Complexity of n-Queens
//! Completion", 2017), and puzzles with exactly one solution.

mod fresh;
mod given;
mod one_solution;
mod plant;
mod regions;
mod request;
mod ruled;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Range;

use fresh::Fresh;
pub use request::Request;

use crate::error::Limit;
use crate::rules::Level;
use crate::search::Random;
use crate::{Diagonal, Error, Puzzle, Result, Rules, Run, Solution, Square, in_order};

const SIZE: Limit =
    Limit { what: "the size of a generated puzzle", most: 1_000_000, advice: "give a smaller one" };

const BLOCKS: Limit =
    Limit { what: "the number of squares to block", most: 10_000_000, advice: "ask for fewer" };

/// A kind of random puzzle, and its distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// This many queens, each on a square drawn uniformly from those that no earlier one attacks.
    /// Should none be left, some queens are taken back at random, and the placing goes on.
    Given(u64),
    /// This many blocked squares. Every set is equally likely.
    Blocked(u64),
    /// This many excluded diagonals, of the 4n - 2 in both directions. Every set is equally likely.
    Excluded(u64),
    /// Queens that leave exactly one solution, and would leave more with any one of them gone.
    /// A random solution's queens are taken off in random order, except those that are needed.
    OneSolution,
    /// Connected regions with exactly one solution, which deduction finds by steps of this level.
    Regions(Level),
}

/// An endless, numbered series of random puzzles, which a seed fixes on every platform.
///
/// ```
/// use ferz::{Family, Generator, Run};
///
/// let puzzle = Generator::new(8, Family::Blocked(40), 7)?.solvable()?.puzzle(0, &Run::new())?;
/// assert_eq!(puzzle.blocks().len(), 40);
/// assert!(ferz::solve(&puzzle)?.is_some());
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    size: u32,
    family: Family,
    seed: u64,
    is_solvable: bool,
    rules: Rules,
}

impl Generator {
    /// Refuses a family that has no puzzle of this size.
    pub fn new(size: u32, family: Family, seed: u64) -> Result<Self> {
        let rules = if let Family::Regions(_) = family { Rules::Regions } else { Rules::Classic };
        Self { size, family, seed, is_solvable: false, rules }.admit()
    }

    /// Makes its puzzles under these rules.
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        Self { rules, ..self }.admit()
    }

    /// Plants a random solution in each puzzle: uniform up to size 16, and under the classic rules
    /// nearly so up to 1,000. The given queens are then drawn uniformly from its own, and the
    /// blocked squares or excluded diagonals from those that it leaves empty.
    pub fn solvable(self) -> Result<Self> {
        Self { is_solvable: true, ..self }.admit()
    }

    /// The puzzle with this number. Each is drawn by itself, so two may be the same.
    pub fn puzzle(&self, index: u64, run: &Run) -> Result<Puzzle> {
        let (index, planted) =
            self.planted(index..index + 1, run)?.next().expect("one is asked for");
        self.around(index, planted?, run)
    }

    /// Hands `deliver` the first `count` puzzles of the series that differ, made on every core.
    /// Once the new ones seem to have run out, it goes on with repeats.
    pub fn each(
        &self,
        count: u64,
        run: &Run,
        mut deliver: impl FnMut(Puzzle) -> Result<()> + Send,
    ) -> Result<()> {
        let (mut fresh, mut left, mut next) = (Fresh::default(), count, 0);
        while left > 0 {
            // Where most are repeats, ever more are made at a time.
            let wanted = left.max((next - (count - left)) / 2);
            let end = next + wanted.min(plant::BLOCK - next % plant::BLOCK);
            let make =
                |(index, planted): (_, Result<_>), run: &Run| self.around(index, planted?, run);
            in_order(self.planted(next..end, run)?, &run.part(), make, |puzzle| {
                let puzzle = puzzle?;
                if left > 0 && fresh.admits(&puzzle) {
                    left -= 1;
                    run.report(|progress| progress.done += 1);
                    deliver(puzzle)?;
                }
                Ok(())
            })?;
            next = end;
        }
        Ok(())
    }

    /// Each of these numbers, with the solution that its puzzle is to have, if any.
    fn planted(
        &self,
        indices: Range<u64>,
        run: &Run,
    ) -> Result<impl Iterator<Item = (u64, Result<Option<Solution>>)>> {
        let is_planted = match self.family {
            Family::Regions(_) => false,
            family => self.is_solvable || family == Family::OneSolution,
        };
        let solutions =
            is_planted.then(|| plant::solutions(self.empty()?, self.seed, indices.clone(), run));
        let mut solutions = solutions.transpose()?;
        Ok(indices.map_while(move |index| match &mut solutions {
            Some(solutions) => Some((index, solutions.next()?.map(Some))),
            None => Some((index, Ok(None))),
        }))
    }

    fn empty(&self) -> Result<Puzzle> {
        Puzzle::new(self.size)?.with_rules(self.rules)
    }

    fn around(&self, index: u64, planted: Option<Solution>, run: &Run) -> Result<Puzzle> {
        let (size, mut random) = (self.size, series(self.seed, index));
        if let Family::Regions(level) = self.family {
            return ruled::with_regions(size, level, random, run);
        }
        let empty = self.empty()?;
        match (self.family, planted) {
            (Family::Regions(_), _) => unreachable!("regions have no empty board"),
            (Family::Given(count), None) if !empty.is_classic() => {
                ruled::with_queens(&empty, count, &mut random, run)
            }
            (Family::Given(count), None) => {
                empty.with_queens(given::queens(size, count as usize, &mut random, run)?)
            }
            (Family::Given(count), Some(planted)) => {
                let rows = choose(count, size.into(), &mut random, run)?;
                empty.with_queens(rows.map(|row| Square::new(row as u32, planted[row as usize])))
            }
            (Family::Blocked(count), planted) => {
                let width = u64::from(size).saturating_sub(planted.is_some().into());
                let squares = choose(count, u64::from(size) * width, &mut random, run)?.map(|it| {
                    let (row, place) = ((it / width) as u32, (it % width) as u32);
                    let is_past_queen =
                        planted.as_ref().is_some_and(|it| place >= it[row as usize]);
                    Square::new(row, place + u32::from(is_past_queen))
                });
                empty.with_blocks(squares)
            }
            (Family::Excluded(count), planted) => {
                let spare = spare_diagonals(size, planted.as_ref());
                let chosen = choose(count, spare.len() as u64, &mut random, run)?;
                empty.with_diagonals(chosen.map(|it| spare[it as usize]))
            }
            (Family::OneSolution, planted) => {
                one_solution::puzzle(empty, &planted.expect("this family is planted"), random, run)
            }
        }
    }

    fn admit(self) -> Result<Self> {
        let (size, planted) = (u64::from(self.size), u64::from(self.is_solvable));
        SIZE.admit(size)?;
        ruled::admit(self.size, self.rules, self.family)?;
        if self.is_solvable {
            require_solutions(self.size)?;
        }
        let (count, most, what) = match self.family {
            Family::Regions(_) => return Ok(self),
            Family::OneSolution => return one_solution::admit(self.size).map(|()| self),
            Family::Given(count) => {
                (count, size - u64::from(matches!(size, 2 | 3)), "queens that do not attack")
            }
            Family::Blocked(count) => {
                BLOCKS.admit(count)?;
                (count, size * size - planted * size, "blocked squares")
            }
            Family::Excluded(count) => {
                (count, (4 * size).saturating_sub(2) - planted * 2 * size, "excluded diagonals")
            }
        };
        let beside = if self.is_solvable && most != size { " beside a solution" } else { "" };
        (count <= most).then_some(self).ok_or_else(|| {
            Error::invalid(format!(
                "a board of size {size} has no room for {count} {what}{beside}; the most is {most}"
            ))
        })
    }
}

/// The random numbers of one puzzle. Nearby seeds share none of their puzzles.
fn series(seed: u64, index: u64) -> Random {
    Random::new(Random::new(seed).any() ^ index)
}

fn require_solutions(size: u32) -> Result<()> {
    match size {
        2 | 3 => Err(Error::invalid("boards of size 2 and 3 have no solution; give another size")),
        _ => Ok(()),
    }
}

/// `count` different numbers below `bound`, by Floyd's method: every set is equally likely.
fn choose(
    count: u64,
    bound: u64,
    random: &mut Random,
    run: &Run,
) -> Result<impl Iterator<Item = u64> + use<>> {
    let mut chosen = BTreeSet::new();
    for last in bound - count..bound {
        if !chosen.insert(random.below_u64(last + 1)) {
            chosen.insert(last);
        }
        if last.is_multiple_of(1 << 14) {
            run.poll()?;
        }
    }
    Ok(chosen.into_iter())
}

/// The diagonals that hold none of a solution's queens.
fn spare_diagonals(size: u32, planted: Option<&Solution>) -> Vec<Diagonal> {
    let queens = planted.into_iter().flat_map(Solution::queens);
    let used: BTreeSet<_> = queens.flat_map(|queen| queen.diagonals(size)).collect();
    let numbers = 0..(2 * size).saturating_sub(1);
    let all = numbers.flat_map(|it| [Diagonal::Rising(it), Diagonal::Falling(it)]);
    all.filter(|it| !used.contains(it)).collect()
}
