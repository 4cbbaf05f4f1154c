//! The notations in which a board can be written.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::error::Limit;
use crate::text::quoted;
use crate::{Error, Result};

/// A notation in which a board can be written.
///
/// ```
/// assert_eq!("FEN".parse::<ferz::Format>()?, ferz::Format::Fen);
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
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown_format)]
#[non_exhaustive]
pub enum Format {
    /// `[1, 3, 0, 2]`: the column of the queen in each row, or `null`.
    #[default]
    List,
    /// Lines of `. Q . .`, and a blank line between boards.
    Board,
    /// `a2 b4 c1 d3`
    Chess,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// `1,3,0,2`
    Csv,
    /// `[".Q..","...Q","Q...","..Q."]`
    Leetcode,
    /// `[[0, 1], [1, 3], [2, 0], [3, 2]]`: the row and the column of each queen.
    Pairs,
    /// Lines of `0 1 0 0`, and a blank line between boards.
    Matrix,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The largest board in the formats that spell out every square: `Board`, `Leetcode` and `Matrix`.
    pub(crate) const MAX_GRID_SIZE: u32 = 10_000;

    /// The name that `parse` reads.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Refuses a board that is too large for this format, so that no search is spent on it.
    pub fn admit(self, size: u32) -> Result<()> {
        if !matches!(self, Self::Board | Self::Leetcode | Self::Matrix) {
            return Ok(());
        }
        let what = "the size of a board written square by square";
        let advice = "write it as a list, or as chess squares";
        Limit { what, most: Self::MAX_GRID_SIZE.into(), advice }.admit(size.into())
    }
}

fn unknown_format(name: &str) -> Error {
    let names: Vec<_> = Format::ALL.iter().map(|it| it.name()).collect();
    Error::invalid(format!("{} is no format; use {}", quoted(name), names.join(", ")))
}
