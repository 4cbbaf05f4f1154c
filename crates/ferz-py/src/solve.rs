//! The work of `ferz.solve` and `ferz.reason`.

use std::path::PathBuf;

use ferz::solve::{Answer, Proof, Request, Spent};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{Argument, optional};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::{Run, wait_within};

/// A request, for any number of puzzles.
#[pyclass(frozen, module = "ferz._native")]
pub struct Solve(pub Request);

#[pymethods]
impl Solve {
    #[new]
    fn new(first: bool, random: bool, seed: Argument, node_limit: Argument) -> PyResult<Self> {
        let (seed, node_limit) = (optional("seed", seed)?, optional("node_limit", node_limit)?);
        let mut request = Request { first, random, seed, node_limit };
        request.check().or_raise()?;
        request.draw_seed();
        Ok(Self(request))
    }

    #[getter]
    fn seed(&self) -> Option<u64> {
        self.0.seed
    }

    fn answer(
        &self,
        py: Python<'_>,
        puzzle: &Puzzle,
        run: &Run,
        progress: Argument,
    ) -> PyResult<Py<PyAny>> {
        let (request, puzzle) = (self.0, puzzle.0.clone());
        present(py, run.attend(py, progress, move |run| Ok(request.attempt(&puzzle, run)))?)
    }
}

/// A solution or a reason, then the nodes and the seconds that it took. Or else an exception, which
/// has those two if the solve gave up.
pub fn present(
    py: Python<'_>,
    (answer, spent): (ferz::Result<Answer>, Spent),
) -> PyResult<Py<PyAny>> {
    let gave_up = matches!(answer, Err(ferz::Error::Stopped(_)));
    match answer.or_raise() {
        Ok(Answer { solution, reason, size, nodes, seconds, .. }) => {
            let reason = reason.map(|it| it.describe(size));
            (solution.map(Solution::from), reason, nodes, seconds).into_py_any(py)
        }
        Err(error) => {
            if gave_up {
                error.value(py).setattr("nodes", spent.nodes)?;
                error.value(py).setattr("seconds", spent.seconds)?;
            }
            Ok(error.into_value(py).into_any())
        }
    }
}

/// Writes the proof that a puzzle has no solution.
#[pyfunction]
pub fn prove(py: Python<'_>, puzzle: &Puzzle, path: PathBuf, run: &Run) -> PyResult<()> {
    let puzzle = puzzle.0.clone();
    run.attend(py, None, move |run| {
        ferz::draw::replace_file(&path, Proof::of(&puzzle, run)?.bytes())
    })
}

#[pyfunction]
pub fn reason(py: Python<'_>, puzzle: &Puzzle, run: &Run) -> PyResult<Option<String>> {
    let (puzzle, size) = (puzzle.0.clone(), puzzle.0.size());
    let (run, squares) = (run.start()?, (size as usize).saturating_pow(2));
    let reason = wait_within(py, &run.clone(), squares, move || ferz::reason(&puzzle, &run))?;
    Ok(reason.or_raise()?.map(|it| it.describe(size)))
}

/// The explanation as JSON: its steps, its level, and any sentence on where it stalls.
#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: &Puzzle, run: &Run) -> PyResult<String> {
    let puzzle = puzzle.0.clone();
    let found = run.attend(py, None, move |run| ferz::solve::explain(&puzzle, run))?;
    Ok(serde_json::json!([found.steps, found.level_name(), found.stall]).to_string())
}
