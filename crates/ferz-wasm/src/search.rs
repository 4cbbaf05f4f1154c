//! Solving. This may take any time, so only workers call it.

use ferz::{Line, Reason, Square};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, one_thread, to_js};

#[derive(Serialize)]
struct Decision {
    solution: Vec<Square>,
    shortage: Option<Shortage>,
}

#[derive(Default, Serialize)]
struct Shortage {
    lines: Vec<Line>,
    crossing: Vec<Line>,
    diagonals: usize,
    torus: bool,
}

/// One solution, or else why there is none.
#[wasm_bindgen(unchecked_return_type = "Decision")]
pub fn solve(puzzle: JsPuzzle) -> Result<JsValue> {
    let decision = ferz::solve::Request::default().answer(&puzzle.checked()?, &one_thread()?)?;
    let solution = decision.solution.iter().flat_map(|it| it.queens()).collect();
    to_js(&Decision { solution, shortage: decision.reason.and_then(shortage) })
}

/// The page tells of queens that conflict without waiting for a worker, so they are left out.
fn shortage(reason: Reason) -> Option<Shortage> {
    let (lines, crossing, diagonals) = match reason {
        Reason::EmptyLine(line) => (vec![line], Vec::new(), 0),
        Reason::FewLines { lines, crossing } => (lines, crossing, 0),
        Reason::FewDiagonals { lines, diagonals } => (lines, Vec::new(), diagonals.len()),
        Reason::TorusSize => return Some(Shortage { torus: true, ..Shortage::default() }),
        _ => return None,
    };
    Some(Shortage { lines, crossing, diagonals, torus: false })
}
