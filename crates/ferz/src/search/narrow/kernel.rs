//! The inner loop of the search: close the cells that a queen attacks, and score every line.
#![allow(unsafe_code)]

use crate::search::grid::{Cell, Line};
use crate::search::weights::{Urgency, Weights};

pub(super) const LANES: usize = 8;

/// Eight rows, then eight columns: each a vector, and a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Block([[u64; LANES]; 2]);

#[inline(always)]
pub(super) fn word(sheet: &[Block], line: Line) -> u64 {
    sheet[line.index() / LANES].0[line.axis()][line.index() % LANES]
}

#[inline(always)]
pub(super) fn word_mut(sheet: &mut [Block], line: Line) -> &mut u64 {
    &mut sheet[line.index() / LANES].0[line.axis()][line.index() % LANES]
}

/// A queen being placed, who is not the last. The sheets are all of one length.
pub(super) struct Move<'a> {
    pub cell: Cell,
    pub diagonals: [&'a [Block]; 2],
    /// The rows and the columns still without a queen. What the others hold afterwards has no meaning.
    pub waiting: [u64; 2],
    pub before: &'a [Block],
    pub after: &'a mut [Block],
    pub weights: &'a Weights,
}

/// A form of the inner loop that this CPU is known to run. All give the same result.
#[derive(Clone, Copy)]
pub(crate) struct Kernel(unsafe fn(Move) -> Urgency);

impl Kernel {
    /// From the slowest to the fastest.
    pub fn available() -> Vec<Self> {
        let kernels = [
            Some(Self(portable)),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("popcnt").then_some(Self(x86::popcnt)),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx512vpopcntdq").then_some(Self(x86::avx512)),
        ];
        kernels.into_iter().flatten().collect()
    }

    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(portable))
    }

    #[inline]
    pub(super) fn apply(self, step: Move) -> Urgency {
        // SAFETY: a kernel is made only after the instructions that it needs are detected.
        unsafe { self.0(step) }
    }
}

#[inline(always)]
fn portable(step: Move) -> Urgency {
    let Move { cell, diagonals: [rising, falling], waiting, before, after, weights } = step;
    let mut least = Urgency::SOLVED;
    for (axis, taken) in [cell.column, cell.row].into_iter().enumerate() {
        let mut waiting = waiting[axis];
        while waiting != 0 {
            let line = Line(2 * waiting.trailing_zeros() as usize + axis);
            waiting &= waiting - 1;
            let open =
                word(before, line) & !(word(rising, line) | word(falling, line) | 1 << taken);
            *word_mut(after, line) = open;
            least = least.min(weights.urgency(line, open.count_ones()));
        }
    }
    least
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{LANES, Move, Urgency};
    use crate::search::weights::NEARLY_ONE;

    #[target_feature(enable = "popcnt")]
    pub fn popcnt(step: Move) -> Urgency {
        super::portable(step)
    }

    /// A block at a time. Its rows and columns are counted apart, and scored side by side:
    ///
    /// ```text
    /// 64-bit lanes   | row 0           | row 1           | ...
    ///                | column 0        | column 1        | ...
    /// 32-bit lanes   | row 0 | column 0| row 1 | column 1| ...
    /// ```
    #[target_feature(enable = "avx512f,avx512vpopcntdq")]
    pub fn avx512(step: Move) -> Urgency {
        let Move { cell, diagonals: [rising, falling], waiting, before, after, weights } = step;
        let taken = [cell.column, cell.row].map(|index| _mm512_set1_epi64(1 << index));
        // A line that has its queen is given so many cells that no blame can make it urgent.
        let plenty = _mm512_set1_epi64(1 << 30);
        let mut lines = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let (mut least, mut waiting) = (_mm512_set1_epi32(-1), waiting);
        let blocks = before.iter().zip(after).zip(rising.iter().zip(falling));
        for (((before, after), (rising, falling)), ease) in blocks.zip(weights.ease().as_chunks().0)
        {
            let mut close = |axis: usize| {
                let attacked = _mm512_or_si512(load(&rising.0[axis]), load(&falling.0[axis]));
                let attacked = _mm512_or_si512(attacked, taken[axis]);
                let open = _mm512_andnot_si512(attacked, load(&before.0[axis]));
                // SAFETY: the array is 64 bytes long, as a vector is.
                unsafe { _mm512_storeu_si512(after.0[axis].as_mut_ptr().cast(), open) };
                _mm512_mask_popcnt_epi64(plenty, waiting[axis] as u8, open)
            };
            let cells = _mm512_or_si512(close(0), _mm512_slli_epi64(close(1), 32));
            least = _mm512_min_epu32(least, urgency(lines, cells, ease));
            lines = _mm512_add_epi32(lines, _mm512_set1_epi32(2 * LANES as i32));
            waiting = waiting.map(|bits| bits >> LANES);
        }
        Urgency(_mm512_reduce_min_epu32(least))
    }

    /// `Weights::urgency` of sixteen lines.
    #[target_feature(enable = "avx512f")]
    fn urgency(lines: __m512i, cells: __m512i, ease: &[f32; 2 * LANES]) -> __m512i {
        // SAFETY: the array is 64 bytes long, as a vector is.
        let ease = unsafe { _mm512_loadu_ps(ease.as_ptr()) };
        let cells = _mm512_cvtepi32_ps(cells);
        let spare = _mm512_sub_ps(cells, _mm512_set1_ps(NEARLY_ONE));
        let score = _mm512_mul_ps(_mm512_mul_ps(spare, spare), _mm512_mul_ps(cells, ease));
        let line_mask = _mm512_set1_epi32(Urgency::LINE_MASK as i32);
        _mm512_or_si512(_mm512_andnot_si512(line_mask, _mm512_castps_si512(score)), lines)
    }

    #[target_feature(enable = "avx512f")]
    fn load(words: &[u64; LANES]) -> __m512i {
        // SAFETY: the array is 64 bytes long, as a vector is.
        unsafe { _mm512_loadu_si512(words.as_ptr().cast()) }
    }
}
