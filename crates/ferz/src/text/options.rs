//! What a text may leave open, for its owner to settle.

use std::str::FromStr;

use super::{plain, quoted};
use crate::{Base, By, Error, Result, Rules};

/// What a text may leave open. By default each is worked out from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every board. Squares and pairs may need it, and any other notation must agree.
    pub size: Option<u32>,
    /// What lists and pairs count from. From one, a 0 in a list is an empty row.
    pub base: Option<Base>,
    /// Whether a list gives the column of each row, or by columns the row of each.
    pub by: By,
    /// How many of a file's excluded diagonals to take, from the first.
    pub diagonals: Option<usize>,
    /// The rules of every puzzle. They settle whether a block of symbols is one of regions.
    pub rules: Option<Rules>,
    /// What the symbols of a grid stand for.
    pub symbols: Option<Symbols>,
    /// Whether the boards are answers to be checked. `#` or `*` may then be the queen, and a board
    /// of size 0 or 1 counts only if that is `size`, or beside larger ones.
    pub answers: bool,
    /// Whether only the last board counts, as in a log or in reasoning that ends in its answer.
    pub last: bool,
    /// How your users set `size`, such as `--size`. Messages then advise it where it would help.
    pub size_option: Option<&'static str>,
    /// How they set `base` to one, such as `--one-based`, for the same purpose.
    pub one_based_option: Option<&'static str>,
    /// How they set `symbols`, such as `--symbols`, for the same purpose.
    pub symbols_option: Option<&'static str>,
    /// How they let a JSON puzzle's unknown key by, such as `--ignore`, for the same purpose.
    pub ignore_option: Option<&'static str>,
}

/// The symbols of a grid: the queen, then if need be the empty square, then the blocked one.
///
/// Any other symbol is an empty square.
///
/// ```
/// let mut options = ferz::ReadOptions::default();
/// options.symbols = Some("1.X".parse()?);
/// let (puzzle, _) = ferz::Puzzle::read_from(".1.\n...\nX.X".as_bytes(), options)?;
/// assert_eq!((puzzle.queens().len(), puzzle.blocks().len()), (1, 2));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub(crate) queen: char,
    pub(crate) empty: Option<char>,
    pub(crate) blocked: Option<char>,
}

impl Symbols {
    pub(crate) fn contains(self, symbol: char) -> bool {
        [Some(self.queen), self.empty, self.blocked].contains(&Some(symbol))
    }
}

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let symbols: Vec<_> = plain(text).chars().collect();
        match symbols[..] {
            [queen, ref rest @ ..]
                if queen != ' '
                    && !rest.contains(&queen)
                    && (rest.len() < 2 || rest.len() == 2 && rest[0] != rest[1]) =>
            {
                Ok(Self { queen, empty: rest.first().copied(), blocked: rest.get(1).copied() })
            }
            _ => Err(Error::invalid(format!(
                "{} does not name a grid's symbols: give the queen's, then if need be the empty \
                 square's and the blocked one's, as in X or Q.#",
                quoted(text)
            ))),
        }
    }
}
