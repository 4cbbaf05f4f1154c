//! The ways in: a stream of boards, one board, or a puzzle.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::assemble::Assembler;
use super::board::Board;
use super::choose::Chooser;
use super::item::{Context, Item};
use super::notice::Notice;
use super::numbers::{EMPTY, MAX_ENTRIES, Numbers};
use super::options::ReadOptions;
use super::text::{Characters, Position, Tokens};
use crate::{Error, Puzzle, Result};

/// Reads the boards of a text in any notation, one at a time and in linear time.
///
/// A text with no board is an error. After an error there are no more boards.
///
/// ```
/// use ferz::{BoardReader, ReadOptions};
///
/// let text = "My boards\n[2, 4, 1, 3]\n1Q2/3Q/Q3/2Q1\n";
/// let mut reader = BoardReader::new(text.as_bytes(), ReadOptions::default());
/// let boards = reader.by_ref().collect::<ferz::Result<Vec<_>>>()?;
/// assert_eq!(boards[0].placement, boards[1].placement);
/// assert_eq!(reader.take_notices()[0].to_string(), "line 1: skipped `My boards` as a title");
/// # Ok::<(), ferz::Error>(())
/// ```
pub struct BoardReader<'a> {
    chooser: Chooser<'a>,
    assembler: Assembler,
    has_stopped: bool,
}

impl<'a> BoardReader<'a> {
    /// The most queens, or numbers in one list, that a board may have.
    pub const MAX_ENTRIES: usize = MAX_ENTRIES;

    /// A reader of this text, in UTF-8 or UTF-16. It does its own buffering.
    pub fn new(source: impl Read + 'a, options: ReadOptions) -> Self {
        Self::of(Characters::new(source), options, false)
    }

    /// A reader for boards that are [puzzles](Board::into_puzzle), where a number alone is a size.
    pub fn of_puzzles(source: impl Read + 'a, options: ReadOptions) -> Self {
        Self::of(Characters::new(source), options, true)
    }

    fn of(characters: Characters<'a>, options: ReadOptions, is_puzzle: bool) -> Self {
        Self {
            chooser: Chooser::new(Tokens::new(characters, options.answers)),
            assembler: Assembler::new(Context { options, is_puzzle, ..Context::default() }),
            has_stopped: false,
        }
    }

    /// Reads on after an error, from where the next board may start.
    ///
    /// Among [puzzles](Self::of_puzzles) each JSON object gives one board or one error, and any other
    /// text that has only errors gives the first.
    ///
    /// ```
    /// let text = "[1, 3, x, 2]\n[2, 0, 3, 1]".as_bytes();
    /// let reader = ferz::BoardReader::new(text, Default::default()).past_errors();
    /// assert_eq!(reader.map(|board| board.is_ok()).collect::<Vec<_>>(), [false, true]);
    /// ```
    pub fn past_errors(mut self) -> Self {
        self.assembler.context.goes_past_errors = true;
        self
    }

    /// What was skipped or assumed since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.assembler.context.notices.waiting)
    }

    fn read_item(&mut self) {
        let Self { chooser, assembler, .. } = self;
        let item = chooser.next(&mut assembler.context);
        // A failed read looks like the end of the text, so it outranks what was made of that.
        if (item.is_err() || chooser.tokens.ahead().is_empty())
            && let Some(failure) = chooser.tokens.take_failure()
        {
            assembler.fail(failure);
            assembler.has_ended = true;
            return;
        }
        match item {
            Ok(Some(item)) => assembler.take(item, chooser.is_in_sentence),
            Ok(None) => assembler.end(),
            Err(error) => {
                assembler.fail(error);
                assembler.has_ended = chooser.has_given_up() || !assembler.context.goes_past_errors;
                if !assembler.has_ended {
                    chooser.recover(&assembler.context);
                }
            }
        }
    }

    fn only_board(mut self, what: &str) -> Result<(Board, Vec<Notice>)> {
        only_board(self.by_ref(), what).map(|board| (board, self.take_notices()))
    }
}

