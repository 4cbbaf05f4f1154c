//! Where a count stands among others, which decides how it is printed.

use std::fmt::Display;
use std::io;

use crate::batch::{Labels, Origin};
use crate::output::{note, print};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// By itself or in a batch.
    Puzzle(Origin<'a>),
    /// In a range of sizes, whose lines are those of an OEIS b-file.
    Sequence,
}

impl<'a> Place<'a> {
    pub fn print(self, size: u32, count: impl Display) -> io::Result<()> {
        match self {
            Self::Sequence => print(format_args!("{size} {count}")),
            _ => print(count),
        }
    }

    pub fn labels(self) -> Labels<'a> {
        if let Self::Puzzle(origin) = self { origin } else { Origin::default() }.labels()
    }

    /// A note that says which puzzle is meant.
    pub fn note(self, size: u32, message: &str) {
        match self {
            Self::Puzzle(origin) => note(origin.name(message)),
            Self::Sequence => note(format_args!("size {size}: {message}")),
        }
    }
}
