//! A count as a user asks for it: its options, which of them go together, and the engine for each.

use web_time::Instant;

use super::answer::{Answer, Outcome};
use super::counter::Counter;
use super::cpu::HAS_FANS;
use super::turn::Turn;
use crate::approximate::Approximation;
use crate::error::{refuse, refuse_beside};
use crate::ledger::{Ledger, Records, Storage};
use crate::plan::{Plan, Route, Shard};
use crate::run::{Note, draw_seed, new_seed};
use crate::{Error, Kernel, Puzzle, Reason, Result, Run, Stop, count_approximately, reason};

/// The options of a count. One request serves any number of puzzles.
///
/// ```
/// use ferz::count::{Outcome, Request};
///
/// let request = Request { unique: true, ..Request::default() };
/// let answer = request.answer(&ferz::Puzzle::new(8)?, &ferz::Run::new())?;
/// assert_eq!(answer.outcome, Outcome::Exact(12));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Count classes under rotation and reflection.
    pub unique: bool,
    /// Count the solutions that this turn leaves unchanged. The board must be empty.
    pub symmetric: Option<Turn>,
    /// Count the solutions through each square.
    pub squares: bool,
    /// Estimate the count by random probes.
    pub approximate: bool,
    /// The standard error at which an estimate stops, as a part of the count. By default 0.02.
    pub error: Option<f64>,
    /// The seed of an estimate. By default a new one is drawn.
    pub seed: Option<u64>,
    /// Tell what the count would cost, and do not make it.
    pub dry_run: bool,
    /// The way to cut the count into units. By default the quickest, or that of a ledger that it resumes.
    pub route: Option<Route>,
    /// The vector instructions.
    pub kernel: Kernel,
    /// The GPUs to count on, or none for the CPU.
    #[cfg(feature = "gpu")]
    pub gpus: Vec<super::Gpu>,
    /// The most bytes to use, as for [`Counter::with_memory`].
    pub memory: Option<u64>,
    /// Where an exact count keeps its work.
    pub ledger: Storage,
    /// Do only this share of the units, into a ledger's file.
    pub shard: Option<Shard>,
}

impl Request {
    /// Refuses options that do not go together.
    pub fn check(&self) -> Result<()> {
        let (squares, gpu) = (("squares", self.squares), ("gpu", self.has_gpus()));
        let (ledger, shard) = (("ledger", self.has_file()), ("shard", self.shard.is_some()));
        let kernel = ("kernel", self.kernel != Kernel::Auto);
        let (route, dry_run) = (("route", self.route.is_some()), ("dry_run", self.dry_run));
        let of_one_count = [("unique", self.unique), route, shard, ledger, dry_run];
        let of_any_count = [squares, gpu, kernel, ("memory", self.memory.is_some())];
        refuse_beside(
            ("approximate", self.approximate),
            &[&of_one_count[..], &of_any_count].concat(),
        )?;
        let others =
            [&of_one_count[..], &of_any_count, &[("approximate", self.approximate)]].concat();
        refuse_beside(("symmetric", self.symmetric.is_some()), &others)?;
        refuse_beside(squares, &of_one_count)?;
        refuse_beside(gpu, &[kernel])?;
        let of_estimates = [("error", self.error.is_some()), ("seed", self.seed.is_some())];
        refuse(&of_estimates, "needs", (!self.approximate).then(|| "approximate".into()))?;
        refuse(&[shard], "needs", (!ledger.1 && !self.dry_run).then(|| "ledger".into()))
    }

    /// Refuses a request that can serve only one puzzle.
    pub fn check_for_many(&self) -> Result<()> {
        let reason = "a ledger holds one count; give one puzzle at a time";
        if self.has_file() { Err(Error::invalid(reason)) } else { Ok(()) }
    }

    /// Draws the seed of an estimate now, if none was given, so that it can be told to the user.
    pub fn draw_seed(&mut self) -> Option<u64> {
        draw_seed(&mut self.seed, self.approximate)
    }

