//! Watches a count's pace from within its threads, and says so if it will take days.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use crate::Run;
use crate::run::{Note, Progress};

const DAY: u64 = 24 * 60 * 60;

pub(super) struct Pace {
    started: Instant,
    threads: u64,
    seconds: AtomicU64,
    has_warned: AtomicBool,
}

impl Pace {
    pub fn new(threads: usize) -> Self {
        let (seconds, has_warned) = Default::default();
        Self { started: Instant::now(), threads: threads as u64, seconds, has_warned }
    }

    /// Every thread calls this often. The first to do so in a new second does the work.
    pub fn look(&self, run: &Run, each_second: &dyn Fn()) {
        let seconds = self.started.elapsed().as_secs();
        if seconds <= self.seconds.load(Relaxed) || seconds <= self.seconds.swap(seconds, Relaxed) {
            return;
        }
        each_second();
        if least_seconds(run.progress(), self.threads, seconds) > DAY
            && !self.has_warned.swap(true, Relaxed)
        {
            let news = "this count will take more than a day; a dry run estimates how long";
            run.note(Note::News(news.into()));
        }
    }
}

/// The time that the count would take if each thread were just about to finish its unit. That needs
/// no unit to be finished, and on a large board the first takes minutes.
fn least_seconds(progress: Progress, threads: u64, seconds: u64) -> u64 {
    let Progress { done, resumed, total } = progress;
    seconds * total.unwrap_or(0).saturating_sub(resumed) / (done.saturating_sub(resumed) + threads)
}

#[test]
fn only_the_units_of_this_run_tell_its_pace() {
    let progress = |done, resumed| Progress { done, resumed, total: Some(1000) };
    assert_eq!(least_seconds(progress(0, 0), 4, 2), 500);
    assert_eq!(least_seconds(progress(96, 0), 4, 2), 20);
    assert_eq!(least_seconds(progress(696, 600), 4, 2), 8);
}
