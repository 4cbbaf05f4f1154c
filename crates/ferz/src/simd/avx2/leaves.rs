//! What fans use, with AVX2. A lane is a byte in each half of the vector, with four marks in each, so
//! that one look-up counts them.

use std::arch::x86_64::*;
use std::array::from_fn;

use bytemuck::{bytes_of, cast, pod_read_unaligned};

use super::{Avx2, NIBBLE_ONES};
use crate::simd::{LEAVES, LeafLanes, Octet, Simd, Sums, WordLanes};

/// For each set of four placements, the order of 32-bit lanes that packs them.
static PACKING: [__m256i; 16] = {
    let mut table = [[0_u64; 4]; 16];
    let mut set = 1_usize;
    while set < 16 {
        let highest = set.ilog2() as u64;
        table[set] = table[set ^ 1 << highest];
        table[set][set.count_ones() as usize - 1] = (2 * highest + 1) << 32 | (2 * highest);
        set += 1;
    }
    // SAFETY: the two types have the same size, and any bits are valid for both.
    unsafe { std::mem::transmute(table) }
};

impl Avx2 {
    /// The low halves of two vectors, and their high halves.
    #[inline(always)]
    fn halves(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            [_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b)]
        }
    }

    /// Exchanges the bits of `b` under `mask` with those of `a` that lie `by` higher.
    #[inline(always)]
    fn exchange(self, [a, b]: [__m256i; 2], by: u32, mask: u8) -> [__m256i; 2] {
        let differing = self.and(self.xor(self.lower_bits(a, by), b), self.splat_bytes(mask));
        [self.xor(a, self.raise_bits(differing, by)), self.xor(b, differing)]
    }
}

impl LeafLanes for Avx2 {
    type Marks = __m256i;
    type Planes = [__m256i; 2];
    /// The shuffles that widen the first eight counts, and the last eight.
    type Leaves = [__m256i; 2];

    const GROUP: usize = 1;

