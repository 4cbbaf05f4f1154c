//! Counting, without visiting the solutions. `docs/counting.md` explains the method.
//! A [`Plan`] cuts a count into numbered units, and this folder works them out.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`counter`], [`fill`], [`cost`] | Deal out units: for an answer, a ledger, or a dry run |
//! | [`budget`] | How many threads there are, and the memory of each |
//! | [`backend`], [`cpu`] | Work out one unit. All tuning is here. |
//! | [`verify`] | Checks a ledger by plain backtracking |
//! | [`series`], [`squares`], [`rank`](mod@rank) | Answer a question with many counts |
//! | [`population`] | Draws solutions by their numbers in a count |

mod backend;
mod budget;
mod cost;
mod counter;
mod cpu;
mod fill;
#[cfg(feature = "gpu")]
mod gpu;
mod population;
mod rank;
mod series;
mod squares;
mod survey;
mod verify;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod sampled_terms;
#[cfg(test)]
mod tests;

pub use cost::Estimate;
pub use counter::Counter;
#[cfg(feature = "gpu")]
pub use gpu::{Gpu, GpuTimes};
pub(crate) use population::Population;
pub use rank::{Unranked, rank, unrank};
pub use squares::{SquareCounts, count_squares};
pub use verify::{Mismatch, Verification};

use crate::{Plan, Puzzle, Result, Run, reason};

/// The number of solutions, counted on every core. [`Counter`] has the options.
///
/// ```
/// assert_eq!(ferz::count(&ferz::Puzzle::new(8)?)?, 92);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn count(puzzle: &Puzzle) -> Result<u128> {
    count_with(puzzle, &Run::new())
}

/// As [`count`], with a run's threads, time limit and cancellation.
pub fn count_with(puzzle: &Puzzle, run: &Run) -> Result<u128> {
    if reason(puzzle, run)?.is_some() {
        return Ok(0);
    }
    Counter::new(Plan::new(puzzle)?).count(run)
}
