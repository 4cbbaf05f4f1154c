//! The packed placements that wait to be joined, from every layer of a batch.
//!
//! The pile is a stack, and the node of the tree that is being grown is always its top. So a
//! vector that is written past the node's end spoils nothing.

use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::{Builder, Cached, ColumnSets, Geometry, Shape, Unbuilt};
use crate::simd::{Simd, WORDS, words, words_mut};

/// A pile of this many placements is still split in a small part of a second.
const MOST_PLACEMENTS: usize = 1 << 24;

/// A quarter on the odd columns, on its way to the pile: only its diagonals.
pub(super) struct Loose {
    diagonals: [Vec<u32>; 2],
    /// Where each set of columns starts, and where the last ends.
    starts: Vec<u32>,
}

impl Loose {
    #[inline(always)]
    pub fn build<S: Simd>(
        simd: S,
        builder: &mut Builder,
        shape: Shape,
        sets: &ColumnSets,
    ) -> Result<Self, Unbuilt> {
        let quarter = builder.build(simd, shape, &shape.rows(), sets)?;
        let diagonals = quarter.diagonals.each_ref().map(|it| it[..quarter.len()].to_vec());
        Ok(Self { diagonals, starts: quarter.starts.clone() })
    }

    fn len(&self) -> usize {
        self.diagonals[0].len()
    }
}

impl Cached for Loose {
    fn bytes(&self) -> usize {
        self.diagonals.iter().map(bytes).sum::<usize>() + bytes(&self.starts)
    }
}

/// For each placement: its rising diagonals, its falling ones, and its key in the batch.
type Arrays = [Vec<u32>; 3];

pub(super) struct Pile {
    /// Diagonals are numbered as the tree does. Each array has [`WORDS`] to spare.
    arrays: Arrays,
    /// Holds the placements that a split moves to the top.
    spare: Arrays,
    len: usize,
    most: usize,
}

impl Pile {
    /// A pile of at most this many bytes, or else of one quarter. A split needs as much again.
    pub fn new(max_bytes: usize) -> Self {
        let most = (max_bytes / size_of::<[u32; 3]>()).min(MOST_PLACEMENTS);
        Self { arrays: Arrays::default(), spare: Arrays::default(), len: 0, most }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn has_room_for(&self, loose: &Loose) -> bool {
        self.len == 0 || self.len + loose.len() <= self.most
    }

    /// Adds a quarter whose diagonals are numbered `shift` less than the tree's.
    #[inline(always)]
    pub fn add(&mut self, geometry: Geometry, loose: &Loose, shift: [isize; 2], first_key: u32) {
        let start = self.len;
        self.len += loose.len();
        self.arrays.iter_mut().for_each(|array| lengthen(array, self.len));
        for ((to, from), shift) in self.arrays.iter_mut().zip(&loose.diagonals).zip(shift) {
            for (to, from) in to[start..].iter_mut().zip(from) {
                *to = geometry.shifted(*from, shift);
            }
        }
        for (ends, key) in loose.starts.windows(2).zip(first_key..) {
            self.arrays[2][start..][ends[0] as usize..ends[1] as usize].fill(key);
        }
    }

    /// The placements above `floor`.
    #[inline(always)]
    pub fn above(&self, floor: usize) -> [&[u32]; 3] {
        self.arrays.each_ref().map(|array| &array[floor..self.len])
    }

    pub fn truncate(&mut self, floor: usize) {
        self.len = floor;
    }

    /// Of the placements above `floor`, moves those with a queen on one diagonal to the top, and
    /// returns their number. The diagonal is a bit among the rising or the falling ones.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S, floor: usize, diagonal: [u32; 2]) -> usize {
        let way = usize::from(diagonal[0] == 0);
        let len = self.len - floor;
        self.spare.iter_mut().for_each(|array| lengthen(array, len));
        let mut arrays = self.arrays.each_mut().map(|array| &mut array[floor..][..len + WORDS]);
        let mut spare = self.spare.each_mut().map(|array| &mut array[..len + WORDS]);
        let (mut stayed, mut moved) = (0, 0);
        for at in (0..len).step_by(WORDS) {
            let present = ((1_u32 << (len - at).min(WORDS)) - 1) as u16;
            let without = simd.disjoint(words(arrays[way], at), diagonal[way]);
            let (stay, go) = (present & without, present & !without);
            for (array, spare) in arrays.iter_mut().zip(&mut spare) {
                let chunk = *words(array, at);
                simd.compress(&chunk, stay, words_mut(array, stayed));
                simd.compress(&chunk, go, words_mut(spare, moved));
            }
            stayed += stay.count_ones() as usize;
            moved += go.count_ones() as usize;
        }
        for (array, spare) in arrays.into_iter().zip(spare) {
            array[stayed..len].copy_from_slice(&spare[..moved]);
        }
        moved
    }

    pub fn bytes(&self) -> usize {
        self.arrays.iter().chain(&self.spare).map(bytes).sum()
    }
}

/// Makes room for this many placements, and no more.
fn lengthen(array: &mut Vec<u32>, placements: usize) {
    if array.len() < placements + WORDS {
        array.reserve_exact(placements + WORDS - array.len());
        array.resize(placements + WORDS, 0);
    }
}