    #[inline(always)]
    fn turn_sums(self, square: &[Sums; LEAVES]) -> [Sums; LEAVES] {
        let fours: &[[__m128i; 4]; LEAVES] = &cast(*square);
        let mut turned = [[self.splat(0); 2]; LEAVES];
        for (half, lanes) in [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3)] {
            // SAFETY: `self` proves that the CPU has AVX2.
            unsafe {
                let mut rows = [self.splat(0); 4];
                for (at, row) in (8 * half..).zip(&mut rows) {
                    *row = _mm256_set_m128i(fours[at + 4][lanes], fours[at][lanes]);
                }
                for _ in 0..2 {
                    let [a, b, c, d] = rows;
                    rows = [
                        _mm256_unpacklo_epi32(a, c),
                        _mm256_unpackhi_epi32(a, c),
                        _mm256_unpacklo_epi32(b, d),
                        _mm256_unpackhi_epi32(b, d),
                    ];
                }
                for (at, row) in (4 * lanes..).zip(rows) {
                    turned[at][half] = row;
                }
            }
        }
        cast(turned)
    }

    #[inline(always)]
    fn free_squares(self, placements: &[Octet; 4], [rising, falling]: [u32; 2]) -> [u32; 16] {
        let order: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let mut octets = [self.splat(0); 4];
            for (bits, octet) in octets.iter_mut().zip(placements) {
                let [a, b]: [__m256; 2] = cast(*octet);
                let low = self.shift_right(cast(_mm256_shuffle_ps::<0x88>(a, b)), rising);
                let high = self.shift_right(cast(_mm256_shuffle_ps::<0xdd>(a, b)), falling - 32);
                *bits = self.and_not(self.splat(0xffff), self.or(low, high));
            }
            let mut sixteens = [self.splat(0); 2];
            for (bytes, pair) in sixteens.iter_mut().zip(octets.as_chunks::<2>().0) {
                let pairs = _mm256_packus_epi32(pair[0], pair[1]);
                let sorted = _mm256_permutevar8x32_epi32(pairs, cast([0, 4, 1, 5, 2, 6, 3, 7]));
                let split = _mm256_shuffle_epi8(sorted, cast([order; 2]));
                *bytes = _mm256_permute4x64_epi64::<0xd8>(split);
            }
            let [mut low, mut high] = self.halves(sixteens[0], sixteens[1]);
            let mut free = [0; 16];
            for bit in (0..8).rev() {
                free[bit] = _mm256_movemask_epi8(low) as u32;
                free[bit + 8] = _mm256_movemask_epi8(high) as u32;
                (low, high) = (_mm256_add_epi8(low, low), _mm256_add_epi8(high, high));
            }
            free
        }
    }

    #[inline(always)]
    fn keep_with(self, octet: &Octet, keep: u8, queen: u64) -> Octet {
        let ([low, high], queen) = (cast::<_, [__m256i; 2]>(*octet), cast([queen; 4]));
        let (for_low, for_high) = (PACKING[keep as usize % 16], PACKING[keep as usize / 16]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let low = _mm256_permutevar8x32_epi32(low, for_low);
            let high = _mm256_permutevar8x32_epi32(high, for_high);
            cast([self.or(low, queen), self.or(high, queen)])
        }
    }

    #[inline(always)]
    fn put(self, kept: Octet, keep: u8, out: &mut Octet) {
        out[..4].copy_from_slice(&kept[..4]);
        out[(keep % 16).count_ones() as usize..][..4].copy_from_slice(&kept[4..]);
    }

    #[inline(always)]
    fn turn(self, group: &[Octet]) -> Self::Planes {
        let [a, b] = self.exchange(cast(group[0]), 1, 0x55);
        let [a, b] = self.exchange(self.interleave(a, b), 2, 0x33);
        let reverse: [u8; 32] = from_fn(|at| 15 - at as u8 % 16);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            // Each half has had four placements. From here on one has the rising diagonals.
            let halves = self.halves(_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b));
            let [a, b] = self.exchange(halves, 4, 0x0f);
            let [rising, falling] =
                self.halves(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let falling = _mm256_permute4x64_epi64::<0x4e>(self.pick(falling, cast(reverse)));
            let all = self.splat(u32::MAX);
            cast([self.xor(rising, all), self.xor(falling, all)])
        }
    }

    #[inline(always)]
    fn free_on_both(self, planes: &Self::Planes, [a, b]: [usize; 2]) -> __m256i {
        let sixteen = |at: usize| pod_read_unaligned(&bytes_of(planes)[at..at + 16]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let [a, b] =
                [_mm256_broadcastsi128_si256(sixteen(a)), _mm256_broadcastsi128_si256(sixteen(b))];
            let shared_out = _mm256_srlv_epi32(self.and(a, b), cast([0, 0, 0, 0, 4, 4, 4, 4]));
            self.and(shared_out, self.splat_bytes(0x0f))
        }
    }

    #[inline(always)]
    fn order(self, lanes: [u8; LEAVES]) -> __m256i {
        cast([lanes; 2])
    }

    #[inline(always)]
    fn pick(self, marks: __m256i, order: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_shuffle_epi8(marks, order) }
    }

    #[inline(always)]
    fn count_both(self, counts: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_add_epi8(counts, self.pick(cast([NIBBLE_ONES; 2]), self.and(a, b))) }
    }

    #[inline(always)]
    fn leaves(self, set: u16) -> [__m256i; 2] {
        let widen = |leaf: usize| if set >> leaf & 1 == 1 { !0xff | leaf as u32 } else { u32::MAX };
        cast(from_fn::<_, LEAVES, _>(widen))
    }

    #[inline(always)]
    fn add_counts(self, counts: __m256i, leaves: &[__m256i; 2], sums: &mut Sums) {
        let [low, high]: [__m256i; 2] = cast(*sums);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let counts = _mm256_add_epi8(counts, _mm256_permute2x128_si256::<1>(counts, counts));
            let low = _mm256_add_epi32(low, self.pick(counts, leaves[0]));
            *sums = cast([low, _mm256_add_epi32(high, self.pick(counts, leaves[1]))]);
        }
    }
}
