//! A reason as a sentence.

use super::Reason;
use crate::{Diagonal, Line, Square};

/// The most runs of numbers that a sentence names.
const NAMED: usize = 10;

impl Reason {
    /// The reason in words, on a board of this size. Rows and columns count from 0.
    ///
    /// ```
    /// let puzzle: ferz::Puzzle = "..##\n..##\n..##\n#...".parse()?;
    /// assert_eq!(
    ///     ferz::reason(&puzzle, &ferz::Run::new())?.unwrap().describe(4),
    ///     "2 columns (2, 3) have only 1 row (3) between them, counting from 0",
    /// );
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn describe(&self, size: u32) -> String {
        let room = match self {
            Self::Conflict(conflict) => return conflict.describe(size),
            Self::EmptyLine(Line::Row(row)) => {
                return format!(
                    "row {row} (rank {}) has no open square",
                    size.saturating_sub(*row)
                );
            }
            Self::EmptyLine(Line::Column(column)) => {
                let file = Square::file_name(*column);
                return format!("column {column} (file {file}) has no open square");
            }
            Self::EmptyRegion(name) => return format!("region {name} has no open square"),
            Self::TorusSize => {
                return "by Pólya's theorem, a toroidal board has none if 2 or 3 divides its size"
                    .into();
            }
            Self::FewLines { crossing, .. } => some_lines(crossing),
            Self::FewDiagonals { diagonals, .. } => some_diagonals(diagonals, size),
        };
        format!("{} have only {room} between them, counting from 0", some_lines(self.lines()))
    }
}

fn some_lines(lines: &[Line]) -> String {
    let noun = if let [Line::Row(_), ..] = lines { "row" } else { "column" };
    let numbers = lines.iter().map(|&(Line::Row(it) | Line::Column(it))| it.into());
    some(noun, "", &numbers.collect::<Vec<_>>())
}

fn some_diagonals(diagonals: &[Diagonal], size: u32) -> String {
    let is_rising = matches!(diagonals, [Diagonal::Rising(_), ..]);
    let number = |diagonal: &Diagonal| match *diagonal {
        Diagonal::Rising(it) => it.into(),
        Diagonal::Falling(it) => i64::from(it) + 1 - i64::from(size),
    };
    let equation = if is_rising { "row + column = " } else { "row - column = " };
    some("diagonal", equation, &diagonals.iter().map(number).collect::<Vec<_>>())
}

/// As in `5 rows (0 to 2, 5, 6)`.
fn some(noun: &str, equation: &str, numbers: &[i64]) -> String {
    let plural = if numbers.len() == 1 { "" } else { "s" };
    let mut text = format!("{} {noun}{plural} ({equation}", numbers.len());
    for (index, run) in numbers.chunk_by(|a, b| a + 1 == *b).take(NAMED + 1).enumerate() {
        text += if index == 0 { "" } else { ", " };
        text += &match run {
            _ if index == NAMED => "...".to_owned(),
            [first, last] => format!("{first}, {last}"),
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].to_string(),
        };
    }
    text + ")"
}
