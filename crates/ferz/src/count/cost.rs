//! The dry run: what a count would cost, from a sample of its units.
//!
//! Units are numbered so that any few in a row are drawn evenly from all. So the first few hundred
//! make a [`Survey`], workers time some of those on as many threads as the count would have, and
//! the result is scaled to the rest.

use std::ops::Range;
use std::time::Duration;

use parking_lot::Mutex;
use web_time::Instant;

use super::budget::BASE;
use super::counter::Counter;
use super::survey::Survey;
use crate::ledger::Records;
use crate::plan::Shard;
use crate::search::Random;
use crate::{Error, Result, Run, Stop};

/// Sampling goes on for this long, and then until there are enough samples.
const SAMPLING: Duration = Duration::from_secs(4);
const ENOUGH: usize = 16;

/// After this long, what has been timed must do. The error says how far to trust it.
const LONGEST: Duration = Duration::from_secs(45);

/// How many units are surveyed.
const SURVEYED: usize = 384;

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
    /// The number of units that would be worked out.
    pub units: u64,
}

impl Counter {
    /// Tries a sample of the units. That takes a few seconds, and less than a minute at any size.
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
        self.estimate_fill(None, Shard::WHOLE, run)
    }

    /// The same for [`fill`](Self::fill): the units of a shard that these records lack, or with no
    /// records all of them. A ledger keeps the plan that it started with, so that plan is sampled.
    ///
    /// ```
    /// use ferz::{Counter, Plan, Puzzle, Records, Run, Shard};
    ///
    /// let counter = Counter::new(Plan::new(&Puzzle::new(14)?)?);
    /// # let folder = tempfile::tempdir()?;
    /// let kept = Records::preview(&folder.path().join("14.ledger"), counter.plan())?;
    /// let estimate = counter.estimate_fill(kept.as_ref(), Shard::new(0, 2)?, &Run::new())?;
    /// assert_eq!(estimate.units, counter.plan().units() / 2);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn estimate_fill(
        &self,
        records: Option<&Records>,
        shard: Shard,
        run: &Run,
    ) -> Result<Estimate> {
        let Some(records) = records else {
            return self.estimate_units(&[shard.units(self.plan())], |_| 0, run);
        };
        records.require_count_of(self.plan())?;
        let missing: Vec<_> = records.missing_from(shard).collect();
        self.with_plan(records.plan()).estimate_units(
            &missing,
            |more| records.bytes_with(more),
            run,
        )
    }

    /// `held` tells the memory that the caller needs to keep a number of values.
    fn estimate_units(
        &self,
        ranges: &[Range<u64>],
        held: impl Fn(u64) -> u64,
        run: &Run,
    ) -> Result<Estimate> {
        let units = ranges.iter().map(|range| range.end - range.start).sum();
        let threads = self.threads(units, held(units), run)?;
        run.report(|progress| (progress.done, progress.total) = (0, None));
        let (started, mut survey) = (Instant::now(), Survey::default());
        for unit in ranges.iter().cloned().flatten().take(SURVEYED) {
            run.poll()?;
            survey.add(unit, &self.plan().work(unit)?);
        }
        let survey = Mutex::new(survey);
        let locked = || survey.lock();
        let has_timed = |units| survey.lock().costs().count() >= units;
        let wanted = (0..).take_while(|&taken| taken < ENOUGH || started.elapsed() < SAMPLING);
        let sample = wanted.map_while(|_| locked().next_to_time());
        let sampled = self.deal_out(sample, threads, run, |worker, unit, poll| {
            let in_time = || match started.elapsed() > LONGEST && has_timed(1) {
                true => Err(Stop::TimeLimit),
                false => poll(),
            };
            let cost = worker.cost(&self.plan().work(unit)?, &mut Random::new(unit), &in_time)?;
            locked().record(unit, cost);
            Ok(())
        });
        match sampled {
            Err(Error::Stopped(Stop::TimeLimit))
                if has_timed(if started.elapsed() > LONGEST { 1 } else { 3 }) => {}
            sampled => sampled?,
        }
        let estimate = Estimate::from_survey(&locked(), units, threads.count);
        Ok(Estimate { memory: estimate.memory + held(units), ..estimate })
    }
}

