//! What a [`Counter`](super::Counter) asks of the hardware that works out its units.
//!
//! A back end is a way to do the work, such as the [CPU's](super::cpu). It makes a worker for each
//! thread. A [`Kernel`](crate::Kernel) is something smaller: the instruction set of the CPU's.

use std::fmt::Debug;

use super::budget::Threads;
use crate::Result;
use crate::error::Poll;
use crate::plan::{Plan, Work};
use crate::search::Random;

/// Makes workers. The bounds keep a `Counter` as easy to share as its plan is.
pub(super) trait Backend: Debug + Send + Sync {
    /// A worker for the calling thread, which is one of these and keeps to its share of memory.
    fn worker(&self, threads: Threads) -> Box<dyn Worker + '_>;

    /// More threads than this would only wait for each other.
    fn most_threads(&self, _: &Plan) -> u64 {
        u64::MAX
    }
}

/// Works out units of one plan, in any order. It may keep what it built for one unit to use in the
/// next, but no value may depend on that.
pub(super) trait Worker {
    fn value(&mut self, work: &Work, poll: Poll) -> Result<u128>;

    /// What [`value`](Self::value) would cost, found by doing a random sample of the work.
    fn cost(&mut self, work: &Work, random: &mut Random, poll: Poll) -> Result<UnitCost>;
}

/// What one unit costs one worker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct UnitCost {
    pub seconds: f64,
    /// The most memory in use at once.
    pub bytes: usize,
    /// Whether the whole unit was done, so that nothing had to be scaled up.
    pub is_whole: bool,
}
