//! The door for puzzles.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use serde_json::Value;

use super::Reader;
use crate::scan::Item;
use crate::text::{Board, Lines, Notice, ReadOptions};
use crate::{Error, Puzzle, Result};

/// Reads the puzzles of a text, as a stream. Each gives one puzzle or one error, and the rest go on.
///
/// ```
/// let text = r#"{"id": 7, "n": 8, "hard": true}  {"n": 8, "queen": "a1"}"#.as_bytes();
/// let mut reader = ferz::PuzzleReader::new(text, Default::default()).ignoring(["hard"]);
/// assert_eq!(reader.next().unwrap()?.id(), Some(&7.into()));
/// assert!(reader.next().unwrap().unwrap_err().to_string().contains("`queens`"));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct PuzzleReader<'a>(Box<Reader<'a>>);

impl<'a> PuzzleReader<'a> {
    /// A reader of this text, in UTF-8 or in UTF-16 with its mark. It does its own buffering.
    pub fn new(source: impl Read + 'a, options: ReadOptions) -> Self {
        Self::of(Lines::new(source, false), options)
    }

    fn of(lines: Lines<'a>, options: ReadOptions) -> Self {
        let options = ReadOptions { answers: false, last: false, ..options };
        Self(Reader::new(lines, options, true).into())
    }

    /// Lets these unknown keys of a JSON puzzle by.
    pub fn ignoring(mut self, keys: impl IntoIterator<Item: Into<String>>) -> Self {
        self.0.objects.ignored.extend(keys.into_iter().map(Into::into));
        self
    }

    /// The `id` of the JSON object that was last read, even if that was refused.
    pub fn id(&self) -> Option<&Value> {
        self.0.objects.id.as_ref()
    }

    /// What was skipped or assumed since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.0.take_notices()
    }

    /// The puzzle of a text that must hold just one.
    pub fn only(mut self) -> Result<(Puzzle, Vec<Notice>)> {
        let board =
            Board::only(std::iter::from_fn(|| self.board()), ", and a puzzle is one board")?;
        Ok((board.into_puzzle()?, self.take_notices()))
    }

    fn board(&mut self) -> Option<Result<Board>> {
        if let Item::Board(board, _) = self.0.next()? { Some(board) } else { None }
    }
}

impl Iterator for PuzzleReader<'_> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        Some(self.board()?.and_then(Board::into_puzzle))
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
        PuzzleReader::new(source, options).only()
    }

    /// The same for text that is already decoded. A program that reads nothing else is spared the
    /// decoder, which is 140 KB of compressed WebAssembly.
    ///
    /// ```
    /// let text = "\u{feff}·♛··\r\n····\r\n····\r\n····";
    /// assert_eq!(ferz::Puzzle::read_text(text, Default::default())?, ferz::Puzzle::parse(text)?);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn read_text(text: &str, options: ReadOptions) -> Result<(Self, Vec<Notice>)> {
        PuzzleReader::of(Lines::of_text(text, false), options).only()
    }
}

/// As [`Puzzle::parse`], which also tells what was skipped or assumed.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).map(|(puzzle, _)| puzzle)
    }
}
