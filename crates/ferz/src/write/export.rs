//! A whole puzzle, written for another program.

use std::io::{self, Write};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::dimacs;
use crate::error::Limit;
use crate::text::quoted;
use crate::{Diagonal, Error, Puzzle, Result, Rules, Square};

const MINIZINC_SIZE: Limit = Limit {
    what: "the size of a board for MiniZinc",
    most: 1_000_000,
    advice: "Ferz itself solves a larger one",
};

/// A notation for a whole puzzle, where a [`Format`](crate::Format) is for a board's queens.
///
/// ```
/// let mut model = Vec::new();
/// ferz::Export::Minizinc.write(&"b4 d5".parse()?, &mut model)?;
/// assert!(String::from_utf8_lossy(&model).contains("constraint q[5] = 2;"));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown_export)]
#[non_exhaustive]
pub enum Export {
    /// One line, which Ferz reads back: `{"n": 8, "queens": [[0, 1]], "blocks": []}`.
    Json,
    /// A formula for a SAT solver, with one model for each solution. The square (row, column) is
    /// variable `row * n + column + 1`, and there are no others.
    Dimacs,
    /// A MiniZinc model with its data. It prints `q`, the column of each row, counted from 1.
    Minizinc,
}

impl Export {
    /// Every one.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name that `parse` reads.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Refuses a board that is too large.
    pub fn admit(self, size: u32) -> Result<()> {
        match self {
            Self::Json => Ok(()),
            Self::Dimacs => dimacs::SIZE.admit(size.into()),
            Self::Minizinc => MINIZINC_SIZE.admit(size.into()),
        }
    }

    /// Writes a puzzle, or nothing if it is past a limit. Give it a buffered output.
    pub fn write(self, puzzle: &Puzzle, mut out: impl Write) -> Result<()> {
        self.admit(puzzle.size())?;
        match self {
            Self::Json => Ok(crate::board::write_json(&mut out, puzzle)?),
            Self::Dimacs => dimacs::write(puzzle, &mut out),
            Self::Minizinc => Ok(write_minizinc(puzzle, &mut out)?),
        }
    }
}

fn unknown_export(name: &str) -> Error {
    let name = quoted(name);
    Error::invalid(format!("{name} is no format for a puzzle; use json, dimacs, minizinc"))
}

fn write_minizinc(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let size = puzzle.size();
    writeln!(
        out,
        r#"% A puzzle of {size} queens. q[r] is the column of the queen in row r, and both count from 1.
include "alldifferent.mzn";
int: n = {size};
array[1..n] of var 1..n: q;
constraint alldifferent(q);"#
    )?;
    let distinct = |term: &str| format!("constraint alldifferent([{term} | r in 1..n]);");
    let apart = |down: u32, across: u32| {
        format!("constraint forall(r in 1..n - {down})(abs(q[r] - q[r + {down}]) != {across});")
    };
    let (rising, falling) = (distinct("q[r] + r"), distinct("q[r] - r"));
    let constraints = match puzzle.rules() {
        Rules::Classic => vec![rising, falling],
        Rules::Toroidal => vec![distinct("(q[r] + r) mod n"), distinct("(q[r] - r + n) mod n")],
        Rules::Superqueens => vec![rising, falling, apart(1, 2), apart(2, 1)],
        Rules::Regions => {
            let regions = puzzle.regions().expect("these rules come with regions");
            let numbers: Vec<_> = puzzle.squares().map(|it| regions.of(it) + 1).collect();
            let table =
                format!("array[1..n, 1..n] of int: region = array2d(1..n, 1..n, {numbers:?});");
            vec![table, distinct("region[r, q[r]]"), apart(1, 1)]
        }
    };
    writeln!(out, "{}", constraints.join("\n"))?;
    for (squares, relation) in [(puzzle.queens(), "="), (puzzle.blocks(), "!=")] {
        for Square { row, column } in squares {
            writeln!(out, "constraint q[{}] {relation} {};", row + 1, column + 1)?;
        }
    }
    for &diagonal in puzzle.diagonals() {
        let (sign, value) = match diagonal {
            Diagonal::Rising(it) => ('+', i64::from(it) + 2),
            Diagonal::Falling(it) => ('-', i64::from(it) + 1 - i64::from(size)),
        };
        writeln!(out, "constraint forall(r in 1..n)(r {sign} q[r] != {value});")?;
    }
    writeln!(out, "solve :: int_search(q, first_fail, indomain_median) satisfy;")?;
    writeln!(out, r#"output ["q = \(q);\n"];"#)
}
