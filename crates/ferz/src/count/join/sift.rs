//! Strikes out the streamed placements that a block's pinned queens attack.

use super::blocks::MAX_PINS;
use super::streamed::List;
use crate::simd::{Simd, WORDS, words_mut};

/// What the first pin leaves of the streamed placements, what the first two leave, and so on.
#[derive(Default)]
pub(super) struct Sifter {
    lists: [List; MAX_PINS],
    marks: Vec<Mark>,
}

/// Which of [`WORDS`] placements a sift keeps, and how many it kept before them.
#[derive(Clone, Copy, Debug)]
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
        self.marks.resize(from.len() / WORDS + 1, Mark { before: 0, keep: 0 });
        let (marks, mut kept) = (&mut self.marks[..], 0);
        for (mark, signatures) in marks.iter_mut().zip(from.signatures.as_chunks().0) {
            *mark = Mark { before: kept, keep: simd.disjoint(signatures, pinned) };
            kept += mark.keep.count_ones();
        }
        to.starts.resize(from.starts.len(), 0);
        for (moved, &start) in to.starts.iter_mut().zip(&from.starts) {
            let Mark { before, keep } = marks[start as usize / WORDS];
            *moved = before + (keep & ((1 << (start as usize % WORDS)) - 1)).count_ones();
        }
        for (from, to) in from.entries.iter().zip(&mut to.entries) {
            compress(simd, from, marks, kept, to);
        }
        if !is_last {
            compress(simd, &from.signatures, marks, kept, &mut to.signatures);
        }
    }

    pub fn bytes(&self) -> usize {
        self.lists.iter().map(List::bytes).sum()
    }
}

#[inline(always)]
fn compress<S: Simd>(simd: S, from: &[u32], marks: &[Mark], kept: u32, to: &mut Vec<u32>) {
    if from.is_empty() {
        return to.clear();
    }
    if to.len() < kept as usize + WORDS {
        *to = vec![0; kept as usize + WORDS];
    }
    let to = &mut to[..];
    for (words, mark) in from.as_chunks().0.iter().zip(marks) {
        simd.compress(words, mark.keep, words_mut(to, mark.before as usize));
    }
}
