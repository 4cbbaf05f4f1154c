//! What a check finds: as values, and in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Rules, Square};

/// Whether a board is a solution. The later a verdict comes in this list, the worse it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// A solution.
    Valid,
    /// Nothing is wrong, but there are too few queens.
    Incomplete,
    /// Queens attack each other, or break the puzzle's rules.
    Invalid,
}

/// Two queens that attack each other, whatever stands between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Attack {
    /// The one nearer the top, or in one row nearer the left.
    pub first: Square,
    /// The other.
    pub second: Square,
}

/// All that is wrong with a board. It prints as one line that starts with the verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the board is a solution.
    pub verdict: Verdict,
    /// The board's size.
    pub size: u32,
    /// How many queens stand on it.
    pub queens: u64,
    /// How many pairs of them attack each other.
    pub attacking_pairs: u64,
    /// The first of those pairs, up to [`Report::NAMED`].
    pub attacks: Vec<Attack>,
    /// The queens on squares that the puzzle forbids.
    pub blocked: Vec<Square>,
    /// The puzzle's given queens that are not on the board.
    pub missing: Vec<Square>,
    /// The rows whose column is off the board. Only a bare list of numbers can have any.
    #[serde(default)]
    pub off_board: Vec<u32>,
    /// The rules that it was judged by.
    #[serde(default)]
    pub rules: Rules,
}

impl Report {
    /// How many attacking pairs a report names.
    pub const NAMED: usize = 10;
}

impl Verdict {
    /// `valid`, `incomplete` or `invalid`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Incomplete => "incomplete",
            Self::Invalid => "invalid",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Attack {
    /// In words, for two queens that attack each other under these rules.
    pub fn describe(self, rules: Rules) -> String {
        let Self { first, second } = self;
        let (down, across) = (first.row.abs_diff(second.row), first.column.abs_diff(second.column));
        let how = match rules {
            _ if down == 0 => "share a row",
            _ if across == 0 => "share a column",
            Rules::Regions if down + across == 2 => "touch",
            Rules::Regions => "share a region",
            Rules::Toroidal if down != across => "share a diagonal round the edge",
            Rules::Superqueens if down != across => "are a knight's move apart",
            _ => "share a diagonal",
        };
        format!("{first} and {second} {how}")
    }
}

/// As under the classic rules.
impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Rules::Classic))
    }
}

/// The verdict stands as a word to itself, so that a script can cut it off at the first space.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u64| if count == 1 { "" } else { "s" };
        let Self { verdict, size, queens, attacking_pairs: pairs, .. } = *self;
        write!(f, "{verdict} - ")?;
        if pairs > 0 {
            write!(f, "{pairs} attacking pair{}: ", plural(pairs))?;
            let attacks: Vec<_> = self.attacks.iter().map(|it| it.describe(self.rules)).collect();
            name_some(f, &attacks, pairs)?;
        } else if queens < size.into() {
            write!(f, "{queens} of {size} queens, no attacks")?;
        } else {
            write!(f, "{queens} queen{}, no attacks", plural(queens))?;
        }
        for (fault, squares) in
            [("on a blocked square", &self.blocked), ("given but missing", &self.missing)]
        {
            if !squares.is_empty() {
                write!(f, "; {fault}: ")?;
                name_some(f, squares, squares.len() as u64)?;
            }
        }
        if !self.off_board.is_empty() {
            f.write_str("; off the board, whose columns count from 0: row ")?;
            name_some(f, &self.off_board, self.off_board.len() as u64)?;
        }
        Ok(())
    }
}

fn name_some(f: &mut fmt::Formatter<'_>, some: &[impl fmt::Display], all: u64) -> fmt::Result {
    let named: Vec<_> = some.iter().take(Report::NAMED).map(ToString::to_string).collect();
    f.write_str(&named.join(", "))?;
    match all.saturating_sub(named.len() as u64) {
        0 => Ok(()),
        more => write!(f, ", and {more} more"),
    }
}
