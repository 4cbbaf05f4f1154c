//! The dry run: what a count would cost, from a sample of its units.
//!
//! Units are numbered so that any few in a row are drawn evenly from all. So workers size up the
//! first few, on as many threads as the count would have, and their mean is scaled to the rest.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::backend::UnitCost;
use super::budget::BASE;
use super::counter::Counter;
use crate::search::Random;
use crate::{Error, Result, Run, Stop};

/// Sampling goes on for this long, and then until there are enough samples.
const SAMPLING: Duration = Duration::from_secs(4);
const ENOUGH: u64 = 24;

/// The same work takes this much more or less time from run to run, on a quiet machine.
const LEAST_ERROR: f64 = 0.1;

/// What a count would cost on this machine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The time from start to finish.
    pub seconds: f64,
    /// The time of all the threads together.
    pub core_seconds: f64,
    /// How far off both times may be, as a fraction of them: two standard errors of the sample.
    pub error: f64,
    /// About the most memory in use at once, in bytes.
    pub memory: u64,
    /// The number of threads that would be used.
    pub threads: usize,
}

impl Counter {
    /// Tries a sample of the units. That takes a few seconds up to n = 24, and minutes from n = 28.
    /// A time limit cuts the sample short.
    ///
    /// ```
    /// use ferz::{Counter, Plan, Puzzle, Run};
    ///
    /// let estimate = Counter::new(Plan::new(&Puzzle::new(16)?)?).estimate(&Run::new())?;
    /// println!("about {:.1} s", estimate.seconds);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn estimate(&self, run: &Run) -> Result<Estimate> {
        self.estimate_part(self.plan().units(), run)
    }

    /// The same for only this many of the units.
    #[doc(hidden)]
    pub fn estimate_part(&self, part: u64, run: &Run) -> Result<Estimate> {
        let units = if part == 0 { 0 } else { self.plan().units() };
        let threads = self.threads(part, 0, run)?;
        run.report(|progress| (progress.done, progress.total) = (0, None));
        let (started, costs) = (Instant::now(), Mutex::new(Vec::new()));
        let sample = (0..units).take_while(|&unit| unit < ENOUGH || started.elapsed() < SAMPLING);
        let sampled = self.deal_out(sample, threads, run, |worker, unit, poll| {
            let cost = worker.cost(&self.plan().work(unit)?, &mut Random::new(unit), poll)?;
            costs.lock().unwrap_or_else(PoisonError::into_inner).push(cost);
            Ok(())
        });
        let costs = costs.into_inner().unwrap_or_else(PoisonError::into_inner);
        match sampled {
            Err(Error::Stopped(Stop::TimeLimit)) if costs.len() >= 3 => {}
            sampled => sampled?,
        }
        let whole = Estimate::from_sample(&costs, units, threads.count);
        let share = part as f64 / units.max(1) as f64;
        Ok(Estimate {
            seconds: whole.seconds * share,
            core_seconds: whole.core_seconds * share,
            ..whole
        })
    }
}

impl Estimate {
    fn from_sample(costs: &[UnitCost], units: u64, threads: usize) -> Self {
        let sampled = costs.len().max(1) as f64;
        let mean = costs.iter().map(|cost| cost.seconds).sum::<f64>() / sampled;
        let squares: f64 = costs.iter().map(|cost| (cost.seconds - mean).powi(2)).sum();
        let all_known = costs.len() as u64 == units && costs.iter().all(|cost| cost.is_whole);
        let error = if all_known { 0.0 } else { 2.0 * squares.sqrt() / sampled / mean };
        let core_seconds = mean * units as f64;
        let most_bytes = costs.iter().map(|cost| cost.bytes).max().unwrap_or(0);
        Self {
            seconds: core_seconds / threads as f64,
            core_seconds,
            error: error.max(LEAST_ERROR),
            memory: BASE + (threads * most_bytes) as u64,
            threads,
        }
    }
}

#[test]
fn a_sample_is_scaled_to_all_the_units() {
    let cost = |seconds, bytes| UnitCost { seconds, bytes, is_whole: true };
    let sample = [cost(1.0, 10), cost(3.0, 50), cost(1.0, 0), cost(3.0, 0)];
    let expected =
        Estimate { seconds: 50.0, core_seconds: 200.0, error: 0.5, memory: BASE + 200, threads: 4 };
    assert_eq!(Estimate::from_sample(&sample, 100, 4), expected);
    assert_eq!(Estimate::from_sample(&sample, 4, 4).error, LEAST_ERROR);
    assert_eq!(Estimate::from_sample(&[], 0, 1).seconds, 0.0);
}
