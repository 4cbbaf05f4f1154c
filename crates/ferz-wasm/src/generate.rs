//! New puzzles for Play. A large one takes seconds, so only workers call this.

use ferz::Rules;
use ferz::generate::Request;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::puzzle::PagePuzzle;
use crate::{Result, one_thread, to_js};

/// Regions of this level, or under other rules queens, that leave exactly one solution.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn generate(
    size: u32,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Level")] level: JsValue,
    seed: u32,
) -> Result<JsValue> {
    let (rules, seed) = (from_value(rules)?, Some(seed.into()));
    let level = Some(from_value(level)?).filter(|_| rules == Rules::Regions);
    let request = Request { one_solution: true, rules, level, seed, ..Request::default() };
    to_js(&PagePuzzle::from(&request.answer(size)?.puzzle(0, &one_thread()?)?))
}
