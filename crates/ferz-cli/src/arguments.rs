//! The arguments that name a puzzle, a board or a format, which the commands share.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::iter;
use std::path::Path;
use std::sync::OnceLock;

use ferz::read::Symbols;
use ferz::{Base, BoardWriter, By, Error, Format, Puzzle, ReadOptions, Result, Rules, Square};

use crate::input::{Entry, read_puzzle, read_puzzles};
use crate::output::note;
use crate::values::{formats, rows_or_columns, rules, whole};

/// A puzzle, and the flags that add to it.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size (8, 1e6), queens ('b4 d5'), a file (a board, regions, JSON, CSPLib, ASP or MiniZinc), or - for standard input [default: 8]
    #[arg(value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<OsString>,

    #[arg(skip)]
    size_alone: OnceLock<OsString>,

    #[command(flatten)]
    pub additions: Additions,

    #[command(flatten)]
    notation: NotationArgs,
}

/// The flags that any puzzle takes.
#[derive(clap::Args)]
pub struct Additions {
    /// Give a queen: d5, or row,column from 0 (repeatable, or several as b4,d5)
    #[arg(long = "queen", value_name = "SQUARE", allow_hyphen_values = true)]
    queens: Vec<String>,

    /// Keep a square empty: d5, or row,column from 0 (repeatable, or several as b4,d5)
    #[arg(long = "block", value_name = "SQUARE", allow_hyphen_values = true)]
    blocks: Vec<String>,

    /// Which squares a queen attacks [default: those of the puzzle, or classic]
    #[arg(long, value_name = "RULES", value_parser = rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// Exclude only the first D of a file's diagonals [default: all]
    #[arg(long, value_name = "D", value_parser = whole::<usize>, allow_negative_numbers = true)]
    diagonals: Option<usize>,

    /// Let these unknown keys of a JSON puzzle by, such as a data set's own fields
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    ignore: Vec<String>,
}

/// The flags that settle what the notation of any board or puzzle leaves open.
#[derive(clap::Args)]
struct NotationArgs {
    /// The board's size. Squares and pairs are put on it, and any other notation must agree
    #[arg(long, value_name = "N", value_parser = ferz::parse_size, allow_negative_numbers = true)]
    size: Option<u32>,

    /// A grid's queen, then if need be its empty and its blocked square: X, or 'Q.#' [default: told from the grid]
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
}

impl NotationArgs {
    fn settle(&self, mut options: ReadOptions) -> ReadOptions {
        (options.size, options.symbols) = (self.size, self.symbols);
        options
    }
}

impl PuzzleArgs {
    /// The argument. Left out, it is `--size`, or else 8.
    pub fn argument(&self) -> &OsStr {
        let size = || self.notation.size.unwrap_or(8).to_string().into();
        self.puzzle.as_ref().unwrap_or_else(|| self.size_alone.get_or_init(size))
    }

    /// The puzzle.
    pub fn read(&self, options: ReadOptions) -> Result<Puzzle> {
        self.additions.read(self.argument(), self.settle(options))
    }

    /// These options, with what the flags settle.
    pub fn settle(&self, options: ReadOptions) -> ReadOptions {
        self.additions.note_base(options);
        self.notation.settle(options)
    }

    /// The puzzle, which may be a list that `--one-based` speaks of and must fit `--format`.
    pub fn read_for(&self, format: &FormatArgs) -> Result<Puzzle> {
        let puzzle = self.read(format.read_options())?;
        format.format().admit(puzzle.size())?;
        Ok(puzzle)
    }
}

impl Additions {
    /// The puzzle that an argument names, with these additions.
    pub fn read(&self, argument: &OsStr, mut options: ReadOptions) -> Result<Puzzle> {
        (options.diagonals, options.rules) = (self.diagonals, self.rules);
        if is_size(argument) {
            let size = ferz::parse_size(&argument.to_string_lossy())?;
            return match options.size.filter(|&it| it != size) {
                Some(other) => Err(Error::Invalid(format!(
                    "the puzzle has size {size}, and --size is {other}; give one of them"
                ))),
                None => self.add_to_size(size),
            };
        }
        self.add_to(read_puzzle(argument, options, &self.ignore)?)
    }

