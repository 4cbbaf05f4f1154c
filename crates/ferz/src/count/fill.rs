//! Works out the units that a ledger lacks. The ledger itself only stores them.

use parking_lot::Mutex;

use super::counter::{Counter, Finished};
use crate::ledger::Ledger;
use crate::plan::Shard;
use crate::{Result, Run};

impl Counter {
    /// Works out the units of this shard that the ledger lacks, and records each as it is finished.
    /// The ledger is saved however the run ends.
    ///
    /// ```
    /// use ferz::{Counter, Ledger, Plan, Puzzle, Run, Shard};
    ///
    /// let counter = Counter::new(Plan::new(&Puzzle::new(12)?)?);
    /// # let folder = tempfile::tempdir()?;
    /// let mut ledger = Ledger::open(folder.path().join("12.ledger"), counter.plan())?;
    /// counter.fill(&mut ledger, Shard::WHOLE, &Run::new())?;
    /// assert_eq!(ledger.records().total()?, Some(14_200));
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn fill(&self, ledger: &mut Ledger, shard: Shard, run: &Run) -> Result<()> {
        let records = ledger.records();
        records.require_count_of(self.plan())?;
        let (counter, share) = (self.with_plan(records.plan()), shard.units(records.plan()));
        let missing: Vec<_> = records.missing_from(shard).collect();
        let left: u64 = missing.iter().map(|it| it.end - it.start).sum();
        run.report(|progress| {
            let total = share.end - share.start;
            (progress.done, progress.resumed) = (total - left, total - left);
            progress.total = Some(total);
        });
        let threads = match counter.threads(left, records.bytes_with(left), run) {
            // A ledger that nobody asked for is no reason to refuse a count.
            Err(_) if ledger.is_automatic() => counter.threads(left, 0, run),
            threads => threads,
        }?;
        if left > 0 {
            ledger.require_writable()?;
        }
        let (units, ledger) = (missing.into_iter().flatten(), Mutex::new(ledger));
        let keep = |Finished { unit, value, took }| ledger.lock().record(unit, value, took);
        let counted = counter.work_out(units, threads, run, &|| ledger.lock().start_if_due(), keep);
        ledger.into_inner().save().and(counted)
    }
}
