//! Sorts the packed quarter into blocks whose placements share their most central queens.
//!
//! Each of these *pinned* queens strikes out most of the streamed quarter before any vector is
//! loaded. But each also shortens the runs of placements that can share a lane.

use std::ops::Range;

use crate::count::cpu::quarters::{Geometry, Quarter};
use crate::simd::Simd;

/// The most queens that a block's placements are made to share.
const MAX_PINS: usize = 8;

/// A placement on its way into a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    /// The columns of its most central queens in four bits each, the most central highest.
    columns: u32,
    /// Its place in the quarter.
    pub placement: u32,
    /// The index of its set of columns.
    pub key: u16,
}

/// The columns of a block's pinned queens, the most central first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pins {
    columns: [u8; MAX_PINS],
    len: usize,
}

impl Pins {
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.len]
    }

    fn with(mut self, column: usize) -> Self {
        self.columns[self.len] = column as u8;
        self.len += 1;
        self
    }
}

/// The blocks in order of their pins, so that neighbours share the first ones.
pub(super) struct Blocks {
    /// Within a block they are in order of their keys.
    members: Vec<Member>,
    spare: Vec<Member>,
    blocks: Vec<(Pins, Range<usize>)>,
    most_pins: usize,
    /// A queen is pinned while more placements than this, on average, still share a run.
    least_run: usize,
}

impl Blocks {
    /// The quarter has this many `rows`, and was built with the most central last. Each of its
    /// groups is then in order of its pins already.
    #[inline(always)]
    pub fn new<S: Simd>(quarter: &Quarter, geometry: Geometry, rows: usize) -> Self {
        let mut members = Vec::with_capacity(quarter.len());
        for (key, group) in quarter.groups().enumerate() {
            members.extend(group.map(|placement| Member {
                columns: (quarter.columns_of(placement) << (60 - 4 * rows) >> 28) as u32,
                placement: placement as u32,
                key: key as u16,
            }));
        }
        // On a larger board there is more to strike out, and emptier lanes are worth it. The
        // widest vectors sweep so quickly that this starts a size later.
        let large = geometry.width > if S::LANES == 64 { 11 } else { 10 };
        let least_run = if large { 4 } else { 6 };
        let most_pins = rows.min(MAX_PINS);
        let mut blocks =
            Self { members, spare: Vec::new(), blocks: Vec::new(), most_pins, least_run };
        blocks.divide(Pins::default(), 0..quarter.len());
        blocks.spare = Vec::new();
        blocks
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pins, &[Member])> {
        self.blocks.iter().map(|(pins, range)| (*pins, &self.members[range.clone()]))
    }

    /// Makes these members a block, or sorts them by one more queen and divides each part.
    fn divide(&mut self, pins: Pins, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        let members = &mut self.members[range.clone()];
        let column = |member: &Member| (member.columns << (4 * pins.len) >> 28) as usize;
        let parts =
            |two: &&[Member]| (two[0].key != two[1].key) | (column(&two[0]) != column(&two[1]));
        let runs = || 1 + members.windows(2).filter(parts).count();
        if pins.len == self.most_pins || members.len() <= self.least_run * runs() {
            return self.blocks.push((pins, range));
        }
        let mut starts = [0; 17];
        members.iter().for_each(|member| starts[column(member) + 1] += 1);
        (0..16).for_each(|column| starts[column + 1] += starts[column]);
        self.spare.clear();
        self.spare.extend_from_slice(members);
        let mut next = starts;
        for member in &self.spare {
            members[next[column(member)]] = *member;
            next[column(member)] += 1;
        }
        for (column, ends) in starts.windows(2).enumerate() {
            self.divide(pins.with(column), range.start + ends[0]..range.start + ends[1]);
        }
    }
}
