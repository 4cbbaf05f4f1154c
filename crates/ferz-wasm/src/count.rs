//! Counting solutions. This may take any time, so only workers call it.

use std::time::Duration;

use ferz::count::Request;
use ferz::{Error, Run};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, one_thread, to_js};

/// For each worker. A phone can spare it, and no count that ends within hours wants more.
const MEMORY: u64 = 256 << 20;

/// A count in numbered units, which workers can share out.
#[wasm_bindgen]
pub struct Counter(ferz::Counter);

#[wasm_bindgen]
impl Counter {
    /// The count of this board's solutions, or with `unique` of their classes.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsPuzzle, unique: bool) -> Result<Self> {
        let request = Request { unique, memory: Some(MEMORY), ..Request::default() };
        Ok(Self(request.counter(&puzzle.checked()?, &one_thread()?)?))
    }

    /// How many units there are.
    pub fn units(&self) -> u64 {
        self.0.plan().units()
    }

    /// The seconds that one worker would take, by a dry run of at most this many seconds.
    /// Nothing, if that was too short to tell.
    pub fn estimate(&self, seconds: u32) -> Result<Option<f64>> {
        let run = one_thread()?.with_time_limit(Duration::from_secs(seconds.into()));
        match self.0.estimate(&run) {
            Err(Error::Stopped(_)) => Ok(None),
            estimate => Ok(Some(estimate?.core_seconds)),
        }
    }

    /// The value of one unit.
    pub fn unit(&self, index: u64) -> Result<u128> {
        Ok(self.0.unit(index, &Run::new())?)
    }

    /// The answer, from the sum of every unit's value.
    pub fn total(&self, sum: u128) -> Result<u128> {
        Ok(self.0.plan().total(sum)?)
    }
}

/// A whole count in one call.
#[wasm_bindgen]
pub fn count(puzzle: JsPuzzle, unique: bool) -> Result<u128> {
    let counter = Counter::new(puzzle, unique)?;
    counter.total((0..counter.units()).map(|index| counter.unit(index)).sum::<Result<_>>()?)
}

/// The number of solutions through each square, row by row.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn shares(puzzle: JsPuzzle) -> Result<JsValue> {
    let squares = Counter::new(puzzle, false)?.0.count_squares(&one_thread()?)?;
    to_js(&squares.counts().iter().map(|&count| count as f64).collect::<Vec<_>>())
}

#[derive(Serialize)]
struct Approximation {
    log10: f64,
    error: f64,
}

/// About how many solutions there are, to this relative error or as near as these seconds allow.
/// It is `null` if they give no figure to trust. A link gives every reader the same one.
#[wasm_bindgen(unchecked_return_type = "Approximation | null")]
pub fn approximate(puzzle: JsPuzzle, error: f64, seconds: u32) -> Result<JsValue> {
    let run = one_thread()?.with_time_limit(Duration::from_secs(seconds.into()));
    let found = match ferz::count_approximately(&puzzle.checked()?, error, 0, &run) {
        Err(Error::Stopped(_)) => None,
        found => found?,
    };
    to_js(&found.map(|it| Approximation { log10: it.log10, error: it.error }))
}
