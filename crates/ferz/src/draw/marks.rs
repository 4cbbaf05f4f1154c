//! What a picture may show on a board besides its queens.

use crate::{Line, Placement, Square};

pub(super) const MAX_SQUARES_SIZE: u32 = 100;

/// Marks for [`Drawing::with_marks`](crate::Drawing::with_marks). Any that is off the board is left
/// out, and a scatter picture shows only the caption.
///
/// Text shows the crosses as `+`, and the numbers and totals in comments, so that it still reads back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// Squares that are ruled out.
    pub crosses: Vec<Square>,
    /// Squares with a number on them.
    pub numbers: Vec<(Square, u64)>,
    /// Squares with a ring on them.
    pub rings: Vec<Square>,
    /// Squares in a bright colour.
    pub highlights: Vec<Square>,
    /// Thin lines, each from a queen to a square that it attacks.
    pub lines: Vec<(Square, Square)>,
    /// Rows or columns, each with its number of safe squares beside it.
    pub totals: Vec<(Line, u32)>,
    /// Up to three lines of words beneath the board.
    pub caption: String,
}

impl Marks {
    /// A cross on each empty square that a queen attacks. A board above size 100 gets none.
    pub fn attacked(placement: &Placement) -> Self {
        let (size, queens) = (placement.size(), placement.queens());
        if size > MAX_SQUARES_SIZE {
            return Self::default();
        }
        let is_crossed = |square: &Square| {
            queens.binary_search(square).is_err() && queens.iter().any(|it| it.attacks(*square))
        };
        let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
        Self { crosses: squares.filter(is_crossed).collect(), ..Self::default() }
    }

    /// Those that are on a board of this size.
    pub(super) fn within(&self, size: u32) -> Self {
        let fits = |square: &Square| square.row.max(square.column) < size;
        let mut marks = self.clone();
        for squares in [&mut marks.crosses, &mut marks.rings, &mut marks.highlights] {
            squares.retain(fits);
        }
        marks.numbers.retain(|(square, _)| fits(square));
        marks.lines.retain(|(from, to)| fits(from) && fits(to));
        marks.totals.retain(|&(Line::Row(index) | Line::Column(index), _)| index < size);
        marks
    }
}
