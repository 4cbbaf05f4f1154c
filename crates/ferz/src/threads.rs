//! The two ways in which work is shared among threads: in any order, and with its answers in order.
//!
//! Each call has a pool of its own. A global one would outlive the run that set its size, and
//! would hang in a child that Python forks.

use std::iter::successors;
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, sync_channel};

use parking_lot::Mutex;
use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Stop;
use crate::error::Poll;

/// The part of a [`Run`](crate::Run) that inner work sees: its threads, and whether to go on.
#[derive(Clone, Copy)]
pub(crate) struct Control<'a> {
    pub threads: usize,
    pub poll: &'a (dyn Fn() -> Result<(), Stop> + Sync),
}

impl Control<'_> {
    /// Gives each item in turn to the first thread that is free, with the `state` that it made.
    /// The first task to fail stops the others, and gives the error.
    pub fn for_each<Item: Send, State, Failure: From<Stop> + Send + Sync>(
        self,
        mut items: impl Iterator<Item = Item> + Send,
        state: impl Fn() -> State + Sync + Send,
        task: impl Fn(&mut State, Item, Poll) -> Result<(), Failure> + Sync + Send,
    ) -> Result<(), Failure> {
        let failure = OnceLock::new();
        let poll = || if failure.get().is_some() { Err(Stop::Cancelled) } else { (self.poll)() };
        let attempt = |state: &mut State, item| {
            let done = poll().map_err(Failure::from).and_then(|()| task(state, item, &poll));
            done.map_err(|error| failure.set(error)).ok()
        };
        match pool(self.threads) {
            Some(pool) => pool.install(|| items.par_bridge().try_for_each_init(state, attempt)),
            None => {
                let mut state = state();
                items.try_for_each(|item| attempt(&mut state, item))
            }
        };
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// As many of these threads as the system gives, or `None` where the caller's is the only one.
fn pool(threads: usize) -> Option<ThreadPool> {
    let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
    let tries = successors(Some(threads), |it| Some(it / 2)).take_while(|&it| it > 1);
    tries.filter_map(|it| ThreadPoolBuilder::new().num_threads(it).build().ok()).next()
}

/// Maps items on threads, at most `ahead` of them before their answers are taken.
///
/// Returns the work, which the caller starts on a thread, and the answers in order. The work ends
/// when the items do, or once the answers are dropped.
pub(crate) fn ordered_map<Item: Send, State, Answer: Send>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    ahead: usize,
    state: impl Fn() -> State + Sync + Send,
    map: impl Fn(&mut State, Item) -> Answer + Sync + Send,
) -> (impl FnOnce() + Send, Answers<Answer>) {
    let (queue, slots) = sync_channel(ahead);
    let queued = items.map_while(move |item| {
        let (sender, slot) = sync_channel(1);
        queue.send(slot).ok().map(|()| (item, sender))
    });
    let work = move || {
        let control = Control { threads, poll: &|| Ok(()) };
        // The only failure is that nobody takes the answers any more.
        let _ = control.for_each(queued, state, |state, (item, sender), _| {
            sender.send(map(state, item)).map_err(|_| Stop::Cancelled)
        });
    };
    (work, Answers(slots.into()))
}

/// The answers of an [`ordered_map`]. The lock is never taken: it lets Python's objects be `Sync`.
pub(crate) struct Answers<Answer>(Mutex<Receiver<Receiver<Answer>>>);

impl<Answer> Iterator for Answers<Answer> {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        Some(self.0.get_mut().recv().ok()?.recv().expect("the work does not panic"))
    }
}
