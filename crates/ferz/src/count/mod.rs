//! Counting, without visiting the solutions. `docs/counting.md` explains the method.
//! A [`Request`] has a user's options. A [`Plan`] cuts a count into numbered units, and this folder works them out.

// | Module | Job |
// | --- | --- |
// | `request`, `answer` | Check the options, and pick the engine |
// | `counter`, `fill`, `cost` | Deal out units: for an answer, a ledger, or a dry run |
// | `budget`, `pace` | The threads and their memory; whether it will take days |
// | `backend`, `cpu` | Work out one unit. All tuning is here. |
// | `verify` | Checks a ledger by plain backtracking |
// | `series`, `squares` | Answer a question with many counts |
// | `population` | Draws solutions by their numbers in a count |

mod answer;
mod backend;
mod budget;
mod cost;
mod counter;
mod cpu;
mod fill;
#[cfg(feature = "gpu")]
mod gpu;
mod pace;
mod population;
mod request;
mod series;
mod squares;
mod survey;
mod turn;
mod verify;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod sampled_terms;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Outcome};
pub use cost::Estimate;
pub use counter::Counter;
#[cfg(feature = "gpu")]
pub use gpu::{Gpu, GpuTimes};
pub(crate) use population::{Population, below};
pub use request::Request;
pub(crate) use series::{Series, WHOLE};
pub use squares::{SquareCounts, count_squares};
pub use turn::Turn;
pub use verify::{Mismatch, Verification};

use crate::board::IntoPuzzle;
pub use crate::plan::{Plan, Route, Shard};
pub use crate::rules::RuledCounter;
pub use crate::simd::Kernel;
use crate::{Puzzle, Result, Run, reason};

/// The number of solutions, counted on every core. [`Request`] has the options.
///
/// ```
/// assert_eq!(ferz::count(8)?, 92);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn count<'a>(puzzle: impl IntoPuzzle<'a>) -> Result<u128> {
    count_with(&*puzzle.into_puzzle()?, &Run::new())
}

/// As [`count()`], with a run's threads, time limit and cancellation.
pub fn count_with(puzzle: &Puzzle, run: &Run) -> Result<u128> {
    if reason(puzzle, run)?.is_some() {
        return Ok(0);
    } else if !puzzle.is_classic() {
        return crate::rules::count(puzzle, false, run);
    }
    Counter::new(Plan::new(puzzle)?).count(run)
}
