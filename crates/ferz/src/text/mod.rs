//! What reading and writing share: lines of plain text, the names of squares, options and notices.

mod board;
mod chess;
mod comments;
mod json;
mod lines;
mod notice;
mod options;
mod size;
mod titles;

pub use board::Board;
pub(crate) use chess::{ChessName, off_board};
pub(crate) use json::members;
pub(crate) use lines::{Line, Lines, plain};
pub use notice::Notice;
pub(crate) use notice::Notices;
pub use options::{ReadOptions, Symbols};
pub use size::parse_size;
pub(crate) use size::{has_thousands, parse_heading, require_size};
pub(crate) use titles::{constraint_in_label, constraint_in_title, leftover};

use crate::{Error, Result};

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    pub fn start_of(line: u32) -> Self {
        Self { line, column: 1 }
    }

    /// The place that is reached from here by going through this text.
    pub fn after(self, text: &str) -> Self {
        let (line, last) =
            (self.line + text.matches('\n').count() as u32, text.rsplit('\n').next());
        let start = if line == self.line { self.column } else { 1 };
        Self { line, column: start + last.unwrap_or(text).chars().count() as u32 }
    }

    pub fn error(self, reason: impl Into<String>) -> Error {
        Error::Syntax { line: self.line.into(), column: self.column.into(), reason: reason.into() }
    }

    /// Puts an error here.
    pub fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.error(error.to_string()))
    }
}

/// A piece of the user's text, short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// The runs of letters in a text.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty())
}

/// The runs of digits in a text.
pub(crate) fn numerals(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty())
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|it| it.is_ascii_digit())
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

/// What follows this part of a text.
pub(crate) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// Whether a word is one of these, in any case.
pub(crate) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// How many bytes of a text come before this part of it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
