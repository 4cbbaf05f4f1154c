//! For any CPU: bytes in the vectors that every CPU of its kind has, such as SSE2, and single words.

use bytemuck::cast;
use wide::{u8x16, u64x2};

use super::narrow::Narrow;
use super::{Simd, WordLanes};

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Simd for Portable {
    type Bytes = u8x16;

    #[inline(always)]
    fn and(self, a: u8x16, b: u8x16) -> u8x16 {
        a & b
    }

    #[inline(always)]
    fn xor(self, a: u8x16, b: u8x16) -> u8x16 {
        a ^ b
    }

    #[inline(always)]
    fn raise_bits(self, a: u8x16, by: u32) -> u8x16 {
        cast(cast::<_, u64x2>(a) << by)
    }

    #[inline(always)]
    fn lower_bits(self, a: u8x16, by: u32) -> u8x16 {
        cast(cast::<_, u64x2>(a) >> by)
    }

    #[inline(always)]
    fn max(self, a: u8x16, b: u8x16) -> u8x16 {
        a.max(b)
    }

    #[inline(always)]
    fn saturating_add(self, a: u8x16, b: u8x16) -> u8x16 {
        a.saturating_add(b)
    }

    /// Adds up the bits in twos, then in fours, then in eights.
    #[inline(always)]
    fn count_ones(self, a: u8x16) -> u8x16 {
        let [odd_bits, low_twos, low_four] =
            [0x55, 0x33, 0x0f].map(|it| u64x2::splat(u64::from_ne_bytes([it; 8])));
        let bits: u64x2 = cast(a);
        let twos = bits - (bits >> 1 & odd_bits);
        let fours = (twos & low_twos) + (twos >> 2 & low_twos);
        cast::<u64x2, _>((fours + (fours >> 4)) & low_four)
    }

    #[inline(always)]
    fn interleave(self, a: u8x16, b: u8x16) -> [u8x16; 2] {
        [a.interleave_low(b), a.interleave_high(b)]
    }
}

impl Narrow for Portable {
    #[inline(always)]
    fn ones(self, bytes: u8x16) -> u8x16 {
        self.count_ones(bytes)
    }
}

impl WordLanes for Portable {
    type Words = u32;

    #[inline(always)]
    fn or(self, a: u32, b: u32) -> u32 {
        a | b
    }

    #[inline(always)]
    fn and_not(self, a: u32, b: u32) -> u32 {
        a & !b
    }

    #[inline(always)]
    fn min(self, a: u32, b: u32) -> u32 {
        a.min(b)
    }

    #[inline(always)]
    fn shift_left(self, a: u32, by: u32) -> u32 {
        a.unbounded_shl(by)
    }

    #[inline(always)]
    fn shift_right(self, a: u32, by: u32) -> u32 {
        a.unbounded_shr(by)
    }

    #[inline(always)]
    fn lowest_bit(self, a: u32) -> u32 {
        a & a.wrapping_neg()
    }

    #[inline(always)]
    fn nonzero(self, a: u32) -> u32 {
        u32::from(a != 0)
    }

    #[inline(always)]
    fn pack(self, a: u32, _keep: u32) -> u32 {
        a
    }
}