impl Estimate {
    fn from_survey(survey: &Survey, units: u64, threads: usize) -> Self {
        let all_known = survey.costs().filter(|cost| cost.is_whole).count() as u64 == units;
        let error = if all_known { 0.0 } else { 2.0 * survey.standard_error() };
        let core_seconds = survey.mean_seconds() * units as f64;
        let most_bytes = survey.costs().map(|cost| cost.bytes).max().unwrap_or(0);
        Self {
            seconds: core_seconds / threads as f64,
            core_seconds,
            error: error.max(LEAST_ERROR),
            memory: BASE + (threads * most_bytes) as u64,
            threads,
            units,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::backend::{Backend, UnitCost, Worker};
    use crate::error::Poll;
    use crate::plan::{Cut, Plan, Work};
    use crate::{Ledger, Puzzle};

    /// A unit of the join takes 2 s. One of a search takes a second for each column to the left of
    /// its first queen.
    #[derive(Debug)]
    struct FixedCosts;

    impl Backend for FixedCosts {
        fn worker(&self, _: crate::count::budget::Threads) -> Box<dyn Worker> {
            Box::new(Self)
        }
    }

    impl Worker for FixedCosts {
        fn value(&mut self, _: &Work, _: Poll) -> Result<u128> {
            panic!("a dry run works out no unit")
        }

        fn cost(&mut self, work: &Work, _: &mut Random, _: Poll) -> Result<UnitCost> {
            let seconds = match work {
                Work::Join { .. } => 2.0,
                Work::Search { prefix, .. } => prefix[0].column as f64,
            };
            Ok(UnitCost { seconds, bytes: 1000, is_whole: true })
        }
    }

    fn counter(size: u32) -> Counter {
        Counter::new(Plan::new(&Puzzle::new(size).unwrap()).unwrap()).with_backend(FixedCosts)
    }

    /// A unit for each square of the first row.
    fn searched(size: u32) -> Plan {
        Plan::by_cut(&Puzzle::new(size).unwrap(), false, Cut::Search { depth: 1 }).unwrap()
    }

    #[test]
    fn a_sample_is_scaled_to_all_the_units() {
        let (mut survey, searched) = (Survey::default(), searched(8));
        for (unit, (seconds, bytes)) in (0..).zip([(1.0, 10), (3.0, 50), (1.0, 0), (3.0, 0)]) {
            survey.add(unit, &searched.work(unit).unwrap());
            survey.record(unit, UnitCost { seconds, bytes, is_whole: true });
        }
        let expected = Estimate {
            seconds: 50.0,
            core_seconds: 200.0,
            error: (1.0_f64 / 3.0).sqrt(),
            memory: BASE + 200,
            threads: 4,
            units: 100,
        };
        assert_eq!(Estimate::from_survey(&survey, 100, 4), expected);
        assert_eq!(Estimate::from_survey(&survey, 4, 4).error, LEAST_ERROR);
        assert_eq!(Estimate::from_survey(&Survey::default(), 0, 1).seconds, 0.0);
    }

    #[test]
    fn a_shard_costs_what_its_units_do_on_its_threads() {
        let run = Run::new().with_threads(4).unwrap();
        let estimate = counter(14).estimate_fill(None, Shard::new(0, 2).unwrap(), &run).unwrap();
        let Estimate { units, core_seconds, seconds, memory, .. } = estimate;
        assert_eq!((units, core_seconds, seconds, memory), (8, 16.0, 4.0, BASE + 4000));
    }

    #[test]
    fn a_ledger_costs_what_is_missing_from_its_own_plan() {
        let (counter, mut ledger) = (counter(8), Ledger::in_memory(&searched(8)));
        // The first four units have their queens in the even columns.
        (0..4).for_each(|unit| ledger.record(unit, 0, Duration::ZERO).unwrap());
        let estimate = counter.estimate_fill(Some(ledger.records()), Shard::WHOLE, &Run::new());
        let Estimate { units, core_seconds, .. } = estimate.unwrap();
        assert_eq!((units, core_seconds), (4, 1.0 + 3.0 + 5.0 + 7.0));
    }
}
