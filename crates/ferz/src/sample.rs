//! Solutions drawn at random, each as likely as any other.

use std::fmt;

use crate::approximate::{Prospect, count_if_quick};
use crate::count::{Population, below};
use crate::rules::Census;
use crate::run::new_seed;
use crate::search::Random;
use crate::{Puzzle, Reason, Result, Run, Solution, reason};

/// Solutions are drawn in batches that hold about this many queens.
const QUEENS_IN_A_BATCH: u64 = 1 << 24;

/// The options of a sample.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// How many solutions to draw. By default 1.
    pub count: u64,
    /// By default a new one is drawn, which the answer tells.
    pub seed: Option<u64>,
    /// Draw nearly uniformly, with no count.
    pub approximate: bool,
}

/// The answer to a [`Request`].
#[derive(Debug)]
pub enum Answer {
    /// The solutions, and the seed that draws them again.
    Drawn(Samples, u64),
    /// It is proved that there is none, and why, unless only a search could show it.
    Impossible(Option<Reason>),
    /// Too few random probes found a solution, which does not show that there is none.
    Unknown,
}

impl Default for Request {
    fn default() -> Self {
        Self { count: 1, seed: None, approximate: false }
    }
}

impl Request {
    /// Counts or surveys the puzzle. The solutions are then drawn as they are taken.
    pub fn answer(&self, puzzle: &Puzzle, run: &Run) -> Result<Answer> {
        if self.approximate {
            puzzle.require_classic("an approximation")?;
        }
        if let Some(reason) = reason(puzzle, run)? {
            return Ok(Answer::Impossible(Some(reason)));
        }
        let seed = self.seed.unwrap_or_else(new_seed);
        let samples = if self.approximate {
            sample_approximately(puzzle, self.count, seed, run)?
        } else {
            let advice = Some("a larger one can be sampled nearly uniformly");
            let drawn = sample(puzzle, self.count, seed, run);
            Some(drawn.map_err(|error| error.lifted_by("approximate", advice))?)
        };
        Ok(match samples {
            None => Answer::Unknown,
            Some(samples) if samples.is_impossible() => Answer::Impossible(None),
            Some(samples) => Answer::Drawn(samples, seed),
        })
    }
}

/// `count` solutions, each drawn exactly uniformly, with replacement.
///
/// The puzzle is counted first, and that is most of the cost. A seed gives the same solutions on
/// any number of threads, and a longer sample starts with the shorter one.
///
/// ```
/// let drawn = ferz::sample(&ferz::Puzzle::new(12)?, 3, 1848, &ferz::Run::new())?;
/// assert_eq!(drawn.collect::<Result<Vec<_>, _>>()?.len(), 3);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn sample(puzzle: &Puzzle, count: u64, seed: u64, run: &Run) -> Result<Samples> {
    if reason(puzzle, run)?.is_some() {
        return Ok(Samples::new(None, 0, run));
    }
    if !puzzle.is_classic() {
        return under_rules(puzzle, count, Random::new(seed), run);
    }
    let population = Population::new(puzzle, run)?;
    if population.total() == 0 {
        return Ok(Samples::new(None, 0, run));
    }
    let mut random = Random::new(seed);
    let most = (QUEENS_IN_A_BATCH / u64::from(puzzle.size()).max(16)).max(1);
    let draw =
        move |left: u64, run: &Run| population.draw(left.min(most) as usize, &mut random, run);
    Ok(Samples::new(Some(Box::new(draw)), count, run))
}

fn under_rules(puzzle: &Puzzle, count: u64, mut random: Random, run: &Run) -> Result<Samples> {
    let census = Census::new(puzzle);
    let counts = census.counts(run)?;
    let total = counts.iter().sum();
    let draw = move |left: u64, run: &Run| {
        let numbers = (0..left.min(QUEENS_IN_A_BATCH / 64)).map(|_| below(total, &mut random));
        census.at(&numbers.collect::<Vec<_>>(), &counts, run)
    };
    Ok(Samples::new((total > 0).then(|| Box::new(draw) as Source), count, run))
}

/// As [`sample()`], but nearly uniformly, on a board of up to 10,000 rows and with no count.
///
/// `None` means that too few random probes found a solution, which does not show that there is none.
///
/// ```
/// let drawn = ferz::sample_approximately(&ferz::Puzzle::new(40)?, 1, 1848, &ferz::Run::new())?;
/// assert_eq!(drawn.unwrap().next().unwrap()?.size(), 40);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn sample_approximately(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    run: &Run,
) -> Result<Option<Samples>> {
    match count_if_quick(puzzle, run)? {
        Some(_) => sample(puzzle, count, seed, run).map(Some),
        None => by_probes(puzzle, count, seed, run),
    }
}

pub(crate) fn by_probes(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    run: &Run,
) -> Result<Option<Samples>> {
    Ok(match Prospect::of(puzzle, seed, run)? {
        Prospect::Unknown => None,
        Prospect::Counted(0) => Some(Samples::new(None, 0, run)),
        Prospect::Counted(_) => Some(sample(puzzle, count, seed, run)?),
        Prospect::Sieve(mut sieve) => {
            Some(Samples::new(Some(Box::new(move |left, run| sieve.draw(left, run))), count, run))
        }
    })
}

/// Draws some more solutions, given how many are still wanted.
type Source = Box<dyn FnMut(u64, &Run) -> Result<Vec<Solution>> + Send + Sync>;

/// The iterator that [`sample()`] and [`sample_approximately`] return. After an error there are no more items.
pub struct Samples {
    /// `None` when there is no solution.
    source: Option<Source>,
    left: u64,
    batch: std::vec::IntoIter<Solution>,
    run: Run,
}

impl Samples {
    fn new(source: Option<Source>, left: u64, run: &Run) -> Self {
        Self { source, left, batch: Vec::new().into_iter(), run: run.clone() }
    }

    /// Whether it is proved that there is no solution to draw.
    pub fn is_impossible(&self) -> bool {
        self.source.is_none()
    }

    /// How many solutions are in hand, and will come with no further wait.
    pub fn in_hand(&self) -> usize {
        self.batch.len()
    }
}

impl Iterator for Samples {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        while self.batch.len() == 0 {
            match self.source.as_mut()?(self.left + 1, &self.run) {
                Ok(batch) => self.batch = batch.into_iter(),
                Err(error) => {
                    self.left = 0;
                    return Some(Err(error));
                }
            }
        }
        self.batch.next().map(Ok)
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples").field("left", &self.left).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(size: u32, count: u64, seed: u64, threads: usize) -> Vec<Solution> {
        let (puzzle, run) = (Puzzle::new(size).unwrap(), Run::new().with_threads(threads).unwrap());
        sample(&puzzle, count, seed, &run).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn a_seed_fixes_the_solutions_on_any_threads_and_for_any_length() {
        let long = drawn(14, 50, 7, 3);
        assert_eq!((long.len(), &long[..5]), (50, &drawn(14, 5, 7, 1)[..]));
        assert_ne!(long, drawn(14, 50, 8, 3));
        assert!(long.iter().all(|it| Solution::try_from(&crate::Placement::from(it)).is_ok()));
    }

    #[test]
    fn the_smallest_boards_give_their_one_solution_or_none() {
        assert_eq!([0, 1, 2, 3].map(|size| drawn(size, 2, 0, 1).len()), [2, 2, 0, 0]);
        let none_wanted = |size| sample(&Puzzle::new(size).unwrap(), 0, 0, &Run::new()).unwrap();
        assert_eq!([3, 4].map(|size| none_wanted(size).is_impossible()), [true, false]);
    }
}
