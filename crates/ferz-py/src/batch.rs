//! Many puzzles on every core. Python's thread hands in jobs, and takes their answers in order.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::generate::Generator;
use crate::input::Argument;
use crate::puzzle::Puzzle;
use crate::solve;
use crate::watch::{Run, TICK, limit};

type Job = Box<dyn FnOnce(&ferz::Run) -> Answer + Send>;
/// It becomes a value of Python only on Python's thread.
type Answer = Box<dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send>;

/// Threads that work through jobs until they are closed.
#[pyclass(module = "ferz._native")]
pub struct Batch {
    run: ferz::Run,
    limit_for_each: Option<Duration>,
    /// `None` after the last job.
    jobs: Option<Sender<Job>>,
    /// An error here has ended the whole batch.
    answers: Mutex<Receiver<ferz::Result<Answer>>>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(whole: &Run, limit_for_each: Option<f64>) -> PyResult<Self> {
        let (run, limit_for_each) = (whole.start()?, limit(limit_for_each)?);
        let ((jobs, waiting), (done, answers)) = (mpsc::channel(), mpsc::channel());
        let batch =
            Self { run: run.clone(), limit_for_each, jobs: Some(jobs), answers: answers.into() };
        thread::Builder::new().name("ferz".into()).spawn(move || {
            let failed = done.clone();
            let deliver = move |it| done.send(Ok(it)).map_err(|_| ferz::Stop::Cancelled.into());
            let ending = ferz::in_order(waiting, &run, |job: Job, run| job(run), deliver);
            // Nobody listens to a batch that was closed.
            let _ = ending.map_err(|error| failed.send(Err(error)));
        })?;
        Ok(batch)
    }

    #[getter]
    fn threads(&self) -> usize {
        self.run.threads()
    }

    fn solve(&self, puzzle: &Puzzle, first: bool, seed: Argument) -> PyResult<()> {
        let (puzzle, pick) = (puzzle.0.clone(), solve::pick(first, seed)?);
        self.add(move |run| solve::decide(&puzzle, pick, run));
        Ok(())
    }

    fn count(&self, puzzle: &Puzzle, unique: bool) {
        let puzzle = puzzle.0.clone();
        self.add(move |run| match unique {
            true => ferz::Counter::new(ferz::Plan::unique(&puzzle)?).count(run),
            false => ferz::count_with(&puzzle, run),
        });
    }

    fn generate(&self, generator: &Generator, index: u64) {
        let generator = generator.0;
        self.add(move |run| Ok(Puzzle(generator.puzzle(index, run)?.into())));
    }

    /// There are no more jobs.
    fn seal(&mut self) {
        self.jobs = None;
    }

    /// The next answer or the exception in its place, or `None` if it is not ready.
    fn take(&self, py: Python<'_>, waits_a_tick: bool) -> PyResult<Option<Py<PyAny>>> {
        let patience = if waits_a_tick { TICK } else { Duration::ZERO };
        let answers = || self.answers.lock();
        match py.detach(|| answers().recv_timeout(patience)) {
            Ok(answer) => answer.or_raise()?(py).or_else(|it| it.into_py_any(py)).map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(_) => Err(PyRuntimeError::new_err("a thread of the batch failed")),
        }
    }

    /// Stops the work.
    fn close(&mut self) {
        self.run.cancel();
        self.seal();
    }
}

impl Batch {
    fn add<T: for<'py> IntoPyObject<'py> + Send + 'static>(
        &self,
        work: impl FnOnce(&ferz::Run) -> ferz::Result<T> + Send + 'static,
    ) {
        let limit = self.limit_for_each;
        let job = move |run: &ferz::Run| -> Answer {
            let found = work(&limit.into_iter().fold(run.part(), ferz::Run::with_time_limit));
            Box::new(move |py| found.or_raise()?.into_py_any(py))
        };
        // If the threads have ended, `take` tells why.
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(Box::new(job)));
    }
}
