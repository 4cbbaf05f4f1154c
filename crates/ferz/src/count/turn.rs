//! The solutions that a turn of the board leaves unchanged, which a count of classes also works out.

use parking_lot::Mutex;

use crate::error::Limit;
use crate::plan::{Plan, SymmetricShare};
use crate::threads::Control;
use crate::{Error, Puzzle, Result, Run, Symmetry};

const SIZE: Limit = Limit {
    what: "the size of the board for symmetric solutions",
    most: Plan::MAX_SIZE as u64,
    advice: "give a smaller one",
};

/// Enough to keep many threads busy to the end, and to show progress.
const SHARES: u64 = 499;

/// A turn that can leave a solution unchanged. No reflection can, on a board of two queens or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown)]
pub enum Turn {
    /// By 180 degrees.
    HalfTurn,
    /// By 90 degrees.
    QuarterTurn,
}

fn unknown(_: &str) -> Error {
    Error::invalid("the turns are half-turn and quarter-turn")
}

impl Turn {
    pub(super) fn count(self, puzzle: &Puzzle, run: &Run) -> Result<u128> {
        let size = puzzle.size();
        if !puzzle.is_empty() {
            return Err(Error::invalid("symmetric solutions are counted on an empty board only"));
        }
        SIZE.admit(size.into())?;
        // Such a board is its own mirror image, which the search counts apart.
        if size < 2 {
            return crate::count_with(puzzle, run);
        }
        let turn = if self == Self::HalfTurn { Symmetry::HalfTurn } else { Symmetry::QuarterTurn };
        let (of, total) = (if size < 18 { 1 } else { SHARES }, Mutex::new(0));
        run.report(|progress| (progress.done, progress.total) = (0, Some(of)));
        let control = Control { threads: run.threads().min(of as usize), poll: &|| run.poll() };
        control.for_each(0..of, <()>::default, |(), index, poll| {
            let share = SymmetricShare { size, index, of }.unchanged_by(turn, poll)?;
            *total.lock() += share;
            run.report(|progress| progress.done += 1);
            Ok::<_, Error>(())
        })?;
        Ok(total.into_inner())
    }
}
