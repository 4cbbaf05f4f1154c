//! Watches over long work: its threads and time limit, signals, and the progress bar.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use ferz::run::{Note, Progress};
use ferz::{Result, Run};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::output::{BARS, note};
use crate::values::{seconds, whole};
use crate::{signals, watchdog};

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
    /// The run that the flags ask for. Its time limit starts now, and holds for the whole command.
    pub fn start(&self) -> Result<Run> {
        let run = self.limited(&self.unlimited()?);
        if self.time_limit.is_some() {
            watchdog::guard(&run)?;
        }
        Ok(run)
    }

    /// The run of a whole batch, which only a signal stops. It lifts the limit that `start` set.
    pub fn start_batch(&self) -> Result<Run> {
        let run = self.unlimited()?;
        watchdog::guard_instead(&run)?;
        signals::catch()?;
        Ok(run)
    }

    /// A part of this run, whose time limit starts now.
    pub fn limited(&self, whole: &Run) -> Run {
        self.time_limit.into_iter().fold(whole.part(), Run::with_time_limit)
    }

    fn unlimited(&self) -> Result<Run> {
        self.threads.into_iter().try_fold(Run::new(), Run::with_threads)
    }
}

/// Does `work`, while a terminal shows its progress, and passes on its notes. From now on SIGINT
/// and SIGTERM cancel `run`.
pub fn watch<T>(run: &Run, doing: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    watch_with_advice(run, doing, None, work)
}

/// The same, for work that prints as it goes: a spinner would draw over that on a terminal.
pub fn watch_printing<T>(run: &Run, doing: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if io::stdout().is_terminal() { work() } else { watch(run, doing, work) }
}

/// As [`watch`], and once the work turns out to be long, a terminal is given this advice.
pub fn watch_with_advice<T>(
    run: &Run,
    doing: &str,
    advice: Option<&str>,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    watchdog::guard(run)?;
    signals::catch()?;
    let (working, finished) = mpsc::channel();
    let outcome = thread::scope(|scope| {
        let _working = working;
        thread::Builder::new().spawn_scoped(scope, || follow(run, doing, advice, finished))?;
        work()
    });
    pass_on_notes(run);
    outcome
}

fn pass_on_notes(run: &Run) {
    run.take_notes().into_iter().for_each(|(Note::Warning(text) | Note::News(text))| note(text));
}

fn follow(run: &Run, doing: &str, mut advice: Option<&str>, finished: Receiver<()>) {
    let started = Instant::now();
    let (mut bar, mut patience) = (None, None);
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        pass_on_notes(run);
        // Work that comes in units stops by itself, and may then have a ledger to save.
        if run.progress().total.is_some() {
            patience.get_or_insert_with(watchdog::Patience::new);
        }
        if run.poll().is_err() {
            // Dropping a bar wipes it, in good time before the watchdog could end the process.
            bar = None;
        } else if started.elapsed() >= QUIET_START && io::stderr().is_terminal() {
            let bar = bar.get_or_insert_with(|| {
                BARS.add(ProgressBar::no_length().with_prefix(doing.to_owned()))
            });
            draw(bar, run.progress(), started.elapsed());
            if let Some(advice) = advice.take_if(|_| is_long(run.progress(), started.elapsed())) {
                note(advice);
            }
        }
    }
}

fn draw(bar: &ProgressBar, progress: Progress, elapsed: Duration) {
    let template = match progress.total {
        Some(total) => {
            bar.set_length(total);
            "{prefix} {wide_bar} {percent:>3}% {msg}"
        }
        None if progress.done > 0 => "{spinner} {prefix} {pos} done, {msg}",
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
