//! AVX-512 with its byte population count: Ice Lake, Zen 4 and later.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Simd, WORDS};

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found = super::avx2::Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bitalg");
        found.then_some(Self(()))
    }
}

#[target_feature(enable = "avx512bw,avx512vl,avx512bitalg,bmi1,bmi2,popcnt")]
fn enabled<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Simd for Avx512 {
    type Bytes = __m512i;

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn max(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512 BW.
        unsafe { _mm512_max_epu8(a, b) }
    }

    #[inline(always)]
    fn saturating_add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512 BW.
        unsafe { _mm512_adds_epu8(a, b) }
    }

    #[inline(always)]
    fn count_ones(self, a: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512 BITALG.
        unsafe { _mm512_popcnt_epi8(a) }
    }

    #[inline(always)]
    fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: `self` proves that the CPU has AVX-512 BW.
        unsafe { [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)] }
    }

    #[inline(always)]
    fn disjoint(self, words: &[u32; WORDS], bits: u32) -> u16 {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_testn_epi32_mask(cast(*words), _mm512_set1_epi32(bits as i32)) }
    }

    #[inline(always)]
    fn compress(self, words: &[u32; WORDS], keep: u16, out: &mut [u32; WORDS]) {
        let words = cast(*words);
        // The zeroing form waits on its old destination on Zen 4 and 5; this one does not.
        // SAFETY: `self` proves that the CPU has AVX-512.
        *out = cast(unsafe { _mm512_mask_compress_epi32(words, keep, words) });
    }
}
