//! Counting solutions. This may take any time, so only workers call it.

use std::time::Duration;

use ferz::{Error, Plan, Run};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::puzzle::JsPuzzle;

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
        let puzzle = puzzle.checked()?;
        let plan = if unique { Plan::unique(&puzzle) } else { Plan::new(&puzzle) }?;
        Ok(Self(ferz::Counter::new(plan).with_memory(MEMORY)))
    }

    /// How many units there are.
    pub fn units(&self) -> u64 {
        self.0.plan().units()
    }

    /// The seconds that one worker would take, by a dry run of at most this many seconds.
    /// Nothing, if that was too short to tell.
    pub fn estimate(&self, seconds: u32) -> Result<Option<f64>> {
        let run = Run::new().with_threads(1)?.with_time_limit(Duration::from_secs(seconds.into()));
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
