//! The quarter on the odd columns, which lies in vectors: one bit for each placement.
//!
//! ```text
//!                 lane 0    lane 1    lane 2
//! column set        Y0        Y0        Y1       a lane holds up to 8 placements of one set
//! diagonal 0     11011111  00000101  00011110
//! diagonal 1     01110110  00000111  00001011    1 where the placement leaves the diagonal free
//! …
//! outside        11111111  00000111  00011111    1 where there is a placement
//! ```

use std::ops::Range;

use bytemuck::Zeroable;

use super::quarter::{Order, Quarter, Unbuilt};
use crate::simd::Simd;

/// The most queens that a block's placements are made to share.
pub(super) const MAX_PINS: usize = 8;

/// Pins are added while more placements than this, on average, share them and their columns.
const LEAST_RUN: usize = 6;

pub(super) struct Packed<S: Simd> {
    /// The rows of the pinned queens, the most central first.
    pub pinned_rows: Vec<usize>,
    /// In order of their pins, so that neighbours share the first ones.
    pub blocks: Vec<Block>,
    /// For each vector, a plane for each diagonal.
    planes: Vec<S::Bytes>,
    planes_each: usize,
    /// For each lane, the index of its set of columns.
    keys: Vec<u16>,
}

/// The placements that share their pinned queens.
pub(super) struct Block {
    /// The column of each pinned queen.
    pub pins: [u8; MAX_PINS],
    pub vectors: Range<usize>,
}

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub fn build(simd: S, order: Order) -> Result<Self, Unbuilt> {
        let mut rows = order.shape.central_rows();
        // With the central rows placed last, each group comes out in order of its pins.
        let quarter = Quarter::build(simd, order, &rows.iter().rev().copied().collect::<Vec<_>>())?;
        let pins = choose_pins(&quarter, rows.len());
        let mut lanes = lanes(&quarter, 4 * (rows.len() - pins));
        lanes.sort_by_key(|lane| lane.pins);
        rows.truncate(pins);

        let blocks = || lanes.chunk_by(|a, b| a.pins == b.pins);
        let vectors: usize = blocks().map(|block| block.len().div_ceil(S::LANES)).sum();
        let planes_each = 2 * (order.grid.outside() + 1);
        if vectors * (planes_each + 2) * S::LANES > order.room {
            return Err(Unbuilt::Crowded);
        }
        let mut packed = Self {
            pinned_rows: rows,
            blocks: Vec::new(),
            planes: Vec::with_capacity(vectors * planes_each),
            planes_each,
            keys: Vec::with_capacity(vectors * S::LANES),
        };
        for block in blocks() {
            (order.poll)().map_err(Unbuilt::Stopped)?;
            let first = packed.keys.len() / S::LANES;
            for lanes in block.chunks(S::LANES) {
                packed.push_vector(&quarter, lanes);
            }
            let column =
                |pin: usize| (block[0].pins >> (4 * pins.saturating_sub(pin + 1))) as u8 & 15;
            let vectors = first..packed.keys.len() / S::LANES;
            packed.blocks.push(Block { pins: std::array::from_fn(column), vectors });
        }
        Ok(packed)
    }

    pub fn planes(&self, vector: usize) -> &[S::Bytes] {
        &self.planes[vector * self.planes_each..][..self.planes_each]
    }

    pub fn keys(&self, vector: usize) -> &[u16] {
        &self.keys[vector * S::LANES..][..S::LANES]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.planes) + size_of_val(&*self.keys) + size_of_val(&*self.blocks)
    }

    #[inline(always)]
    fn push_vector(&mut self, quarter: &Quarter, lanes: &[Lane]) {
        for taken in &quarter.diagonals {
            let mut free = [[0_u32; 64]; 8];
            for (at, lane) in lanes.iter().enumerate() {
                let taken = &taken[lane.first as usize..][..8];
                for slot in 0..8 {
                    free[slot][at] =
                        !taken[slot] & u32::from(slot < lane.len.into()).wrapping_neg();
                }
            }
            transpose_bits(&mut free, S::LANES);
            for diagonal in 0..self.planes_each / 2 {
                let mut plane = S::Bytes::zeroed();
                for (lane, word) in
                    bytemuck::bytes_of_mut(&mut plane).iter_mut().zip(&free[diagonal % 8])
                {
                    *lane = (word >> (diagonal / 8 * 8)) as u8;
                }
                self.planes.push(plane);
            }
        }
        // Spare lanes add zeros. They take turns at the keys so as not to wait on one cell.
        self.keys.extend(lanes.iter().map(|lane| lane.key).cycle().take(S::LANES));
    }
}

/// Up to eight neighbouring placements with the same pins and the same set of columns.
#[derive(Clone, Copy)]
struct Lane {
    pins: u32,
    first: u32,
    key: u16,
    len: u8,
}

#[inline(always)]
fn lanes(quarter: &Quarter, unpinned_bits: usize) -> Vec<Lane> {
    let pins = |placement| (quarter.columns_of(placement) >> unpinned_bits) as u32;
    let mut lanes = Vec::new();
    for (key, mut group) in quarter.groups().enumerate() {
        while !group.is_empty() {
            let (first, shared) = (group.start, pins(group.start));
            let len =
                (first..first + 8).filter(|&at| (at < group.end) & (pins(at) == shared)).count();
            lanes.push(Lane { pins: shared, first: first as u32, key: key as u16, len: len as u8 });
            group.start += len;
        }
    }
    lanes
}

/// Each pin strikes out most of the streamed placements, but leaves the lanes emptier.
#[inline(always)]
fn choose_pins(quarter: &Quarter, rows: usize) -> usize {
    // A sample of the groups will do. A run of placements that share their pins has a lane or more.
    let sample = || quarter.groups().step_by(7).filter(|group| !group.is_empty());
    let placements: usize = sample().map(|group| group.len()).sum();
    let runs = |pins: usize| {
        let shared = |placement| quarter.columns_of(placement) >> (4 * (rows - pins));
        let runs = |group: Range<usize>| {
            1 + group.skip(1).filter(|&at| shared(at - 1) != shared(at)).count()
        };
        sample().map(runs).sum::<usize>()
    };
    (1..=rows.min(MAX_PINS)).take_while(|&pins| placements > LEAST_RUN * runs(pins)).count()
}

/// In each byte of each lane, exchanges bit `i` of word `j` with bit `j` of word `i`.
#[inline(always)]
fn transpose_bits(words: &mut [[u32; 64]; 8], lanes: usize) {
    for (apart, low_bits) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
        let low_bits = u32::from_ne_bytes([low_bits; 4]);
        for block in words.chunks_exact_mut(2 * apart) {
            let (low, high) = block.split_at_mut(apart);
            for (low, high) in low.iter_mut().zip(high) {
                for (low, high) in low[..lanes].iter_mut().zip(high) {
                    let swapped = (*low >> apart ^ *high) & low_bits;
                    *low ^= swapped << apart;
                    *high ^= swapped;
                }
            }
        }
    }
}
