//! A puzzle as sets and masks. Squares are a word for each row, with a bit for each column.

use crate::search::{Cell, members};

#[derive(Clone)]
pub(crate) struct Grid {
    pub size: usize,
    /// The squares that may hold a queen. A given queen is the only one in her row.
    pub open: Vec<u64>,
    /// For each column, what a queen there attacks at each distance up or down.
    reach: Vec<u64>,
    /// The region of each square, and the squares of each region. Both are empty without regions.
    region_of: Vec<u8>,
    regions: Vec<u64>,
}

impl Grid {
    /// A board with no open square, on which a queen `reaches` so far down and across.
    pub fn new(size: usize, has_regions: bool, reaches: impl Fn(usize, usize) -> bool) -> Self {
        let mask = |index: usize| {
            let attacked = (0..size).filter(|it| reaches(index % size, it.abs_diff(index / size)));
            attacked.map(|column| 1u64 << column).sum()
        };
        let squares = if has_regions { size * size } else { 0 };
        let (region_of, regions) = (vec![0; squares], vec![0; squares]);
        let reach = (0..size * size).map(mask).collect();
        Self { size, open: vec![0; size], reach, region_of, regions }
    }

    pub fn set_region(&mut self, cell: Cell, region: usize) {
        let old = std::mem::replace(
            &mut self.region_of[cell.row * self.size + cell.column],
            region as u8,
        );
        self.regions[usize::from(old) * self.size + cell.row] &= !(1 << cell.column);
        self.regions[region * self.size + cell.row] |= 1 << cell.column;
    }

    #[inline]
    pub fn region_of(&self, cell: Cell) -> Option<usize> {
        self.region_of.get(cell.row * self.size + cell.column).map(|&it| it.into())
    }

    /// The squares of a row that a queen rules out. Her own is among them.
    #[inline]
    pub fn attacked(&self, queen: Cell, row: usize) -> u64 {
        let region = self.region_of(queen).map_or(0, |it| self.regions[it * self.size + row]);
        region | self.reach[queen.column * self.size + row.abs_diff(queen.row)]
    }

    /// How many kinds of set need a queen each: 0 is rows, 1 is columns, and 2 is any regions.
    pub fn kinds(&self) -> usize {
        if self.regions.is_empty() { 2 } else { 3 }
    }

    /// The squares that a set has in a row.
    #[inline]
    pub fn in_set(&self, kind: usize, index: usize, row: usize) -> u64 {
        match kind {
            0 if index == row => u64::MAX,
            0 => 0,
            1 => 1 << index,
            _ => self.regions[index * self.size + row],
        }
    }

    /// Those of these squares that are in a set.
    pub fn cells(&self, kind: usize, index: usize, open: &[u64]) -> impl Iterator<Item = Cell> {
        (0..self.size).flat_map(move |row| {
            members(open[row] & self.in_set(kind, index, row))
                .map(move |column| Cell { row, column })
        })
    }
}