    /// Refuses a puzzle that is past the limits, before any work is spent on smaller ones.
    pub fn admit(&self, puzzle: &Puzzle) -> Result<()> {
        self.admit_rules(puzzle)?;
        match self.approximate {
            false if !puzzle.is_classic() => Ok(()),
            true => Approximation::admit_size(puzzle.size()),
            false => self.plan(puzzle, false).map(drop),
        }
    }

    /// Counts. Its [notes](Run::take_notes) tell of ledgers, and of a count that will take days.
    pub fn answer(&self, puzzle: &Puzzle, run: &Run) -> Result<Answer> {
        let (started, reason) = (Instant::now(), self.reason(puzzle, run)?);
        let mut spent_ledger = None;
        let outcome = if self.approximate {
            self.estimate(puzzle, run)?
        } else if let Some(turn) = self.symmetric {
            Outcome::Exact(turn.count(puzzle, run)?)
        } else if !puzzle.is_classic() && self.squares {
            Outcome::Squares(super::count_squares(puzzle, run)?)
        } else if !puzzle.is_classic() {
            Outcome::Exact(crate::rules::count(puzzle, self.unique, run)?)
        } else if self.squares {
            Outcome::Squares(self.counter(puzzle, run)?.count_squares(run)?)
        } else if self.dry_run {
            self.cost(&self.counter(puzzle, run)?, run)?
        } else if reason.is_some() && !self.has_file() {
            Outcome::Exact(0)
        } else {
            let counter = self.counter(puzzle, run)?;
            match self.open(counter.plan(), run)? {
                None => Outcome::Exact(counter.count(run)?),
                Some(mut ledger) => {
                    let outcome = self.fill(&counter, &mut ledger, run)?;
                    spent_ledger = ledger.automatic_file().map(Into::into);
                    outcome
                }
            }
        };
        Ok(Answer {
            outcome,
            reason,
            size: puzzle.size(),
            unique: self.unique,
            took: started.elapsed(),
            spent_ledger,
        })
    }

    /// The ledger of an exact count whose units are worked out elsewhere, as on a cluster. It is
    /// `None` where a [`reason()`] shows that the count is 0.
    pub fn open_ledger(
        &self,
        puzzle: &Puzzle,
        is_for_gpus: bool,
        run: &Run,
    ) -> Result<Option<Ledger>> {
        if self.reason(puzzle, run)?.is_some() && !self.has_file() {
            return Ok(None);
        }
        let plan = self.plan(puzzle, is_for_gpus)?;
        Ok(Some(self.open(&plan, run)?.unwrap_or_else(|| Ledger::in_memory(&plan))))
    }

    /// A counter of this plan, with the request's kernel, memory and GPUs.
    pub fn counter_of(&self, plan: Plan) -> Result<Counter> {
        let counter = Counter::new(plan).with_kernel(self.kernel)?;
        let counter = self.memory.into_iter().fold(counter, Counter::with_memory);
        #[cfg(feature = "gpu")]
        if self.has_gpus() {
            return counter.with_gpus(&self.gpus);
        }
        Ok(counter)
    }

    /// Whether counts may run side by side, where otherwise each needs all of some resource.
    pub fn suits_side_by_side(&self) -> bool {
        let is_plain = !(self.dry_run || self.approximate || self.squares);
        is_plain && self.memory.is_none() && !self.has_gpus()
    }

    /// Refuses the options of the classic engines under other rules.
    fn admit_rules(&self, puzzle: &Puzzle) -> Result<()> {
        let options = [
            ("approximate", self.approximate),
            ("symmetric", self.symmetric.is_some()),
            ("dry_run", self.dry_run),
            ("route", self.route.is_some()),
            ("kernel", self.kernel != Kernel::Auto),
            ("gpu", self.has_gpus()),
            ("memory", self.memory.is_some()),
            ("shard", self.shard.is_some()),
            ("ledger", self.has_file()),
        ];
        let rules = (!puzzle.is_classic()).then(|| format!("rules {}", puzzle.rules()));
        refuse(&options, "cannot be used with", rules)
    }

    fn has_file(&self) -> bool {
        matches!(self.ledger, Storage::File(_))
    }

