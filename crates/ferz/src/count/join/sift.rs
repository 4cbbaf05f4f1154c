//! Strikes out the streamed placements that a block's pinned queens attack.

use super::blocks::MAX_PINS;
use super::streamed::List;
use crate::simd::{Simd, WORDS, words, words_mut};

/// What the first pin leaves of the streamed placements, what the first two leave, and so on.
#[derive(Default)]
pub(super) struct Sifter {
    lists: [List; MAX_PINS],
    marks: Vec<Mark>,
}

/// Which of [`WORDS`] placements a sift keeps, and how many it kept before them.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    before: u32,
    keep: u16,
}

impl Sifter {
    /// What this many pins have left of `all`.
    pub fn left<'a>(&'a self, all: &'a List, pins: usize) -> &'a List {
        self.lists[..pins].last().unwrap_or(all)
    }

    /// Applies one more pin to what `pins` have left. `pinned` is its signature.
    #[inline(always)]
    pub fn sift<S: Simd>(&mut self, simd: S, all: &List, pins: usize, pinned: u32, is_last: bool) {
        let (earlier, later) = self.lists.split_at_mut(pins);
        let (from, to) = (earlier.last().unwrap_or(all), &mut later[0]);
        to.make_room_for(from);
        let chunks = from.len() / WORDS + 1;
        self.marks.resize(self.marks.len().max(chunks), Mark::default());
        let marks = &mut self.marks[..chunks];
        let ([low, high], [to_low, to_high]) = (&from.entries, &mut to.entries);
        let (low, high, signatures) = (&**low, &**high, &*from.signatures);
        let (to_low, to_high, to_signatures) = (&mut **to_low, &mut **to_high, &mut *to.signatures);
        // The arrays outgrow the cache. In one pass over them all, the waits for memory overlap.
        let mut kept = 0;
        for (mark, at) in marks.iter_mut().zip((0..).step_by(WORDS)) {
            let keep = simd.disjoint(words(signatures, at), pinned);
            *mark = Mark { before: kept as u32, keep };
            simd.compress(words(low, at), keep, words_mut(to_low, kept));
            if !high.is_empty() {
                simd.compress(words(high, at), keep, words_mut(to_high, kept));
            }
            if !is_last {
                simd.compress(words(signatures, at), keep, words_mut(to_signatures, kept));
            }
            kept += keep.count_ones() as usize;
        }
        to.starts.resize(from.starts.len(), 0);
        for (moved, &start) in to.starts.iter_mut().zip(&from.starts) {
            let Mark { before, keep } = marks[start as usize / WORDS];
            *moved = before + (keep & ((1 << (start as usize % WORDS)) - 1)).count_ones();
        }
    }

    pub fn bytes(&self) -> usize {
        self.lists.iter().map(List::bytes).sum()
    }
}
