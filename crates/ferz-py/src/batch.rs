//! Many puzzles on every core. Python's thread hands in jobs, and takes their answers in order.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::count::{self, Count};
use crate::error::OrRaise;
use crate::puzzle::Puzzle;
use crate::solve::{self, Solve};
use crate::watch::{Run, TICK, limit, pass_on_notes};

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

    fn solve(&self, request: &Solve, puzzle: &Puzzle) {
        let (request, puzzle) = (request.0, puzzle.0.clone());
        self.add(move |run| Ok(request.attempt(&puzzle, run)), solve::present);
    }

    fn count(&self, request: &Count, puzzle: &Puzzle) {
        let (request, puzzle) = (request.0.clone(), puzzle.0.clone());
        self.add(move |run| request.answer(&puzzle, run), count::present);
    }

    /// There are no more jobs.
    fn seal(&mut self) {
        self.jobs = None;
    }

    /// The next answer or the exception in its place, or `None` if it is not ready.
    fn take(&self, py: Python<'_>, waits_a_tick: bool) -> PyResult<Option<Py<PyAny>>> {
        let patience = if waits_a_tick { TICK } else { Duration::ZERO };
        let taken = py.detach(|| self.answers.lock().recv_timeout(patience));
        pass_on_notes(py, &self.run)?;
        match taken {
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
    fn add<T: Send + 'static>(
        &self,
        work: impl FnOnce(&ferz::Run) -> ferz::Result<T> + Send + 'static,
        present: fn(Python<'_>, T) -> PyResult<Py<PyAny>>,
    ) {
        let limit = self.limit_for_each;
        let job = move |run: &ferz::Run| -> Answer {
            let found = work(&limit.into_iter().fold(run.part(), ferz::Run::with_time_limit));
            Box::new(move |py| present(py, found.or_raise()?))
        };
        // If the threads have ended, `take` tells why.
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(Box::new(job)));
    }
}
