//! Text and pictures, in and out.

use ferz::{Drawing, Placement, Puzzle, Square};
use wasm_bindgen::prelude::*;

use crate::puzzle::{Fields, JsPuzzle, Pair};
use crate::{Result, to_js};

/// Reads a size, such as `8` or `1e3`.
#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(text: &str) -> Result<u32> {
    Ok(ferz::parse_size(text)?)
}

/// Reads a square, such as `d5`.
#[wasm_bindgen(js_name = parseSquare, unchecked_return_type = "Square")]
pub fn parse_square(text: &str, size: u32) -> Result<JsValue> {
    to_js(&Pair::from(Square::parse(text, size)?))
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
#[wasm_bindgen(unchecked_return_type = "[puzzle: Puzzle, notices: string[]]")]
pub fn read(bytes: &[u8]) -> Result<JsValue> {
    let (puzzle, notices) = Puzzle::parse(bytes)?;
    to_js(&(Fields::from(&puzzle), notices.iter().map(ToString::to_string).collect::<Vec<_>>()))
}

/// The outline of a queen as SVG path data, in a square of side 40.
#[wasm_bindgen(js_name = queenOutline)]
pub fn queen_outline() -> String {
    Drawing::QUEEN.to_owned()
}

/// The board as an SVG file.
#[wasm_bindgen]
pub fn svg(puzzle: JsPuzzle) -> Result<String> {
    let puzzle = puzzle.checked()?;
    let placement = Placement::from(&puzzle);
    let obstacles = Puzzle::new(puzzle.size())?
        .with_blocks(puzzle.blocks().iter().copied())?
        .with_diagonals(puzzle.diagonals().iter().copied())?;
    Ok(Drawing::new(&placement).with_puzzle(&obstacles)?.svg())
}
