//! What is to be drawn of one board. `text` and `svg` draw it.

use super::marks::{MAX_SQUARES_SIZE, Marks};
use crate::board::Regions;
use crate::check::Attack;
use crate::{Placement, Puzzle, Result, Square};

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
    pub(super) placement: &'a Placement,
    pub(super) puzzle: Option<&'a Puzzle>,
    pub(super) marks: Option<&'a Marks>,
    /// Whether to draw every line that a queen attacks along.
    pub(super) shows_rays: bool,
    /// Whether to join the queens that attack each other.
    pub(super) shows_clashes: bool,
}

/// A row, column or diagonal that holds a queen.
pub(super) struct AttackedLine {
    /// From edge to edge, in order.
    pub squares: Vec<Square>,
    /// Its outermost queens, if it has more than one.
    pub clash: Option<Attack>,
}

impl<'a> Drawing<'a> {
    /// The largest board that is drawn square by square.
    pub const MAX_SQUARES_SIZE: u32 = MAX_SQUARES_SIZE;

    /// A picture of these queens.
    pub fn new(placement: &'a Placement) -> Self {
        Self { placement, puzzle: None, marks: None, shows_rays: false, shows_clashes: false }
    }

    /// Also marks what this puzzle forbids, and in SVG its given queens. It must be of the same size.
    pub fn with_puzzle(self, puzzle: &'a Puzzle) -> Result<Self> {
        puzzle.require_size(self.size())?;
        Ok(Self { puzzle: Some(puzzle), ..self })
    }

    /// Whether to draw the lines that the queens attack along, and mark those that two share.
    pub fn with_attacks(self, shows_attacks: bool) -> Self {
        Self { shows_rays: shows_attacks, shows_clashes: shows_attacks, ..self }
    }

    /// Joins the queens that attack each other, with or without the other lines of attack.
    pub fn with_clashes(self) -> Self {
        Self { shows_clashes: true, ..self }
    }

    /// Also shows these marks.
    pub fn with_marks(self, marks: &'a Marks) -> Self {
        Self { marks: Some(marks), ..self }
    }

    pub(super) fn size(&self) -> u32 {
        self.placement.size()
    }

    pub(super) fn is_scatter(&self) -> bool {
        self.size() > MAX_SQUARES_SIZE
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        (0..size * size).map(move |index| Square::new(index / size, index % size))
    }

    pub(super) fn holds_queen(&self, square: Square) -> bool {
        self.placement.queens().binary_search(&square).is_ok()
    }

    pub(super) fn is_blocked(&self, square: Square) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.forbids(square))
    }

    pub(super) fn marks(&self) -> Marks {
        let mut marks = self.marks.map(|marks| marks.within(self.size())).unwrap_or_default();
        if let Some(puzzle) = self.ruled().filter(|_| self.shows_rays) {
            let is_attacked =
                |square| self.placement.queens().iter().any(|&it| puzzle.attacks(it, square));
            marks
                .crosses
                .extend(self.squares().filter(|&it| is_attacked(it) && !self.holds_queen(it)));
        }
        marks
    }

    pub(super) fn regions(&self) -> Option<&'a Regions> {
        self.puzzle?.regions()
    }

    /// The puzzle, if its attacks are not along the classic lines.
    fn ruled(&self) -> Option<&'a Puzzle> {
        self.puzzle.filter(|it| !it.is_classic())
    }

    /// The lines of attack that were asked for.
    pub(super) fn attacked_lines(&self) -> Vec<AttackedLine> {
        if let Some(puzzle) = self.ruled() {
            // Other rules get crosses in place of rays, and each queen is joined to one attacker.
            let queens = if self.shows_clashes { self.placement.queens() } else { &[] };
            let line = |&queen: &Square| {
                let other = *queens.iter().find(|&&it| puzzle.attacks(it, queen))?;
                let (first, second) = (queen.min(other), queen.max(other));
                Some(AttackedLine {
                    squares: vec![first, second],
                    clash: Some(Attack { first, second }),
                })
            };
            return queens.iter().filter_map(line).collect();
        }
        // For each direction, the first and the last queen on each of its lines.
        let count = 2 * self.size() as usize;
        let mut ends = vec![None; 4 * count];
        for &queen in self.placement.queens().iter().filter(|_| self.shows_clashes) {
            for (direction, index) in queen.lines(self.size()).into_iter().enumerate() {
                ends[direction * count + index as usize].get_or_insert((queen, queen)).1 = queen;
            }
        }
        let line = |(place, ends): (usize, Option<(Square, Square)>)| {
            let (first, second) = ends.filter(|(first, last)| self.shows_rays || first != last)?;
            let (direction, index) = (place / count, (place % count) as u32);
            let is_on = |&square: &Square| square.lines(self.size())[direction] == index;
            let clash = (first != second).then_some(Attack { first, second });
            Some(AttackedLine { squares: self.squares().filter(is_on).collect(), clash })
        };
        ends.into_iter().enumerate().filter_map(line).collect()
    }
}