    /// The same, for an argument that may name many. A bad one does not end them.
    pub fn read_each<'a>(
        &'a self,
        argument: &'a OsStr,
        mut options: ReadOptions,
    ) -> Box<dyn Iterator<Item = Entry> + 'a> {
        if is_size(argument) {
            return Box::new(iter::once(self.read(argument, options).into()));
        }
        (options.diagonals, options.rules) = (self.diagonals, self.rules);
        match read_puzzles(argument, options, &self.ignore) {
            Ok(puzzles) => Box::new(puzzles.map(|Entry { id, puzzle }| Entry {
                id,
                puzzle: puzzle.and_then(|it| self.add_to(it)),
            })),
            Err(error) => Box::new(iter::once(Err(error).into())),
        }
    }

    /// Says so where a square might be taken to count from 1, as lists then do.
    pub fn note_base(&self, options: ReadOptions) {
        let mut names = self.queens.iter().chain(&self.blocks);
        if options.base == Some(Base::One) && names.any(|it| !it.contains(char::is_alphabetic)) {
            note("--one-based is for lists: row,column in --queen and --block still counts from 0");
        }
    }

    /// Whether no flag adds anything.
    pub fn is_empty(&self) -> bool {
        let has_no_squares = self.queens.is_empty() && self.blocks.is_empty();
        has_no_squares && self.diagonals.is_none() && self.rules.is_none()
    }

    /// Whether any flag is given that only a puzzle takes.
    pub fn need_puzzle(&self) -> bool {
        !self.is_empty() || !self.ignore.is_empty()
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
            names
                .iter()
                .flat_map(|names| split(names))
                .map(|name| Square::parse(name, size))
                .collect()
        };
        let puzzle = self.rules.into_iter().try_fold(puzzle, Puzzle::with_rules)?;
        puzzle.with_queens(squares(&self.queens)?)?.with_blocks(squares(&self.blocks)?)
    }
}

/// A number is a size even where a file has that name: `./8` is the file.
pub fn is_size(argument: &OsStr) -> bool {
    argument.to_str().is_some_and(|text| {
        text.is_empty()
            || text.trim().replace('_', "").parse::<f64>().is_ok()
            || is_dimensions(text)
    })
}

/// `8x8` is meant as a size, and is refused as one.
fn is_dimensions(argument: &str) -> bool {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let sides = argument.split_once('x').filter(|_| !Path::new(argument).exists());
    sides.is_some_and(|(rows, columns)| is_number(rows) && is_number(columns))
}

/// The squares of one flag: `b4,d5` is two, and `3,3` is one.
fn split(names: &str) -> Vec<&str> {
    let parts: Vec<_> = names.split([' ', ',']).filter(|it| !it.is_empty()).collect();
    let are_named = parts.len() > 1 && parts.iter().all(|it| it.starts_with(char::is_alphabetic));
    if are_named { parts } else { vec![names] }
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

impl FormatArgs {
    /// The format that was asked for, or else a list.
    pub fn format(&self) -> Format {
        self.format.unwrap_or_default()
    }

    /// How lists are read.
    pub fn read_options(&self) -> ReadOptions {
        read_options(self.one_based)
    }

    /// What the lists that are printed count from.
    pub fn base(&self) -> Base {
        printed_base(self.one_based)
    }

    /// A writer of boards as the flags ask.
    pub fn writer<W: Write>(&self, out: W) -> BoardWriter<W> {
        BoardWriter::new(out, self.format()).with_base(self.base())
    }
}

/// Boards, and the flags that settle what their notation leaves open.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A file, - for standard input, or the notation itself
    #[arg(value_name = "BOARD", allow_negative_numbers = true)]
    pub board: OsString,

    /// Lists that are read count columns from 0 [default: told from the list]
    #[arg(long, conflicts_with = "one_based")]
    zero_based: bool,

    /// Whether a list goes by rows, giving the column of each, or by columns
    #[arg(long, value_parser = rows_or_columns(), default_value = "rows", ignore_case = true)]
    by: By,

    #[command(flatten)]
    notation: NotationArgs,
}

impl BoardArgs {
    /// How the flags say to read a board. The command has its own `--one-based`.
    pub fn read_options(&self, one_based: bool) -> ReadOptions {
        let mut options = read_options(one_based);
        options.base = options.base.or(self.zero_based.then_some(Base::Zero));
        options.by = self.by;
        self.notation.settle(options)
    }
}

/// What a command that has `--one-based` prints lists from.
pub fn printed_base(one_based: bool) -> Base {
    if one_based { Base::One } else { Base::Zero }
}

/// How it reads them.
pub fn read_options(one_based: bool) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.base = one_based.then_some(Base::One);
    (options.one_based_option, options.symbols_option) = (Some("--one-based"), Some("--symbols"));
    (options.size_option, options.ignore_option) = (Some("--size"), Some("--ignore"));
    options
}
