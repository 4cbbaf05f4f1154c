//! Counting. A [`Plan`] cuts a count into numbered units, and a [`Counter`] works them out.
//!
//! An open board goes by the colour [`split`] and the quarter [`join`], and a crowded one by search
//! from each [`prefix`]. `docs/counting.md` explains the method.

mod budget;
mod counter;
mod estimate;
mod join;
mod ledger;
mod plain;
mod plan;
mod prefix;
mod ring;
mod route;
mod split;
mod spread;
mod trial;
mod turned;

#[cfg(test)]
mod frozen;
#[cfg(test)]
mod tests;

pub use counter::Counter;
pub use estimate::Estimate;
pub use ledger::{Damage, Ledger, Mismatch, Records, Shard, Verification};
pub use plan::Plan;

use crate::{Puzzle, Result, Run};

/// The number of solutions, counted on every core. [`Counter`] has the options.
///
/// ```
/// assert_eq!(ferz::count(&ferz::Puzzle::new(8)?)?, 92);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn count(puzzle: &Puzzle) -> Result<u128> {
    Counter::new(Plan::new(puzzle)?).count(&Run::new())
}
