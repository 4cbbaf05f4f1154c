//! The methods of search: which one a lesson follows, and how they compare.

use ferz::trace::Request;
use ferz::{Error, Statistics, Trace};
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, for_seconds, to_js};

#[wasm_bindgen]
extern "C" {
    /// A trace's [`Request`] in JavaScript's hands.
    #[wasm_bindgen(typescript_type = "Settings")]
    pub type JsSettings;
}

impl JsSettings {
    /// The search of this board, before its first step.
    pub(crate) fn trace(self, puzzle: JsPuzzle) -> Result<Trace> {
        let request: Request = serde_wasm_bindgen::from_value(self.into())?;
        Ok(Request { all: true, ..request }.trace(&puzzle.checked()?)?)
    }
}

/// What each method spends on this board, to its first solution or to this many steps.
#[wasm_bindgen(unchecked_return_type = "Effort[]")]
pub fn compare(puzzle: JsPuzzle, settings: JsSettings, steps: u32) -> Result<JsValue> {
    to_js(&settings.trace(puzzle)?.compare(steps.into()))
}

/// How a local search fares in this many runs, or in as many as there is time for.
#[wasm_bindgen(unchecked_return_type = "Statistics")]
pub fn statistics(
    puzzle: JsPuzzle,
    settings: JsSettings,
    runs: u32,
    seconds: u32,
) -> Result<JsValue> {
    let run = for_seconds(seconds)?;
    let mut statistics = Statistics::default();
    match statistics.add_runs(&settings.trace(puzzle)?, runs.into(), &run) {
        Ok(()) | Err(Error::Stopped(_)) => to_js(&statistics),
        Err(error) => Err(error.into()),
    }
}
