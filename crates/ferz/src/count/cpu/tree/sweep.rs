//! The inner loops: the streamed placements that reach a leaf, against its few vectors.
//!
//! A *hit* is a pair that fits. Hits are rare and come at random, so a branch on each would mostly
//! be guessed wrong. Three loops without one narrow them down instead, a round at a time:
//!
//! 1. AND each streamed placement's entries, and keep the vectors if any bit is left.
//! 2. Keep the words of those vectors that are not 0.
//! 3. Count the lowest bit of each word, and go on with the words that have more.

use bytemuck::{Zeroable, cast_slice};

use super::batch::Batch;
use super::leaves::{Leaves, VECTORS};
use crate::count::cpu::aligned::Aligned;
use crate::count::cpu::quarters::{
    KEY_SHIFT, MAX_PAIRS, PairTable, PlacementList, StreamedSquares,
};
use crate::count::cpu::tables::FULL;
use crate::simd::{Simd, WORDS, enabled};

/// The words in a leaf of the widest vectors.
const MAX_WORDS: usize = VECTORS * 16;

/// How many streamed placements go through the loops together.
const ROUND: usize = 128;

/// The working memory of the loops.
pub(super) struct Sweep<S: Simd> {
    simd: S,
    pair_tables: Aligned<S::Bytes>,
    /// What the first loop keeps: the vectors, and the streamed placement's word that has its key.
    fits: [[S::Bytes; VECTORS]; ROUND],
    owners: [u32; ROUND],
    /// What the second keeps: the words, and for each the streamed key above its first placement.
    words: Vec<u32>,
    tags: Vec<u32>,
}

impl<S: Simd> Sweep<S> {
    pub fn new(simd: S) -> Self {
        let words = vec![0; ROUND * Leaves::<S>::LEN / 32 + WORDS];
        Self {
            simd,
            pair_tables: Aligned::zeroed(MAX_PAIRS * 256 * VECTORS),
            fits: [[S::Bytes::zeroed(); VECTORS]; ROUND],
            owners: [0; ROUND],
            tags: words.clone(),
            words,
        }
    }

    pub fn fill_pair_tables(&mut self, squares: &StreamedSquares, planes: [&[S::Bytes]; VECTORS]) {
        let tables = self.pair_tables.as_chunks_mut::<VECTORS>().0.as_chunks_mut().0;
        enabled!(self.simd, squares.fill(self.simd, planes, tables));
    }

    /// Adds to `batch` the hits of a list with keys, whose placements have this many `pairs` of
    /// rows. `keys` are those of the leaf.
    pub fn add(&mut self, list: &PlacementList, pairs: usize, keys: &[u32], batch: &mut Batch) {
        let (simd, row_len) = (self.simd, batch.row_len());
        let [low, high] = list.entries.each_ref().map(|it| it[..list.len()].chunks(ROUND));
        for (low, high) in low.zip(high) {
            macro_rules! for_pairs {
                ($($pairs:literal)*) => {
                    match pairs {
                        $($pairs => enabled!(simd, self.keep_fits::<$pairs>(low, high)),)*
                        _ => unreachable!("a quarter has at most {MAX_PAIRS} pairs of rows"),
                    }
                };
            }
            let fits = for_pairs!(1 2 3 4 5 6);
            let mut words = enabled!(simd, self.keep_words(fits));
            while words > 0 {
                enabled!(simd, self.count_lowest_bits(words, keys, batch.cells_mut(), row_len));
                words = enabled!(simd, self.drop_lowest_bits(words));
            }
        }
    }

    #[inline(always)]
    fn keep_fits<const PAIRS: usize>(&mut self, low: &[u32], high: &[u32]) -> usize {
        let tables = self.pair_tables.as_chunks::<VECTORS>().0.as_chunks().0;
        let tables: &[PairTable<S, VECTORS>; PAIRS] = tables.first_chunk().expect("one for each");
        let (simd, mut kept) = (self.simd, 0);
        let [low, high]: [&[[u8; 4]]; 2] = [cast_slice(low), cast_slice(high)];
        for (low, high) in low.iter().zip(high) {
            let mut fits = tables[0][usize::from(low[0])];
            for pair in 1..PAIRS {
                let entry = &tables[pair][usize::from([low, high][pair / 4][pair % 4])];
                for (fits, &safe) in fits.iter_mut().zip(entry) {
                    *fits = simd.and(*fits, safe);
                }
            }
            self.fits[kept % ROUND] = fits;
            self.owners[kept % ROUND] = u32::from_le_bytes(*high);
            let mut any = simd.splat(0);
            for &words in cast_slice(&fits) {
                any = simd.or(any, words);
            }
            kept += usize::from(simd.nonzero(any) != 0);
        }
        kept
    }

    #[inline(always)]
    fn keep_words(&mut self, fits: usize) -> usize {
        let (simd, mut kept) = (self.simd, 0);
        let (to_words, to_tags) = (&mut self.words[..], &mut self.tags[..]);
        let firsts: [u32; MAX_WORDS] = std::array::from_fn(|word| {
            let each = Leaves::<S>::VECTOR_WORDS;
            (word / each * Leaves::<S>::VECTOR_LEN + word % each) as u32
        });
        for (fits, owner) in self.fits[..fits].iter().zip(&self.owners) {
            let key = simd.splat(owner >> KEY_SHIFT << KEY_SHIFT);
            for (at, &words) in cast_slice(fits).iter().enumerate() {
                let keep = simd.nonzero(words);
                let tags = simd.or(key, simd.load(&firsts[at * S::WORD_LANES..]));
                simd.store(simd.pack(words, keep), &mut to_words[kept..]);
                simd.store(simd.pack(tags, keep), &mut to_tags[kept..]);
                kept += keep.count_ones() as usize;
            }
        }
        kept
    }

    #[inline(always)]
    fn count_lowest_bits(&self, words: usize, keys: &[u32], cells: &mut [u16], row_len: usize) {
        let keys = &keys[..Leaves::<S>::LEN];
        for (word, &tag) in self.words[..words].iter().zip(&self.tags) {
            let placement =
                tag as usize + word.trailing_zeros() as usize * Leaves::<S>::VECTOR_WORDS;
            let key = keys[placement % Leaves::<S>::LEN] as usize;
            let cell = &mut cells[(tag >> KEY_SHIFT) as usize * row_len + key];
            *cell += u16::from(*cell != FULL);
        }
    }

    /// Returns how many words have bits left.
    #[inline(always)]
    fn drop_lowest_bits(&mut self, len: usize) -> usize {
        let (simd, mut kept) = (self.simd, 0);
        let (all_words, all_tags) = (&mut self.words[..], &mut self.tags[..]);
        for at in (0..len).step_by(S::WORD_LANES) {
            let (words, tags) = (simd.load(&all_words[at..]), simd.load(&all_tags[at..]));
            let words = simd.and_not(words, simd.lowest_bit(words));
            let keep = simd.nonzero(words) & ((1 << (len - at).min(S::WORD_LANES)) - 1);
            simd.store(simd.pack(words, keep), &mut all_words[kept..]);
            simd.store(simd.pack(tags, keep), &mut all_tags[kept..]);
            kept += keep.count_ones() as usize;
        }
        kept
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.pair_tables.bytes() + 2 * size_of_val(&self.words[..])
    }
}
