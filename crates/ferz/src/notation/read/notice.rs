//! What a reader had to assume, for the front to show.

use std::fmt;

use super::text::Position;

/// Something that a reader skipped or had to assume. Show it to whoever brought the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The line that it is about, from 1.
    pub line: u64,
    /// What was skipped or assumed.
    pub message: String,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// Notices, kept few: a solver may print a title above each of a million boards.
#[derive(Default)]
pub struct Notices {
    pub waiting: Vec<Notice>,
    skips: usize,
    said: Vec<String>,
}

impl Notices {
    const SHOWN: usize = 3;

    /// Mentions one of the first few oddities.
    pub fn add(&mut self, at: Position, message: impl FnOnce() -> String) {
        self.skips += 1;
        if self.skips <= Self::SHOWN {
            self.waiting.push(Notice { line: at.line.into(), message: message() });
        } else if self.skips == Self::SHOWN + 1 {
            self.once(at, "more lines like these follow, and go unmentioned".to_owned());
        }
    }

    /// Mentions an assumption, the first time that it is made. A dozen are enough.
    pub fn once(&mut self, at: Position, message: String) {
        if self.said.len() < 12 && !self.said.contains(&message) {
            self.said.push(message.clone());
            self.waiting.push(Notice { line: at.line.into(), message });
        }
    }
}
