//! A list as a user asks for it: of what, and from where.

use super::{Listing, Solutions};
use crate::error::refuse_beside;
use crate::rank::{Unranked, unrank};
use crate::{Placement, Puzzle, Reason, Result, Run, reason};

/// The options of a list.
///
/// ```
/// let request = ferz::list::Request { skip: Some(91), ..Default::default() };
/// let answer = request.answer(&ferz::Puzzle::new(8)?, &ferz::Run::new())?;
/// assert_eq!(answer.listing.count(), 1);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Keep only the smallest solution of each class under rotation and reflection.
    pub unique: bool,
    /// Start just after this board.
    pub after: Option<Placement>,
    /// Start no sooner than this board.
    pub first: Option<Placement>,
    /// Start at this position, counting from 0. The solutions before it are counted and not listed,
    /// unless they are classes.
    pub skip: Option<u128>,
}

/// The answer to a [`Request`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The solutions, which are found as they are taken.
    pub listing: Listing,
    /// Why there are none, if that could be seen without a search.
    pub reason: Option<Reason>,
    /// What stands at the position that was skipped to.
    pub skipped_to: Option<Unranked>,
}

impl Request {
    /// Finds where the list starts. The listing keeps to the run.
    pub fn answer(&self, puzzle: &Puzzle, run: &Run) -> Result<Answer> {
        let starts = [("after", self.after.is_some()), ("first", self.first.is_some())];
        refuse_beside(("skip", self.skip.is_some()), &starts)?;
        let reason = reason(puzzle, run)?;
        let all = |is_empty| {
            let solutions = Solutions::new(puzzle, is_empty)?;
            if self.unique { solutions.unique() } else { Ok(solutions) }
        };
        let solutions = self.after.iter().try_fold(all(reason.is_some())?, Solutions::after)?;
        let solutions = self.first.iter().try_fold(solutions, Solutions::starting_at)?;
        let skipped_to = match self.skip.filter(|&it| it > 0 && reason.is_none()) {
            Some(position) if self.unique => Some(walk_to(position, all(false)?.with_run(run))?),
            Some(position) => Some(unrank(puzzle, position, run)?),
            None => None,
        };
        let solutions = match &skipped_to {
            Some(Unranked::Solution(first)) => solutions.starting_at(&first.into())?,
            Some(Unranked::PastEnd { .. }) => all(true)?,
            None => solutions,
        };
        Ok(Answer { listing: solutions.with_run(run), reason, skipped_to })
    }
}

fn walk_to(position: u128, mut listing: Listing) -> Result<Unranked> {
    let mut count = 0;
    while count < position && listing.next_columns()?.is_some() {
        count += 1;
    }
    Ok(listing.next().transpose()?.map_or(Unranked::PastEnd { count }, Unranked::Solution))
}
