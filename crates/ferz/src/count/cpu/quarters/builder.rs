//! Builds every placement of a quarter, grouped by the columns that it takes.
//!
//! It adds a row at a time. The placements on a set of columns are those on each set with one
//! column fewer that leave that column safe in the new row. So each group is a few earlier groups,
//! filtered sixteen placements at a time, and nothing needs sorting.

use std::ops::Range;

use super::column_sets::ColumnSets;
use super::shape::{Geometry, Shape};
use crate::Stop;
use crate::count::cpu::memory::bytes;
use crate::error::Poll;
use crate::plan::members;
use crate::simd::{Simd, WORDS, words, words_mut};

/// The placements of a quarter, in a group for each set of columns.
///
/// A placement is a word in each array, and every array has [`WORDS`] words to spare.
#[derive(Debug, Default)]
pub(crate) struct Quarter {
    /// A bit for each rising diagonal taken, and for each falling one.
    pub diagonals: [Vec<u32>; 2],
    /// The column of each row in four bits, the first row lowest.
    columns: [Vec<u32>; 2],
    /// How many of those two arrays are in use. Eight rows need only one.
    column_words: usize,
    /// Where each group starts, and where the last ends.
    pub starts: Vec<u32>,
}

/// Why a quarter was not built.
#[derive(Debug)]
pub(crate) enum Unbuilt {
    /// It needs more memory than it was given.
    TooLarge,
    Stopped(Stop),
}

/// Builds one quarter after another in the same memory.
pub(crate) struct Builder<'a> {
    pub geometry: Geometry,
    /// The most bytes that any form of a quarter may take.
    pub max_bytes: usize,
    pub poll: Poll<'a>,
    built: Quarter,
    next: Quarter,
    /// Where each set of columns has its group in `built`.
    groups: Vec<Range<u32>>,
}

impl<'a> Builder<'a> {
    pub fn new(geometry: Geometry, max_bytes: usize, poll: Poll<'a>) -> Self {
        let (built, next, groups) =
            (Quarter::default(), Quarter::default(), vec![0..0; 1 << geometry.width]);
        Self { geometry, max_bytes, poll, built, next, groups }
    }

    /// The placements on these sets of columns, with `rows` placed in this order.
    #[inline(always)]
    pub fn build<S: Simd>(
        &mut self,
        simd: S,
        shape: Shape,
        rows: &[usize],
        sets: &ColumnSets,
    ) -> Result<&Quarter, Unbuilt> {
        let Self { geometry, max_bytes, poll, built, next, groups } = self;
        built.start_with_no_queens(rows.len(), *max_bytes)?;
        groups[0] = 0..1;
        for (depth, (&row, sets)) in rows.iter().zip(&sets.levels).enumerate() {
            next.clear(rows.len());
            for (index, &set) in sets.iter().enumerate() {
                let (start, mut len) = (next.len(), next.len());
                for column in members(set.unwrap_or(0) & shape.0[row]) {
                    let parent = groups[usize::from(set.unwrap_or(0) ^ 1 << column)].clone();
                    next.reserve(len + parent.len(), *max_bytes)?;
                    let diagonals = geometry.diagonals(row, column).map(|diagonal| 1 << diagonal);
                    let queen = Queen { diagonals, columns: (column as u64) << (4 * depth) };
                    len = next.add_safe(simd, len, built, parent, queen);
                }
                next.starts.push(len as u32);
                if let Some(set) = set {
                    groups[usize::from(set)] = start as u32..len as u32;
                }
                if index % 64 == 63 {
                    poll().map_err(Unbuilt::Stopped)?;
                }
            }
            std::mem::swap(built, next);
        }
        Ok(built)
    }

    pub fn bytes(&self) -> usize {
        let arrays = [&self.built, &self.next].map(|it| it.diagonals.iter().chain(&it.columns));
        arrays.into_iter().flatten().map(bytes).sum()
    }
}

