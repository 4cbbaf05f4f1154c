//! Watches over long work: its threads and time limit, signals, and the progress bar.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ferz::{Progress, Result, Run};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::output::note;
use crate::values::{seconds, whole};

const TICK: Duration = Duration::from_millis(100);
const QUIET_START: Duration = Duration::from_millis(500);
const PACE_KNOWN: Duration = Duration::from_secs(3);
const LONG: Duration = Duration::from_secs(120);

/// The flags of every command that can run for long.
#[derive(clap::Args)]
pub struct RunArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = whole::<usize>, allow_negative_numbers = true)]
    threads: Option<usize>,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl RunArgs {
    /// The run that the flags ask for. Its time limit starts now.
    pub fn start(&self) -> Result<Run> {
        let mut run = Run::new();
        if let Some(threads) = self.threads {
            run = run.with_threads(threads)?;
        }
        Ok(match self.time_limit {
            Some(limit) => run.with_time_limit(limit),
            None => run,
        })
    }
}

/// Does `work`, while SIGINT and SIGTERM cancel `run` and a terminal shows its progress.
pub fn watch<T>(run: &Run, doing: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    watch_with_advice(run, doing, None, work)
}

/// The same, and once the work turns out to be long, a terminal is given this advice.
pub fn watch_with_advice<T>(
    run: &Run,
    doing: &str,
    advice: Option<&str>,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let signalled = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // A second signal ends the process at once, even one that is stuck on a full pipe.
        signal_hook::flag::register_conditional_shutdown(signal, 130, Arc::clone(&signalled))?;
        signal_hook::flag::register(signal, Arc::clone(&signalled))?;
    }
    let (working, finished) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| follow(run, doing, advice, &signalled, finished));
        let _working = working;
        work()
    })
}

fn follow(
    run: &Run,
    doing: &str,
    mut advice: Option<&str>,
    signalled: &AtomicBool,
    finished: Receiver<()>,
) {
    let started = Instant::now();
    let mut bar = None;
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        if signalled.load(Ordering::Relaxed) {
            run.cancel();
        }
        if started.elapsed() >= QUIET_START && io::stderr().is_terminal() {
            let bar =
                bar.get_or_insert_with(|| ProgressBar::no_length().with_prefix(doing.to_owned()));
            draw(bar, run.progress(), started.elapsed());
            if let Some(advice) = advice.take_if(|_| is_long(run.progress(), started.elapsed())) {
                bar.suspend(|| note(advice));
            }
        }
    }
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
}

fn draw(bar: &ProgressBar, progress: Progress, elapsed: Duration) {
    let template = match progress.total {
        Some(total) => {
            bar.set_length(total);
            "{prefix} {wide_bar} {percent:>3}% {msg}"
        }
        None => "{spinner} {prefix} {msg}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
    bar.set_position(progress.done);
    bar.set_message(match time_left(progress, elapsed) {
        Some(left) => format!("about {} left", HumanDuration(left)),
        None => format!("{} so far", HumanDuration(elapsed)),
    });
    bar.tick();
}

fn is_long(progress: Progress, elapsed: Duration) -> bool {
    elapsed >= PACE_KNOWN && time_left(progress, elapsed).is_none_or(|left| left >= LONG)
}

/// Units come in a scattered order, so the pace so far is a fair sample of the rest.
fn time_left(progress: Progress, elapsed: Duration) -> Option<Duration> {
    let left = progress.total?.saturating_sub(progress.done) as f64;
    let done_now = progress.done.saturating_sub(progress.resumed) as f64;
    Duration::try_from_secs_f64(elapsed.as_secs_f64() * left / done_now).ok()
}
