//! Counting solutions. This may take any time, so only workers call it.

use ferz::count::{Request, RuledCounter};
use ferz::{Error, Puzzle, Run};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, for_seconds, one_thread, to_js};

/// For each worker. A phone can spare it, and no count that ends within hours wants more.
const MEMORY: u64 = 256 << 20;

/// Under other rules, a dry run is this many units.
const SAMPLED_UNITS: usize = 16;

enum Engine {
    Classic(ferz::Counter),
    Ruled(RuledCounter),
}

/// A count in numbered units, which workers can share out.
#[wasm_bindgen]
pub struct Counter(Engine);

#[wasm_bindgen]
impl Counter {
    /// The count of this board's solutions.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsPuzzle) -> Result<Self> {
        let puzzle = puzzle.checked()?;
        Ok(Self(if puzzle.is_classic() {
            Engine::Classic(classic_counter(&puzzle, false)?)
        } else {
            Engine::Ruled(RuledCounter::new(&puzzle)?)
        }))
    }

    /// How many units there are.
    pub fn units(&self) -> f64 {
        match &self.0 {
            Engine::Classic(counter) => counter.plan().units() as f64,
            Engine::Ruled(counter) => counter.units() as f64,
        }
    }

    /// Names the way that it is cut. Units of one board under the same name have the same values.
    pub fn cut(&self) -> String {
        match &self.0 {
            Engine::Classic(counter) => format!("{} {}", counter.plan().route(), self.units()),
            Engine::Ruled(counter) => format!("{} {}", env!("CARGO_PKG_VERSION"), counter.units()),
        }
    }

    /// The seconds that one worker would take, by a dry run of at most this many seconds.
    /// Nothing, if that was too short to tell.
    pub fn estimate(&self, seconds: u32) -> Result<Option<f64>> {
        let (run, started) = (for_seconds(seconds)?, js_sys::Date::now());
        let estimate = match &self.0 {
            Engine::Classic(counter) => counter.estimate(&run).map(|it| it.core_seconds),
            Engine::Ruled(counter) => {
                let stride = (counter.units() / SAMPLED_UNITS).max(1);
                let mut sample = (stride / 2..counter.units()).step_by(stride);
                let done = sample.try_for_each(|unit| counter.unit(unit, &run).map(drop));
                done.map(|()| (js_sys::Date::now() - started) / 1000.0 * stride as f64)
            }
        };
        match estimate {
            Err(Error::Stopped(_)) => Ok(None),
            estimate => Ok(Some(estimate?)),
        }
    }

    /// The value of one unit.
    pub fn unit(&self, index: f64) -> Result<u128> {
        Ok(match &self.0 {
            Engine::Classic(counter) => counter.unit(index as u64, &Run::new())?,
            Engine::Ruled(counter) => counter.unit(index as usize, &Run::new())?,
        })
    }

    /// The answer, from the sum of every unit's value.
    pub fn total(&self, sum: u128) -> Result<u128> {
        match &self.0 {
            Engine::Classic(counter) => Ok(counter.plan().total(sum)?),
            Engine::Ruled(_) => Ok(sum),
        }
    }
}

fn classic_counter(puzzle: &Puzzle, unique: bool) -> Result<ferz::Counter> {
    let request = Request { unique, memory: Some(MEMORY), ..Request::default() };
    Ok(request.counter(puzzle, &one_thread()?)?)
}

/// A whole count in one call. With `unique`, it is of the classes of an empty classic board.
#[wasm_bindgen]
pub fn count(puzzle: JsPuzzle, unique: bool) -> Result<u128> {
    let puzzle = puzzle.checked()?;
    if !puzzle.is_classic() && !unique {
        return Ok(ferz::count_with(&puzzle, &one_thread()?)?);
    }
    let counter = Counter(Engine::Classic(classic_counter(&puzzle, unique)?));
    counter.total((0..counter.units() as u64).map(|it| counter.unit(it as f64)).sum::<Result<_>>()?)
}

/// The number of solutions through each square, row by row.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn shares(puzzle: JsPuzzle) -> Result<JsValue> {
    let puzzle = puzzle.checked()?;
    let squares = if puzzle.is_classic() {
        classic_counter(&puzzle, false)?.count_squares(&one_thread()?)?
    } else {
        ferz::count_squares(&puzzle, &one_thread()?)?
    };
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
    let run = for_seconds(seconds)?;
    let found = match ferz::count_approximately(&puzzle.checked()?, error, 0, &run) {
        Err(Error::Stopped(_)) => None,
        found => found?,
    };
    to_js(&found.map(|it| Approximation { log10: it.log10, error: it.error }))
}
