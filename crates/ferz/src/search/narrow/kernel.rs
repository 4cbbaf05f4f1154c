//! The inner loop of the search: close the cells that a queen attacks, and score every line.
#![allow(unsafe_code)]

use crate::search::grid::{Cell, Urgency};
use crate::search::weights::Weights;

pub(super) const LANES: usize = 8;

/// Eight lines: one vector, and one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Block(pub [u64; LANES]);

#[inline(always)]
pub(super) fn word(sheet: &[Block], line: usize) -> u64 {
    sheet[line / LANES].0[line % LANES]
}

/// A queen being placed. The sheets are of one length, half of it rows and half columns.
pub(super) struct Move<'a> {
    pub cell: Cell,
    pub diagonals: [&'a [Block]; 2],
    /// The lines still without a queen. What the others hold afterwards has no meaning.
    pub waiting: u128,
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
    let half = before.len() / 2 * LANES;
    let (rows, columns) = (waiting & ((1 << half) - 1), waiting >> half);
    let mut least = Urgency::SOLVED;
    for (first, mut waiting, taken) in
        [(0, rows as u64, cell.column), (half, columns as u64, cell.row)]
    {
        while waiting != 0 {
            let line = first + waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let open =
                word(before, line) & !(word(rising, line) | word(falling, line) | 1 << taken);
            after[line / LANES].0[line % LANES] = open;
            least = least.min(weights.urgency(line, open.count_ones().into()));
        }
    }
    least
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{LANES, Move, Urgency};

    #[target_feature(enable = "popcnt")]
    pub fn popcnt(step: Move) -> Urgency {
        super::portable(step)
    }

    /// Eight lines at a time, scored as `Weights::urgency` scores them.
    #[target_feature(enable = "avx512f,avx512vpopcntdq")]
    pub fn avx512(step: Move) -> Urgency {
        let Move { cell, diagonals: [rising, falling], waiting, before, after, weights } = step;
        let (ease, waiting) = (weights.ease().as_chunks().0, waiting.to_le_bytes());
        let mut lines = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
        let mut least = _mm512_set1_epi64(Urgency::SOLVED.0 as i64);
        for block in 0..before.len() {
            let taken = if block < before.len() / 2 { cell.column } else { cell.row };
            let attacked = _mm512_or_si512(load(&rising[block].0), load(&falling[block].0));
            let attacked = _mm512_or_si512(attacked, _mm512_set1_epi64(1 << taken));
            let open = _mm512_andnot_si512(attacked, load(&before[block].0));
            // SAFETY: a block is 64 bytes long, as a vector is.
            unsafe { _mm512_storeu_si512(after[block].0.as_mut_ptr().cast(), open) };

            let cells = _mm512_popcnt_epi64(open);
            let pairs = _mm512_sub_epi64(_mm512_mul_epu32(cells, cells), cells);
            let score = _mm512_add_epi64(_mm512_mul_epu32(pairs, load(&ease[block])), cells);
            let urgency = _mm512_or_si512(_mm512_slli_epi64(score, Urgency::LINE_BITS), lines);
            least = _mm512_mask_min_epu64(least, waiting[block], least, urgency);
            lines = _mm512_add_epi64(lines, _mm512_set1_epi64(LANES as i64));
        }
        Urgency(_mm512_reduce_min_epu64(least))
    }

    #[target_feature(enable = "avx512f")]
    fn load(words: &[u64; LANES]) -> __m512i {
        // SAFETY: the array is 64 bytes long, as a vector is.
        unsafe { _mm512_loadu_si512(words.as_ptr().cast()) }
    }
}
