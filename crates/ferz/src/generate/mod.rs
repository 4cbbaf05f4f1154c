//! Random puzzles: the three families of Gent, Jefferson and Nightingale ("Complexity of n-Queens
//! Completion", 2017), and puzzles with exactly one solution.

mod given;
mod one_solution;
mod request;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use request::Request;

use crate::error::Limit;
use crate::search::Random;
use crate::{Diagonal, Error, Pick, Puzzle, Result, Run, Solution, Square, solve_with};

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
}

impl Generator {
    /// Refuses a family that has no puzzle of this size.
    pub fn new(size: u32, family: Family, seed: u64) -> Result<Self> {
        Self { size, family, seed, is_solvable: false }.admit()
    }

    /// Plants a random solution in each puzzle. The given queens are then drawn uniformly from its
    /// own, and the blocked squares or excluded diagonals from those that it leaves empty.
    pub fn solvable(self) -> Result<Self> {
        Self { is_solvable: true, ..self }.admit()
    }

    /// The puzzle with this number. Each is drawn by itself, so two may be the same.
    pub fn puzzle(&self, index: u64, run: &Run) -> Result<Puzzle> {
        let (size, mut random) = (self.size, series(self.seed, index));
        let planted = self.is_solvable.then(|| plant(size, &mut random, run)).transpose()?;
        let empty = Puzzle::new(size)?;
        match (self.family, planted) {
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
            (Family::OneSolution, _) => one_solution::puzzle(size, series(self.seed, index), run),
        }
    }

    fn admit(self) -> Result<Self> {
        let (size, planted) = (u64::from(self.size), u64::from(self.is_solvable));
        SIZE.admit(size)?;
        if self.is_solvable {
            require_solutions(self.size)?;
        }
        let (count, most, what) = match self.family {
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

fn plant(size: u32, random: &mut Random, run: &Run) -> Result<Solution> {
    let solution = solve_with(&Puzzle::new(size)?, Pick::Random { seed: random.any() }, run)?;
    Ok(solution.expect("the sizes with no solution were refused"))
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
