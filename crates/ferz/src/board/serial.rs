//! The one serial form of the nouns. As JSON it is what the command prints, and what is read is checked.

use std::{fmt, io};

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;

use super::{Regions, Rules};
use crate::{Diagonal, Placement, Puzzle, Result, Square};

/// A puzzle as it was read, with no promise that its parts fit. Every format fills one in.
#[derive(Default, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(crate) struct PuzzleForm {
    pub n: u32,
    #[serde(default)]
    pub queens: Vec<Square>,
    #[serde(default)]
    pub blocks: Vec<Square>,
    #[serde(default)]
    pub diags: Vec<Diagonal>,
    #[serde(default)]
    pub rules: Option<Rules>,
    #[serde(default)]
    pub regions: Option<Vec<String>>,
    #[serde(default)]
    pub id: Option<Value>,
}

impl PuzzleForm {
    pub fn checked(self) -> Result<Puzzle> {
        let mut ruled = Puzzle::new(self.n)?;
        if let Some(rows) = self.regions {
            ruled = ruled.with_regions(Regions::from_rows(&rows)?)?;
        }
        let ruled = self.rules.into_iter().try_fold(ruled, Puzzle::with_rules)?;
        let given = ruled.with_id(self.id).with_queens(self.queens)?;
        given.with_blocks(self.blocks)?.with_diagonals(self.diags)
    }
}

/// `{"n": 8, "queens": [[0, 1]], "blocks": []}`, then any `diags`, `rules` or `regions`, and `id`.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format has no names, so it cannot leave a field out, nor hold a free value.
        let is_named = serializer.is_human_readable();
        let has_diags = !is_named || !self.diagonals().is_empty();
        let id = self.id().filter(|_| is_named);
        let has_id = !is_named || id.is_some();
        let regions = self.regions().map(Regions::rows);
        let has_regions = !is_named || regions.is_some();
        let has_rules = !is_named || !self.is_classic() && regions.is_none();
        let length =
            3 + [has_diags, has_rules, has_regions, has_id].map(usize::from).iter().sum::<usize>();
        let mut form = serializer.serialize_struct("Puzzle", length)?;
        form.serialize_field("n", &self.size())?;
        form.serialize_field("queens", self.queens())?;
        form.serialize_field("blocks", self.blocks())?;
        if has_diags {
            form.serialize_field("diags", self.diagonals())?;
        }
        if has_rules {
            form.serialize_field("rules", &Some(self.rules()))?;
        }
        if has_regions {
            form.serialize_field("regions", &regions)?;
        }
        if has_id {
            form.serialize_field("id", &id)?;
        }
        form.end()
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        PuzzleForm::deserialize(deserializer)?.checked().map_err(Error::custom)
    }
}

/// One line of JSON, which `parse` reads back.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        write_json(&mut text, self).map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

/// Writes one line of JSON as Ferz prints it, with a space after each comma and colon.
pub fn write_json(out: &mut impl io::Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Spaced))?;
    out.write_all(b"\n")
}

struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W>(&mut self, out: &mut W, first: bool) -> io::Result<()>
    where
        W: ?Sized + io::Write,
    {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W>(&mut self, out: &mut W, first: bool) -> io::Result<()>
    where
        W: ?Sized + io::Write,
    {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Placement", deny_unknown_fields)]
struct PlacementForm<Squares> {
    n: u32,
    queens: Squares,
}

/// `{"n": 8, "queens": [[0, 1]]}`
impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PlacementForm { n: self.size(), queens: self.queens() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Placement {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlacementForm { n, queens } = PlacementForm::deserialize(deserializer)?;
        Self::from_squares(n, queens).map_err(Error::custom)
    }
}

/// As in CSPLib: `[k, 1]` if it is rising, and `[k, 0]` if it is falling.
impl Serialize for Diagonal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Falling(index) => (index, 0u32),
            Self::Rising(index) => (index, 1),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Diagonal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match <(u32, u32)>::deserialize(deserializer)? {
            (index, 0) => Ok(Self::Falling(index)),
            (index, 1) => Ok(Self::Rising(index)),
            _ => Err(Error::custom("a diagonal must end in 0 or 1")),
        }
    }
}
