//! Every solution, in lexicographic order, in bounded memory.
//!
//! A *walk* fills the first free rows in order, until the *subtree* of the search below them is
//! small. Its solutions are found in whatever order is fastest and then sorted into a *batch*.
//! Subtrees are independent, so threads can share them and still hand over their batches in order.

mod batch;
mod frontier;
mod pool;
mod request;
mod ruled;
mod subtree;
mod walk;
mod wanted;

#[cfg(test)]
mod tests;

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::search::MAX_FREE_ROWS;
use crate::threads::Control;
use crate::{Placement, Puzzle, Result, Run, Solution, Stop, reason};
use batch::Batch;
use pool::Pool;
pub use request::{Answer, Request};
use ruled::RuledWalk;
use subtree::Lister;
use walk::Walk;
use wanted::Wanted;

/// Every solution of a puzzle with up to 64 free rows, lazily and in lexicographic order.
///
/// ```
/// let eight = ferz::Puzzle::new(8)?;
/// assert_eq!(ferz::solutions(&eight)?.next().unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(ferz::solutions(&eight)?.count(), 92);
/// assert_eq!(ferz::solutions(&eight)?.unique()?.count(), 12);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn solutions(puzzle: &Puzzle) -> Result<Solutions> {
    Solutions::new(puzzle, reason(puzzle, &Run::new())?.is_some())
}

/// The iterator that [`solutions`] returns. It works on the caller's thread, and only when asked.
pub struct Solutions {
    puzzle: Puzzle,
    wanted: Wanted,
    source: Source,
    batch: Batch,
}

/// Where the next batch comes from.
enum Source {
    Caller(Box<(Walk, Lister)>),
    Threads(Pool),
    Ruled(Box<RuledWalk>),
    Finished,
}

impl Solutions {
    fn new(puzzle: &Puzzle, is_impossible: bool) -> Result<Self> {
        let what = "the number of free rows to list";
        let advice = "a larger board can still be solved";
        let limit = Limit { what, most: MAX_FREE_ROWS.into(), advice };
        let classic = Classic::of(puzzle).filter(|_| !is_impossible);
        let board = classic.map(|it| FreeBoard::new(it, limit)).transpose()?.flatten();
        let source = match board {
            Some(board) => {
                let walk = Walk::new(Arc::new(board));
                let lister = walk.lister();
                Source::Caller(Box::new((walk, lister)))
            }
            None if is_impossible || puzzle.is_classic() => Source::Finished,
            None => Source::Ruled(RuledWalk::new(puzzle).into()),
        };
        let (wanted, batch) = Default::default();
        Ok(Self { puzzle: puzzle.clone(), wanted, source, batch })
    }

    /// Keeps only the smallest solution of each class under rotation and reflection.
    ///
    /// It is refused unless the board is empty.
    pub fn unique(mut self) -> Result<Self> {
        self.puzzle.require_classes()?;
        self.wanted.unique = true;
        self.batch.keep(&self.wanted);
        Ok(self)
    }

