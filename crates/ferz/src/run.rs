//! One handle for threads, time limit, progress and cancellation.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use web_time::Instant;

use crate::error::Limit;
pub use crate::error::Stop;
use crate::{Error, Result, slurm};

/// How long work is run, and a handle on it while it does.
///
/// Clones share their progress and cancellation, so another thread can watch or stop the work.
///
/// ```
/// let run = ferz::Run::new().with_threads(2)?;
/// let watcher = run.clone();
/// watcher.cancel();
/// assert_eq!(run.poll(), Err(ferz::Stop::Cancelled));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Run {
    threads: Option<NonZeroUsize>,
    deadline: Option<Instant>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
    notes: Mutex<Vec<Note>>,
    /// The run that this is a part of.
    whole: Option<Run>,
}

/// How far a [`Run`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work finished, in the same measure as `total`.
    pub done: u64,
    /// The part of `done` that an earlier run left in a ledger.
    pub resumed: u64,
    /// All the work, where that is known: a search cannot tell.
    pub total: Option<u64>,
}

/// Something that a user should hear while work goes on. [`Run::take_notes`] gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Something that was asked for is amiss, and yet the answer will be right.
    Warning(String),
    /// News of a long count: where its work is kept, or that it will take days.
    News(String),
}

/// A seed for when the user gives none. Nine digits are easy to type again.
pub fn new_seed() -> u64 {
    // The system seeds the standard library's hashers, which is randomness enough.
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Fills in a seed that is wanted and was not given, and returns it so that the user can be told.
pub(crate) fn draw_seed(seed: &mut Option<u64>, is_wanted: bool) -> Option<u64> {
    (is_wanted && seed.is_none()).then(|| *seed.insert(new_seed()))
}

impl Run {
    /// The most threads that a run may have.
    pub const MAX_THREADS: usize = 4096;

    /// A run on every core, or in a Slurm job on those that it was given, with no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this many threads. No answer depends on the number.
    pub fn with_threads(mut self, threads: usize) -> Result<Self> {
        let (most, advice) = (Self::MAX_THREADS as u64, "one for each core is enough");
        Limit { what: "the number of threads", most, advice }.admit(threads as u64)?;
        let none = || Error::invalid("the number of threads must be at least 1");
        self.threads = Some(NonZeroUsize::new(threads).ok_or_else(none)?);
        Ok(self)
    }

    /// Stops the work once this much time has passed, counted from now.
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// A run for one part of this one's work, on as many threads. It stops when this one does, but
    /// has its own progress, and can be cancelled or given a time limit by itself.
    pub fn part(&self) -> Self {
        let shared = Arc::new(Shared { whole: Some(self.clone()), ..Shared::default() });
        Self { threads: self.threads, deadline: None, shared }
    }

    /// The number of threads that the work may use.
    pub fn threads(&self) -> usize {
        self.threads.or_else(cores).map_or(1, usize::from)
    }

    pub(crate) fn has_chosen_threads(&self) -> bool {
        self.threads.is_some()
    }

    /// Stops the work within a second. It then returns [`Error::Stopped`].
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the work may go on.
    pub fn poll(&self) -> Result<(), Stop> {
        self.shared.whole.iter().try_for_each(Self::poll)?;
        if self.shared.cancelled.load(Ordering::Relaxed) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::TimeLimit)
        } else {
            Ok(())
        }
    }

    /// How far the work has come.
    pub fn progress(&self) -> Progress {
        *self.shared.progress.lock()
    }

    /// The notes that have come since this was last asked. A run shares them with its parts.
    pub fn take_notes(&self) -> Vec<Note> {
        std::mem::take(&mut self.notes().lock())
    }

    pub(crate) fn note(&self, note: Note) {
        self.notes().lock().push(note);
    }

    fn notes(&self) -> &Mutex<Vec<Note>> {
        self.shared.whole.as_ref().map_or(&self.shared.notes, Self::notes)
    }

    /// Takes a lock, so it is for the end of a unit of work and not for a hot loop.
    pub(crate) fn report(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.shared.progress.lock());
    }
}

fn cores() -> Option<NonZeroUsize> {
    let given = slurm::task().cores().and_then(|it| NonZeroUsize::new(it.try_into().ok()?));
    thread::available_parallelism().into_iter().chain(given).min()
}
