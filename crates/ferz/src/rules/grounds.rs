//! What a deduction rests on, and how hard it is to see.

use serde::{Serialize, Serializer};

use super::members;
use crate::Square;

/// How hard a step is. A puzzle is as hard as its hardest step.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// A row, column or region has one square left, or all its squares attack some other.
    Easy,
    /// Some rows, columns or regions lie within as many of another kind.
    Medium,
    /// A queen on a square leads, by easier steps, to a dead end.
    Hard,
}

/// Some rows, some columns or some regions. In serde it is its kind and its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sets {
    /// As [`super::Grid::kinds`] numbers them.
    pub(crate) kind: usize,
    /// A bit for each.
    pub(crate) which: u64,
}

impl Sets {
    /// `row`, `column` or `region`.
    pub fn kind(&self) -> &'static str {
        ["row", "column", "region"][self.kind]
    }

    /// Their numbers, from 0 and in order. Regions are numbered in the order of their names.
    pub fn numbers(&self) -> Vec<usize> {
        members(self.which).collect()
    }
}

impl Serialize for Sets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind(), self.numbers()).serialize(serializer)
    }
}

/// The grounds of a step, for whoever marks them on a board or says them in another language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "grounds", rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Grounds {
    /// The one set in `sets` has only the square of `queen` left.
    Single { sets: Sets, queen: Square },
    /// Each square of the one set in `sets` attacks those that are crossed out.
    Everywhere { sets: Sets },
    /// The `sets` lie `within` as many of another kind.
    Confined { sets: Sets, within: Sets },
    /// This `queen` would have `forced` others, and come to a dead `end`.
    Leads { queen: Square, forced: Vec<Square>, end: Box<Grounds> },
    /// A dead end: the one set in `sets` has no square.
    Empty { sets: Sets },
    /// A dead end: the `sets` lie `within` fewer of another kind.
    Crowded { sets: Sets, within: Sets },
}

impl Grounds {
    pub(crate) fn level(&self) -> Level {
        match self {
            Self::Single { .. } | Self::Everywhere { .. } | Self::Empty { .. } => Level::Easy,
            Self::Confined { .. } | Self::Crowded { .. } => Level::Medium,
            Self::Leads { .. } => Level::Hard,
        }
    }

    pub(crate) fn is_dead_end(&self) -> bool {
        matches!(self, Self::Empty { .. } | Self::Crowded { .. })
    }
}
