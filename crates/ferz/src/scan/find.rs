//! What the scanner finds before the size and the bases are known.

use crate::Error;
use crate::text::{Board, ChessName, Position};

/// The most queens, or numbers in one list, that a board may have.
pub const MAX_ENTRIES: usize = 100_000_000;

/// An entry of a list that stands for an empty row, such as `null`.
pub const EMPTY: u32 = u32::MAX;
/// An entry that is no whole number, such as `NaN`.
pub const BROKEN: u32 = u32::MAX - 1;
/// Any number too large for a board.
pub const HUGE: u32 = u32::MAX - 2;

/// The smallest board with a solution, apart from those of size 0 and 1. Fewer numbers than this
/// stand together in any text.
pub const TELLING: usize = 4;

/// A digest of some punctuation or wording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u32);

impl Key {
    pub fn of(sign: impl Into<u32>) -> Self {
        Self::default().with(sign)
    }

    pub fn with(self, next: impl Into<u32>) -> Self {
        Self((self.0.rotate_left(5) ^ next.into()).wrapping_mul(0x9E37_79B1))
    }

    /// Of the letters alone, so that `Solution 9` and `Solution 10` agree.
    pub fn of_wording(text: &str) -> Self {
        let letters = text.chars().filter(|it| it.is_alphabetic());
        letters.map(|it| it.to_ascii_lowercase()).collect()
    }

    pub fn is_wording_of(self, texts: &[&str]) -> bool {
        texts.iter().any(|it| Self::of_wording(it) == self)
    }
}

impl<Sign: Into<u32>> FromIterator<Sign> for Key {
    fn from_iter<Signs: IntoIterator<Item = Sign>>(signs: Signs) -> Self {
        signs.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Key> for u32 {
    fn from(key: Key) -> Self {
        key.0
    }
}

/// How much something looks like a board. It goes by shape, never by whether it is a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A board only if it is worded as the text's boards are.
    #[default]
    Echo,
    /// Also if the text has nothing better.
    Faint,
    /// Also if it is within one of their size.
    Near,
    /// A board, whatever else the text holds.
    Sure,
}

pub struct Find {
    pub at: Position,
    pub last_line: u32,
    pub shape: Shape,
    pub weight: Weight,
    /// Its punctuation. One notation has one base.
    pub notation: Key,
    /// The words before it.
    pub wording: Key,
    /// The size that the text gave for it, as by `n = 8`.
    pub stated: Option<u32>,
}

pub enum Shape {
    List(List),
    /// Rows and columns, from a base that is not yet known.
    Pairs(Vec<[u32; 2]>),
    Squares(Vec<ChessName>),
    /// A SAT solver's true variables, and how many variables there are if it gave the false ones.
    Model(Vec<u32>, Option<u32>),
    Grid(Box<Board>),
    Fen(Box<Board>),
    /// Something like a board of this size, and why it is none.
    Doubt(usize, Box<Error>),
    /// A heading such as `n = 8`.
    Size(u32),
    /// A number on a line of its own.
    Lone(u32),
    Claim(Claim),
    /// The end of a text, or of one answer in it.
    End,
}

/// What a solver says in place of a board, or before one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Solved,
    Impossible,
    GaveUp,
}

#[derive(Default)]
pub struct List {
    pub values: Vec<u32>,
    /// Where its first broken entry is, or else its largest.
    pub peak: Position,
    /// Whether no prose is around it, other than a label.
    pub is_apart: bool,
    pub is_in_brackets: bool,
    /// Whether a comma comes before its first entry or after its last.
    pub has_spare_comma: bool,
    /// Whether it came as a value of its own, and not in a text.
    pub is_certain: bool,
}

impl Find {
    pub fn new(at: Position, shape: Shape, weight: Weight) -> Self {
        let (notation, wording) = Default::default();
        Self { at, last_line: at.line, shape, weight, notation, wording, stated: None }
    }

    /// What has no shape of a board.
    pub fn other(at: Position, shape: Shape) -> Self {
        Self::new(at, shape, Weight::Echo)
    }

    pub fn doubt(at: Position, size: usize, weight: Weight, reason: impl Into<String>) -> Self {
        Self::new(at, Shape::Doubt(size, at.error(reason).into()), weight)
    }

    pub fn list(&self) -> Option<&List> {
        if let Shape::List(list) = &self.shape { Some(list) } else { None }
    }

    /// How many rows it has, or how many queens where it has no rows. `None` if it is no board.
    pub fn length(&self) -> Option<usize> {
        Some(match &self.shape {
            Shape::List(list) => list.values.len(),
            Shape::Pairs(pairs) => pairs.len(),
            Shape::Squares(squares) => squares.len(),
            Shape::Model(chosen, all) => all.map_or(chosen.len(), |it| it.isqrt() as usize),
            Shape::Grid(board) | Shape::Fen(board) => board.placement.size() as usize,
            Shape::Doubt(size, _) => *size,
            Shape::Size(_) | Shape::Lone(_) | Shape::Claim(_) | Shape::End => return None,
        })
    }

    /// Whether it names squares, and so may have fewer of them than its board has rows.
    pub fn is_squares(&self) -> bool {
        matches!(self.shape, Shape::Pairs(_) | Shape::Squares(_))
    }

    pub fn is_doubt(&self) -> bool {
        matches!(self.shape, Shape::Doubt(..))
    }

    pub fn is_worded(&self) -> bool {
        self.wording != Key::default()
    }

    /// Whether it would be a board of size 0 or 1.
    pub fn is_tiny(&self) -> bool {
        matches!(self.shape, Shape::List(_) | Shape::Grid(_)) && self.length() <= Some(1)
    }
}

impl List {
    pub fn apart(values: Vec<u32>, peak: Position) -> Self {
        Self { values, peak, is_apart: true, ..Self::default() }
    }

    /// Its entries that are numbers.
    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone {
        self.values.iter().copied().filter(|&it| it < BROKEN)
    }

    /// How many entries a board of its length could not have, from either base.
    pub fn misfits(&self) -> usize {
        self.values.iter().filter(|&&it| it != EMPTY && it as usize > self.values.len()).count()
    }
}

/// Whether these numbers count up by one, from 0 or 1.
pub fn is_counting(mut numbers: impl Iterator<Item = u32>) -> bool {
    let first = numbers.next().filter(|&it| it <= 1);
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(number, next)| number == next))
}

/// How many different numbers there are.
pub fn variety(numbers: impl Iterator<Item: Into<u32>>) -> usize {
    let mut numbers: Vec<u32> = numbers.map(Into::into).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers.len()
}

/// If these numbers name each row of a board once, what they count from.
pub fn base_of_rows(numbers: impl ExactSizeIterator<Item = u32> + Clone) -> Option<u32> {
    let (least, most) = (numbers.clone().min()?, numbers.clone().max()?);
    let is_tight = least <= 1 && (most - least) as usize + 1 == numbers.len();
    (is_tight && (is_counting(numbers.clone()) || variety(numbers.clone()) == numbers.len()))
        .then_some(least)
}
