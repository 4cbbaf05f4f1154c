//! The `--format` of the commands that print whole puzzles.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz::{Base, Board, BoardWriter, Export, Format, Result};

use crate::json::write_json;
use crate::output::{Buffered, stream};

/// A notation for a board's queens, or for all of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Board(Format),
    Puzzle(Export),
}

pub fn notations() -> impl TypedValueParser<Value = Notation> {
    let names =
        Format::ALL.iter().map(|it| it.name()).chain(Export::ALL.iter().map(|it| it.name()));
    PossibleValuesParser::new(names)
        .try_map(|it| it.parse().map(Notation::Board).or_else(|_| it.parse().map(Notation::Puzzle)))
}

impl Notation {
    pub const JSON: Self = Self::Puzzle(Export::Json);

    /// Whether it is for another solver, whose files hold one puzzle each.
    pub fn is_for_solver(self) -> bool {
        matches!(self, Self::Puzzle(_)) && self != Self::JSON
    }

    /// What to tell a user whose puzzle has blocked squares, if this notation would lose them.
    pub fn loss(self) -> Option<String> {
        match self {
            Self::Board(Format::Board) | Self::Puzzle(_) => None,
            Self::Board(format) => Some(format!(
                "{format} leaves out blocked squares; --format board or --json keeps them"
            )),
        }
    }

    /// Refuses a board that is too large for it.
    pub fn admit(self, size: u32) -> Result<()> {
        match self {
            Self::Board(format) => format.admit(size),
            Self::Puzzle(export) => export.admit(size),
        }
    }

    /// A printer to standard output, whose lists count from this base.
    pub fn printer(self, base: Base) -> Printer {
        match self {
            Self::Board(format) => {
                Printer::Boards(BoardWriter::new(stream(), format).with_base(base))
            }
            Self::Puzzle(export) => Printer::Puzzles(export, base, stream()),
        }
    }
}

pub enum Printer {
    Boards(BoardWriter<Buffered>),
    Puzzles(Export, Base, Buffered),
}

impl Printer {
    /// Says the next board's size, if the notation does not.
    pub fn print_size(&mut self, size: u32) -> Result<()> {
        if let Self::Boards(writer) = self { writer.write_size(size) } else { Ok(()) }
    }

    pub fn print(&mut self, board: Board) -> Result<()> {
        match self {
            Self::Boards(writer) if board.obstacles.is_empty() => {
                writer.write_placement(&board.placement)
            }
            Self::Boards(writer) => writer.write_puzzle(&board.into_puzzle()?),
            // It says what its squares count from, so that it reads back under the same flag.
            Self::Puzzles(Export::Json, Base::One, out) => {
                let mut object = serde_json::json!(board.into_puzzle()?);
                object["base"] = 0.into();
                Ok(write_json(out, &object)?)
            }
            Self::Puzzles(export, _, out) => export.write(&board.into_puzzle()?, out),
        }
    }

    pub fn flush(&mut self) -> Result<()> {
        match self {
            Self::Boards(writer) => writer.flush(),
            Self::Puzzles(.., out) => Ok(out.flush()?),
        }
    }
}
