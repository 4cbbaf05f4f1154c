//! The geometry of a quarter: the squares of one row parity and one column parity.
//!
//! Those squares make a queens board of half the size. A placement on it can slide up or down, so
//! it depends on the *shape* of the chosen rows and not on their height. How the two quarters of a
//! colour lie to each other then comes down to a shift between the numbers of their diagonals.

use crate::plan::members;

/// The chosen rows of a quarter, as the open columns of each, with the first moved up to row 0.
///
/// Rows that are a shift of each other thus have one shape, and are built once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(pub [u16; 16]);

impl Shape {
    /// The chosen rows, from the top down.
    pub fn rows(&self) -> Vec<usize> {
        (0..16).filter(|&row| self.0[row] != 0).collect()
    }

    /// The chosen rows, from the middle out. Queens near the middle attack the most.
    pub fn central_rows(&self) -> Vec<usize> {
        let mut rows = self.rows();
        let (sum, count) = (rows.iter().sum::<usize>(), rows.len());
        rows.sort_by_key(|row| (row * count).abs_diff(sum));
        rows
    }

    /// Two shapes that share this one's placements between them, unless it has one at most.
    pub fn cut_in_two(&self) -> Option<[Self; 2]> {
        let row = self.central_rows().into_iter().find(|&row| self.0[row].count_ones() > 1)?;
        let left = members(self.0[row]).take(self.0[row].count_ones() as usize / 2);
        let left = left.fold(0, |left, column| left | 1 << column);
        let mut pieces = [*self; 2];
        pieces[0].0[row] &= left;
        pieces[1].0[row] &= !left;
        Some(pieces)
    }
}

/// The size of a quarter, which numbers its diagonals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub width: usize,
}

impl Geometry {
    /// How many diagonals there are each way. As a diagonal, it stands for any that misses the
    /// quarter.
    pub fn outside(self) -> usize {
        2 * self.width - 1
    }

    /// The rising and the falling diagonal through a square.
    pub fn diagonals(self, row: usize, column: usize) -> [usize; 2] {
        [row + column, row + self.width - 1 - column]
    }

    /// A set of another quarter's diagonals of one way, whose own numbers are `shift` less than
    /// these. Those that miss this quarter are dropped.
    #[inline(always)]
    pub fn shifted(self, diagonals: u32, shift: isize) -> u32 {
        diagonals << shift.max(0) >> (-shift).max(0) & ((1 << self.outside()) - 1)
    }

    /// The diagonals through a square of another quarter, whose own are `shift` less than these.
    pub fn shifted_diagonals(self, row: usize, column: usize, shift: [isize; 2]) -> [usize; 2] {
        let own = self.diagonals(row, column);
        [0, 1].map(|way| own[way].wrapping_add_signed(shift[way]).min(self.outside()))
    }
}

/// All that a colour's table depends on. It does not change when the rows slide together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ColourShape {
    /// The quarter on the even columns, and the one on the odd columns.
    pub quarters: [Shape; 2],
    /// How much more the first numbers a rising diagonal than the second does, and a falling one.
    pub shift: [isize; 2],
}

impl ColourShape {
    /// Queens in `rows`, on the squares that are `open` and where row plus column has this
    /// `parity`. `None` if some row has no such square.
    pub fn new(open: &[[u16; 2]], rows: u32, parity: usize) -> Option<Self> {
        let (mut shapes, mut tops) = ([Shape::default(); 2], [None; 2]);
        for row in members(rows) {
            let side = (row + parity) % 2;
            let columns = Some(open[row][side]).filter(|&columns| columns != 0)?;
            shapes[side].0[(row - *tops[side].get_or_insert(row)) / 2] = columns;
        }
        let lower = match tops {
            [Some(even), Some(odd)] => (odd as isize - even as isize).div_euclid(2),
            _ => 0,
        };
        Some(Self { quarters: shapes, shift: [lower + 1, lower] })
    }
}