    fn has_gpus(&self) -> bool {
        #[cfg(feature = "gpu")]
        return !self.gpus.is_empty();
        #[cfg(not(feature = "gpu"))]
        false
    }

    /// Classes are refused on any board that could have a reason.
    fn reason(&self, puzzle: &Puzzle, run: &Run) -> Result<Option<Reason>> {
        self.check()?;
        self.admit_rules(puzzle)?;
        Ok(reason(puzzle, run)?.filter(|_| !self.unique && self.symmetric.is_none()))
    }

    fn plan(&self, puzzle: &Puzzle, is_for_gpus: bool) -> Result<Plan> {
        let plan = Plan::by_route(puzzle, self.unique, self.route);
        let plan = plan.map_err(|error| error.lifted_by("approximate", None))?;
        if (is_for_gpus || !HAS_FANS) && self.route.is_none() {
            plan.without_fans()
        } else {
            Ok(plan)
        }
    }

    fn open(&self, plan: &Plan, run: &Run) -> Result<Option<Ledger>> {
        let ledger = self.ledger.open(plan, run)?;
        self.require_route(plan, ledger.as_ref().map(Ledger::records)).map(|()| ledger)
    }

    /// A ledger goes on by its own route. That must not pass for another which was asked for by name,
    /// since the shard would not merge with the others.
    fn require_route(&self, plan: &Plan, kept: Option<&Records>) -> Result<()> {
        let (Storage::File(path), Some(kept), Some(asked)) = (&self.ledger, kept, self.route)
        else {
            return Ok(());
        };
        let own = kept.plan().route();
        if own == plan.route() {
            return Ok(());
        }
        let reason =
            format!("it was begun by another route than {asked}: name a new ledger, or go on with");
        Err(Error::Advised { reason, option: "route", value: own.to_string() }.in_file(path))
    }

    /// The counter of an exact count, for whoever deals out its units by hand.
    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub fn counter(&self, puzzle: &Puzzle, run: &Run) -> Result<Counter> {
        let plan = self.plan(puzzle, self.has_gpus())?;
        #[cfg(feature = "gpu")]
        if self.has_gpus() && !plan.suits_a_gpu() {
            run.note(Note::Warning(Plan::ON_THE_CPU.into()));
        }
        self.counter_of(plan)
    }

    fn estimate(&self, puzzle: &Puzzle, run: &Run) -> Result<Outcome> {
        let seed = self.seed.unwrap_or_else(new_seed);
        let error = self.error.unwrap_or(Approximation::DEFAULT_ERROR);
        let found = match count_approximately(puzzle, error, seed, run) {
            Err(Error::Stopped(stop @ Stop::TimeLimit)) => Err(Some(stop)),
            found => found?.ok_or(None),
        };
        Ok(Outcome::Approximate { found, seed })
    }

    fn cost(&self, counter: &Counter, run: &Run) -> Result<Outcome> {
        let kept = match &self.ledger {
            Storage::File(path) => Records::preview(path, counter.plan())?,
            _ => None,
        };
        self.require_route(counter.plan(), kept.as_ref())?;
        let warnings = kept.iter().flat_map(Records::warnings);
        warnings.for_each(|it| run.note(Note::Warning(it.to_string())));
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let estimate = counter.estimate_fill(kept.as_ref(), shard, run)?;
        Ok(Outcome::Cost {
            estimate,
            of: kept.as_ref().map_or(counter.plan(), Records::plan).units(),
        })
    }

    fn fill(&self, counter: &Counter, ledger: &mut Ledger, run: &Run) -> Result<Outcome> {
        if let Err(error) = counter.fill(ledger, self.shard.unwrap_or(Shard::WHOLE), run) {
            if matches!(error, Error::Stopped(_)) || ledger.is_automatic() {
                ledger.note_unfinished(run);
            }
            return Err(error);
        }
        Ok(match self.shard {
            Some(shard) => Outcome::ShardDone(shard),
            None => Outcome::Exact(ledger.records().total()?.expect("no unit is missing")),
        })
    }
}

#[cfg(test)]
mod tests;
