//! Puzzles with exactly one solution, and no spare queen.
//!
//! While a puzzle has one solution, it keeps that without a queen unless some solution avoids her
//! square. So each queen takes one search, and no count. A queen that is needed stays so as others
//! go, since that only adds solutions, so one pass is enough.

use super::require_solutions;
use crate::error::Limit;
use crate::search::Random;
use crate::{Pick, Puzzle, Result, Run, Solution, solve_with};

const SIZE: Limit = Limit {
    what: "the size of a puzzle with one solution",
    most: 100,
    advice: "a larger one would take too long to prove",
};

pub(super) fn admit(size: u32) -> Result<()> {
    SIZE.admit(size.into())?;
    require_solutions(size)
}

pub(super) fn puzzle(
    empty: Puzzle,
    planted: &Solution,
    mut random: Random,
    run: &Run,
) -> Result<Puzzle> {
    let mut untried: Vec<_> = planted.queens().collect();
    let mut needed = empty;
    while !untried.is_empty() {
        let queen = untried.swap_remove(random.below(untried.len()));
        let avoiding = needed.clone().with_queens(untried.clone())?.with_blocks([queen])?;
        if solve_with(&avoiding, Pick::Any, run)?.is_some() {
            needed = needed.with_queens([queen])?;
        }
    }
    Ok(needed)
}
