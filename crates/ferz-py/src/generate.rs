//! The work of `ferz.generate`.

use ferz::generate::Request;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{self, Argument, optional};
use crate::puzzle::Puzzle;
use crate::watch::Run;

/// The keywords of `ferz.generate`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options<'py> {
    given: Option<Bound<'py, PyAny>>,
    blocked: Option<Bound<'py, PyAny>>,
    excluded: Option<Bound<'py, PyAny>>,
    up_to: Option<Bound<'py, PyAny>>,
    #[pyo3(from_py_with = Bound::is_truthy)]
    one_solution: bool,
    solvable: bool,
    rules: String,
    level: Option<String>,
    seed: Option<Bound<'py, PyAny>>,
}

#[pyfunction]
pub fn generate(
    size: &Bound<'_, PyAny>,
    count: u64,
    options: Options,
    run: &Run,
    progress: Argument,
) -> PyResult<Vec<Puzzle>> {
    let request = Request {
        given: optional("given", options.given.as_ref())?,
        blocked: optional("blocked", options.blocked.as_ref())?,
        excluded: optional("excluded", options.excluded.as_ref())?,
        up_to: optional("the end of a range", options.up_to.as_ref())?,
        one_solution: options.one_solution,
        solvable: options.solvable,
        rules: options.rules.parse().or_raise()?,
        level: options
            .level
            .map(|it| it.parse())
            .transpose()
            .map_err(|_| PyValueError::new_err("level must be easy, medium or hard"))?,
        seed: optional("seed", options.seed.as_ref())?,
    };
    let mut sweep = request.sweep(input::size(size)?).or_raise()?;
    run.attend(size.py(), progress, move |run| {
        let mut puzzles = Vec::new();
        let mut keep = |puzzle: ferz::Puzzle| {
            puzzles.push(Puzzle(puzzle.into()));
            Ok(())
        };
        sweep.try_for_each(|generator| generator.each(count, run, &mut keep))?;
        Ok(puzzles)
    })
}
