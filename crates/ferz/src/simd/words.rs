//! The half of the vector interface that works on 32-bit lanes.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, pod_read_unaligned};

/// How many words [`WordLanes::disjoint`] and [`WordLanes::compress`] take at a time.
pub(crate) const WORDS: usize = 16;

/// An instruction set's operations on 32-bit lanes.
pub(crate) trait WordLanes: Copy {
    /// A vector of them.
    type Words: Pod;

    /// The number of lanes: 1, 4, 8 or 16.
    const WORD_LANES: usize = size_of::<Self::Words>() / size_of::<u32>();

    fn or(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// The bits of `a` that `b` lacks.
    fn and_not(self, a: Self::Words, b: Self::Words) -> Self::Words;

    fn min(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// A shift of 32 or more gives 0.
    fn shift_left(self, a: Self::Words, by: u32) -> Self::Words;

    /// A shift of 32 or more gives 0.
    fn shift_right(self, a: Self::Words, by: u32) -> Self::Words;

    fn lowest_bit(self, a: Self::Words) -> Self::Words;

    /// A bit for each lane that is not 0.
    fn nonzero(self, a: Self::Words) -> u32;

    /// Moves the lanes that `keep` marks to the front. The other lanes are unspecified.
    fn pack(self, a: Self::Words, keep: u32) -> Self::Words;

    /// In each lane that has just one bit set, the entry for that bit.
    #[inline(always)]
    fn look_up(self, table: &[u32; 32], bit: Self::Words) -> Self::Words {
        let mut found = [bit];
        for lane in cast_slice_mut::<_, u32>(&mut found) {
            *lane = table[lane.trailing_zeros() as usize % 32];
        }
        found[0]
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self::Words {
        let mut all = [Self::Words::zeroed()];
        cast_slice_mut(&mut all).fill(value);
        all[0]
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Self::Words {
        pod_read_unaligned(cast_slice(&from[..Self::WORD_LANES]))
    }

    #[inline(always)]
    fn store(self, a: Self::Words, to: &mut [u32]) {
        to[..Self::WORD_LANES].copy_from_slice(cast_slice(&[a]));
    }

    /// A bit for each word, set where it shares no bit with `bits`.
    #[inline(always)]
    fn disjoint(self, words: &[u32; WORDS], bits: u32) -> u16 {
        let mut sharing = 0;
        for vector in 0..WORDS / Self::WORD_LANES {
            let at = vector * Self::WORD_LANES;
            sharing |= self.nonzero(self.and_not(self.load(&words[at..]), self.splat(!bits))) << at;
        }
        !sharing as u16
    }

    /// Copies the words that `keep` marks to the front of `out`. The rest of `out` is unspecified.
    #[inline(always)]
    fn compress(self, words: &[u32; WORDS], keep: u16, out: &mut [u32; WORDS]) {
        let mut kept = 0;
        for vector in 0..WORDS / Self::WORD_LANES {
            let at = vector * Self::WORD_LANES;
            let keep = u32::from(keep) >> at & ((1 << Self::WORD_LANES) - 1);
            self.store(self.pack(self.load(&words[at..]), keep), &mut out[kept..]);
            kept += keep.count_ones() as usize;
        }
    }
}

/// The [`WORDS`] words from `at` on.
#[inline(always)]
pub(crate) fn words(array: &[u32], at: usize) -> &[u32; WORDS] {
    array[at..at + WORDS].try_into().expect("the range has this length")
}

#[inline(always)]
pub(crate) fn words_mut(array: &mut [u32], at: usize) -> &mut [u32; WORDS] {
    (&mut array[at..at + WORDS]).try_into().expect("the range has this length")
}

/// For each set of four lanes, the shuffle of bytes that packs them.
#[cfg(any(target_arch = "aarch64", all(target_arch = "wasm32", target_feature = "simd128")))]
pub(super) static PACKING_BYTES: [[u32; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut set = 1_usize;
    while set < 16 {
        let highest = set.ilog2();
        table[set] = table[set ^ 1 << highest];
        table[set][set.count_ones() as usize - 1] = 0x0302_0100 + highest * 0x0404_0404;
        set += 1;
    }
    table
};
