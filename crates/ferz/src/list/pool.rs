//! Threads that list subtrees a little ahead of the reader, and hand over their batches in order.

use std::{iter, thread};

use super::batch::Batch;
use super::subtree::{Lister, Subtree};
use super::walk::Walk;
use super::wanted::Wanted;
use crate::threads::{Answers, Control, ordered_map};
use crate::{Run, Stop};

const BATCHES_PER_THREAD: usize = 8;

/// Dropping it ends the threads.
pub(super) struct Pool {
    batches: Answers<Result<Batch, Stop>>,
    run: Run,
}

impl Pool {
    /// Goes on from where `walk` is. `None` if the system gives no thread at all.
    pub fn start(walk: &Walk, wanted: &Wanted, run: &Run, threads: usize) -> Option<Self> {
        let (run, start, kept) = (run.part(), walk.clone(), wanted.clone());
        let (mut walk, wanted, walking) = (walk.clone(), wanted.clone(), run.clone());
        let subtrees = iter::from_fn(move || {
            walk.next(&wanted, Control { threads, poll: &|| walking.poll() }).transpose()
        });
        let list = move |lister: &mut Lister, subtree: Result<Subtree, Stop>| {
            Ok(lister.list(&subtree?, &kept))
        };
        let ahead = BATCHES_PER_THREAD * threads;
        let (work, batches) = ordered_map(subtrees, threads, ahead, move || start.lister(), list);
        thread::Builder::new().spawn(work).ok().map(|_| Self { batches, run })
    }

    /// The next batch, or `None` at the end of the list.
    pub fn next(&mut self) -> Result<Option<Batch>, Stop> {
        self.batches.next().transpose()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.run.cancel();
    }
}
