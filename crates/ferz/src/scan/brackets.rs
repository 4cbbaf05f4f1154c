//! Puts a list that runs over several lines back on one.

use super::find::{Find, Weight};
use crate::text::{Line, Position, is_one_of, numerals, words};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// A line whose innermost bracket is still open.
pub struct Open {
    pub line: Line,
    /// Where in it that bracket's entries start.
    start: usize,
}

/// Whether this could be part of one list.
fn is_entries(text: &str) -> bool {
    let is_entry =
        |it: &str| it.len() < 3 || is_one_of(it, &["null", "none", "true", "false", "nan"]);
    let has_rows = text.split(['"', '\'']).skip(1).step_by(2).any(|it| it.chars().count() > 2);
    !text.contains(OPENERS) && !text.contains([':', '=']) && words(text).all(is_entry) && !has_rows
}

impl Open {
    pub fn of(text: &str, number: u32) -> Option<Self> {
        let last = text.bytes().rposition(|it| b"[](){}".contains(&it))?;
        let is_open = text[last..].starts_with(OPENERS) && is_entries(&text[last + 1..]);
        is_open.then(|| Self { line: Line { number, text: text.to_owned() }, start: last + 1 })
    }

    /// Adds the next line if it goes on with the list, and says whether that is now closed.
    pub fn add(&mut self, text: &str) -> Option<bool> {
        let head = text.split(CLOSERS).next().unwrap_or(text);
        // Under a bare bracket, lines with no commas are lists of their own.
        let is_bare = self.line.text[self.start..].trim_start().is_empty();
        if !is_entries(head) || is_bare && head.trim().contains(' ') && !head.contains([',', '"']) {
            return None;
        }
        self.line.text.extend([" ", text.trim()]);
        Some(head.len() < text.len())
    }

    /// The doubt that it is if the list stops here, unless it has no numbers.
    pub fn unclosed(&self) -> Option<Find> {
        let (before, inside) = self.line.text.split_at(self.start);
        let numbers = numerals(inside).count();
        let at = Position::start_of(self.line.number).after(&before[..self.start - 1]);
        let weight = if before.ends_with('[') { Weight::Sure } else { Weight::Faint };
        let reason = "this bracket is never closed: finish it, or delete it";
        (numbers > 0).then(|| Find::doubt(at, numbers, weight, reason))
    }
}