fn only_board(mut boards: impl Iterator<Item = Result<Board>>, what: &str) -> Result<Board> {
    let board = boards.next().ok_or_else(|| Error::invalid("found no board"))??;
    match boards.next().transpose()? {
        Some(Board { line, .. }) => Err(Position { line: line as u32, column: 1 }
            .error(format!("a second board starts here{what}; give one at a time"))),
        None => Ok(board),
    }
}

impl Iterator for BoardReader<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        while !self.has_stopped {
            match self.assembler.next() {
                Some(board) => {
                    self.has_stopped = board.is_err() && !self.assembler.context.goes_past_errors;
                    return Some(board);
                }
                None if self.assembler.has_ended => break,
                None => self.read_item(),
            }
        }
        None
    }
}

impl fmt::Debug for BoardReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("BoardReader");
        fields.field("line", &self.chooser.tokens.at(0).line).finish_non_exhaustive()
    }
}

impl Board {
    /// Reads a text that holds exactly one board.
    pub fn read_one(source: impl Read, options: ReadOptions) -> Result<(Self, Vec<Notice>)> {
        BoardReader::new(source, options).only_board("")
    }

    /// Makes a board of numbers, by the rules for a text: one row is a list, in which `None` is an
    /// empty row, and several are a matrix or pairs.
    ///
    /// In an [`Error::Syntax`], the line and the column are the row and the entry, from 1.
    ///
    /// ```
    /// let board = |rows: &[Vec<_>]| ferz::Board::from_numbers(rows, Default::default());
    /// let list = board(&[vec![Some(2), None, Some(3)]])?.0;
    /// assert_eq!(list.placement.queens(), [ferz::Square::new(0, 1), ferz::Square::new(2, 2)]);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn from_numbers(
        rows: &[Vec<Option<u32>>],
        options: ReadOptions,
    ) -> Result<(Self, Vec<Notice>)> {
        let mut assembler = Assembler::new(Context { options, ..Context::default() });
        let numbers = |row: &[Option<u32>], line| {
            // A number that happens to be `EMPTY` is too large, and no empty row.
            Numbers::of(
                Position { line, column: 1 },
                row.iter().map(|it| it.map_or(EMPTY, |it| it.min(EMPTY - 1))),
            )
        };
        let is_pair = |row: &Vec<_>| matches!(row[..], [Some(_), Some(_)]);
        let is_matrix = rows.len() == 2 && rows.iter().flatten().all(|&it| it <= Some(1));
        if rows.len() >= 2 && rows.iter().all(is_pair) && !is_matrix {
            let mut pairs = Numbers::new(Position { line: 1, column: 1 });
            for (row, line) in rows.iter().zip(1..) {
                let Numbers { values, at, .. } = numbers(row, line)?;
                (0..2).try_for_each(|index| pairs.push(values[index], at.after(index)))?;
            }
            assembler.take(Item::Pairs { numbers: pairs, is_dictionary: false }, false);
        } else {
            for (row, line) in rows.iter().zip(1..) {
                assembler.take(Item::List(numbers(row, line)?), false);
            }
        }
        assembler.end();
        let board = only_board(std::iter::from_fn(|| assembler.next()), "")?;
        Ok((board, assembler.context.notices.waiting))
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
        Self::only_in(Characters::new(source), options)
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
        Self::only_in(Characters::of_text(text), options)
    }

    fn only_in(characters: Characters, options: ReadOptions) -> Result<(Self, Vec<Notice>)> {
        let reader = BoardReader::of(characters, options, true);
        let (board, notices) = reader.only_board(", and a puzzle is one board")?;
        Ok((board.into_puzzle()?, notices))
    }
}

/// One board in any notation.
///
/// ```
/// let board: ferz::Placement = "[1,3,0,2]".parse()?;
/// assert_eq!(board, "a2 b4 c1 d3".parse()?);
/// # Ok::<(), ferz::Error>(())
/// ```
impl FromStr for crate::Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let options = ReadOptions { answers: true, ..ReadOptions::default() };
        Ok(Board::read_one(text.as_bytes(), options)?.0.placement)
    }
}

/// As [`Puzzle::parse`], which also tells what was skipped or assumed.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).map(|(puzzle, _)| puzzle)
    }
}
