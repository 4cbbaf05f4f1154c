//! The packed placements that wait to be joined, from every layer of a batch.
//!
//! The pile is a stack, and the node of the tree that is being grown is always its top. So a
//! vector that is written past the node's end spoils nothing.

use bytemuck::Zeroable;

use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::{Builder, Cached, ColumnSets, Geometry, Shape, Unbuilt};
use crate::simd::{Simd, WORDS, words, words_mut};

/// A pile of this many placements is still split in a small part of a second.
const MOST_PLACEMENTS: usize = 1 << 26;

/// A split moves this many placements to the top at a time.
const BLOCK: usize = 512;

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
    /// The placements that a split has yet to move to the top.
    waiting: [[u32; 4 * BLOCK]; 3],
    len: usize,
    most: usize,
}

impl Pile {
    /// A pile of at most this many placements, or else of one quarter.
    pub fn new(most: usize) -> Self {
        let most = most.min(MOST_PLACEMENTS);
        Self { arrays: Arrays::default(), waiting: Zeroable::zeroed(), len: 0, most }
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
        let mut arrays = self.arrays.each_mut().map(|array| &mut array[floor..][..len + WORDS]);
        // │ stayed │ a gap for those that wait │ at: unread │ top: moved │
        let (mut stayed, mut waits, mut at, mut top) = (0, 0, 0, len);
        while at < top {
            let read = (top - at).min(WORDS);
            let present = ((1_u32 << read) - 1) as u16;
            let without = simd.disjoint(words(arrays[way], at), diagonal[way]);
            let (stay, go) = (present & without, present & !without);
            for (array, waiting) in arrays.iter_mut().zip(&mut self.waiting) {
                let chunk = *words(array, at);
                simd.compress(&chunk, stay, words_mut(array, stayed));
                simd.compress(&chunk, go, words_mut(waiting, waits));
            }
            (stayed, waits) =
                (stayed + stay.count_ones() as usize, waits + go.count_ones() as usize);
            at += read;
            // A gap of WORDS remains, so that the last vector cannot reach those that have moved.
            if waits >= BLOCK + WORDS && top - at >= BLOCK {
                (at, top, waits) = (at - BLOCK, top - BLOCK, waits - BLOCK);
                for (array, waiting) in arrays.iter_mut().zip(&mut self.waiting) {
                    array.copy_within(top..top + BLOCK, at);
                    array[top..top + BLOCK].copy_from_slice(&waiting[waits..waits + BLOCK]);
                }
            }
        }
        for (array, waiting) in arrays.into_iter().zip(&self.waiting) {
            array[stayed..top].copy_from_slice(&waiting[..waits]);
        }
        len - stayed
    }

    pub fn bytes(&self) -> usize {
        self.arrays.iter().map(bytes).sum()
    }
}

/// Makes room for this many placements, and no more.
fn lengthen(array: &mut Vec<u32>, placements: usize) {
    if array.len() < placements + WORDS {
        array.reserve_exact(placements + WORDS - array.len());
        array.resize(placements + WORDS, 0);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::Random;
    use crate::simd::Vectorised;
    use crate::{Kernel, oracle};

    /// Splits a pile of these rising diagonals on the lowest, and returns it with the number moved.
    struct Split<'a> {
        rising: &'a [u32],
        floor: usize,
    }

    impl Vectorised for Split<'_> {
        type Output = (Vec<[u32; 3]>, usize);

        fn run<S: Simd>(self, simd: S) -> Self::Output {
            let diagonals = [self.rising.to_vec(), self.rising.iter().map(|it| it / 2).collect()];
            let loose = Loose { diagonals, starts: (0..=self.rising.len() as u32).collect() };
            let mut pile = Pile::new(usize::MAX);
            pile.add(Geometry { width: 16 }, &loose, [0, 0], 0);
            let moved = pile.split(simd, self.floor, [1, 0]);
            let arrays = pile.above(0);
            ((0..pile.len()).map(|at| arrays.map(|array| array[at])).collect(), moved)
        }
    }

    proptest! {
        #![proptest_config(oracle::seeded(100))]

        #[test]
        fn a_split_moves_just_those_on_the_diagonal(len in 0..6 * BLOCK, tenths in 0..=10_usize, seed: u64) {
            let mut random = Random::new(seed);
            let placement = |_| 2 * random.below(1 << 20) as u32 + u32::from(random.below(10) < tenths);
            let rising: Vec<_> = (0..len).map(placement).collect();
            let floor = random.below(len / 4);
            let all: Vec<_> = rising.iter().zip(0..).map(|(&it, key)| [it, it / 2, key]).collect();
            let (top, middle): (Vec<_>, Vec<_>) = all[floor..].iter().partition(|it| it[0] & 1 == 1);
            for kernel in Kernel::available() {
                let (mut pile, moved) = kernel.run(Split { rising: &rising, floor });
                pile[floor..len - moved].sort_by_key(|it| it[2]);
                pile[len - moved..].sort_by_key(|it| it[2]);
                prop_assert_eq!(moved, top.len());
                prop_assert_eq!(pile, [&all[..floor], &middle, &top].concat());
            }
        }
    }
}
