//! Hints and levels for Play. They may take seconds, so only workers call this.

use ferz::solve::{self, Grounds, Hint};
use ferz::{Error, Square};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, for_seconds, to_js};

/// A deduction that takes longer to find would be of no use to a person.
const SECONDS: u32 = 3;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Advice {
    Remove { queens: Vec<Square>, at_least: usize },
    Uncross { square: Square },
    Deduce { grounds: Option<Grounds>, place: Vec<Square>, cross: Vec<Square> },
    Try { square: Square },
    Solved,
    Impossible,
    Unknown,
}

/// What to do next. Only where the given queens cannot all stay are they named as wrong.
#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(
    puzzle: JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "readonly Square[]")] placed: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Square[]")] crosses: JsValue,
) -> Result<JsValue> {
    let (placed, crosses): (Vec<_>, Vec<_>) = (from_value(placed)?, from_value(crosses)?);
    let puzzle = puzzle.checked()?;
    let hint = match solve::advise(&puzzle, &placed, &crosses, &for_seconds(SECONDS)?)? {
        solve::Advice::Uncross(square) => return to_js(&Advice::Uncross { square }),
        solve::Advice::Step(solve::Step { grounds, place, cross, .. }) => {
            return to_js(&Advice::Deduce { grounds, place, cross });
        }
        solve::Advice::Hint(Hint::Impossible) if !puzzle.queens().is_empty() => {
            solve::hint(&puzzle.without_queens(), &[puzzle.queens(), &placed].concat())?
        }
        solve::Advice::Hint(hint) => hint,
    };
    to_js(&match hint {
        Hint::Remove { queens, at_least } => Advice::Remove { queens, at_least },
        Hint::Place(square) => Advice::Try { square },
        Hint::Solved => Advice::Solved,
        Hint::Impossible => Advice::Impossible,
        Hint::Unknown => Advice::Unknown,
    })
}

/// The level of a puzzle's hardest step, or `null` if deduction does not finish it in seconds.
#[wasm_bindgen(unchecked_return_type = "Level | null")]
pub fn level(puzzle: JsPuzzle) -> Result<JsValue> {
    match solve::explain(&puzzle.checked()?, &for_seconds(SECONDS)?) {
        Err(Error::Stopped(_)) => Ok(JsValue::NULL),
        explanation => to_js(&explanation?.level),
    }
}
