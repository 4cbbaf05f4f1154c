//! Pictures of a board, as text and as SVG.

mod scatter;
mod svg;
mod text;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::{Attack, Placement, Puzzle, Result, Square};

/// A picture of a board, with coordinates. Above size 100 it becomes a scatter picture.
///
/// ```
/// use ferz::{Drawing, Placement, Square};
///
/// let board = Placement::new(2, [Square::new(0, 1)])?;
/// assert_eq!(Drawing::new(&board).text(), "2  . Q\n1  . .\n   a b\n");
/// assert!(Drawing::new(&board).with_attacks(true).svg().starts_with("<svg"));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    placement: &'a Placement,
    puzzle: Option<&'a Puzzle>,
    shows_attacks: bool,
}

impl<'a> Drawing<'a> {
    /// The largest board that is drawn square by square.
    const MAX_SQUARES_SIZE: u32 = 100;

    /// The outline of a queen as SVG path data, in a square of side 40.
    #[doc(hidden)]
    pub const QUEEN: &'static str = svg::QUEEN;

    /// A picture of these queens.
    pub fn new(placement: &'a Placement) -> Self {
        Self { placement, puzzle: None, shows_attacks: false }
    }

    /// Also marks what this puzzle forbids, and in SVG its given queens. It must be of the same size.
    pub fn with_puzzle(self, puzzle: &'a Puzzle) -> Result<Self> {
        puzzle.require_size(self.size())?;
        Ok(Self { puzzle: Some(puzzle), ..self })
    }

    /// Whether to draw the lines that the queens attack along, and mark those that two share.
    pub fn with_attacks(self, shows_attacks: bool) -> Self {
        Self { shows_attacks, ..self }
    }

    /// As plain text.
    pub fn text(&self) -> String {
        if self.is_scatter() { scatter::text(self) } else { text::plain(self) }
    }

    /// As text with a terminal's colours.
    pub fn ansi(&self) -> String {
        if self.is_scatter() { scatter::text(self) } else { text::coloured(self) }
    }

    /// As an SVG document. It has no script and no ids, so a page may hold any number of them.
    pub fn svg(&self) -> String {
        if self.is_scatter() { svg::scatter(self) } else { svg::board(self) }
    }

    fn size(&self) -> u32 {
        self.placement.size()
    }

    fn is_scatter(&self) -> bool {
        self.size() > Self::MAX_SQUARES_SIZE
    }

    fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        (0..size * size).map(move |index| Square::new(index / size, index % size))
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.forbids(square))
    }

    /// The lines of attack to draw: none unless they were asked for.
    fn attacked_lines(&self) -> Vec<AttackedLine> {
        let mut found = BTreeMap::new();
        for &queen in self.placement.queens().iter().filter(|_| self.shows_attacks) {
            for line in queen.lines(self.size()).into_iter().enumerate() {
                found.entry(line).or_insert((queen, queen)).1 = queen;
            }
        }
        let line = |((direction, index), (first, second)): ((usize, u32), _)| {
            let is_on = |&square: &Square| square.lines(self.size())[direction] == index;
            let squares = self.squares().filter(is_on).collect();
            AttackedLine { squares, clash: (first != second).then_some(Attack { first, second }) }
        };
        found.into_iter().map(line).collect()
    }
}

/// A row, column or diagonal that holds a queen.
struct AttackedLine {
    /// From edge to edge, in order.
    squares: Vec<Square>,
    /// Its outermost queens, if it has more than one.
    clash: Option<Attack>,
}
