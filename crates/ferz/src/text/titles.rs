//! Tells a puzzle's title or label from words that may be part of the question.

use super::{Line, Position, after, is_one_of, quoted, starts_with_digit, words};
use crate::Error;

/// The starts of words that change what is asked.
const CONSTRAINTS: &[&str] = &[
    "block", "forbid", "exclu", "diag", "torus", "toroid", "modular", "superq", "knight", "amazon",
    "region", "colour", "color", "wall", "obstacle", "hole", "pawn", "avoid", "except", "without",
];

/// The words that may stand before the squares of given queens.
const GIVEN: &[&str] = &[
    "queen", "queens", "given", "init", "initial", "fixed", "placed", "puzzle", "board",
    "solution", "row", "col", "column", "at", "on", "and",
];

fn names_constraint(text: &str) -> bool {
    let is_constraint = |word: &str| {
        let starts =
            |stem: &&str| word.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem));
        CONSTRAINTS.iter().any(starts) || is_one_of(word, &["not", "rules"])
    };
    words(text).any(is_constraint)
}

/// The error for something that a puzzle's text has left over.
pub fn leftover(at: Position, what: &str) -> Error {
    at.error(format!(
        "{what} may be part of the puzzle, and is not understood; \
         write the puzzle as JSON, or start the line with % if it is a comment"
    ))
}

/// Refuses a line of words unless it can only be a title.
pub fn constraint_in_title(line: &Line) -> Option<Error> {
    let is_assigned = line.text.split_once('=').is_some_and(|(name, value)| {
        // `sep=,` is how a spreadsheet names its separator.
        name != "sep"
            && name.contains(char::is_alphabetic)
            && value.trim_start().starts_with(|it: char| it != '=')
    });
    let is_file = |it: char| it.is_lowercase() && it != 'v';
    let is_square = |it: &str| it.strip_prefix(is_file).is_some_and(|it| it.parse::<u32>().is_ok());
    let has_square = line.text.split(|it: char| !it.is_alphanumeric()).any(is_square);
    let is_title = words(&line.text).next().is_some() && !names_constraint(&line.text);
    (is_assigned || has_square || !is_title).then(|| left_over(line))
}

fn left_over(line: &Line) -> Error {
    leftover(Position::start_of(line.number), &quoted(line.text.trim()))
}

/// The same for the words on a board's own line. A few squares could be anything but queens.
pub fn constraint_in_label(line: &Line, is_partial: bool) -> Option<Error> {
    let is_square = |word: &str| starts_with_digit(after(&line.text, word));
    let is_strange = |word: &str| word.len() > 1 && !is_one_of(word, GIVEN) && !is_square(word);
    // The last word may have been cut short.
    let whole = line.text.trim_end_matches(|it: char| line.text.len() >= 190 && it.is_alphabetic());
    (names_constraint(whole) || is_partial && words(whole).any(is_strange)).then(|| left_over(line))
}
