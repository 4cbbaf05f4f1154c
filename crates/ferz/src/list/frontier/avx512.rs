//! Vectors of 16 lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::boards::{Board, Boards};
use super::kernel::{Row, define_step};

type Vector = __m512i;
const LANES: usize = 16;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx512cd") && is_x86_feature_detected!("popcnt")
}

define_step!(#[target_feature(enable = "avx512cd,popcnt")]);

#[target_feature(enable = "avx512cd")]
fn splat(value: u32) -> Vector {
    _mm512_set1_epi32(value as i32)
}

#[target_feature(enable = "avx512cd")]
fn load(values: &[u32]) -> Vector {
    // SAFETY: the slice is as long as a vector.
    unsafe { _mm512_loadu_si512(values[..LANES].as_ptr().cast()) }
}

#[target_feature(enable = "avx512cd")]
fn compress(values: Vector, keep: u32, place: &mut [u32]) {
    let packed = _mm512_mask_compress_epi32(values, keep as u16, values);
    // SAFETY: the slice is as long as a vector.
    unsafe { _mm512_storeu_si512(place[..LANES].as_mut_ptr().cast(), packed) }
}

#[target_feature(enable = "avx512cd")]
fn or(a: Vector, b: Vector) -> Vector {
    _mm512_or_si512(a, b)
}

#[target_feature(enable = "avx512cd")]
fn and_not(a: Vector, b: Vector) -> Vector {
    _mm512_andnot_si512(b, a)
}

#[target_feature(enable = "avx512cd")]
fn min(a: Vector, b: Vector) -> Vector {
    _mm512_min_epu32(a, b)
}

#[target_feature(enable = "avx512cd")]
fn shift_left(a: Vector, by: u32) -> Vector {
    _mm512_sllv_epi32(a, splat(by))
}

#[target_feature(enable = "avx512cd")]
fn shift_right(a: Vector, by: u32) -> Vector {
    _mm512_srlv_epi32(a, splat(by))
}

#[target_feature(enable = "avx512cd")]
fn lowest_bit(a: Vector) -> Vector {
    _mm512_and_si512(a, _mm512_sub_epi32(splat(0), a))
}

#[target_feature(enable = "avx512cd")]
fn nonzero(a: Vector) -> u32 {
    _mm512_test_epi32_mask(a, a).into()
}

#[target_feature(enable = "avx512cd")]
fn bit_index(bit: Vector) -> Vector {
    _mm512_sub_epi32(splat(31), _mm512_lzcnt_epi32(bit))
}

#[target_feature(enable = "avx512cd")]
fn look_up(table: &[u32; 32], index: Vector) -> Vector {
    _mm512_permutex2var_epi32(load(table), index, load(&table[LANES..]))
}
