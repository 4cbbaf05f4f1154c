//! Vectors of 4 lanes, which every AArch64 CPU has.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::boards::{Board, Boards};
use super::kernel::{Row, define_step, lanes_of_each_set};

type Vector = uint32x4_t;
const LANES: usize = 4;

static LANES_OF: [[u32; LANES]; 1 << LANES] = lanes_of_each_set();

define_step!(#[target_feature(enable = "neon")]);

#[target_feature(enable = "neon")]
fn splat(value: u32) -> Vector {
    vdupq_n_u32(value)
}

#[target_feature(enable = "neon")]
fn load(values: &[u32]) -> Vector {
    // SAFETY: the slice is as long as a vector.
    unsafe { vld1q_u32(values[..LANES].as_ptr()) }
}

#[target_feature(enable = "neon")]
fn compress(values: Vector, keep: u32, place: &mut [u32]) {
    let bytes = bytes_of(load(&LANES_OF[keep as usize % 16]));
    let packed = vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(values), bytes));
    // SAFETY: the slice is as long as a vector.
    unsafe { vst1q_u32(place[..LANES].as_mut_ptr(), packed) }
}

#[target_feature(enable = "neon")]
fn or(a: Vector, b: Vector) -> Vector {
    vorrq_u32(a, b)
}

#[target_feature(enable = "neon")]
fn and_not(a: Vector, b: Vector) -> Vector {
    vbicq_u32(a, b)
}

#[target_feature(enable = "neon")]
fn min(a: Vector, b: Vector) -> Vector {
    vminq_u32(a, b)
}

#[target_feature(enable = "neon")]
fn shift_left(a: Vector, by: u32) -> Vector {
    vshlq_u32(a, vdupq_n_s32(by.min(32) as i32))
}

#[target_feature(enable = "neon")]
fn shift_right(a: Vector, by: u32) -> Vector {
    vshlq_u32(a, vdupq_n_s32(-(by.min(32) as i32)))
}

#[target_feature(enable = "neon")]
fn lowest_bit(a: Vector) -> Vector {
    vandq_u32(a, vsubq_u32(splat(0), a))
}

#[target_feature(enable = "neon")]
fn nonzero(a: Vector) -> u32 {
    vaddvq_u32(vandq_u32(vtstq_u32(a, a), load(&[1, 2, 4, 8])))
}

#[target_feature(enable = "neon")]
fn bit_index(bit: Vector) -> Vector {
    vsubq_u32(splat(31), vclzq_u32(bit))
}

/// A lookup reaches half of the table, and gives 0 for an index outside it.
#[target_feature(enable = "neon")]
fn look_up(table: &[u32; 32], index: Vector) -> Vector {
    let vector = |first: usize| vreinterpretq_u8_u32(load(&table[first..]));
    let half = |at| uint8x16x4_t(vector(at), vector(at + 4), vector(at + 8), vector(at + 12));
    let (low, high) = (bytes_of(index), vsubq_u8(bytes_of(index), vdupq_n_u8(64)));
    vreinterpretq_u32_u8(vorrq_u8(vqtbl4q_u8(half(0), low), vqtbl4q_u8(half(16), high)))
}

/// Turns the number of a lane into the numbers of its four bytes.
#[target_feature(enable = "neon")]
fn bytes_of(lanes: Vector) -> uint8x16_t {
    vreinterpretq_u8_u32(vmlaq_n_u32(splat(0x0302_0100), lanes, 0x0404_0404))
}
