//! What the search has learnt about which lines are hard to fill.

use super::grid::Urgency;

/// The ease of a line that has never run empty. Integers keep the search the same on every CPU.
const EASIEST: u32 = 1 << 24;

/// Counts are halved when one gets here, which keeps every ease well above zero.
const MOST_FAILURES: u32 = 1 << 14;

#[derive(Clone)]
pub(crate) struct Weights {
    /// How often each line has run empty, plus one.
    failures: Vec<u32>,
    /// The reciprocal of each count, so that scoring a line needs no division.
    ease: Vec<u64>,
}

impl Weights {
    pub fn new(lines: usize) -> Self {
        Self { failures: vec![1; lines], ease: vec![EASIEST.into(); lines] }
    }

    #[cfg(target_arch = "x86_64")]
    pub fn ease(&self) -> &[u64] {
        &self.ease
    }

    /// Scores a line with this many open cells, at most 1,024: no cell scores 0, and one scores 1.
    #[inline(always)]
    pub fn urgency(&self, line: usize, cells: u64) -> Urgency {
        let score = cells * cells.wrapping_sub(1) * self.ease[line] + cells;
        Urgency(score << Urgency::LINE_BITS | line as u64)
    }

    #[inline]
    pub fn note_dead_end(&mut self, line: usize) {
        self.failures[line] += 1;
        self.ease[line] = (EASIEST / self.failures[line]).into();
        if self.failures[line] == MOST_FAILURES {
            self.halve();
        }
    }

    #[cold]
    fn halve(&mut self) {
        for (failures, ease) in self.failures.iter_mut().zip(&mut self.ease) {
            *failures = failures.div_ceil(2);
            *ease = (EASIEST / *failures).into();
        }
    }
}
