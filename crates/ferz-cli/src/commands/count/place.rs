//! Where a count stands among others, which decides how it is printed.

use std::fmt::Display;
use std::io;

use crate::batch::Origin;
use crate::output::{note, print};

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Alone,
    Batch(Origin<'a>),
    /// In a range of sizes, whose lines are those of an OEIS b-file.
    Sequence,
}

impl Place<'_> {
    pub fn print(self, size: u32, count: impl Display) -> io::Result<()> {
        match self {
            Self::Sequence => print(format_args!("{size} {count}")),
            _ => print(count),
        }
    }

    /// The name of its file, if it is one of a batch.
    pub fn file(self) -> Option<String> {
        if let Self::Batch(origin) = self { origin.file() } else { None }
    }

    /// A note that says which puzzle is meant.
    pub fn note(self, size: u32, message: &str) {
        match self {
            Self::Alone => note(message),
            Self::Batch(origin) => note(origin.name(message)),
            Self::Sequence => note(format_args!("size {size}: {message}")),
        }
    }
}
