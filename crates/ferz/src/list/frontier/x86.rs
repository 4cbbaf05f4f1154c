//! The frontier's step, sixteen boards at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::kernel::{Board, Boards, Row};

const LANES: usize = 16;

/// Line for line the portable step.
#[target_feature(enable = "avx512f,avx512cd,popcnt")]
pub(super) fn avx512(row: &Row, parents: &mut Boards, children: &mut Boards) {
    let splat = |value: u32| _mm512_set1_epi32(value as i32);
    let or = |a, b| _mm512_or_si512(a, b);
    let digits = [load(&row.digit_of_column), load(&row.digit_of_column[LANES..])];
    // A shift of 32 or more gives 0, so a digit lands in just one half of the key.
    let (to_high, to_low) = (splat(row.key_shift.wrapping_sub(32)), splat(row.key_shift));
    let (gap, next_open) = (splat(row.gap), row.next_open.map(splat));
    let run = parents.pop_run();
    let (mut kept, mut born) = (parents.len, children.len);
    for index in run.clone().step_by(LANES) {
        let live = ((1u32 << (run.end - index).min(LANES)) - 1) as __mmask16;
        let field = |field: usize| load(&parents.fields[field][index..]);
        let [safe, columns, rising, falling, high, low] =
            [field(0), field(1), field(2), field(3), field(4), field(5)];
        let queen = _mm512_and_si512(safe, _mm512_sub_epi32(splat(0), safe));
        let rest = _mm512_xor_si512(safe, queen);
        push(parents, &mut kept, [rest, columns, rising, falling, high, low], live);

        let columns = or(columns, queen);
        let rising = _mm512_srlv_epi32(or(rising, queen), gap);
        let falling = _mm512_sllv_epi32(or(falling, queen), gap);
        let attacked = or(columns, or(rising, falling));
        let safe = next_open.map_or(splat(1), |open| _mm512_andnot_si512(attacked, open));
        let column = _mm512_sub_epi32(splat(31), _mm512_lzcnt_epi32(queen));
        let digit = _mm512_permutex2var_epi32(digits[0], column, digits[1]);
        let high = or(high, _mm512_sllv_epi32(digit, to_high));
        let low = or(low, _mm512_sllv_epi32(digit, to_low));
        push(children, &mut born, [safe, columns, rising, falling, high, low], live);
    }
    (parents.len, children.len) = (kept, born);
}

/// Stores at `len` the boards in `live` lanes that have a safe square.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn push(stack: &mut Boards, len: &mut usize, boards: Board<__m512i>, live: __mmask16) {
    let keep = _mm512_mask_test_epi32_mask(live, boards[0], boards[0]);
    for (field, values) in stack.fields.iter_mut().zip(boards) {
        let place = &mut field[*len..][..LANES];
        let packed = _mm512_mask_compress_epi32(values, keep, values);
        // SAFETY: `place` is as long as a vector.
        unsafe { _mm512_storeu_si512(place.as_mut_ptr().cast(), packed) };
    }
    *len += keep.count_ones() as usize;
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(values: &[u32]) -> __m512i {
    // SAFETY: the slice is as long as a vector.
    unsafe { _mm512_loadu_si512(values[..LANES].as_ptr().cast()) }
}
