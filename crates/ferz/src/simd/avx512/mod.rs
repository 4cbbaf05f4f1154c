//! AVX-512 with its byte population count: Ice Lake, Zen 4 and later.

mod leaves;

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Simd, WordLanes};

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found = super::avx2::Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("gfni");
        found.then_some(Self(()))
    }
}

#[target_feature(enable = "avx512bw,avx512cd,avx512vl,avx512bitalg,avx512vbmi,avx512vpopcntdq")]
#[target_feature(enable = "gfni,bmi1,bmi2,popcnt")]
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
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn raise_bits(self, a: __m512i, by: u32) -> __m512i {
        self.shift_left(a, by)
    }

    #[inline(always)]
    fn lower_bits(self, a: __m512i, by: u32) -> __m512i {
        self.shift_right(a, by)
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
}

impl WordLanes for Avx512 {
    type Words = __m512i;

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_andnot_si512(b, a) }
    }

    #[inline(always)]
    fn min(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_min_epu32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m512i, by: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_sllv_epi32(a, self.splat(by)) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m512i, by: u32) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_srlv_epi32(a, self.splat(by)) }
    }

    #[inline(always)]
    fn lowest_bit(self, a: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_and_si512(a, _mm512_sub_epi32(self.splat(0), a)) }
    }

    #[inline(always)]
    fn nonzero(self, a: __m512i) -> u32 {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_test_epi32_mask(a, a).into() }
    }

    #[inline(always)]
    fn pack(self, a: __m512i, keep: u32) -> __m512i {
        // The zeroing form waits on its old destination on Zen 4 and 5; this one does not.
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_mask_compress_epi32(a, keep as u16, a) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; 32], bit: __m512i) -> __m512i {
        let [low, high] = cast(*table);
        // SAFETY: `self` proves that the CPU has AVX-512 CD.
        unsafe {
            let index = _mm512_sub_epi32(self.splat(31), _mm512_lzcnt_epi32(bit));
            _mm512_permutex2var_epi32(low, index, high)
        }
    }
}
