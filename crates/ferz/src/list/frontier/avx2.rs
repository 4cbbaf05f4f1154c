//! Vectors of 8 lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::boards::{Board, Boards};
use super::kernel::{Row, define_step, lanes_of_each_set};

type Vector = __m256i;
const LANES: usize = 8;

static LANES_OF: [[u32; LANES]; 1 << LANES] = lanes_of_each_set();

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

define_step!(#[target_feature(enable = "avx2,popcnt")]);

#[target_feature(enable = "avx2")]
fn splat(value: u32) -> Vector {
    _mm256_set1_epi32(value as i32)
}

#[target_feature(enable = "avx2")]
fn load(values: &[u32]) -> Vector {
    // SAFETY: the slice is as long as a vector.
    unsafe { _mm256_loadu_si256(values[..LANES].as_ptr().cast()) }
}

#[target_feature(enable = "avx2")]
fn compress(values: Vector, keep: u32, place: &mut [u32]) {
    let packed = _mm256_permutevar8x32_epi32(values, load(&LANES_OF[keep as usize % 256]));
    // SAFETY: the slice is as long as a vector.
    unsafe { _mm256_storeu_si256(place[..LANES].as_mut_ptr().cast(), packed) }
}

#[target_feature(enable = "avx2")]
fn or(a: Vector, b: Vector) -> Vector {
    _mm256_or_si256(a, b)
}

#[target_feature(enable = "avx2")]
fn and_not(a: Vector, b: Vector) -> Vector {
    _mm256_andnot_si256(b, a)
}

#[target_feature(enable = "avx2")]
fn min(a: Vector, b: Vector) -> Vector {
    _mm256_min_epu32(a, b)
}

#[target_feature(enable = "avx2")]
fn shift_left(a: Vector, by: u32) -> Vector {
    _mm256_sllv_epi32(a, splat(by))
}

#[target_feature(enable = "avx2")]
fn shift_right(a: Vector, by: u32) -> Vector {
    _mm256_srlv_epi32(a, splat(by))
}

#[target_feature(enable = "avx2")]
fn lowest_bit(a: Vector) -> Vector {
    _mm256_and_si256(a, _mm256_sub_epi32(splat(0), a))
}

#[target_feature(enable = "avx2")]
fn nonzero(a: Vector) -> u32 {
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, splat(0)))) as u32 ^ 0xFF
}

/// A power of two, as a float, has its index in the exponent.
#[target_feature(enable = "avx2")]
fn bit_index(bit: Vector) -> Vector {
    let exponent = shift_right(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)), 23);
    _mm256_and_si256(_mm256_sub_epi32(exponent, splat(127)), splat(31))
}

#[target_feature(enable = "avx2")]
fn look_up(table: &[u32; 32], index: Vector) -> Vector {
    let quarter = |first: usize| {
        _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(load(&table[first..]), index))
    };
    let by_bit = |bit: u32, clear, set| {
        _mm256_blendv_ps(clear, set, _mm256_castsi256_ps(shift_left(index, 31 - bit)))
    };
    let halves = [by_bit(3, quarter(0), quarter(8)), by_bit(3, quarter(16), quarter(24))];
    _mm256_castps_si256(by_bit(4, halves[0], halves[1]))
}
