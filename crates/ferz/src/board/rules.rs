//! The rules of a puzzle, and its regions.

use serde::{Deserialize, Serialize};

use crate::error::Limit;
use crate::{Error, Puzzle, Result, Square};

/// Which squares a queen attacks, besides her row and her column.
///
/// ```
/// let torus = ferz::Puzzle::new(7)?.with_rules("toroidal".parse()?)?;
/// assert_eq!(ferz::count(&torus)?, 28);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown_rules)]
#[non_exhaustive]
pub enum Rules {
    /// Her diagonals.
    #[default]
    Classic,
    /// Her diagonals, wrapped round the edges.
    Toroidal,
    /// Her diagonals, and a knight's moves.
    Superqueens,
    /// Her region, and the squares that touch her.
    Regions,
}

fn unknown_rules(name: &str) -> Error {
    Error::invalid(format!("no rules are called {name:?}; use {}", Rules::NAMES.join(", ")))
}

impl Rules {
    /// The names that `parse` reads.
    pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    pub(crate) const SIZE: Limit = Limit {
        what: "the size of a board under other rules than the classic",
        most: u64::BITS as u64,
        advice: "give a smaller one",
    };

    /// Whether a queen attacks a square this far down and across, wherever any regions lie.
    pub(crate) fn reaches(self, down: u32, across: u32, size: u32) -> bool {
        let is_straight = down == 0 || across == 0;
        match self {
            Self::Classic => is_straight || down == across,
            Self::Toroidal => is_straight || down == across || down + across == size,
            Self::Superqueens => is_straight || down == across || down + across == 3,
            Self::Regions => is_straight || down + across == 2,
        }
    }
}

/// A board cut into as many regions as it has rows. A region need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// In the order of their first squares.
    names: Vec<String>,
    /// The region of each square, row by row.
    numbers: Vec<u8>,
}

impl Regions {
    /// What may stand between the names in a row, and so in no name.
    const SEPARATORS: [char; 10] = [' ', '\t', ',', ';', '|', '/', '[', ']', '"', '\''];

    /// From the name of each square's region, row by row.
    pub fn new(rows: &[Vec<impl AsRef<str>>]) -> Result<Self> {
        let (size, mut names, mut numbers) = (rows.len(), Vec::<String>::new(), Vec::new());
        Rules::SIZE.admit(size as u64)?;
        for (row, number) in rows.iter().zip(1..) {
            if row.len() != size {
                return Err(Error::invalid(format!(
                    "the regions have {size} rows, and row {number} has {} squares; the board must be square",
                    row.len()
                )));
            }
            for name in row.iter().map(AsRef::as_ref) {
                let known = names.iter().position(|it| it == name);
                numbers.push(known.unwrap_or(names.len()) as u8);
                names.extend(known.is_none().then(|| name.to_owned()));
            }
        }
        let is_odd = |it: char| it.is_control() || Self::SEPARATORS.contains(&it);
        if let Some(name) = names.iter().find(|it| it.is_empty() || it.contains(is_odd)) {
            return Err(Error::invalid(format!("{name:?} cannot name a region; use one word")));
        } else if names.len() != size {
            return Err(Error::invalid(format!(
                "a board of size {size} needs {size} regions, and this has {}; upper and lower case differ",
                names.len()
            )));
        }
        Ok(Self { names, numbers })
    }

    /// From a text for each row, such as `AAB` or `1 1 2`.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        match rows {
            [only] => Self::new(&[Self::words(only.as_ref()).collect()]),
            _ => Self::new(&rows.iter().map(|it| Self::split(it.as_ref())).collect::<Vec<_>>()),
        }
    }

    pub(crate) fn words(row: &str) -> impl Iterator<Item = &str> {
        row.split(Self::SEPARATORS).filter(|it| !it.is_empty())
    }

    /// The words of a row, or the characters of its one word.
    pub(crate) fn split(row: &str) -> Vec<&str> {
        let words: Vec<_> = Self::words(row).collect();
        if let [word] = words[..] { word.split_inclusive(|_| true).collect() } else { words }
    }

    /// The number of regions, of rows and of columns.
    pub fn size(&self) -> u32 {
        self.names.len() as u32
    }

    /// The name of each region, in the order of their first squares.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The place among the names of the region that holds this square, which must be on the board.
    pub fn of(&self, square: Square) -> usize {
        self.numbers[(square.row * self.size() + square.column) as usize].into()
    }

    /// The texts that [`Regions::from_rows`] reads.
    pub fn rows(&self) -> Vec<String> {
        let gap = if self.names.iter().all(|it| it.chars().count() == 1) { "" } else { " " };
        let name = |&number: &u8| &*self.names[usize::from(number)];
        let text = |row: &[u8]| row.iter().map(name).collect::<Vec<_>>().join(gap);
        self.numbers.chunks(self.names.len().max(1)).map(text).collect()
    }
}

/// A puzzle under the classic rules. Their engines start from this, which other rules cannot make.
#[derive(Clone, Copy)]
pub(crate) struct Classic<'a>(&'a Puzzle);

impl<'a> Classic<'a> {
    /// Refuses other rules, in the name of `what` was asked for.
    pub fn new(puzzle: &'a Puzzle, what: &str) -> Result<Self> {
        puzzle.require_classic(what).map(|()| Self(puzzle))
    }

    /// `None` under other rules.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        puzzle.is_classic().then_some(Self(puzzle))
    }

    pub fn puzzle(self) -> &'a Puzzle {
        self.0
    }
}
