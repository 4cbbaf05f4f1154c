//! Reads the puzzle or the boards that an argument names: a file, standard input or its own text.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use ferz::{Board, BoardReader, Error, Placement, Puzzle, ReadOptions, Result};

use crate::output::note;

/// The puzzle that an argument names. What the reader assumed goes to standard error.
pub fn read_puzzle(argument: &str, options: ReadOptions) -> Result<Puzzle> {
    let source = Source::new(argument, "a size");
    let (puzzle, notices) = source.name(Puzzle::read_from(source.open()?, options))?;
    notices.iter().for_each(|notice| source.note(notice));
    Ok(puzzle)
}

/// The boards that an argument names, likewise.
pub fn read_boards(
    argument: &str,
    options: ReadOptions,
) -> Result<impl Iterator<Item = Result<Board>>> {
    let source = Source::new(argument, "a board");
    let mut reader = BoardReader::new(source.open()?, options);
    Ok(std::iter::from_fn(move || {
        let board = reader.next();
        // An error is one line, and is no place for what was assumed on the way to it.
        if !matches!(board, Some(Err(_))) {
            reader.take_notices().iter().for_each(|notice| source.note(notice));
        }
        board.map(|board| source.name(board))
    }))
}

/// The board that an argument names, on a board of this size. Of many, it is the last.
pub fn read_board(argument: &str, size: u32, mut options: ReadOptions) -> Result<Placement> {
    options.size = Some(size);
    let last = read_boards(argument, options)?.try_fold(None, |_, board| board.map(Some))?;
    last.map(|board| board.placement).ok_or_else(|| Error::Invalid("found no board".to_owned()))
}

/// Where the text that an argument stands for comes from.
enum Source<'a> {
    Stdin,
    File(&'a str),
    /// The argument itself, and what else than a file it might have been.
    Text(&'a str, &'static str),
}

impl<'a> Source<'a> {
    fn new(argument: &'a str, kind: &'static str) -> Self {
        match argument {
            "-" => Self::Stdin,
            path if Path::new(path).exists() => Self::File(path),
            text => Self::Text(text, kind),
        }
    }

    fn open(&self) -> Result<Box<dyn Read + 'a>> {
        Ok(match *self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    note("reading what you type; Ctrl-D ends it");
                }
                Box::new(io::stdin().lock())
            }
            Self::File(path) => Box::new(self.name(File::open(path).map_err(Error::from))?),
            Self::Text(text, _) => Box::new(text.as_bytes()),
        })
    }

    fn note(&self, notice: &ferz::Notice) {
        match self {
            Self::File(path) => note(format_args!("{path}: {notice}")),
            _ => note(notice),
        }
    }

    /// Says in an error what was being read.
    fn name<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| match *self {
            Self::Stdin => Error::Invalid(format!("standard input: {error}")),
            Self::File(path) => error.in_file(Path::new(path)),
            Self::Text(text, kind) if could_be_path(text) => Error::Invalid(format!(
                "`{text}` is not {kind}, and no file has that name; check it, or see --help"
            )),
            Self::Text(..) => error,
        })
    }
}

/// A name, and not an attempt at a notation: those have no words but `null`.
fn could_be_path(text: &str) -> bool {
    let is_letter = |it: char| it.is_alphabetic() && !matches!(it, 'q' | 'Q');
    let has_word = text.split(|it| !is_letter(it)).any(|word| word.len() > 2 && word != "null");
    has_word && !text.contains(['[', '{', '(', '=', ',', '\n'])
}
