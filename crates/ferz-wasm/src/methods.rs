//! The methods of search: which one a lesson follows, and how they compare.

use std::time::Duration;

use ferz::{By, Error, Run, Statistics, Trace};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, to_js};

#[wasm_bindgen]
extern "C" {
    /// [`Settings`] in JavaScript's hands.
    #[wasm_bindgen(typescript_type = "Settings")]
    pub type JsSettings;
}

#[derive(Deserialize)]
struct Settings {
    method: String,
    by: String,
    seed: u64,
    sideways: u32,
}

impl JsSettings {
    /// The search of this board, before its first step.
    pub(crate) fn trace(self, puzzle: JsPuzzle) -> Result<Trace> {
        let Settings { method, by, seed, sideways } = serde_wasm_bindgen::from_value(self.into())?;
        let by = if by == "rows" { By::Rows } else { By::Columns };
        let trace = Trace::new(&puzzle.checked()?, by)?;
        Ok(trace.with_method(method.parse()?).with_seed(seed).with_sideways(sideways))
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
    let run = Run::new().with_time_limit(Duration::from_secs(seconds.into()));
    let mut statistics = Statistics::default();
    match statistics.add_runs(&settings.trace(puzzle)?, runs.into(), &run) {
        Ok(()) | Err(Error::Stopped(_)) => to_js(&statistics),
        Err(error) => Err(error.into()),
    }
}
