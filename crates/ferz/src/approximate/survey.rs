//! Probes a puzzle until the mean weight is known well enough, or is past hope.
//!
//! Probes go out in rounds whose sizes follow from the weights so far, and never from a clock. So a
//! seed stops at the same probe on any machine.

use super::prober::Prober;
use super::tally::Tally;
use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::plan::PrefixTree;
use crate::search::{self, Narrow, Outcome, Random, Search};
use crate::{Error, Puzzle, Result, Run, Stop, reason};

pub(super) const SIZE: Limit = Limit {
    what: "the size of the board to approximate",
    most: 10_000,
    advice: "a larger one can still be solved",
};

/// With fewer effective probes than this, their spread says too little about the error.
pub(super) const FEWEST_EFFECTIVE: f64 = 40.0;

/// However long they take, this many probes are tried before a count is given up.
const FEWEST_TRIES: f64 = 500.0;

const LARGEST_ROUND: f64 = 65_536.0;

/// While fewer than this part of the probes are effective, the exact search takes turns with them.
const FAILING: f64 = 0.02;
const SEARCH_STEPS_PER_SECOND: f64 = 1e7;

/// Before any probe, a search that looks as short as this is given as long again.
const QUICK_SECONDS: f64 = 0.1;

/// When to stop.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub effective: f64,
    pub error: f64,
    /// Probes that are mostly dead ends are given up after about this many seconds of one core.
    pub patience: f64,
}

pub(super) enum Finding {
    /// The exact count.
    Counted(u128),
    /// The weights met the goal, or else the run was stopped.
    Weighed(Box<Prober>, Tally, Option<Stop>),
    Unknown,
}

/// The exact count, where a search has it in a moment. On such a puzzle probes can all miss one of
/// the few solutions, and their error does not show it.
pub(crate) fn count_if_quick(puzzle: &Puzzle, run: &Run) -> Result<Option<u128>> {
    SIZE.admit(puzzle.size().into())?;
    let limit = Limit { most: search::MAX_FREE_ROWS.into(), ..SIZE };
    let Ok(Some(board)) = FreeBoard::new(Classic::new(puzzle, "an approximation")?, limit) else {
        return Ok(None);
    };
    let looks_quick =
        PrefixTree::new(&board).estimated_nodes() < QUICK_SECONDS * SEARCH_STEPS_PER_SECOND;
    let exact = looks_quick.then(|| ExactCount::new(&board)).flatten();
    exact.map_or(Ok(None), |mut it| it.advance(2.0 * QUICK_SECONDS, run))
}

pub(super) fn survey(
    puzzle: &Puzzle,
    seed: u64,
    goal: impl FnOnce(&Prober) -> Goal,
    run: &Run,
) -> Result<Finding> {
    SIZE.admit(puzzle.size().into())?;
    if reason(puzzle, run)?.is_some() {
        return Ok(Finding::Counted(0));
    }
    let prober = FreeBoard::new(Classic::new(puzzle, "an approximation")?, SIZE)?
        .map(|board| Prober::new(board, seed, run));
    let Some(mut prober) = prober.transpose()?.flatten() else { return Ok(Finding::Counted(0)) };
    let goal = goal(&prober);
    let patience = prober.probes_in(goal.patience).max(FEWEST_TRIES);
    let (mut tally, mut exact) = (Tally::EMPTY, ExactCount::new(&prober.board));
    loop {
        let (sent, needed) = (tally.probes as f64, goal.probes_needed(&tally));
        if needed <= sent {
            return Ok(Finding::Weighed(Box::new(prober), tally, None));
        }
        let is_hopeful = tally.effective() >= FEWEST_EFFECTIVE;
        if !is_hopeful && sent >= patience {
            return Ok(Finding::Unknown);
        }
        let end = if is_hopeful { needed } else { needed.min(patience) };
        run.report(|progress| (progress.done, progress.total) = (tally.probes, Some(end as u64)));
        // An early guess at what is needed is poor, so the probes no more than double in a round.
        let round = (end - sent).max(sent / 64.0).min(sent.max(goal.effective)).min(LARGEST_ROUND);
        let (weights, outcome) =
            prober.send(round.ceil() as u64, run, |_, path, _| path.map(|it| it.log_weight));
        weights.into_iter().for_each(|weight| tally.add(weight));
        let outcome = outcome.and_then(|()| match &mut exact {
            Some(exact) if tally.effective() < FAILING * tally.probes as f64 => {
                exact.advance(round / prober.probes_in(1.0), run)
            }
            _ => Ok(None),
        });
        match outcome {
            Ok(None) => {}
            Ok(Some(count)) => return Ok(Finding::Counted(count)),
            Err(Error::Stopped(stop)) if tally.effective() >= FEWEST_EFFECTIVE => {
                return Ok(Finding::Weighed(Box::new(prober), tally, Some(stop)));
            }
            Err(error) => return Err(error),
        }
    }
}

impl Goal {
    pub fn new(effective: f64, error: f64) -> Self {
        Self { effective, error, patience: 30.0 }
    }

    /// In all, if the probes to come are like those so far.
    fn probes_needed(self, tally: &Tally) -> f64 {
        if tally.effective() == 0.0 {
            return f64::INFINITY;
        }
        let for_error = (tally.error() / self.error).powi(2);
        tally.probes as f64 * for_error.max(self.effective / tally.effective())
    }
}

/// A count by search, taken a little at a time. Where probes fail, there is often little to search.
struct ExactCount {
    search: Search<Narrow>,
    found: u128,
}

impl ExactCount {
    fn new(board: &FreeBoard) -> Option<Self> {
        (board.rows.len() <= search::MAX_FREE_ROWS as usize).then(|| {
            let mut search = Search::new(Narrow::new(board), Random::new(0));
            search.start(&[]);
            Self { search, found: 0 }
        })
    }

    /// Searches on for about this long, and gives the count if that was the end.
    fn advance(&mut self, seconds: f64, run: &Run) -> Result<Option<u128>> {
        const STINT: u64 = 1 << 15;
        for _ in 0..=(seconds * SEARCH_STEPS_PER_SECOND) as u64 / STINT {
            run.poll()?;
            let mut steps = STINT;
            loop {
                match self.search.advance(&mut steps) {
                    Outcome::Found => self.found += 1,
                    Outcome::Exhausted => return Ok(Some(self.found)),
                    Outcome::Paused => break,
                }
            }
        }
        Ok(None)
    }
}