    /// Skips straight to the solutions that come after this board.
    ///
    /// The board needs one queen in each row, but need not be a solution.
    ///
    /// ```
    /// let four = ferz::Puzzle::new(4)?;
    /// let first = ferz::solutions(&four)?.next().unwrap();
    /// let mut rest = ferz::solutions(&four)?.after(&(&first).into())?;
    /// assert_eq!(rest.next().unwrap().columns(), [2, 0, 3, 1]);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn after(self, board: &Placement) -> Result<Self> {
        self.skip_to(board, false)
    }

    /// As [`after`](Self::after), but the board itself comes first if it is a solution.
    /// [`unrank`](crate::unrank) finds the one that stands at a position.
    pub fn starting_at(self, board: &Placement) -> Result<Self> {
        self.skip_to(board, true)
    }

    fn skip_to(mut self, board: &Placement, is_wanted: bool) -> Result<Self> {
        self.wanted.skip_to(board, is_wanted, self.puzzle.size())?;
        self.batch.keep(&self.wanted);
        Ok(self)
    }

    /// The same solutions in the same order, with a run's threads, time limit and cancellation.
    pub fn with_run(self, run: &Run) -> Listing {
        let (run, threads) = (run.clone(), run.threads());
        Listing { solutions: self, run, threads, started: false, stopped: false }
    }

    /// Finds solutions until some are in hand or there are no more.
    fn refill(&mut self, control: Control) -> Result<(), Stop> {
        while self.batch.len() == 0 {
            (control.poll)()?;
            let batch = match &mut self.source {
                Source::Caller(parts) => {
                    let (walk, lister) = &mut **parts;
                    walk.next(&self.wanted, control)?
                        .map(|subtree| lister.list(&subtree, &self.wanted))
                }
                Source::Threads(pool) => pool.next()?,
                Source::Ruled(walk) => walk.next(&self.wanted, control)?,
                Source::Finished => break,
            };
            match batch {
                Some(batch) => self.batch = batch,
                None => self.source = Source::Finished,
            }
        }
        Ok(())
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.refill(Control { threads: 1, poll: &|| Ok(()) })
            .expect("nothing can stop this search");
        self.batch.next_columns().map(|columns| Solution::trusted(columns.to_vec()))
    }
}

impl FusedIterator for Solutions {}

/// The iterator that [`Solutions::with_run`] returns. Dropping it ends its threads.
///
/// Once its run is stopped it gives [`Error::Stopped`](crate::Error::Stopped), so that a list
/// which was cut short is never taken for the whole. What came before has no gaps.
///
/// ```
/// use ferz::{Puzzle, Run};
///
/// let mut listing = ferz::solutions(&Puzzle::new(10)?)?.with_run(&Run::new());
/// let mut in_the_corner = 0;
/// while let Some(columns) = listing.next_columns()? {
///     in_the_corner += u32::from(columns[0] == 0);
/// }
/// assert_eq!(in_the_corner, 64);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct Listing {
    solutions: Solutions,
    run: Run,
    threads: usize,
    started: bool,
    stopped: bool,
}

impl Listing {
    /// The columns of the next solution. Unlike `next`, it allocates nothing.
    #[inline]
    pub fn next_columns(&mut self) -> Result<Option<&[u32]>> {
        self.fill_buffer()?;
        Ok(self.solutions.batch.next_columns())
    }

    /// Searches until some solutions are in hand, and returns how many: 0 at the end of the list.
    ///
    /// They come with no further wait, so output need be flushed only after the last of them.
    ///
    /// ```
    /// let mut listing = ferz::solutions(&ferz::Puzzle::new(6)?)?.with_run(&ferz::Run::new());
    /// let in_hand = listing.fill_buffer()?;
    /// listing.next();
    /// assert_eq!(listing.fill_buffer()?, in_hand - 1);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    #[inline]
    pub fn fill_buffer(&mut self) -> Result<usize> {
        if self.solutions.batch.len() == 0 {
            self.refill().inspect_err(|_| self.stopped = true)?;
        }
        Ok(self.solutions.batch.len())
    }

    fn refill(&mut self) -> Result<(), Stop> {
        let Self { solutions, run, threads, started, .. } = self;
        // Threads wait for the second batch, since one is all that a short list needs.
        if std::mem::replace(started, true)
            && *threads > 1
            && let Source::Caller(parts) = &solutions.source
            && let Some(pool) = Pool::start(&parts.0, &solutions.wanted, run, *threads)
        {
            solutions.source = Source::Threads(pool);
        }
        solutions.refill(Control { threads: *threads, poll: &|| run.poll() })
    }
}

impl Iterator for Listing {
    type Item = Result<Solution>;

    /// After an error there are no more items.
    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let columns = self.next_columns().transpose()?;
        Some(columns.map(|columns| Solution::trusted(columns.to_vec())))
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("puzzle", &self.puzzle).finish_non_exhaustive()
    }
}
