//! NEON, on AArch64.

use std::arch::aarch64::*;

use bytemuck::cast;
use wide::u8x16;

use super::narrow::Narrow;
use super::words::PACKING_BYTES;
use super::{Simd, WordLanes};

#[derive(Clone, Copy)]
pub(super) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        // The shuffles take a word's lowest byte to come first.
        let is_usable =
            cfg!(target_endian = "little") && std::arch::is_aarch64_feature_detected!("neon");
        is_usable.then_some(Self(()))
    }
}

impl Simd for Neon {
    type Bytes = uint8x16_t;

    #[inline(always)]
    fn and(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vandq_u8(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { veorq_u8(a, b) }
    }

    #[inline(always)]
    fn raise_bits(self, a: uint8x16_t, by: u32) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vshlq_u8(a, vdupq_n_s8(by as i8)) }
    }

    #[inline(always)]
    fn lower_bits(self, a: uint8x16_t, by: u32) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vshlq_u8(a, vdupq_n_s8(-(by as i8))) }
    }

    #[inline(always)]
    fn max(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vmaxq_u8(a, b) }
    }

    #[inline(always)]
    fn saturating_add(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vqaddq_u8(a, b) }
    }

    #[inline(always)]
    fn count_ones(self, a: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vcntq_u8(a) }
    }

    #[inline(always)]
    fn interleave(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { [vzip1q_u8(a, b), vzip2q_u8(a, b)] }
    }
}

impl Narrow for Neon {
    #[inline(always)]
    fn ones(self, bytes: u8x16) -> u8x16 {
        cast(self.count_ones(cast(bytes)))
    }
}

impl WordLanes for Neon {
    type Words = uint32x4_t;

    #[inline(always)]
    fn or(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vorrq_u32(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vbicq_u32(a, b) }
    }

    #[inline(always)]
    fn min(self, a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vminq_u32(a, b) }
    }

    #[inline(always)]
    fn shift_left(self, a: uint32x4_t, by: u32) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vshlq_u32(a, vdupq_n_s32(by.min(32) as i32)) }
    }

    #[inline(always)]
    fn shift_right(self, a: uint32x4_t, by: u32) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vshlq_u32(a, vdupq_n_s32(-(by.min(32) as i32))) }
    }

    #[inline(always)]
    fn lowest_bit(self, a: uint32x4_t) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vandq_u32(a, vsubq_u32(self.splat(0), a)) }
    }

    #[inline(always)]
    fn nonzero(self, a: uint32x4_t) -> u32 {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { vaddvq_u32(vandq_u32(vtstq_u32(a, a), cast([1_u32, 2, 4, 8]))) }
    }

    #[inline(always)]
    fn pack(self, a: uint32x4_t, keep: u32) -> uint32x4_t {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { cast(vqtbl1q_u8(cast(a), cast(PACKING_BYTES[keep as usize % 16]))) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u32; 32], bit: uint32x4_t) -> uint32x4_t {
        let [low, high] = cast(*table);
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe {
            let index = vsubq_u32(self.splat(31), vclzq_u32(bit));
            let bytes = cast(vmlaq_n_u32(self.splat(0x0302_0100), index, 0x0404_0404));
            // A lookup reaches half of the table, and gives 0 for an index outside it.
            cast(vorrq_u8(
                vqtbl4q_u8(low, bytes),
                vqtbl4q_u8(high, vsubq_u8(bytes, vdupq_n_u8(64))),
            ))
        }
    }
}
