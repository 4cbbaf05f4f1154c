//! The geometry of a quarter: the squares of one row parity and one column parity, which make a
//! queens board of half the size.

use crate::count::ring::members;

/// The chosen rows of a quarter, as the open columns of each, with the first moved up to row 0.
///
/// Rows that are a shift of each other thus have one shape, and are built once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape(pub [u16; 16]);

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
    pub fn halves(&self) -> Option<[Self; 2]> {
        let row = self.central_rows().into_iter().find(|&row| self.0[row].count_ones() > 1)?;
        let left = members(self.0[row]).take(self.0[row].count_ones() as usize / 2);
        let left = left.fold(0, |left, column| left | 1 << column);
        let mut halves = [*self; 2];
        halves[0].0[row] &= left;
        halves[1].0[row] &= !left;
        Some(halves)
    }
}

/// The size of a quarter, which numbers its diagonals.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub width: usize,
}

impl Grid {
    /// How many diagonals there are each way. As a diagonal, it stands for any that misses the grid.
    pub fn outside(self) -> usize {
        2 * self.width - 1
    }

    /// The rising and the falling diagonal through a square.
    pub fn diagonals(self, row: usize, column: usize) -> [usize; 2] {
        [row + column, row + self.width - 1 - column]
    }

    /// The diagonals through a square of another quarter, whose own are `shift` less than these.
    pub fn shifted_diagonals(self, row: usize, column: usize, shift: [isize; 2]) -> [usize; 2] {
        let own = self.diagonals(row, column);
        [0, 1].map(|way| own[way].wrapping_add_signed(shift[way]).min(self.outside()))
    }
}

/// All that a colour's table depends on. It does not change when the rows slide together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    /// The quarter on the even columns, and the one on the odd columns.
    pub shapes: [Shape; 2],
    /// How much more the first numbers a rising diagonal than the second does, and a falling one.
    pub shift: [isize; 2],
}

impl Rows {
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
        Some(Self { shapes, shift: [lower + 1, lower] })
    }
}