/// What one queen adds to a placement's words.
#[derive(Clone, Copy)]
struct Queen {
    diagonals: [u32; 2],
    columns: u64,
}

impl Quarter {
    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// The places of each group's placements.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.starts.windows(2).map(|ends| ends[0] as usize..ends[1] as usize)
    }

    /// The columns of the first eight rows, and of the rest if there are more.
    pub fn columns(&self) -> &[Vec<u32>] {
        &self.columns[..self.column_words]
    }

    /// The column of each row of a placement, in four bits.
    #[inline(always)]
    pub fn columns_of(&self, placement: usize) -> u64 {
        let high = if self.column_words > 1 { self.columns[1][placement] } else { 0 };
        u64::from(self.columns[0][placement]) | u64::from(high) << 32
    }

    fn clear(&mut self, rows: usize) {
        self.column_words = if rows > 8 { 2 } else { 1 };
        self.starts.clear();
        self.starts.push(0);
        self.grow(self.diagonals[0].len().max(WORDS));
    }

    fn start_with_no_queens(&mut self, rows: usize, max_bytes: usize) -> Result<(), Unbuilt> {
        self.clear(rows);
        self.reserve(1, max_bytes)?;
        self.arrays().for_each(|array| array[0] = 0);
        self.starts.push(1);
        Ok(())
    }

    fn arrays(&mut self) -> impl Iterator<Item = &mut Vec<u32>> {
        self.diagonals.iter_mut().chain(&mut self.columns[..self.column_words])
    }

    #[inline(always)]
    fn reserve(&mut self, placements: usize, max_bytes: usize) -> Result<(), Unbuilt> {
        let (needed, most) = (placements + WORDS, max_bytes / size_of::<[u32; 4]>());
        if needed > most {
            return Err(Unbuilt::TooLarge);
        }
        if needed > self.diagonals[0].len() {
            self.grow((needed + needed / 2).min(most));
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        for array in self.arrays().filter(|array| array.len() < len) {
            array.reserve_exact(len - array.len());
            array.resize(len, 0);
        }
    }

    /// Adds a queen to each placement of a group that leaves it safe, and writes those from `len`
    /// on. Returns the new length.
    #[inline(always)]
    fn add_safe<S: Simd>(
        &mut self,
        simd: S,
        mut len: usize,
        from: &Self,
        group: Range<u32>,
        queen: Queen,
    ) -> usize {
        let (mut at, end) = (group.start as usize, group.end as usize);
        loop {
            let in_group = ((1_u32 << (end - at).min(WORDS)) - 1) as u16;
            let [rising, falling] = [words(&from.diagonals[0], at), words(&from.diagonals[1], at)];
            let keep = in_group
                & simd.disjoint(rising, queen.diagonals[0])
                & simd.disjoint(falling, queen.diagonals[1]);
            let [to_rising, to_falling] = &mut self.diagonals;
            keep_with(simd, rising, queen.diagonals[0], keep, words_mut(to_rising, len));
            keep_with(simd, falling, queen.diagonals[1], keep, words_mut(to_falling, len));
            let [low, high] = &mut self.columns;
            keep_with(
                simd,
                words(&from.columns[0], at),
                queen.columns as u32,
                keep,
                words_mut(low, len),
            );
            if self.column_words > 1 {
                let bits = (queen.columns >> 32) as u32;
                keep_with(simd, words(&from.columns[1], at), bits, keep, words_mut(high, len));
            }
            (at, len) = (at + WORDS, len + keep.count_ones() as usize);
            if at >= end {
                return len;
            }
        }
    }
}

/// Copies the words that `keep` marks, with more `bits` set in each.
#[inline(always)]
fn keep_with<S: Simd>(simd: S, from: &[u32; WORDS], bits: u32, keep: u16, to: &mut [u32; WORDS]) {
    simd.compress(&std::array::from_fn(|at| from[at] | bits), keep, to);
}
