//! Finding and listing solutions. These may take any time, so only workers call them.

use std::collections::BTreeSet;

use ferz::{Board, Hint, Pick, Placement, Run, Solution, Solutions, Symmetry};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::{JsPuzzle, Pair, pairs};
use crate::{Result, to_js};

fn queens(solution: &Solution) -> Vec<Pair> {
    solution.queens().map(Pair::from).collect()
}

/// The queens of one solution, or none when it is proved that there is no solution.
#[wasm_bindgen(unchecked_return_type = "Square[]")]
pub fn solve(puzzle: JsPuzzle) -> Result<JsValue> {
    let solution = ferz::solve_with(&puzzle.checked()?, Pick::Any, &Run::new().with_threads(1)?)?;
    to_js(&solution.as_ref().map(queens).unwrap_or_default())
}

#[derive(Serialize)]
struct Retreat {
    queens: Vec<Pair>,
    at_least: usize,
}

/// The queens to take off a board that cannot be finished, or `null` if that is too hard to tell.
#[wasm_bindgen(unchecked_return_type = "Retreat | null")]
pub fn retreat(puzzle: JsPuzzle) -> Result<JsValue> {
    let puzzle = puzzle.checked()?;
    to_js(&match ferz::hint(&Board::from(&puzzle).obstacles, puzzle.queens())? {
        Hint::Remove { queens, at_least } => Some(Retreat { queens: pairs(&queens), at_least }),
        Hint::Impossible => Some(Retreat { queens: Vec::new(), at_least: 0 }),
        _ => None,
    })
}

/// The number of solutions through each square, row by row.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn shares(puzzle: JsPuzzle) -> Result<JsValue> {
    let puzzle = puzzle.checked()?;
    let size = puzzle.size() as usize;
    let mut shares = vec![0_u64; size * size];
    for solution in ferz::solutions(&puzzle)? {
        for (row, &column) in shares.chunks_mut(size).zip(solution.columns()) {
            row[column as usize] += 1;
        }
    }
    to_js(&shares)
}

/// The solutions of a board, in lexicographic order.
#[wasm_bindgen]
pub struct Gallery {
    solutions: Solutions,
    symmetries: &'static [Symmetry],
    skip: usize,
}

#[wasm_bindgen]
impl Gallery {
    /// With `unique`, solutions come a class at a time. The gallery starts after the board `after`,
    /// and then passes over `skip` more.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: JsPuzzle,
        unique: bool,
        after: Option<JsPuzzle>,
        skip: usize,
    ) -> Result<Self> {
        let mut solutions = ferz::solutions(&puzzle.checked()?)?;
        if let Some(board) = after {
            solutions = solutions.after(&Placement::from(&board.checked()?))?;
        }
        Ok(match unique {
            true => Self { solutions: solutions.unique()?, symmetries: &Symmetry::ALL, skip },
            false => Self { solutions, symmetries: &[Symmetry::Identity], skip },
        })
    }

    /// The next solution, alone or with the rest of its class. At the end, an empty list.
    #[wasm_bindgen(js_name = nextGroup, unchecked_return_type = "Square[][]")]
    pub fn next_group(&mut self) -> Result<JsValue> {
        let images = |it: Solution| self.symmetries.iter().map(move |&by| it.transformed(by));
        let next = self.solutions.nth(std::mem::take(&mut self.skip));
        let group: BTreeSet<_> = next.into_iter().flat_map(images).collect();
        to_js(&group.iter().map(queens).collect::<Vec<_>>())
    }
}
