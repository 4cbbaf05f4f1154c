//! The methods of search, and their names.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::Error;

/// How a [`Trace`](crate::Trace) searches. A line is a column, or a row when the trace goes by rows.
///
/// ```
/// assert_eq!("min-conflicts".parse::<ferz::Method>()?, ferz::Method::MinConflicts);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[derive(Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown)]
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
    /// From a random board, tries random moves. It accepts each that is no worse, and a worse one
    /// with a chance that falls with the temperature. It gives up once it is cold.
    Annealing,
    /// From a population of random boards, crosses two fit ones, perhaps mutates the child, and puts
    /// it in the place of the least fit. It gives up when the fittest has long been no better.
    Genetic,
}

impl Method {
    /// Every method, in the order of the lesson.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name, such as `forward-checking`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is a local search, which moves the queens of a random board. Such a search has no
    /// tree, finds one solution at most, and may get stuck.
    pub fn is_local(self) -> bool {
        matches!(self, Self::MinConflicts | Self::HillClimbing | Self::Annealing | Self::Genetic)
    }

    /// The local searches, for a message.
    pub(super) const LOCAL: &str = "min-conflicts, hill-climbing, annealing and genetic";

    pub(super) fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardChecking | Self::FewestSquares)
    }
}

fn unknown(name: &str) -> Error {
    let names: Vec<_> = Method::ALL.iter().map(|it| it.name()).collect();
    Error::invalid(format!("`{name}` is not a method; use one of {}", names.join(", ")))
}
