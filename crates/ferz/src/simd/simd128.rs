//! WebAssembly's vectors. A module that uses them loads only where they exist.

use std::arch::wasm32::*;

use bytemuck::cast;
use wide::u8x16;

use super::narrow::Narrow;
use super::words::PACKING_BYTES;
use super::{Simd, WordLanes};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Simd for Simd128 {
    type Bytes = v128;

    #[inline(always)]
    fn and(self, a: v128, b: v128) -> v128 {
        v128_and(a, b)
    }

    #[inline(always)]
    fn xor(self, a: v128, b: v128) -> v128 {
        v128_xor(a, b)
    }

    #[inline(always)]
    fn raise_bits(self, a: v128, by: u32) -> v128 {
        u32x4_shl(a, by)
    }

    #[inline(always)]
    fn lower_bits(self, a: v128, by: u32) -> v128 {
        u32x4_shr(a, by)
    }

    #[inline(always)]
    fn max(self, a: v128, b: v128) -> v128 {
        u8x16_max(a, b)
    }

    #[inline(always)]
    fn saturating_add(self, a: v128, b: v128) -> v128 {
        u8x16_add_sat(a, b)
    }

    #[inline(always)]
    fn count_ones(self, a: v128) -> v128 {
        u8x16_popcnt(a)
    }

    #[inline(always)]
    fn interleave(self, a: v128, b: v128) -> [v128; 2] {
        [
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        ]
    }
}

impl Narrow for Simd128 {
    #[inline(always)]
    fn ones(self, bytes: u8x16) -> u8x16 {
        cast(self.count_ones(cast(bytes)))
    }
}

impl WordLanes for Simd128 {
    type Words = v128;

    #[inline(always)]
    fn or(self, a: v128, b: v128) -> v128 {
        v128_or(a, b)
    }

    #[inline(always)]
    fn and_not(self, a: v128, b: v128) -> v128 {
        v128_andnot(a, b)
    }

    #[inline(always)]
    fn min(self, a: v128, b: v128) -> v128 {
        u32x4_min(a, b)
    }

    #[inline(always)]
    fn shift_left(self, a: v128, by: u32) -> v128 {
        if by < 32 { u32x4_shl(a, by) } else { self.splat(0) }
    }

    #[inline(always)]
    fn shift_right(self, a: v128, by: u32) -> v128 {
        if by < 32 { u32x4_shr(a, by) } else { self.splat(0) }
    }

    #[inline(always)]
    fn lowest_bit(self, a: v128) -> v128 {
        v128_and(a, i32x4_neg(a))
    }

    #[inline(always)]
    fn nonzero(self, a: v128) -> u32 {
        u32x4_bitmask(u32x4_ne(a, self.splat(0))).into()
    }

    #[inline(always)]
    fn pack(self, a: v128, keep: u32) -> v128 {
        u8x16_swizzle(a, self.load(&PACKING_BYTES[keep as usize % 16]))
    }
}
