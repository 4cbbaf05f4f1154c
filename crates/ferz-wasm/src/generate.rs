//! New puzzles for Play. One of the largest size that can be played takes a moment.

use ferz::generate::Request;
use wasm_bindgen::prelude::*;

use crate::puzzle::PagePuzzle;
use crate::{Result, one_thread, to_js};

/// Queens that leave exactly one solution, none of them spare.
#[wasm_bindgen(js_name = puzzleWithOneSolution, unchecked_return_type = "Puzzle")]
pub fn puzzle_with_one_solution(size: u32, seed: u32) -> Result<JsValue> {
    let request = Request { one_solution: true, seed: Some(seed.into()), ..Request::default() };
    let puzzle = request.answer(size)?.puzzle(0, &one_thread()?)?;
    to_js(&PagePuzzle::from(&puzzle))
}
