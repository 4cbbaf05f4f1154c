//! A line that may be a row of a grid.

use super::find::variety;
use super::symbol::{self, NOTHING, commonest, is_known, is_number, is_queen, is_text, is_word};
use crate::text::{Position, has_digit};

/// The spacing of a row that starts a board. Blank lines are counted to one short of it.
pub const APART: u8 = 3;

/// How many cells show what kind of row it is.
const SAMPLE: usize = 500;

#[derive(Default)]
pub struct Row {
    /// With any labels and borders.
    pub cells: Vec<char>,
    pub line: u32,
    /// Its line, if it is the first row there.
    pub text: String,
    /// How many blank lines come before it.
    pub spacing: u8,
}

impl Row {
    pub fn new(cells: Vec<char>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn at(&self) -> Position {
        Position::start_of(self.line)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    fn filled(&self) -> impl Iterator<Item = char> + Clone {
        self.cells.iter().copied().filter(|&it| it != ' ')
    }

    pub fn has_queen(&self) -> bool {
        self.filled().any(is_queen)
    }

    /// Whether it could as well be a list.
    pub fn is_numbers(&self) -> bool {
        self.filled().all(|it| is_number(it) || it == NOTHING) && !self.could_be_rule()
    }

    /// Whether it could as well be a line between rows, or an empty one of a spreadsheet.
    pub fn could_be_rule(&self) -> bool {
        self.filled().all(symbol::is_rule)
    }

    /// `a b c d`
    pub fn is_heading(&self) -> bool {
        let letters = self.filled().filter(|it| !matches!(it, '/' | '#'));
        letters.clone().zip('a'..='z').all(|(it, next)| it.eq_ignore_ascii_case(&next))
            && letters.count() > 1
    }

    /// Whether its cells are alike enough for a row.
    pub fn is_likely(&self) -> bool {
        let sample = || self.filled().take(SAMPLE);
        let (count, (usual, most)) = (sample().count(), commonest(sample()));
        let (has_words, has_numbers) = (sample().any(is_word), sample().any(is_number));
        let is_ornament = |it: char| !it.is_ascii() && !it.is_alphanumeric() && !is_text(it);
        match self.cells[..] {
            [only] => is_known(only) && only != '0' || "@Xx".contains(only) || is_ornament(only),
            _ if self.could_be_rule() || self.is_heading() => true,
            _ if self.cells.contains(&'=') => false,
            // A label and a queen between fences.
            _ if count <= 2 && self.width() >= count + 3 => true,
            _ if !has_words && 3 * sample().filter(|&it| is_known(it)).count() >= 2 * count => true,
            _ if self.has_queen() => !has_words || most > 1,
            // Words among these signs are a title.
            _ if has_words => most >= 3 && 3 * most >= count && !"#*-".contains(usual),
            _ => 2 * most > count || variety(sample()) <= 3 + usize::from(most > 1 && !has_numbers),
        }
    }

    /// Whether it can only be part of a drawing, where `Q 1 3` and `Q1 -> 2` may be pairs.
    pub fn is_drawing(&self) -> bool {
        let numbers = self.filled().filter(|&it| it != '0' && is_number(it)).count();
        let has_digits = numbers > 0 || has_digit(&self.text);
        let words = self.filled().filter(|&it| is_word(it)).count();
        let is_bare = !has_digits && words == 0 && variety(self.filled().take(SAMPLE)) <= 5;
        let background = commonest(self.filled().filter(|&it| !is_queen(it))).1;
        let has_only_labels = numbers <= 2 && (words == 0 || self.has_queen());
        !self.is_numbers() && (is_bare || background > words.max(2) && has_only_labels)
    }
}
