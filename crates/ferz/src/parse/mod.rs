//! Puzzles. A puzzle is a question, so nothing in its text may be dropped or guessed.
//!
//! A text has one notation, which its first lines tell. Each file format has a strict parser here,
//! and they all fill in one `PuzzleForm`. Boards come from the scanner, by way of [`boards`].

mod assignments;
mod boards;
mod facts;
mod json;
mod notation;
pub mod regions;
mod source;

#[cfg(test)]
mod tests;

use crate::board::PuzzleForm;
use crate::text::{Position, ReadOptions, quoted, require_size};
use crate::{Error, Puzzle, Result};
pub use boards::Boards;
pub use json::Objects;
pub use notation::Notation;
pub use source::read_file;

/// The puzzle of a form that was read here, with what the options settle.
fn finish(
    size: Option<u32>,
    mut form: PuzzleForm,
    at: Position,
    options: ReadOptions,
) -> Result<Puzzle> {
    form.n = size_of(size, at, options)?;
    let listed = form.diags.len();
    form.diags.truncate(options.diagonals.unwrap_or(listed));
    require_diagonals(listed, options)?;
    at.locate(form.checked())
}

/// The size that a file states, or else the one that was given.
fn size_of(stated: Option<u32>, at: Position, options: ReadOptions) -> Result<u32> {
    let size =
        stated.or(options.size).ok_or_else(|| at.error("the size, `n`, is missing: add it"))?;
    at.locate(require_size(size, options.size))
}

pub fn require_diagonals(listed: usize, options: ReadOptions) -> Result<()> {
    match options.diagonals {
        Some(wanted) if wanted > listed => Err(Error::invalid(format!(
            "the puzzle has {listed} excluded diagonals, and {wanted} were asked for; ask for fewer"
        ))),
        _ => Ok(()),
    }
}

/// The start of a message about a name that is none of these.
fn unknown(name: &str, known: &[&str]) -> String {
    let likeness = |it: &&&str| (strsim::jaro_winkler(name, it) * 1000.0) as u32;
    let nearest = known.iter().rev().max_by_key(likeness).copied().unwrap_or_default();
    let nearest = match name {
        "size" | "order" | "dimension" => known[0],
        "toroidal" | "torus" | "superqueens" if known.contains(&"rules") => "rules",
        _ => nearest,
    };
    format!(
        "{} is no part of a puzzle, and the nearest name that is one is `{nearest}`",
        quoted(name)
    )
}
