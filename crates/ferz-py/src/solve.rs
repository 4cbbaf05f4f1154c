//! The work of `ferz.solve`.

use ferz::Pick;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::input::{Argument, natural};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::watch::{Run, watch};

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    puzzle: &Puzzle,
    first: bool,
    seed: Argument,
    run: &Run,
    progress: Argument,
) -> PyResult<Option<Solution>> {
    let pick = match seed {
        Some(seed) => Pick::Random { seed: natural("seed", seed)? },
        None if first => Pick::First,
        None => Pick::Any,
    };
    let (puzzle, run) = (puzzle.0.clone(), run.start()?);
    let found = watch(py, &run.clone(), progress, move || ferz::solve_with(&puzzle, pick, &run))?;
    Ok(found.or_raise()?.map(Solution::from))
}
