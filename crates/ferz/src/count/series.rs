//! Many counts that answer one question, and share one measure of progress.

use parking_lot::Mutex;

use super::counter::Counter;
use crate::plan::Plan;
use crate::{Puzzle, Result, Run, reason};

/// The whole question, in the measure of [`Progress`](crate::run::Progress).
pub(crate) const WHOLE: u64 = 1 << 40;

/// Counts puzzles one after another, each on all of a run's threads.
pub(crate) struct Series<'a> {
    /// Gives its kernel and its memory to every count.
    options: &'a Counter,
    run: &'a Run,
}

impl<'a> Series<'a> {
    /// `total` is [`WHOLE`], or `None` where nobody can tell how many counts there will be.
    pub fn new(options: &'a Counter, run: &'a Run, total: Option<u64>) -> Self {
        run.report(|progress| (progress.done, progress.total) = (0, total));
        Self { options, run }
    }

    /// The number of solutions. Working it out is this `share` of the whole question.
    pub fn count(&self, puzzle: &Puzzle, share: u64) -> Result<u128> {
        self.run.poll()?;
        if reason(puzzle, self.run)?.is_some() {
            self.run.report(|progress| progress.done += share);
            return Ok(0);
        } else if !puzzle.is_classic() {
            return crate::rules::count(puzzle, false, self.run);
        }
        let counter = self.options.with_plan(&Plan::new(puzzle)?);
        let (units, sum) = (counter.plan().units(), Mutex::new(0));
        let threads = counter.threads(units, 0, self.run)?;
        counter.deal_out(0..units, threads, self.run, |worker, unit, poll| {
            let value = worker.value(&counter.plan().work(unit)?, poll)?;
            *sum.lock() += value;
            self.run.report(|progress| progress.done += share / units);
            Ok(())
        })?;
        Ok(sum.into_inner())
    }
}
