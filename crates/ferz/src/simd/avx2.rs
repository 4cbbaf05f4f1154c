//! AVX2: Haswell, Zen and later.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Simd, WORDS};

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

    #[inline(always)]
    fn disjoint(self, words: &[u32; WORDS], bits: u32) -> u16 {
        let mut found = 0;
        for (half, words) in cast::<_, [__m256i; 2]>(*words).into_iter().enumerate() {
            let shared = self.and(words, cast([bits; 8]));
            // SAFETY: `self` proves that the CPU has AVX2.
            let none =
                unsafe { _mm256_movemask_ps(cast(_mm256_cmpeq_epi32(shared, cast([0; 8])))) };
            found |= (none as u16) << (8 * half);
        }
        found
    }

    #[inline(always)]
    fn compress(self, words: &[u32; WORDS], keep: u16, out: &mut [u32; WORDS]) {
        let mut kept = 0;
        for (words, keep) in cast::<_, [__m256i; 2]>(*words).into_iter().zip(keep.to_le_bytes()) {
            let order = cast([SET_BITS[usize::from(keep)], 0]);
            // SAFETY: `self` proves that the CPU has AVX2.
            let moved = unsafe { _mm256_permutevar8x32_epi32(words, _mm256_cvtepu8_epi32(order)) };
            out[kept..kept + 8].copy_from_slice(&cast::<_, [u32; 8]>(moved));
            kept = keep.count_ones() as usize;
        }
    }
}
