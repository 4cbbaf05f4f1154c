//! The door for answers.

use std::io::{self, Read};
use std::str::FromStr;

use super::Reader;
use crate::parse::Notation;
use crate::scan::{Claim, Item};
use crate::text::{Board, Lines, Notice, ReadOptions};
use crate::{Error, Placement, Result};

/// Reads the boards in a program's output, in any notation, as a stream and in linear time.
///
/// A text with no board is an error. After an error there are no more boards.
///
/// ```
/// use ferz::{BoardReader, ReadOptions};
///
/// let text = "My boards\n[2, 4, 1, 3]\n[3, 1, 4, 2]\n";
/// let mut reader = BoardReader::new(text.as_bytes(), ReadOptions::default());
/// let boards = reader.by_ref().collect::<ferz::Result<Vec<_>>>()?;
/// assert_eq!(boards[0].placement, "1Q2/3Q/Q3/2Q1".parse()?);
/// assert_eq!(reader.take_notices()[0].to_string(), "line 1: skipped `My boards` as a title");
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct BoardReader<'a> {
    reader: Box<Reader<'a>>,
    errors: Errors,
    has_given: bool,
    claim: Option<Claim>,
    /// A size that no board has followed yet, with its line.
    heading: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Errors {
    End,
    HaveEnded,
    ArePassed,
    /// A text with no board is then no error either, since a marker counts what is missing.
    AreMarked,
}

impl<'a> BoardReader<'a> {
    /// The most queens, or numbers in one list, that a board may have.
    pub const MAX_ENTRIES: usize = crate::scan::MAX_ENTRIES;

    /// A reader of this text, in UTF-8 or in UTF-16 with its mark. It does its own buffering.
    pub fn new(source: impl Read + 'a, options: ReadOptions) -> Self {
        let reader = Reader::new(Lines::new(source, options.answers), options, false).into();
        Self { reader, errors: Errors::End, has_given: false, claim: None, heading: None }
    }

    /// Reads on after an error.
    ///
    /// ```
    /// let text = "[1, 3, x, 2]\n[2, 0, 3, 1]".as_bytes();
    /// let reader = ferz::BoardReader::new(text, Default::default()).past_errors();
    /// assert_eq!(reader.map(|board| board.is_ok()).collect::<Vec<_>>(), [false, true]);
    /// ```
    pub fn past_errors(self) -> Self {
        Self { errors: Errors::ArePassed, ..self }
    }

    /// Reads on after an error, for marking: a board of another size than `options.size` is then a
    /// board and no error, and a text with no board is just empty.
    pub fn for_marking(mut self) -> Self {
        self.reader.scanner.context.takes_any_size = true;
        Self { errors: Errors::AreMarked, ..self }
    }

    /// What was skipped or assumed since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.reader.take_notices()
    }

    /// The last verdict that a solver gave in the text so far.
    pub(super) fn claim(&self) -> Option<Claim> {
        self.claim
    }
}

/// The commonest size among a text's first 10,000 boards, or all that tie, and never 0 or 1. The
/// text comes back whole, since a pipe cannot be read twice.
pub fn peek_sizes<R: Read>(source: R, options: ReadOptions) -> (Vec<u32>, impl Read + use<R>) {
    let mut recorder = Recorder { source, seen: Vec::new() };
    let mut boards = BoardReader::new(&mut recorder, ReadOptions { size: None, ..options });
    let sizes = match boards.reader.notation() {
        Notation::Boards => {
            std::mem::take(&mut boards.reader.scanner).sizes(&mut boards.reader.lines)
        }
        _ => boards.by_ref().flatten().take(1).map(|it| it.placement.size()).collect(),
    };
    drop(boards);
    (sizes, io::Cursor::new(recorder.seen).chain(recorder.source))
}

struct Recorder<R> {
    source: R,
    seen: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&length| self.seen.extend(&buffer[..length]))
    }
}

/// Why a text has no board.
pub(super) fn no_board(claim: Option<Claim>, options: ReadOptions) -> Error {
    let cause = match (claim, options.size_option) {
        (Some(Claim::Impossible), _) => ": the text says that there is no solution",
        (Some(Claim::GaveUp), _) => ": the solver gave up, so there may or may not be a solution",
        (Some(Claim::Solved), _) => {
            ": the solver says that there is a solution, but did not print it"
        }
        (None, Some(way)) if options.answers && options.size.is_none() => {
            &format!("; one of size 0 or 1 needs {way}")
        }
        (None, _) => "",
    };
    Error::invalid(format!("found no board{cause}"))
}

impl Iterator for BoardReader<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let board = loop {
            match self.reader.next().filter(|_| self.errors != Errors::HaveEnded)? {
                Item::Board(board, _) => break board,
                Item::Claim(claim) => self.claim = Some(claim),
                Item::Size(line, size) => self.heading = Some((line, size)),
                Item::End(Some(doubt)) => break Err(doubt),
                Item::End(None) if !self.has_given && self.errors != Errors::AreMarked => {
                    match self.heading {
                        Some((line, size)) => {
                            break Placement::new(size, []).map(|it| Board::new(line, it));
                        }
                        None => {
                            break Err(no_board(self.claim, self.reader.scanner.context.options));
                        }
                    }
                }
                _ => {}
            }
        };
        self.has_given = true;
        if board.is_err() && self.errors == Errors::End {
            (self.errors, self.reader.lines) = (Errors::HaveEnded, Lines::of_text("", false));
        }
        Some(board)
    }
}

impl Board {
    /// Reads a text that holds exactly one board.
    pub fn read_one(source: impl Read, options: ReadOptions) -> Result<(Self, Vec<Notice>)> {
        let mut reader = BoardReader::new(source, options);
        Self::only(reader.by_ref(), "").map(|board| (board, reader.take_notices()))
    }
}

/// One board in any notation.
///
/// ```
/// let board: ferz::Placement = "[1,3,0,2]".parse()?;
/// assert_eq!(board, "a2 b4 c1 d3".parse()?);
/// # Ok::<(), ferz::Error>(())
/// ```
impl FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let options = ReadOptions { answers: true, ..ReadOptions::default() };
        Ok(Board::read_one(text.as_bytes(), options)?.0.placement)
    }
}
