//! Many small jobs on every core, with their answers in order.

use std::sync::mpsc;
use std::thread;

use crate::threads::ordered_map;
use crate::{Result, Run};

/// How many items wait for each thread, and how many answers for a slower one before them.
const ITEMS_PER_THREAD: usize = 8;
const ANSWERS_PER_THREAD: usize = 64;

/// Does `work` on each item, on the run's threads, and gives `deliver` the answers in order.
///
/// Items are taken on the calling thread, and only a bounded number ahead of the answers. `work`
/// gets a run of one thread, or of several where there are fewer items than threads. That run is
/// stopped once this one is, or once `deliver` fails, and then this returns the error. The run's
/// progress counts the answers delivered.
///
/// ```
/// use ferz::{Family, Generator, Pick, Run};
///
/// let (generator, mut solved) = (Generator::new(20, Family::Given(10), 1)?, 0);
/// let solve = |index, run: &Run| ferz::solve_with(&generator.puzzle(index, run)?, Pick::Any, run);
/// ferz::in_order(0..100, &Run::new(), solve, |answer| {
///     solved += answer?.iter().count();
///     Ok(())
/// })?;
/// assert!(0 < solved && solved < 100);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn in_order<Item: Send, Answer: Send>(
    items: impl IntoIterator<Item = Item>,
    run: &Run,
    work: impl Fn(Item, &Run) -> Answer + Sync,
    mut deliver: impl FnMut(Answer) -> Result<()> + Send,
) -> Result<()> {
    let (mut items, threads) = (items.into_iter().fuse(), run.threads());
    // Passing a tiny job between threads takes as long as doing it.
    if threads == 1 {
        let each = run.part().with_threads(1)?;
        return items.try_for_each(|item| {
            let answer = run.poll().map(|()| work(item, &each));
            deliver(run.poll().and(answer)?).map(|()| run.report(|progress| progress.done += 1))
        });
    }
    let head: Vec<_> = items.by_ref().take(threads).collect();
    let workers = head.len().max(1);
    let each = run.part().with_threads(threads / workers)?;
    let (jobs, waiting) = mpsc::sync_channel(ITEMS_PER_THREAD * workers);
    let answer = |(): &mut (), item| each.poll().map(|()| work(item, &each));
    let ahead = ANSWERS_PER_THREAD * workers;
    let (working, mut answers) = ordered_map(waiting.into_iter(), workers, ahead, || (), answer);
    let stopper = each.clone();
    let delivering = move || {
        let delivered = answers.try_for_each(|answer| {
            deliver(run.poll().and(answer)?).map(|()| run.report(|progress| progress.done += 1))
        });
        delivered.inspect_err(|_| stopper.cancel())
    };
    thread::scope(|scope| {
        let delivery = thread::Builder::new().spawn_scoped(scope, delivering)?;
        thread::Builder::new().spawn_scoped(scope, working)?;
        // Should the delivery fail, it gives the error.
        let _ = head.into_iter().chain(items).try_for_each(move |item| jobs.send(item));
        delivery.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;
    use crate::{Error, Stop};

    fn on(threads: usize) -> Run {
        Run::new().with_threads(threads).unwrap()
    }

    #[test]
    fn answers_come_in_order_and_few_items_share_the_threads() {
        for (items, threads, each) in [(0, 2, 0), (2, 5, 2), (3000, 1, 1), (3000, 4, 1)] {
            let mut answers = Vec::new();
            let keep = |answer| {
                answers.push(answer);
                Ok(())
            };
            in_order(0..items, &on(threads), |item, run| (item, run.threads()), keep).unwrap();
            assert!(answers.into_iter().eq((0..items).map(|item| (item, each))));
        }
    }

    #[test]
    fn a_failed_delivery_stops_endless_items_and_endless_work_and_few_were_taken() {
        let taken = AtomicUsize::new(0);
        let items = std::iter::repeat_with(|| taken.fetch_add(1, Relaxed));
        let work = |item, run: &Run| while item > 0 && run.poll().is_ok() {};
        let run = on(2);
        let ended = in_order(items, &run, work, |()| Err(Error::invalid("full")));
        assert_eq!((ended.unwrap_err().to_string(), run.poll()), ("full".into(), Ok(())));
        assert!(taken.into_inner() <= 2 * (ANSWERS_PER_THREAD + ITEMS_PER_THREAD) + 4);
    }

    #[test]
    fn a_stopped_run_is_never_taken_for_the_end() {
        let run = on(2);
        let work = |item, _: &Run| {
            if item == 50 {
                run.cancel()
            }
        };
        let ended = in_order(0.., &run, work, Ok);
        assert!(matches!(ended, Err(Error::Stopped(Stop::Cancelled))));
    }
}
