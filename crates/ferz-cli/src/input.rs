//! The arguments that name a puzzle, a board or a format, which the commands share.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz::{BoardWriter, Error, Format, Placement, Puzzle, Result, Square};

/// A puzzle, and the flags that add to it.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size (8, 1e6), a file, or - for standard input
    #[arg(value_name = "PUZZLE", default_value = "8", allow_negative_numbers = true)]
    puzzle: String,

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
        let size = ferz::parse_size(&self.puzzle)?;
        let squares = |names: &[String]| -> Result<Vec<Square>> {
            names.iter().map(|name| Square::parse(name, size)).collect()
        };
        Puzzle::new(size)?.with_queens(squares(&self.queens)?)?.with_blocks(squares(&self.blocks)?)
    }

    /// The puzzle, which may be a list that `--one-based` speaks of and must fit `--format`.
    pub fn read_for(&self, format: &FormatArgs) -> Result<Puzzle> {
        let puzzle = self.read()?;
        format.format().admit(puzzle.size())?;
        Ok(puzzle)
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

    /// A writer of boards as the flags ask.
    pub fn writer<W: Write>(&self, out: W) -> BoardWriter<W> {
        BoardWriter::new(out, self.format()).one_based(self.one_based)
    }
}

/// The board that an argument names, on a board of this size. Of many, it is the last.
pub fn read_board(argument: &str, size: u32, format: &FormatArgs) -> Result<Placement> {
    let columns: Vec<u32> =
        serde_json::from_str(argument).map_err(|error| Error::Invalid(error.to_string()))?;
    let column = |column: u32| column.wrapping_sub(format.one_based.into());
    Placement::new(size, (0..).zip(columns).map(|(row, it)| Square::new(row, column(it))))
}
