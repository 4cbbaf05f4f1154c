//! `ferz.Mark`, which `ferz.check` returns for each puzzle of a batch.

use ferz::Verdict;
use ferz::read::Reply;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::boards::Keywords;
use crate::input::pair;
use crate::items::Items;
use crate::puzzle::{Puzzle, id_of};
use crate::source::{Reading, Source};
use crate::watch::Run;

/// How one answer fared against its puzzle. It is true only if the answer is right.
///
/// `str` gives the line that `ferz check` prints.
#[pyclass(frozen, module = "ferz")]
pub struct Mark(ferz::check::Mark);

#[pyfunction]
pub fn mark(
    answers: &Bound<'_, PyAny>,
    puzzles: Vec<PyRef<Puzzle>>,
    keywords: Keywords,
    run: &Run,
) -> PyResult<Vec<Mark>> {
    let (py, mut options) = (answers.py(), keywords.options(None)?);
    options.answers = true;
    let puzzles: Vec<_> = puzzles.iter().map(|it| ferz::Puzzle::clone(&it.0)).collect();
    let reading = Reading { run: run.start()?, depth: 2 };
    let replies = match Source::new(answers)? {
        Some(source) => {
            let puzzles = puzzles.clone();
            source.read_quietly(py, &reading, move |it| Reply::read_each(it, &puzzles, options))?
        }
        None => replies(answers, &puzzles, options, &reading)?,
    };
    run.attend(py, None, move |run| {
        let mark = |(reply, puzzle)| ferz::check::Mark::new(reply, puzzle, run).map(Mark);
        replies.iter().zip(&puzzles).map(mark).collect()
    })
}

/// `None` says that there is no solution, and a text or a path is read as one file is.
fn replies(
    answers: &Bound<'_, PyAny>,
    puzzles: &[ferz::Puzzle],
    options: ferz::ReadOptions,
    reading: &Reading,
) -> PyResult<Vec<Reply>> {
    let py = answers.py();
    let answers = answers.try_iter()?.take(puzzles.len() + 1).collect::<PyResult<Vec<_>>>()?;
    if answers.len() != puzzles.len() {
        let count = puzzles.len();
        let fault = if answers.len() < count { "fewer" } else { "more" };
        return Err(PyValueError::new_err(format!(
            "there are {count} puzzles, and {fault} answers"
        )));
    }
    let (mut replies, mut items) =
        (vec![Reply::Impossible; answers.len()], Items::new(options, reading));
    for (index, answer) in answers.iter().enumerate().filter(|it| !it.1.is_none()) {
        let Some(source) = Source::new(answer)? else {
            items.add(index, answer)?;
            continue;
        };
        let puzzle = puzzles[index].clone();
        replies[index] =
            source.read_quietly(py, reading, move |it| Reply::read(it, &puzzle, options))?;
    }
    for (index, board) in items.take(py)? {
        replies[index] = board.map_or_else(Reply::Unreadable, |it| Reply::Boards(vec![it]));
    }
    Ok(replies)
}

#[pymethods]
impl Mark {
    /// `"valid"`, `"incomplete"` (too few queens, or it gave up) or `"invalid"`.
    #[getter]
    fn verdict(&self) -> &'static str {
        self.0.verdict.name()
    }

    /// The puzzle's `id`, or `None`.
    #[getter]
    fn id<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        id_of(py, self.0.id.as_ref())
    }

    /// The first ten pairs of queens that attack each other.
    #[getter]
    fn attacks(&self) -> Vec<((u32, u32), (u32, u32))> {
        let attacks = self.0.report.iter().flat_map(|it| &it.attacks);
        attacks.map(|it| (pair(&it.first), pair(&it.second))).collect()
    }

    fn __bool__(&self) -> bool {
        self.0.verdict == Verdict::Valid
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Mark: {}>", self.0)
    }
}
