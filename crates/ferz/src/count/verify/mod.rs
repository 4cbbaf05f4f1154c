//! Checks a sample of a ledger's records by plain backtracking.
//!
//! That shares no code with the join or the search, and is written to be read: it visits every
//! placement. It is so slow that each unit is cut into [`task`]s, which keep every thread busy.

mod backtrack;
mod colour;
mod symmetric;
mod task;

#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use backtrack::Visitor;
use task::Task;
#[cfg(test)]
pub(super) use task::value_of_terms;

use super::budget::{Budget, mappable_threads};
use crate::error::Limit;
use crate::ledger::{Record, Records};
use crate::plan::Plan;
use crate::search::Random;
use crate::threads::Control;
use crate::{Result, Run, Stop, memory};

/// An estimate sizes up this many tasks at most, with this many random descents between them.
const SIZED_TASKS: usize = 200;
const PROBES: usize = 10_000;

/// An estimate times the real work for this long.
const TIMED: Duration = Duration::from_millis(250);

/// A sample of recorded units, to be worked out again by plain backtracking that shares no code
/// with the counter and is far slower.
///
/// ```
/// use ferz::{Counter, Ledger, Plan, Puzzle, Run, Shard, Verification};
///
/// let counter = Counter::new(Plan::new(&Puzzle::new(14)?)?);
/// let mut ledger = Ledger::in_memory(counter.plan());
/// counter.fill(&mut ledger, Shard::WHOLE, &Run::new())?;
/// let (units, seed) = (3, 1848);
/// assert_eq!(Verification::new(ledger.records(), units, seed)?.mismatches(&Run::new())?, []);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verification {
    plan: Plan,
    sample: Vec<Record>,
    /// Shuffled, so that the first few tell how long the rest will take.
    tasks: Vec<TaskIndex>,
    /// The most memory that a task takes.
    task_bytes: u64,
}

/// Names a task by its unit's place in the sample, and its own place in that unit.
#[derive(Clone, Copy, Debug)]
struct TaskIndex {
    record: usize,
    place: usize,
}

/// A unit whose record is not what plain backtracking finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The unit's number.
    pub unit: u64,
    /// Its value in the ledger.
    pub recorded: u128,
    /// Its value by plain backtracking.
    pub recomputed: u128,
}

impl Verification {
    /// The most units in a sample.
    pub const MAX_UNITS: u64 = 10_000;

    /// Draws this many of the recorded units, or all if there are fewer. The seed fixes which.
    pub fn new(records: &Records, units: u64, seed: u64) -> Result<Self> {
        let units = units.min(records.units_done());
        let advice = "verify several smaller samples, each with its own seed";
        Limit { what: "the number of units to verify", most: Self::MAX_UNITS, advice }
            .admit(units)?;
        let (plan, mut random) = (records.plan().clone(), Random::new(seed));
        // Knuth's selection sampling: each record has the chance that the places left give it.
        let mut sample = Vec::new();
        for (record, unseen) in records.iter().zip((1..=records.units_done() as usize).rev()) {
            if random.below(unseen) < units as usize - sample.len() {
                sample.push(record);
            }
        }
        let (mut tasks, mut task_bytes) = (Vec::new(), 0);
        for (record, &Record { unit, .. }) in sample.iter().enumerate() {
            let work = plan.work(unit)?;
            let all = Task::all(&work, plan.symmetric_share(unit));
            // A slice has thousands of tasks.
            if tasks.len() + all.len() > tasks.capacity() {
                memory::require(3 * size_of_val(&tasks[..]) as u64, "verifying these units")?;
            }
            for (place, it) in all.iter().enumerate() {
                task_bytes = task_bytes.max(it.bytes());
                tasks.push(TaskIndex { record, place });
                let last = tasks.len() - 1;
                tasks.swap(last, random.below(last + 1));
            }
        }
        memory::require(task_bytes, "verifying these units")?;
        Ok(Self { plan, sample, tasks, task_bytes })
    }

    /// The units that were drawn, in order.
    pub fn units(&self) -> impl ExactSizeIterator<Item = u64> {
        self.sample.iter().map(|record| record.unit)
    }

    /// About how long [`mismatches`](Self::mismatches) will take. Finding out takes about a second.
    pub fn estimate(&self, run: &Run) -> Result<Duration> {
        let started = Instant::now();
        let poll = || if started.elapsed() < TIMED { Ok(()) } else { Err(Stop::TimeLimit) };
        let mut visitor = Visitor::new(&poll);
        let is_short = self.tasks.iter().all(|&task| {
            poll().is_ok() && self.with_task(task, |it| it.value(&mut visitor)).is_ok()
        });
        let mut seconds = started.elapsed().as_secs_f64();
        if !is_short {
            seconds *= self.estimated_nodes(run)? / visitor.nodes.max(1) as f64;
        }
        let cores = self.threads(run).min(Run::new().threads());
        Ok(Duration::try_from_secs_f64(seconds / cores as f64).unwrap_or(Duration::MAX))
    }

    fn estimated_nodes(&self, run: &Run) -> Result<f64> {
        let sized = &self.tasks[..self.tasks.len().min(SIZED_TASKS)];
        let (mut nodes, mut random) = (0.0, Random::new(0));
        for &task in sized {
            run.poll()?;
            nodes +=
                self.with_task(task, |it| it.estimated_nodes(PROBES / sized.len(), &mut random));
        }
        Ok(nodes * self.tasks.len() as f64 / sized.len() as f64)
    }

    /// Works out the sample, and returns the units whose records are wrong.
    pub fn mismatches(&self, run: &Run) -> Result<Vec<Mismatch>> {
        run.report(|progress| (progress.done, progress.total) = (0, Some(self.tasks.len() as u64)));
        let values = Mutex::new(vec![0; self.sample.len()]);
        let control = Control { threads: self.threads(run), poll: &|| run.poll() };
        control.for_each(self.tasks.iter(), <()>::default, |(), &task, poll| {
            let value = self.with_task(task, |it| it.value(&mut Visitor::new(poll)))?;
            values.lock()[task.record] += value;
            run.report(|progress| progress.done += 1);
            Ok::<_, Stop>(())
        })?;
        let values = values.into_inner();
        let compare = |(&Record { unit, value, .. }, recomputed)| {
            (value != recomputed).then_some(Mismatch { unit, recorded: value, recomputed })
        };
        Ok(self.sample.iter().zip(values).filter_map(compare).collect())
    }

    fn threads(&self, run: &Run) -> usize {
        let mappable = mappable_threads(memory::address_space_left(), self.task_bytes);
        let most = Budget::new(None).room_for(self.task_bytes).min(mappable);
        run.threads().min(self.tasks.len()).clamp(1, most)
    }

    /// A unit's work is made anew for each task: that of a large sample would fill the memory.
    fn with_task<T>(&self, task: TaskIndex, work: impl FnOnce(&Task) -> T) -> T {
        let unit = self.sample[task.record].unit;
        let asked = self.plan.work(unit).expect("the unit has a record");
        work(&Task::all(&asked, self.plan.symmetric_share(unit))[task.place])
    }
}
