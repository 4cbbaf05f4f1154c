//! The arguments that name a puzzle, a board or a format, which the commands share.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz::{
    Base, Board, BoardReader, BoardWriter, Error, Format, Placement, Puzzle, ReadOptions, Result,
    Square,
};

use crate::output::note;

/// A puzzle, and the flags that add to it.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size (8, 1e6), a file, or - for standard input
    #[arg(value_name = "PUZZLE", default_value = "8", allow_negative_numbers = true)]
    puzzle: String,

    #[command(flatten)]
    additions: Additions,
}

/// The flags that any puzzle takes.
#[derive(clap::Args)]
pub struct Additions {
    /// Give a queen: d5, or row,column from 0 (repeatable)
    #[arg(long = "queen", value_name = "SQUARE", allow_hyphen_values = true)]
    queens: Vec<String>,

    /// Keep a square empty: d5, or row,column from 0 (repeatable)
    #[arg(long = "block", value_name = "SQUARE", allow_hyphen_values = true)]
    blocks: Vec<String>,

    /// Exclude only the first D of a file's diagonals [default: all]
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    diagonals: Option<usize>,
}

impl PuzzleArgs {
    /// The puzzle, for a command with no `--one-based`.
    pub fn read(&self) -> Result<Puzzle> {
        self.additions.read(&self.puzzle, ReadOptions::default())
    }

    /// The puzzle, which may be a list that `--one-based` speaks of and must fit `--format`.
    pub fn read_for(&self, format: &FormatArgs) -> Result<Puzzle> {
        let puzzle = self.additions.read(&self.puzzle, format.read_options())?;
        format.format().admit(puzzle.size())?;
        Ok(puzzle)
    }
}

impl Additions {
    /// The puzzle that an argument names, with these additions.
    pub fn read(&self, argument: &str, mut options: ReadOptions) -> Result<Puzzle> {
        options.diagonals = self.diagonals;
        // A number is a size even where a file has that name: `./8` is the file.
        let is_size = argument.trim().replace('_', "").parse::<f64>().is_ok();
        if is_size || argument.is_empty() {
            return self.add_to_size(ferz::parse_size(argument)?);
        }
        let source = Source::new(argument, "a size");
        let (puzzle, notices) = source.name(Puzzle::read_from(source.open()?, options))?;
        notices.iter().for_each(|notice| source.note(notice));
        self.add_to(puzzle)
    }

    /// A board of this size, with these additions.
    pub fn add_to_size(&self, size: u32) -> Result<Puzzle> {
        if self.diagonals.is_some() {
            let reason = "--diagonals needs a puzzle file that lists excluded diagonals";
            return Err(Error::Invalid(reason.to_owned()));
        }
        self.add_to(Puzzle::new(size)?)
    }

    fn add_to(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let size = puzzle.size();
        let squares = |names: &[String]| -> Result<Vec<Square>> {
            names.iter().map(|name| Square::parse(name, size)).collect()
        };
        puzzle.with_queens(squares(&self.queens)?)?.with_blocks(squares(&self.blocks)?)
    }
}

/// How boards are printed.
#[derive(clap::Args)]
pub struct FormatArgs {
    /// The notation to print
    #[arg(long, value_name = "F", value_parser = formats(), ignore_case = true)]
    pub format: Option<Format>,

    /// Lists, read and printed, count columns from 1
    #[arg(long)]
    pub one_based: bool,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|it| it.name())).try_map(|it| it.parse())
}

impl FormatArgs {
    /// The format that was asked for, or else a list.
    pub fn format(&self) -> Format {
        self.format.unwrap_or_default()
    }

    /// How lists are read.
    pub fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.base = self.one_based.then_some(Base::One);
        options
    }

    /// A writer of boards as the flags ask.
    pub fn writer<W: Write>(&self, out: W) -> BoardWriter<W> {
        BoardWriter::new(out, self.format()).one_based(self.one_based)
    }
}

/// Boards, and the flags that settle what their notation leaves open.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A file, - for standard input, or the notation itself
    #[arg(value_name = "BOARD", allow_negative_numbers = true)]
    pub board: String,

    /// The board's size, where the notation does not give it [default: 8]
    #[arg(long, value_name = "N", value_parser = ferz::parse_size, allow_negative_numbers = true)]
    size: Option<u32>,

    /// Lists that are read count columns from 0 [default: told from the list]
    #[arg(long, conflicts_with = "one_based")]
    zero_based: bool,

    /// Whether a list goes by rows, giving the column of each, or by columns
    #[arg(long, value_parser = ["rows", "columns"], default_value = "rows")]
    by: String,
}

impl BoardArgs {
    /// How the flags say to read a board. The command has its own `--one-based`.
    pub fn read_options(&self, one_based: bool) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.base = one_based.then_some(Base::One).or(self.zero_based.then_some(Base::Zero));
        options.by_columns = self.by == "columns";
        options
    }
}

/// The boards that an argument names. What the reader assumed goes to standard error.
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
pub fn read_board(argument: &str, size: u32, format: &FormatArgs) -> Result<Placement> {
    let mut options = format.read_options();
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
            Self::File(path) => Error::Invalid(format!("{path}: {error}")),
            Self::Text(text, kind) if could_be_path(text) => {
                Error::Invalid(format!("`{text}` is not {kind}, and no file has that name"))
            }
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
