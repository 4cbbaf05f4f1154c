//! A quarter: the squares of one row parity and one column parity, a queens board of half the size.

use std::ops::Range;

use crate::Stop;
use crate::count::ring::members;
use crate::error::Poll;
use crate::simd::{Simd, WORDS};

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

/// The placements of a quarter, in a group for each set of columns.
///
/// A placement is a word in each array, and every array has [`WORDS`] words to spare.
#[derive(Debug, Default)]
pub(super) struct Quarter {
    /// A bit for each rising diagonal taken, and for each falling one.
    pub diagonals: [Vec<u32>; 2],
    /// The column of each row in four bits, the first row lowest. Eight rows need only one array.
    pub columns: [Vec<u32>; 2],
    /// Where each group starts, and where the last ends.
    pub starts: Vec<u32>,
}

/// Why a quarter was not built.
#[derive(Debug)]
pub(super) enum Unbuilt {
    /// It needs more memory than it was given.
    Crowded,
    Stopped(Stop),
}

/// What to build, and in how many bytes.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub grid: Grid,
    pub shape: Shape,
    pub column_sets: &'a ColumnSets,
    pub room: usize,
    pub poll: Poll<'a>,
}

impl Quarter {
    /// Places `rows` one at a time. The placements on a set of columns are those on each set with
    /// one column fewer that leave it safe in the new row, so the groups need no sorting, and each
    /// comes out in increasing order of [`Self::columns_of`].
    #[inline(always)]
    pub fn build<S: Simd>(simd: S, order: Order, rows: &[usize]) -> Result<Self, Unbuilt> {
        let mut groups = vec![[0_u32; 2]; 1 << order.grid.width];
        groups[0] = [0, 1];
        let mut built = Self::with_room(1, rows.len());
        built.starts.push(1);
        for (depth, (&row, sets)) in rows.iter().zip(&order.column_sets.levels).enumerate() {
            let parents = |set: u16| {
                members(set & order.shape.0[row])
                    .map(move |column| (usize::from(set ^ 1 << column), column))
            };
            let most: usize = sets
                .iter()
                .flat_map(|&set| parents(set))
                .map(|(parent, _)| (groups[parent][1] - groups[parent][0]) as usize)
                .sum();
            if most * 4 * size_of::<u32>() > order.room {
                return Err(Unbuilt::Crowded);
            }
            let (mut next, mut len) = (Self::with_room(most, rows.len()), 0);
            for (index, &set) in sets.iter().enumerate() {
                let start = len as u32;
                for (parent, column) in parents(set) {
                    let diagonals = order.grid.diagonals(row, column).map(|diagonal| 1 << diagonal);
                    let columns = (column as u64) << (4 * depth);
                    len = next.add_safe(simd, len, &built, groups[parent], diagonals, columns);
                }
                groups[usize::from(set)] = [start, len as u32];
                next.starts.push(len as u32);
                if index % 64 == 63 {
                    (order.poll)().map_err(Unbuilt::Stopped)?;
                }
            }
            built = next;
        }
        Ok(built)
    }

    fn with_room(placements: usize, rows: usize) -> Self {
        let words = || vec![0; placements + WORDS];
        let high_columns = if rows > 8 { words() } else { Vec::new() };
        Self { diagonals: [words(), words()], columns: [words(), high_columns], starts: vec![0] }
    }

    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// The places of each group's placements.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.starts.windows(2).map(|ends| ends[0] as usize..ends[1] as usize)
    }

    /// The column of each row of a placement, in four bits.
    #[inline(always)]
    pub fn columns_of(&self, placement: usize) -> u64 {
        let [low, high] = &self.columns;
        u64::from(low[placement]) | high.get(placement).map_or(0, |&high| u64::from(high) << 32)
    }

    /// Adds a queen to each placement of a group that leaves it safe, and writes those from `len` on.
    #[inline(always)]
    fn add_safe<S: Simd>(
        &mut self,
        simd: S,
        mut len: usize,
        from: &Self,
        [start, end]: [u32; 2],
        diagonals: [u32; 2],
        columns: u64,
    ) -> usize {
        let (mut at, end) = (start as usize, end as usize);
        loop {
            let in_group = ((1_u32 << (end - at).min(WORDS)) - 1) as u16;
            let keep = in_group
                & simd.disjoint(words(&from.diagonals[0], at), diagonals[0])
                & simd.disjoint(words(&from.diagonals[1], at), diagonals[1]);
            let copy = |from: &[u32], queen: u32, to: &mut [u32]| {
                let from = words(from, at);
                simd.compress(
                    &std::array::from_fn(|at| from[at] | queen),
                    keep,
                    words_mut(to, len),
                );
            };
            copy(&from.diagonals[0], diagonals[0], &mut self.diagonals[0]);
            copy(&from.diagonals[1], diagonals[1], &mut self.diagonals[1]);
            copy(&from.columns[0], columns as u32, &mut self.columns[0]);
            if !from.columns[1].is_empty() {
                copy(&from.columns[1], (columns >> 32) as u32, &mut self.columns[1]);
            }
            (at, len) = (at + WORDS, len + keep.count_ones() as usize);
            if at >= end {
                return len;
            }
        }
    }
}

#[inline(always)]
pub(super) fn words(array: &[u32], at: usize) -> &[u32; WORDS] {
    array[at..at + WORDS].try_into().expect("the range has this length")
}

#[inline(always)]
pub(super) fn words_mut(array: &mut [u32], at: usize) -> &mut [u32; WORDS] {
    (&mut array[at..at + WORDS]).try_into().expect("the range has this length")
}

/// The sets of columns that a quarter is wanted on, and the smaller ones on the way to them.
#[derive(Debug)]
pub(super) struct ColumnSets {
    /// The subsets with one member, with two, and so on up to the sets themselves.
    levels: Vec<Vec<u16>>,
}

impl ColumnSets {
    pub fn new(sets: Vec<u16>) -> Self {
        let mut seen = vec![false; usize::from(sets.iter().fold(0, |all, set| all | set)) + 1];
        let mut levels = vec![sets];
        for larger in 1..levels[0][0].count_ones() as usize {
            let smaller = levels[larger - 1]
                .iter()
                .flat_map(|&set| members(set).map(move |it| set ^ 1 << it));
            let new = smaller.filter(|&set| !std::mem::replace(&mut seen[usize::from(set)], true));
            levels.push(new.collect());
        }
        levels.reverse();
        Self { levels }
    }

    pub fn sets(&self) -> &[u16] {
        &self.levels[self.levels.len() - 1]
    }
}
