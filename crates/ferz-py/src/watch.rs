//! Long work goes on a thread of its own, while the caller's attends to Ctrl-C and progress.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use ferz::run::{Note, Progress};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{Argument, optional};

pub const TICK: Duration = Duration::from_millis(100);

/// Work that outlives its run by this many ticks, such as a read from a pipe, is left behind.
const GRACE: u32 = 5;

/// The length of work that may be long whatever its input, such as reading a file.
pub const UNKNOWN: usize = usize::MAX;

/// The threads and the time limit of a call. The limit is counted from now.
#[pyclass(frozen, module = "ferz._native")]
#[derive(Clone)]
pub struct Run {
    threads: Option<usize>,
    time_limit: Option<Duration>,
    started: Instant,
}

#[pymethods]
impl Run {
    #[new]
    fn new(threads: Argument, time_limit: Option<f64>) -> PyResult<Self> {
        let threads = optional("threads", threads)?;
        let time_limit = limit(time_limit)?;
        let run = Self { threads, time_limit, started: Instant::now() };
        run.start().map(|_| run)
    }

    /// Raises TimeoutError once the time limit has passed.
    pub fn poll(&self) -> PyResult<()> {
        self.start()?.poll().map_err(Into::into).or_raise()
    }
}

impl Run {
    /// Does a long call of the library under [`watch`], and raises its error.
    pub fn attend<T: Send + 'static>(
        &self,
        py: Python<'_>,
        progress: Argument,
        work: impl FnOnce(&ferz::Run) -> ferz::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let run = self.start()?;
        watch(py, &run.clone(), progress, move || work(&run))?.or_raise()
    }

    /// A handle that has not been cancelled, with the time that is left.
    pub fn start(&self) -> PyResult<ferz::Run> {
        let mut run = ferz::Run::new();
        if let Some(threads) = self.threads {
            run = run.with_threads(threads).or_raise()?;
        }
        Ok(match self.time_limit {
            Some(limit) => run.with_time_limit(limit.saturating_sub(self.started.elapsed())),
            None => run,
        })
    }
}

/// The keyword `time_limit`.
pub fn limit(time_limit: Option<f64>) -> PyResult<Option<Duration>> {
    time_limit.filter(|&it| it != f64::INFINITY).map(seconds).transpose()
}

fn seconds(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(|_| {
        PyValueError::new_err("time_limit: expected a number of seconds, such as 10 or 0.5")
    })
}

/// Does `work` without the GIL, and tells `progress` how far `run` has come, last at the end.
///
/// An exception from a signal's handler or from `progress` cancels `run`, and is raised. The time
/// limit holds even for work that never looks at it.
pub fn watch<T: Send + 'static>(
    py: Python<'_>,
    run: &ferz::Run,
    progress: Argument,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (working, mut finished) = mpsc::channel::<()>();
    let worker = thread::Builder::new().name("ferz".into()).spawn(move || {
        let _working = working;
        work()
    })?;
    let mut ends_within = |time| {
        let finished = &mut finished;
        py.detach(move || finished.recv_timeout(time)) != Err(RecvTimeoutError::Timeout)
    };
    let mut ticks_late = 0;
    loop {
        let has_ended = ends_within(TICK);
        let attended = py.check_signals().and_then(|()| pass_on_notes(py, run));
        if let Err(error) = attended.and_then(|()| report(run, progress)) {
            run.cancel();
            ends_within(GRACE * TICK);
            return pass_on_notes(py, run).and(Err(error));
        }
        if has_ended {
            return Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        if let Err(stop) = run.poll() {
            ticks_late += 1;
            if ticks_late > GRACE {
                return Err(stop.into()).or_raise();
            }
        }
    }
}

/// Does `work`, which cannot be cancelled and takes time in proportion to `length`.
pub fn wait<T: Send + 'static>(
    py: Python<'_>,
    length: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    wait_within(py, &ferz::Run::new(), length, work)
}

/// The same, for no longer than the time limit of `run`.
pub fn wait_within<T: Send + 'static>(
    py: Python<'_>,
    run: &ferz::Run,
    length: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    // Short work is over before a thread could start.
    if length < 10_000 { Ok(work()) } else { watch(py, run, None, work) }
}

/// Warnings become Python's, and news goes to standard error.
pub fn pass_on_notes(py: Python<'_>, run: &ferz::Run) -> PyResult<()> {
    run.take_notes().into_iter().try_for_each(|note| {
        let (function, text) = match note {
            Note::Warning(text) => ("warn", text),
            Note::News(text) => ("tell", text),
        };
        py.import("ferz._progress")?.call_method1(function, (text,)).map(drop)
    })
}

fn report(run: &ferz::Run, progress: Argument) -> PyResult<()> {
    let Progress { done, total, resumed, .. } = run.progress();
    progress.map_or(Ok(()), |progress| progress.call1((done, total, resumed)).map(drop))
}
