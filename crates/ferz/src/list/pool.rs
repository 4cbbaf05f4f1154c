//! Threads that list subtrees ahead of the reader, and hand over their batches in order.
//!
//! A thread takes the walk's next subtree and, before it lets go of the walk, joins a queue with a
//! slot for the batch. The queue is short, so a slow reader holds the threads back.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};

use super::batch::Batch;
use super::subtree::Lister;
use super::walk::Walk;
use super::wanted::Wanted;
use crate::search::Crew;
use crate::{Run, Stop};

const SLOTS_PER_THREAD: usize = 8;

/// A batch, the end of the list, or why there is neither.
type Delivery = Result<Option<Batch>, Stop>;
type Slot = Receiver<Delivery>;

pub(super) struct Pool {
    /// The lock is never taken: it only lets a listing be shared, as Python's objects must be.
    queue: Mutex<Receiver<Slot>>,
    /// Dropped after the queue, which wakes the threads that wait for room in it.
    _workers: Workers,
}

struct Workers {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

struct Shared {
    walk: Mutex<Walk>,
    wanted: Wanted,
    run: Run,
    threads: usize,
    abandoned: AtomicBool,
}

impl Pool {
    /// Goes on from where `walk` is. `None` if the system gives no thread at all.
    pub fn start(walk: &Walk, wanted: &Wanted, run: &Run, threads: usize) -> Option<Self> {
        let shared = Arc::new(Shared {
            walk: Mutex::new(walk.clone()),
            wanted: wanted.clone(),
            run: run.clone(),
            threads,
            abandoned: false.into(),
        });
        let (sender, queue) = sync_channel(SLOTS_PER_THREAD * threads);
        let spawn = |_| {
            let (shared, sender, lister) = (Arc::clone(&shared), sender.clone(), walk.lister());
            Builder::new().spawn(move || shared.work(lister, &sender)).ok()
        };
        let threads: Vec<_> = (0..threads).map_while(spawn).collect();
        (!threads.is_empty())
            .then(|| Self { queue: queue.into(), _workers: Workers { shared, threads } })
    }

    pub fn next(&mut self) -> Delivery {
        let queue = self.queue.get_mut().unwrap_or_else(PoisonError::into_inner);
        queue.recv().and_then(|slot| slot.recv()).expect("a listing thread does not panic")
    }
}

impl Shared {
    fn work(&self, mut lister: Lister, queue: &SyncSender<Slot>) {
        let poll =
            || if self.abandoned.load(Relaxed) { Err(Stop::Cancelled) } else { self.run.poll() };
        let crew = Crew { threads: self.threads, poll: &poll };
        while let Ok(mut walk) = self.walk.lock() {
            let subtree = walk.next(&self.wanted, crew);
            let (sender, slot) = sync_channel(1);
            if queue.send(slot).is_err() {
                return;
            }
            drop(walk);
            let delivery =
                subtree.map(|subtree| subtree.map(|subtree| lister.list(&subtree, &self.wanted)));
            let is_last = !matches!(delivery, Ok(Some(_)));
            if sender.send(delivery).is_err() || is_last {
                return;
            }
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.shared.abandoned.store(true, Relaxed);
        for thread in self.threads.drain(..) {
            // A panic that mattered has already shown in `Pool::next`.
            let _ = thread.join();
        }
    }
}
