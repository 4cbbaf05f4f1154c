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

use super::blocks::{Blocks, Member, Pins};
use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::{Builder, Cached, ColumnSets, Quarter, Shape, Unbuilt};
use crate::simd::Simd;

pub(crate) struct Packed<S: Simd> {
    /// From the middle out, which is the order of the pins.
    pub rows: Vec<usize>,
    pub blocks: Vec<(Pins, Range<usize>)>,
    /// For each vector, a plane for each diagonal.
    planes: Vec<S::Bytes>,
    planes_each: usize,
    /// For each lane, the index of its set of columns.
    keys: Vec<u16>,
}

/// For each of a lane's eight bits and each lane, the diagonals of one way that it leaves free.
type Free = [[u32; 64]; 8];

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub fn build(
        simd: S,
        builder: &mut Builder,
        shape: Shape,
        sets: &ColumnSets,
    ) -> Result<Self, Unbuilt> {
        let Builder { geometry, max_bytes, poll, .. } = *builder;
        let rows = shape.central_rows();
        let outer_first: Vec<_> = rows.iter().rev().copied().collect();
        let quarter = builder.build(simd, shape, &outer_first, sets)?;
        let blocks = Blocks::new::<S>(quarter, geometry, rows.len());
        let planes_each = 2 * (geometry.outside() + 1);
        let vectors: usize =
            blocks.iter().map(|(_, members)| lanes(members).div_ceil(S::LANES)).sum();
        // Cutting up one vector would save nothing.
        if vectors > 1 && vectors * (planes_each + size_of::<u16>()) * S::LANES > max_bytes {
            return Err(Unbuilt::TooLarge);
        }
        let (planes, keys) =
            (Vec::with_capacity(vectors * planes_each), Vec::with_capacity(vectors * S::LANES));
        let mut packed = Self { rows, blocks: Vec::new(), planes, planes_each, keys };
        for (pins, mut members) in blocks.iter() {
            poll().map_err(Unbuilt::Stopped)?;
            let first = packed.vectors();
            while !members.is_empty() {
                members = packed.push_vector(quarter, members);
            }
            packed.blocks.push((pins, first..packed.vectors()));
        }
        Ok(packed)
    }

    pub fn planes(&self, vector: usize) -> &[S::Bytes] {
        &self.planes[vector * self.planes_each..][..self.planes_each]
    }

    pub fn keys(&self, vector: usize) -> &[u16] {
        &self.keys[vector * S::LANES..][..S::LANES]
    }

    fn vectors(&self) -> usize {
        self.keys.len() / S::LANES
    }

    /// Fills a vector from the front of `members`, and returns the rest.
    #[inline(always)]
    fn push_vector<'a>(&mut self, quarter: &Quarter, members: &'a [Member]) -> &'a [Member] {
        let (mut free, mut keys): ([Free; 2], _) = ([[[0; 64]; 8]; 2], [0; 64]);
        let (mut lanes, mut taken) = (0, 0);
        for (member, bit) in
            members.iter().zip(bits(members)).take_while(|&(_, bit)| bit < 8 * S::LANES)
        {
            for (free, diagonals) in free.iter_mut().zip(&quarter.diagonals) {
                free[bit % 8][bit / 8] = !diagonals[member.placement as usize];
            }
            keys[bit / 8] = member.key;
            (lanes, taken) = (bit / 8 + 1, taken + 1);
        }
        // Spare lanes add zeros. They take turns at the keys so as not to wait on one cell.
        self.keys.extend(keys[..lanes].iter().cycle().take(S::LANES));
        for free in &mut free {
            transpose_bits(free, S::LANES);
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
        &members[taken..]
    }
}

impl<S: Simd> Cached for Packed<S> {
    fn bytes(&self) -> usize {
        bytes(&self.planes) + bytes(&self.keys) + bytes(&self.blocks)
    }
}

/// The bit that each member takes: the next, or the first of the next lane where the key changes.
#[inline(always)]
fn bits(members: &[Member]) -> impl Iterator<Item = usize> {
    let (mut next, mut key) = (0_usize, 0);
    members.iter().map(move |member| {
        let bit = std::hint::select_unpredictable(member.key == key, next, (next + 7) & !7);
        (next, key) = (bit + 1, member.key);
        bit
    })
}

#[inline(always)]
fn lanes(members: &[Member]) -> usize {
    bits(members).last().map_or(0, |bit| bit / 8 + 1)
}

/// In each byte of each lane, exchanges bit `i` of word `j` with bit `j` of word `i`.
#[inline(always)]
fn transpose_bits(words: &mut Free, lanes: usize) {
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
