//! Works out a plan's units, on threads and within a budget of memory.
//!
//! Each thread has a worker of its own, and takes the next unit whenever it finishes one. Units
//! share nothing, so threads never wait for each other.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use web_time::Instant;

use super::backend::{Backend, Worker};
use super::budget::{Budget, Threads};
use super::cpu::Cpu;
use super::pace::Pace;
use crate::error::Poll;
use crate::plan::Plan;
use crate::threads::Control;
use crate::{Kernel, Result, Run};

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
    backend: Arc<dyn Backend>,
    budget: Budget,
}

/// A unit that has been worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finished {
    pub unit: u64,
    pub value: u128,
    pub took: Duration,
}

impl Counter {
    /// A counter with the fastest kernel and the default memory.
    pub fn new(plan: Plan) -> Self {
        Self { plan, backend: Arc::new(Cpu::fastest()), budget: Budget::new(None) }
    }

    /// Uses these vector instructions. A kernel that the CPU lacks is refused.
    pub fn with_kernel(self, kernel: Kernel) -> Result<Self> {
        Ok(self.with_backend(Cpu::new(kernel)?))
    }

    pub(super) fn with_backend(self, backend: impl Backend + 'static) -> Self {
        Self { backend: Arc::new(backend), ..self }
    }

    /// Keeps all threads together within this many bytes. The default is the smaller of 2 GiB a
    /// thread and half of what the machine, a container or a Slurm job gives this process.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { budget: Budget::new(Some(bytes)), ..self }
    }

    /// The same options for another plan.
    pub(super) fn with_plan(&self, plan: &Plan) -> Self {
        Self { plan: plan.clone(), ..self.clone() }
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
        self.work_out(0..units, self.threads(units, 0, run)?, run, &|| (), |finished| {
            sum += finished.value;
            Ok(())
        })?;
        self.plan.total(sum)
    }

    /// The value of one unit, worked out on the calling thread.
    pub fn unit(&self, unit: u64, run: &Run) -> Result<u128> {
        self.plan.require_unit(unit)?;
        self.value(&mut *self.backend.worker(self.threads(1, 0, run)?), unit, &|| run.poll())
    }

    fn value(&self, worker: &mut dyn Worker, unit: u64, poll: Poll) -> Result<u128> {
        let symmetric = self.plan.symmetric_share(unit).map_or(Ok(0), |share| share.value(poll))?;
        Ok(worker.value(&self.plan.work(unit)?, poll)? + symmetric)
    }

    /// The threads for this many units, while the caller holds `held` bytes of the budget.
    pub(super) fn threads(&self, units: u64, held: u64, run: &Run) -> Result<Threads> {
        let budget = self.budget.for_plan(&self.plan).holding(held);
        budget.share_out(units.min(self.backend.most_threads(&self.plan)), run)
    }

    /// Works out `units`, and hands each to `keep` as it is finished. Meanwhile one of the
    /// threads calls `each_second`.
    pub(super) fn work_out(
        &self,
        units: impl Iterator<Item = u64> + Send,
        threads: Threads,
        run: &Run,
        each_second: &(dyn Fn() + Sync),
        keep: impl FnMut(Finished) -> Result<()> + Send,
    ) -> Result<()> {
        let (keep, pace) = (Mutex::new(keep), Pace::new(threads.count));
        self.deal_out(units, threads, run, |worker, unit, poll| {
            let started = Instant::now();
            let poll = || poll().map(|()| pace.look(run, each_second));
            let value = self.value(worker, unit, &poll)?;
            let finished = Finished { unit, value, took: started.elapsed() };
            keep.lock()(finished)?;
            run.report(|progress| progress.done += 1);
            Ok(())
        })
    }

    /// Calls `task` for each of `units`, with the worker of the first thread that is free.
    pub(super) fn deal_out(
        &self,
        units: impl Iterator<Item = u64> + Send,
        threads: Threads,
        run: &Run,
        task: impl Fn(&mut dyn Worker, u64, Poll) -> Result<()> + Sync,
    ) -> Result<()> {
        let control = Control { threads: threads.count, poll: &|| run.poll() };
        let worker = || self.backend.worker(threads);
        control.for_each(units, worker, |worker, unit, poll| task(&mut **worker, unit, poll))
    }
}
