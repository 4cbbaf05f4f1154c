//! Approximate counts and samples, by random probes. `docs/sampling.md` explains the method.

// | Module | Job |
// | --- | --- |
// | `guide` | Guesses each open square's share of the solutions |
// | `probe`, `finish` | Place queens by those guesses, and count the last few rows exactly |
// | `prober`, `tally`, `survey` | Send out probes, add up their weights, and know when to stop |
// | `figure`, `sieve` | Make a count of them, or a sample |

mod figure;
mod finish;
mod guide;
mod lanes;
mod probe;
mod prober;
mod sieve;
mod survey;
mod tally;

#[cfg(test)]
mod tests;

pub use figure::Approximation;
pub(crate) use sieve::Prospect;
pub(crate) use survey::count_if_quick;
use survey::{Finding, Goal, survey};

use crate::{Error, Puzzle, Result, Run};

/// However large an error will do, fewer effective probes than this would make its bar too short.
const ENOUGH_EFFECTIVE: f64 = 150.0;

/// About how many solutions there are, on a board of up to 10,000 rows.
///
/// A puzzle that a search counts in a moment gets its exact count. For any other it goes on
/// until one standard error is at most `error` of the count. `None` means that the count
/// is unknown, since too few probes found a solution. A run that is stopped gives the figure that it
/// has, with its larger error, or [`Error::Stopped`] if it is too soon for any. A seed gives the
/// same figure on any number of threads.
///
/// ```
/// let puzzle = ferz::Puzzle::new(27)?;
/// let about = ferz::count_approximately(&puzzle, 0.02, 1, &ferz::Run::new())?.unwrap();
/// assert!(about.figure().ends_with("e17") && about.error <= 0.02);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn count_approximately(
    puzzle: &Puzzle,
    error: f64,
    seed: u64,
    run: &Run,
) -> Result<Option<Approximation>> {
    if !(error > 0.0 && error <= 1.0) {
        return Err(Error::invalid("the error must be above 0, and at most 100% of the count"));
    }
    if let Some(count) = count_if_quick(puzzle, run)? {
        return Ok(Some(Approximation::exactly(count)));
    }
    approximate(puzzle, Goal::new(ENOUGH_EFFECTIVE, error), seed, run)
}

fn approximate(puzzle: &Puzzle, goal: Goal, seed: u64, run: &Run) -> Result<Option<Approximation>> {
    Ok(match survey(puzzle, seed, |_| goal, run)? {
        Finding::Unknown => None,
        Finding::Counted(count) => Some(Approximation::exactly(count)),
        Finding::Weighed(_, tally, stopped) => {
            let log10 = tally.log_mean() / std::f64::consts::LN_10;
            Some(Approximation {
                log10,
                error: tally.error(),
                exact: None,
                probes: tally.probes,
                stopped,
            })
        }
    })
}
