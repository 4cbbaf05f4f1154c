//! Text and pictures, in and out.

use ferz::{Drawing, Placement, Puzzle, ReadOptions, Square};
use wasm_bindgen::prelude::*;

use crate::marks::Marks;
use crate::puzzle::{JsPuzzle, PagePuzzle};
use crate::{Result, to_js};

/// Fewer queens in a corner are more likely the start of a game than a board of their own.
const LEAST_WHOLE_BOARD: u32 = 4;

/// Reads a size, such as `8` or `1e3`.
#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> Result<u32> {
    Ok(ferz::parse_size(text)?)
}

/// Reads a square, such as `d5`.
#[wasm_bindgen(js_name = parseSquare, unchecked_return_type = "Square")]
pub fn parse_square(text: &str, size: u32) -> Result<JsValue> {
    to_js(&Square::parse(text, size)?)
}

/// The chess name of a square.
#[wasm_bindgen(js_name = chessName)]
pub fn chess_name(row: u32, column: u32, size: u32) -> String {
    Square::new(row, column).chess_name(size)
}

/// The letters that name a column.
#[wasm_bindgen(js_name = fileName)]
pub fn file_name(column: u32) -> String {
    Square::file_name(column)
}

/// Reads any puzzle file or board, and says what was assumed or skipped on the way.
/// Bare squares go on a board of this size if they fit it, unless they are a whole smaller board.
#[wasm_bindgen(unchecked_return_type = "[puzzle: Puzzle, notices: string[]]")]
pub fn read(text: &str, size: u32) -> Result<JsValue> {
    let on_board = |size: Option<u32>| {
        let mut options = ReadOptions::default();
        options.size = size;
        Puzzle::read_text(text, options)
    };
    let first = on_board(Some(size)).or_else(|_| on_board(None))?;
    let queens = first.0.queens().len() as u32;
    let may_be_whole = (LEAST_WHOLE_BOARD..first.0.size()).contains(&queens);
    let whole = may_be_whole.then(|| on_board(Some(queens)).ok()).flatten();
    let (puzzle, notices) = whole.unwrap_or(first);
    to_js(&(PagePuzzle::from(&puzzle), notices.iter().map(ToString::to_string).collect::<Vec<_>>()))
}

/// The outline of a queen as SVG path data, in a square of side 40.
#[wasm_bindgen(js_name = queenOutline)]
pub fn queen_outline() -> String {
    Drawing::QUEEN.to_owned()
}

/// The board as an SVG file. Of its queens, those of `given` stand out.
#[wasm_bindgen]
pub fn svg(
    board: JsPuzzle,
    given: JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "Partial<Marks>")] marks: JsValue,
) -> Result<String> {
    let (placement, given) = (Placement::from(&board.checked()?), given.checked()?);
    let marks = serde_wasm_bindgen::from_value::<Marks>(marks)?.into();
    Ok(Drawing::new(&placement).with_puzzle(&given)?.with_marks(&marks).with_clashes().svg())
}
