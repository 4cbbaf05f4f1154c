//! The chess names of squares: `a1` is at the bottom left, and the files after `z` are `aa`, `ab`.

use super::quoted;
use crate::board::Conflict;
use crate::{Error, Result, Square};

impl Square {
    /// This square's chess name on a board of this size, which must hold it.
    ///
    /// ```
    /// assert_eq!(ferz::Square::new(3, 3).chess_name(8), "d5");
    /// ```
    pub fn chess_name(self, size: u32) -> String {
        format!("{}{}", Self::file_name(self.column), size.saturating_sub(self.row))
    }

    /// The letters that name a column.
    pub fn file_name(column: u32) -> String {
        let mut letters = Vec::new();
        let mut rest = u64::from(column) + 1;
        while rest > 0 {
            letters.push(char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters.iter().rev().collect()
    }

    /// Reads a square of a board of this size: `d5`, or `row,column` counted from 0.
    ///
    /// ```
    /// use ferz::Square;
    ///
    /// assert_eq!(Square::parse("b4", 8)?, Square::parse("4,1", 8)?);
    /// assert_eq!(Square::parse("b4", 8)?, Square::parse("Qb4", 8)?);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn parse(text: &str, size: u32) -> Result<Self> {
        let text = text.trim();
        if let Some(name) = ChessName::parse(text) {
            // `qd` is also a file of a large board.
            let piece = || ChessName::parse(text.strip_prefix('Q')?)?.on_board(size);
            let square = name.on_board(size).or_else(piece);
            return square.ok_or_else(|| Error::invalid(off_board(text, size)));
        }
        let pair = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let number = |text: &str| text.trim().parse().ok();
        match pair.split_once(',').and_then(|(row, column)| number(row).zip(number(column))) {
            Some((row, column)) => Self::new(row, column).on_board(size),
            None => Err(Error::invalid(format!(
                "{} is not a square: write d5, or row,column counted from 0",
                quoted(text)
            ))),
        }
    }
}

impl Conflict {
    /// The conflict in words, on a board of this size. Each square has both its names.
    ///
    /// ```
    /// let (puzzle, _) = ferz::Puzzle::parse("a1 h8")?;
    /// assert_eq!(
    ///     puzzle.conflict().unwrap().describe(puzzle.size()),
    ///     "the given queens on h8 (0,7) and a1 (7,0) attack each other",
    /// );
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn describe(self, size: u32) -> String {
        let name = |square: Square| format!("{} {square}", square.chess_name(size));
        match self {
            Self::Attack(a, b) => {
                format!("the given queens on {} and {} attack each other", name(a), name(b))
            }
            Self::Blocked(queen) => {
                format!("the given queen on {} is on a blocked square", name(queen))
            }
        }
    }
}

/// A square by file and rank, both from 1. Its row is not known until the board's size is.
#[derive(Clone, Copy, Debug)]
pub struct ChessName {
    pub file: u32,
    pub rank: u32,
}

impl ChessName {
    /// Numbers too large to hold become `u32::MAX`, which is off every board.
    pub fn parse(text: &str) -> Option<Self> {
        let (letters, digits) = text.split_at(text.find(|it: char| !it.is_ascii_alphabetic())?);
        if letters.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
            return None;
        }
        let file = letters.bytes().fold(0u32, |file, letter| {
            file.saturating_mul(26).saturating_add((letter.to_ascii_lowercase() - b'a' + 1).into())
        });
        Some(Self { file, rank: digits.parse().unwrap_or(u32::MAX) })
    }

    pub fn on_board(self, size: u32) -> Option<Square> {
        let fits = self.file <= size && (1..=size).contains(&self.rank);
        fits.then(|| Square::new(size - self.rank, self.file - 1))
    }
}

pub fn off_board(name: &str, size: u32) -> String {
    let advice = match size.checked_sub(1) {
        Some(last) => format!(" (a1 to {})", Square::new(0, last).chess_name(size)),
        None => String::new(),
    };
    format!("the square {} is off a board of size {size}{advice}", quoted(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_after_z_take_more_letters() {
        for (column, name) in [(0, "a"), (25, "z"), (26, "aa"), (27, "ab"), (702, "aaa")] {
            let square = Square::new(999, column);
            assert_eq!(square.chess_name(1000), format!("{name}1"));
            assert_eq!(Square::parse(&format!("{}1", name.to_uppercase()), 1000).unwrap(), square);
        }
    }

    #[test]
    fn squares_off_the_board_are_refused() {
        for text in ["i1", "a9", "a0", "8,0", "0,8", "zzzzzzzzzzzz1", "a99999999999"] {
            assert!(Square::parse(text, 8).unwrap_err().to_string().contains("off a"), "{text}");
        }
        for text in ["", "a", "5", "-1,0", "1,2,3", "é5"] {
            assert!(Square::parse(text, 8).unwrap_err().to_string().contains("not a"), "{text}");
        }
    }
}
