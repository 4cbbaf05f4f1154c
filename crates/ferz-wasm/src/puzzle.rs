//! The page's puzzle, and what can be said of it without a search.

use ferz::board::{Conflict, Regions};
use ferz::{Diagonal, Puzzle, Rules, Square};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{Result, to_js};

#[wasm_bindgen]
extern "C" {
    /// A `Puzzle` in JavaScript's hands.
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;
}

/// A puzzle as the page holds it.
#[derive(Serialize, Deserialize)]
pub struct PagePuzzle {
    size: u32,
    rules: Rules,
    regions: Vec<usize>,
    queens: Vec<Square>,
    blocks: Vec<Square>,
    rising: Vec<u32>,
    falling: Vec<u32>,
}

impl From<&Puzzle> for PagePuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        let (queens, blocks) = (puzzle.queens().to_vec(), puzzle.blocks().to_vec());
        let (rising, falling) = (puzzle.rising().collect(), puzzle.falling().collect());
        let numbers = |it: &Regions| squares(it.size()).map(|square| it.of(square)).collect();
        let regions = puzzle.regions().map_or_else(Vec::new, numbers);
        Self {
            size: puzzle.size(),
            rules: puzzle.rules(),
            regions,
            queens,
            blocks,
            rising,
            falling,
        }
    }
}

impl JsPuzzle {
    pub(crate) fn checked(self) -> Result<Puzzle> {
        let page: PagePuzzle = serde_wasm_bindgen::from_value(self.into())?;
        let mut bare = Puzzle::new(page.size)?;
        if !page.regions.is_empty() {
            let names = |row: &[usize]| row.iter().map(|&it| region_name(it)).collect();
            let rows: Vec<Vec<_>> =
                page.regions.chunks(page.size.max(1) as usize).map(names).collect();
            bare = bare.with_regions(Regions::new(&rows)?)?;
        }
        Ok((bare.with_rules(page.rules)?.with_queens(page.queens)?.with_blocks(page.blocks)?)
            .with_diagonals(page.rising.into_iter().map(Diagonal::Rising))?
            .with_diagonals(page.falling.into_iter().map(Diagonal::Falling))?)
    }
}

/// As the page names it, so that a saved picture has the same letters.
fn region_name(number: usize) -> String {
    let letter = ('A'..='Z').chain('a'..='z').chain('0'..='9').nth(number);
    letter.map_or_else(|| number.to_string(), String::from)
}

fn squares(size: u32) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
}

/// The puzzle in order and without repeats, or an error if anything is off it.
#[wasm_bindgen(unchecked_return_type = "Puzzle")]
pub fn validate(puzzle: JsPuzzle) -> Result<JsValue> {
    to_js(&PagePuzzle::from(&puzzle.checked()?))
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Shade {
    Safe,
    Attacked,
    Blocked,
}

/// How each square is shaded, row by row.
#[wasm_bindgen(unchecked_return_type = "Shade[]")]
pub fn shades(puzzle: JsPuzzle) -> Result<JsValue> {
    let puzzle = puzzle.checked()?;
    let shade = |square| match () {
        () if puzzle.forbids(square) => Shade::Blocked,
        () if puzzle.queens().iter().any(|&queen| puzzle.attacks(queen, square)) => Shade::Attacked,
        () => Shade::Safe,
    };
    to_js(&squares(puzzle.size()).map(shade).collect::<Vec<_>>())
}

/// Two queens that attack each other, or one on a blocked square; none if all can stand.
#[wasm_bindgen(unchecked_return_type = "Square[]")]
pub fn conflict(puzzle: JsPuzzle) -> Result<JsValue> {
    to_js(&match puzzle.checked()?.conflict() {
        Some(Conflict::Attack(a, b)) => vec![a, b],
        Some(Conflict::Blocked(queen)) => vec![queen],
        _ => Vec::new(),
    })
}

/// The first pairs of queens that attack each other: as many as are worth drawing.
#[wasm_bindgen(unchecked_return_type = "[Square, Square][]")]
pub fn attacks(puzzle: JsPuzzle) -> Result<JsValue> {
    let puzzle = puzzle.checked()?;
    let queens = puzzle.queens();
    let all =
        queens.iter().enumerate().flat_map(|(at, &a)| queens[..at].iter().map(move |&b| [b, a]));
    let attacking = all.filter(|[a, b]| puzzle.attacks(*a, *b));
    to_js(&attacking.take(100).collect::<Vec<_>>())
}
