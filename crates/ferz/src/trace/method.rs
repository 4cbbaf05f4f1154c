//! The methods of search, and their names.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// How a [`Trace`](crate::Trace) searches. A line is a column, or a row when the trace goes by rows.
///
/// ```
/// assert_eq!("min-conflicts".parse::<ferz::Method>()?, ferz::Method::MinConflicts);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Fills the lines in order, and goes back when the next has no safe square.
    #[default]
    Backtracking,
    /// Backtracking that goes back as soon as any empty line has no safe square.
    ForwardChecking,
    /// Forward checking that fills the line with the fewest safe squares next, the first on a tie.
    FewestSquares,
    /// From a random board, moves some attacked queen to the least attacked square of its line.
    /// When it is stuck it starts afresh, and it gives up after ten starts.
    MinConflicts,
    /// From a random board, makes the move that leaves the fewest attacking pairs, until none helps.
    HillClimbing,
}

impl Method {
    /// Every method, in the order of the lesson.
    pub const ALL: &[Self] = &[
        Self::Backtracking,
        Self::ForwardChecking,
        Self::FewestSquares,
        Self::MinConflicts,
        Self::HillClimbing,
    ];

    /// Its name, as `ferz trace --method` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::FewestSquares => "fewest-squares",
            Self::MinConflicts => "min-conflicts",
            Self::HillClimbing => "hill-climbing",
        }
    }

    /// Whether it is a local search, which moves the queens of a random board. Such a search has no
    /// tree, finds one solution at most, and may get stuck.
    pub fn is_local(self) -> bool {
        matches!(self, Self::MinConflicts | Self::HillClimbing)
    }

    pub(super) fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardChecking | Self::FewestSquares)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|it| it.name()).collect();
            Error::invalid(format!("`{name}` is not a method; use one of {}", names.join(", ")))
        })
    }
}
