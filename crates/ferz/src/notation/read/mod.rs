//! Reads any board or puzzle, recognised by its content.
//!
//! Bytes become text (`decode`, `cursor`), `scan` hands each piece of it to the reader of its
//! notation, and `stream` makes boards of the items that come back. Nothing here recurses, and
//! nothing allocates by a size that the text merely states.

mod bare;
mod brackets;
mod comment;
mod cursor;
mod decode;
mod facts;
mod fen;
mod fields;
mod grid;
mod list;
mod named;
mod notice;
mod prose;
mod row;
mod scan;
mod squares;
mod stream;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Base, By, Error, Placement, Puzzle, Result};
use cursor::Position;
pub use notice::Notice;
use notice::Notices;
pub use stream::BoardReader;

/// What a text may leave open. By default each is worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every board. Chess squares need it, and any other notation must agree.
    pub size: Option<u32>,
    /// What lists count from.
    pub base: Option<Base>,
    /// Whether a list gives the column of each row, or by columns the row of each.
    pub by: By,
    /// How many of a file's excluded diagonals to take, from the first.
    pub diagonals: Option<usize>,
    /// How a front's users set `size`, such as `--size`. Messages then advise it where it would help.
    #[doc(hidden)]
    pub size_option: Option<&'static str>,
    /// How they set `base` to one, such as `--one-based`, for the same purpose.
    #[doc(hidden)]
    pub one_based_option: Option<&'static str>,
}

/// A board as it was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its queens.
    pub placement: Placement,
    /// Its blocked squares and excluded diagonals, as a puzzle with no queen given.
    pub obstacles: Puzzle,
}

impl Board {
    fn new(at: Position, placement: Placement) -> Result<Self> {
        Ok(Self { line: at.line, obstacles: Puzzle::new(placement.size())?, placement })
    }

    /// The puzzle of finishing this board.
    pub fn into_puzzle(self) -> Result<Puzzle> {
        self.obstacles.with_queens(self.placement.queens().iter().copied())
    }
}

impl Puzzle {
    /// Reads a size, any puzzle file, or one board in any notation, whose queens are then given.
    ///
    /// ```
    /// let (nauck, notices) = ferz::Puzzle::parse("letting n = 8 letting init = [[3, 3], [4, 1]]")?;
    /// assert_eq!(nauck, ferz::Puzzle::parse("b4 d5")?.0);
    /// assert!(notices.is_empty());
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Result<(Self, Vec<Notice>)> {
        Self::read_from(text.as_ref(), ReadOptions::default())
    }

    /// Reads a file as [`Puzzle::parse`] reads a text.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Vec<Notice>)> {
        let read = |path| Self::read_from(File::open(path)?, ReadOptions::default());
        read(path.as_ref()).map_err(|error| match error {
            Error::Io(_) => error.in_file(path.as_ref()),
            _ => error,
        })
    }

    /// Reads any source as [`Puzzle::parse`] reads a text, with what the text leaves open settled.
    pub fn read_from(source: impl Read, options: ReadOptions) -> Result<(Self, Vec<Notice>)> {
        let mut reader = BoardReader::new(source, options);
        reader.scanner.takes_bare_size = true;
        let board = reader.next().ok_or_else(|| Error::invalid("found no board"))??;
        if let Some(Board { line, .. }) = reader.next().transpose()? {
            let at = Position { line, column: 1 };
            return Err(at.error(
                "a second board starts here, and a puzzle is one board; give one at a time",
            ));
        }
        Ok((board.into_puzzle()?, reader.take_notices()))
    }
}

/// A piece of a text.
enum Item {
    /// A list, or a row of a matrix.
    List(list::Numbers),
    Row(row::Row),
    Board(Board),
    /// A size and nothing else: an empty board, or a heading for the boards that follow.
    Size(u32, Position),
    /// A blank line.
    Blank,
    /// The bracket that closes a group of rows.
    End,
}

/// A whole board, which as a list may yet wait for its base.
enum Found {
    Board(Board),
    List(list::Numbers),
}

/// What the readers of the notations share.
#[derive(Default)]
struct Context {
    options: ReadOptions,
    notices: Notices,
    stated_size: Option<u32>,
    diagonals_seen: usize,
}

impl Context {
    fn size(&self) -> Option<u32> {
        self.stated_size.or(self.options.size)
    }

    /// The end of a message about a size that had to be assumed.
    fn size_advice(&self) -> String {
        let way = self.options.size_option.unwrap_or("a first line such as `n = 12`");
        self.size().map_or_else(|| format!("; {way} gives another"), |_| String::new())
    }

    /// The end of a message about lists that were taken to count from 0.
    fn base_advice(&self) -> String {
        let way = self.options.one_based_option;
        way.map_or_else(String::new, |way| format!("; {way} reads lists from 1"))
    }
}
