//! What a reader had to assume, for the front to show.

use std::fmt;

use super::quoted;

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
    const SKIPS_SHOWN: usize = 3;

    /// Mentions one of the first few lines that were skipped.
    pub fn skip(&mut self, line: u32, text: &str) {
        self.skips += 1;
        if self.skips <= Self::SKIPS_SHOWN {
            let message = format!("skipped {} as a title", quoted(text.trim()));
            self.waiting.push(Notice { line: line.into(), message });
        } else if self.skips == Self::SKIPS_SHOWN + 1 {
            self.once(line, "more lines like these follow, and go unmentioned");
        }
    }

    /// Whether another skipped line would go unmentioned.
    pub fn has_enough_skips(&self) -> bool {
        self.skips > Self::SKIPS_SHOWN
    }

    /// Mentions an assumption, the first time that it is made. A dozen are enough.
    pub fn once(&mut self, line: u32, message: impl AsRef<str>) {
        let message = message.as_ref();
        if self.said.len() < 12 && !self.said.iter().any(|it| it == message) {
            self.said.push(message.to_owned());
            self.waiting.push(Notice { line: line.into(), message: message.to_owned() });
        }
    }
}
