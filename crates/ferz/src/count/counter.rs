//! Works out a plan's units, on threads and within a budget of memory.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::budget::Budget;
use super::join::Join;
use super::plan::{Plan, Work};
use crate::error::Poll;
use crate::run::on_threads;
use crate::{Kernel, Result, Run, Stop, search};

/// Works out the units of a [`Plan`]. No answer depends on its options.
///
/// ```
/// use ferz::{Counter, Kernel, Plan, Puzzle, Run};
///
/// let counter = Counter::new(Plan::new(&Puzzle::new(12)?)?).with_kernel(Kernel::Portable)?;
/// assert_eq!(counter.count(&Run::new().with_threads(2)?)?, 14_200);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counter {
    plan: Plan,
    kernel: Kernel,
    budget: Budget,
}

/// A unit that has been worked out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finished {
    pub unit: u64,
    pub value: u128,
    pub took: Duration,
}

impl Counter {
    /// A counter with the fastest kernel and the default memory.
    pub fn new(plan: Plan) -> Self {
        Self { plan, kernel: Kernel::fastest(), budget: Budget::new(None) }
    }

    /// Uses these vector instructions. A kernel that the CPU lacks is refused.
    pub fn with_kernel(self, kernel: Kernel) -> Result<Self> {
        Ok(Self { kernel: kernel.resolve()?, ..self })
    }

    /// Keeps all threads together within this many bytes. The default is the smaller of half the
    /// machine's memory, or its control group's, and 2 GiB a thread.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { budget: Budget::new(Some(bytes)), ..self }
    }

    /// The same options for another plan.
    pub(super) fn with_plan(&self, plan: &Plan) -> Self {
        Self { plan: plan.clone(), ..*self }
    }

    /// The plan that is worked out.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The answer.
    pub fn count(&self, run: &Run) -> Result<u128> {
        let units = self.plan.units();
        run.report(|progress| (progress.done, progress.total) = (0, Some(units)));
        let mut sum = 0;
        self.for_each_unit(0..units, 0, run, |finished| {
            sum += finished.value;
            Ok(())
        })?;
        self.plan.total(sum)
    }

    /// The value of one unit, worked out on the calling thread.
    pub fn unit(&self, unit: u64, run: &Run) -> Result<u128> {
        self.value(self.plan.work(unit)?, self.budget.per_thread(1)?, &|| run.poll())
    }

    /// Works out `units` on the run's threads, and hands each to `keep` as it is finished.
    /// The caller holds `held` bytes of the budget.
    pub(crate) fn for_each_unit(
        &self,
        units: impl Iterator<Item = u64> + Send,
        held: u64,
        run: &Run,
        keep: impl FnMut(Finished) -> Result<()> + Send,
    ) -> Result<()> {
        let (threads, memory) =
            self.share_out(units.size_hint().1.unwrap_or(usize::MAX), held, run)?;
        let (units, keep) = (Mutex::new(units), Mutex::new(keep));
        on_threads(threads, run, |poll| {
            loop {
                let next = units.lock().unwrap_or_else(PoisonError::into_inner).next();
                let Some(unit) = next else { return Ok(()) };
                poll()?;
                let started = Instant::now();
                let value = self.value(self.plan.work(unit)?, memory, poll)?;
                let finished = Finished { unit, value, took: started.elapsed() };
                keep.lock().unwrap_or_else(PoisonError::into_inner)(finished)?;
                run.report(|progress| progress.done += 1);
            }
        })
    }

    /// The threads for this many units, and the memory of each.
    pub(super) fn share_out(&self, units: usize, held: u64, run: &Run) -> Result<(usize, usize)> {
        let budget = self.budget.holding(held);
        let threads = budget.threads(run, units);
        Ok((threads, budget.per_thread(threads)?))
    }

    pub(super) fn join(&self, join: Join) -> Result<u128, Stop> {
        self.kernel.run(join).expect("the kernel was checked when it was chosen")
    }

    fn value(&self, work: Work, memory: usize, poll: Poll) -> Result<u128> {
        Ok(match work {
            Work::Join { open, unit, turned } => {
                let join = Join { open, unit: &unit, memory, poll, stepped: None };
                self.join(join)? + turned.map_or(Ok(0), |share| share.value(poll))?
            }
            Work::Search { board, prefix } => search::count(board, prefix, poll)?,
        })
    }
}
