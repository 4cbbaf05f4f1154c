//! AVX2: Haswell, Zen and later.

mod leaves;

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Simd, WordLanes};

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

const NIBBLE_ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// For each byte, the places of its set bits, lowest first, in a byte each.
static SET_BITS: [u64; 256] = {
    let mut places = [0; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        places[byte] = places[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    places
};

impl Simd for Avx2 {
    type Bytes = __m256i;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn raise_bits(self, a: __m256i, by: u32) -> __m256i {
        self.shift_left(a, by)
    }

    #[inline(always)]
    fn lower_bits(self, a: __m256i, by: u32) -> __m256i {
        self.shift_right(a, by)
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_max_epu8(a, b) }
    }

    #[inline(always)]
    fn saturating_add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_adds_epu8(a, b) }
    }

    #[inline(always)]
    fn count_ones(self, a: __m256i) -> __m256i {
        let (ones, nibble) = (cast([NIBBLE_ONES; 2]), cast([0x0f_u8; 32]));
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            let low = _mm256_shuffle_epi8(ones, self.and(a, nibble));
            let high = _mm256_shuffle_epi8(ones, self.and(_mm256_srli_epi16::<4>(a), nibble));
            _mm256_add_epi8(low, high)
        }
    }

    #[inline(always)]
    fn interleave(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)] }
    }
}

impl WordLanes for Avx2 {
    type Words = __m256i;

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_andnot_si256(b, a) }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_min_epu32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, by: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_sllv_epi32(a, self.splat(by)) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m256i, by: u32) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_srlv_epi32(a, self.splat(by)) }
    }

    #[inline(always)]
    fn lowest_bit(self, a: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_and_si256(a, _mm256_sub_epi32(self.splat(0), a)) }
    }

    #[inline(always)]
    fn nonzero(self, a: __m256i) -> u32 {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_movemask_ps(cast(_mm256_cmpeq_epi32(a, self.splat(0)))) as u32 ^ 0xff }
    }

    #[inline(always)]
    fn pack(self, a: __m256i, keep: u32) -> __m256i {
        let order = cast([SET_BITS[keep as usize % 256], 0]);
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { _mm256_permutevar8x32_epi32(a, _mm256_cvtepu8_epi32(order)) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; 32], bit: __m256i) -> __m256i {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe {
            // A power of two, as a float, has its index in the exponent.
            let exponent = self.shift_right(cast(_mm256_cvtepi32_ps(bit)), 23);
            let index = _mm256_sub_epi32(exponent, self.splat(127));
            let mut eights: [__m256; 4] = cast(*table);
            for eight in &mut eights {
                *eight = _mm256_permutevar8x32_ps(*eight, index);
            }
            let (bit_3, bit_4) =
                (cast(self.shift_left(index, 28)), cast(self.shift_left(index, 27)));
            let low = _mm256_blendv_ps(eights[0], eights[1], bit_3);
            let high = _mm256_blendv_ps(eights[2], eights[3], bit_3);
            cast(_mm256_blendv_ps(low, high, bit_4))
        }
    }
}
