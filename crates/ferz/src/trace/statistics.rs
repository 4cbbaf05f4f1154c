//! How a local search fares over many seeds.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::words::{plural, some};
use crate::trace::{Effort, Ending};
use crate::{Error, Method, Result, Run, Trace};

/// How often runs of a local search succeed, and in how many steps. It prints as a sentence.
///
/// A step here is a move, a try of annealing whether or not it is accepted, or a child.
///
/// ```
/// use ferz::{By, Method, Puzzle, Run, Statistics, Trace};
///
/// let trace = Trace::new(&Puzzle::new(8)?, By::Columns)?.with_method(Method::HillClimbing);
/// let mut statistics = Statistics::default();
/// statistics.add_runs(&trace, 1000, &Run::new())?;
/// assert!((100..200).contains(&statistics.solved));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The runs so far.
    pub runs: u64,
    /// Those that found a solution. The rest were stuck, or met the trace's limit.
    pub solved: u64,
    steps_solved: u64,
    steps_stuck: u64,
    method: Method,
}

impl Statistics {
    /// Runs a trace this many times from its start: with its seed, with the next number, and so on.
    /// If `run` stops the work, the runs that were complete by then are kept.
    pub fn add_runs(&mut self, trace: &Trace, runs: u64, run: &Run) -> Result<()> {
        let method = trace.method();
        if !method.is_local() {
            return Err(Error::invalid(format!(
                "{method} takes the same steps with every seed, so one run tells all; \
                 runs are for {}",
                Method::LOCAL
            )));
        }
        if runs == 0 {
            return Err(Error::invalid("the number of runs must be at least 1"));
        }
        run.report(|progress| progress.total = Some(runs));
        for index in 0..runs {
            run.poll()?;
            self.add(trace.clone().with_seed(trace.seed().wrapping_add(index)).finish(run)?);
            run.report(|progress| progress.done = index + 1);
        }
        Ok(())
    }

    /// The mean number of steps in a run that found a solution, if any did.
    pub fn mean_steps_solved(&self) -> Option<f64> {
        mean(self.steps_solved, self.solved)
    }

    /// The mean number of steps in a run that found none, if any did not.
    pub fn mean_steps_stuck(&self) -> Option<f64> {
        mean(self.steps_stuck, self.runs - self.solved)
    }

    fn add(&mut self, effort: Effort) {
        (self.runs, self.method) = (self.runs + 1, effort.method);
        let is_annealing = effort.method == Method::Annealing;
        let steps = if is_annealing { effort.tally.squares_tested } else { effort.moves };
        if effort.ending == Ending::Solved {
            self.solved += 1;
            self.steps_solved += steps;
        } else {
            self.steps_stuck += steps;
        }
    }
}

fn mean(sum: u64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum as f64 / count as f64)
}

/// `Of 1000 runs, 140 solved it (14.0%), in 4.1 moves on average; 860 gave up, after 3.1 ...`
impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { runs, solved, .. } = *self;
        if runs == 0 {
            return write!(f, "No run was made.");
        }
        let steps = plural(match self.method {
            Method::Annealing => "try",
            Method::Genetic => "child",
            _ => "move",
        });
        write!(f, "Of {}, {solved} solved it", some(runs, "run"))?;
        if let Some(mean) = self.mean_steps_solved() {
            // Rounded down, so that 100.0% means every run.
            let percent = (u128::from(solved) * 1000 / u128::from(runs)) as f64 / 10.0;
            write!(f, " ({percent:.1}%), in {mean:.1} {steps} on average")?;
        }
        if let Some(mean) = self.mean_steps_stuck() {
            write!(f, "; {} gave up, after {mean:.1} {steps} on average", runs - solved)?;
        }
        write!(f, ".")
    }
}

/// `runs`, `solved`, and the two means to three decimal places, or `null`.
impl Serialize for Statistics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rounded = |mean: Option<f64>| mean.map(|it| (it * 1000.0).round() / 1000.0);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("runs", &self.runs)?;
        map.serialize_entry("solved", &self.solved)?;
        map.serialize_entry("mean_steps_solved", &rounded(self.mean_steps_solved()))?;
        map.serialize_entry("mean_steps_stuck", &rounded(self.mean_steps_stuck()))?;
        map.end()
    }
}
