//! Reads the puzzle or the boards that an argument names: a file, standard input or its own text.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use ferz::read::Notice;
use ferz::{Board, BoardReader, Error, Placement, Puzzle, PuzzleReader, ReadOptions, Result};
use serde_json::Value;

use crate::output::note;

/// One puzzle of an argument, and the `id` that it has even if it is refused.
pub struct Entry {
    pub id: Option<Value>,
    pub puzzle: Result<Puzzle>,
}

impl From<Result<Puzzle>> for Entry {
    fn from(puzzle: Result<Puzzle>) -> Self {
        Self { id: None, puzzle }
    }
}

/// The puzzle that an argument names. What the reader assumed goes to standard error.
pub fn read_puzzle(argument: &OsStr, options: ReadOptions, ignored: &[String]) -> Result<Puzzle> {
    let source = Source::new(argument, "a size");
    let reader = PuzzleReader::new(source.open()?, options).ignoring(ignored);
    let (puzzle, notices) = source.name(reader.only())?;
    notices.iter().for_each(|notice| source.note(notice));
    Ok(puzzle)
}

/// The puzzles that an argument names, likewise. It reads on after an error.
pub fn read_puzzles<'a>(
    argument: &'a OsStr,
    options: ReadOptions,
    ignored: &[String],
) -> Result<impl Iterator<Item = Entry> + use<'a>> {
    let source = Source::new(argument, "a size");
    let mut reader = PuzzleReader::new(source.open()?, options).ignoring(ignored);
    Ok(std::iter::from_fn(move || {
        let puzzle = source.name(reader.next()?);
        let notices = reader.take_notices();
        // An error is one line, and is no place for what was assumed on the way to it.
        notices.iter().filter(|_| puzzle.is_ok()).for_each(|notice| source.note(notice));
        Some(Entry { id: reader.id().cloned(), puzzle })
    }))
}

/// The boards that an argument names, likewise.
pub fn read_boards(
    argument: &OsStr,
    options: ReadOptions,
) -> Result<impl Iterator<Item = Result<Board>>> {
    let source = Source::new(argument, "a board");
    Ok(source.boards(BoardReader::new(source.open()?, options)))
}

/// The board that an argument names, on a board of this size. Of many, it is the last.
pub fn read_board(
    argument: impl AsRef<OsStr>,
    size: u32,
    mut options: ReadOptions,
) -> Result<Placement> {
    (options.size, options.answers) = (Some(size), true);
    let last =
        read_boards(argument.as_ref(), options)?.try_fold(None, |_, board| board.map(Some))?;
    last.map(|board| board.placement).ok_or_else(|| Error::Invalid("found no board".to_owned()))
}

/// Where the text that an argument stands for comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Stdin,
    File(&'a Path),
    /// The argument itself, and what else than a file it might have been.
    Text(&'a str, &'static str),
}

impl<'a> Source<'a> {
    pub fn new(argument: &'a OsStr, kind: &'static str) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !Path::new(text).exists() => Self::Text(text, kind),
            _ => Self::File(Path::new(argument)),
        }
    }

    /// The boards that a reader finds here. What it assumed goes to standard error.
    pub fn boards(self, mut reader: BoardReader<'a>) -> impl Iterator<Item = Result<Board>> {
        let mut has_failed = false;
        std::iter::from_fn(move || {
            let board = reader.next();
            has_failed = board.as_ref().map_or(has_failed, Result::is_err);
            if !has_failed {
                reader.take_notices().iter().for_each(|notice| self.note(notice));
            }
            board.map(|board| self.name(board))
        })
    }

    pub fn open(self) -> Result<Box<dyn Read + 'a>> {
        Ok(match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    note("reading what you type; Ctrl-D ends it");
                }
                Box::new(io::stdin().lock())
            }
            Self::File(path) => Box::new(self.name(File::open(path).map_err(Error::from))?),
            Self::Text(text, _) if is_range(text) => {
                let reason = "only `ferz count` takes a range of sizes; give the sizes one by one";
                return Err(Error::Invalid(reason.to_owned()));
            }
            // The reader would take `a1.txt` for a square and a word.
            Self::Text(text, kind)
                if could_be_path(text)
                    && Path::new(text).extension().is_some_and(|it| !it.is_empty())
                    && !text.contains(' ') =>
            {
                return Err(no_such_file(text, kind));
            }
            Self::Text(text, _) => Box::new(text.as_bytes()),
        })
    }

    fn note(self, notice: &Notice) {
        match self {
            Self::File(path) => note(format_args!("{}: {notice}", path.display())),
            _ => note(notice),
        }
    }

    /// Says in an error what was being read.
    pub fn name<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| match self {
            Self::Stdin => Error::Invalid(format!("standard input: {error}")),
            Self::File(path) => error.in_file(path),
            Self::Text(text, kind) if could_be_path(text) => no_such_file(text, kind),
            Self::Text(..) => error,
        })
    }
}

fn is_range(text: &str) -> bool {
    let is_size = |end: &str| ferz::parse_size(end.trim_start_matches('=')).is_ok();
    text.split_once("..").is_some_and(|(first, last)| is_size(first) && is_size(last))
}

fn no_such_file(text: &str, kind: &str) -> Error {
    Error::Invalid(format!(
        "`{text}` is not {kind}, and no file has that name; check it, or see --help"
    ))
}

/// A name, and not an attempt at a notation: those have no words but `null` and a FEN's pieces.
fn could_be_path(text: &str) -> bool {
    let is_letter = |it: char| it.is_alphabetic() && !matches!(it, 'q' | 'Q');
    let has_word = text.split(|it| !is_letter(it)).any(|word| word.len() > 2 && word != "null");
    let is_piece = |it: char| it.is_ascii_digit() || "/PNBRQKpnbrqk".contains(it);
    let first = text.split(' ').next().unwrap_or(text);
    let is_fen = first.matches('/').count() >= 2 && first.chars().all(is_piece);
    has_word && !is_fen && !text.contains(['[', '{', '(', '=', ',', ':', '\n'])
}
