//! The inner loop: every streamed placement against a few vectors of packed ones.
//!
//! The AND of a placement's entries in the pair tables leaves a bit for each packed placement that
//! it fits. A group of streamed placements has one set of columns, and so has each lane, so their
//! bit counts add up in a byte for each cell. A byte saturates, and a full one is counted again.

use std::ops::Range;

use bytemuck::Zeroable;

use super::transpose::add_counts;
use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::{PairTable, PlacementList};
use crate::count::cpu::tables::{Cells, STRIP, Table};
use crate::simd::Simd;

/// This many streamed placements cannot fill a byte, even if each fits all eight of a lane.
const SAFE_ROUND: usize = (u8::MAX as usize - 1) / 8;

/// The entries of a list of placements, as offsets that a load instruction can take as they are.
#[derive(Default)]
pub(super) struct Offsets {
    /// Each is an entry times `scale`.
    words: [Vec<u16>; 2],
    /// The size of an entry in steps of eight bytes, or `None` before they are filled.
    scale: Option<u16>,
}

impl Offsets {
    /// Makes way for another list.
    pub fn forget(&mut self) {
        self.scale = None;
    }

    #[inline(always)]
    pub fn fill<S: Simd, const VECTORS: usize>(&mut self, list: &PlacementList) {
        let scale = scale::<S, VECTORS>();
        if self.scale.replace(scale) == Some(scale) {
            return;
        }
        for (offsets, entries) in self.words.iter_mut().zip(&list.entries) {
            let entries: &[u8] = bytemuck::cast_slice(&entries[..list.len().min(entries.len())]);
            offsets.clear();
            offsets.reserve_exact(entries.len());
            offsets.extend(entries.iter().map(|&entry| u16::from(entry) * scale));
        }
    }

    pub fn bytes(&self) -> usize {
        self.words.iter().map(bytes).sum()
    }
}

const fn scale<S: Simd, const VECTORS: usize>() -> u16 {
    (VECTORS * S::LANES / 8) as u16
}

/// A list of streamed placements, and the pair tables of the vectors that they meet.
pub(super) struct Sweep<'a, S: Simd, const PAIRS: usize, const VECTORS: usize> {
    simd: S,
    /// The offsets of each placement's first four pairs of rows, and of the rest.
    offsets: [&'a [[u16; 4]]; 2],
    pair_tables: &'a [PairTable<S, VECTORS>; PAIRS],
    keys: [&'a [u16]; VECTORS],
}

impl<'a, S: Simd, const PAIRS: usize, const VECTORS: usize> Sweep<'a, S, PAIRS, VECTORS> {
    #[inline(always)]
    pub fn new(
        simd: S,
        offsets: &'a Offsets,
        pair_tables: &'a [PairTable<S, VECTORS>],
        keys: [&'a [u16]; VECTORS],
    ) -> Self {
        assert_eq!(offsets.scale, Some(scale::<S, VECTORS>()));
        let low = offsets.words[0].as_chunks().0;
        let high = if PAIRS > 4 { &offsets.words[1].as_chunks().0[..low.len()] } else { low };
        let pair_tables = pair_tables.first_chunk().expect("there is a table for each pair");
        Self { simd, offsets: [low, high], pair_tables, keys }
    }

    /// Adds to `table` the pairs that fit together. `starts` marks the list's groups.
    #[inline(always)]
    pub fn add_to(&self, starts: &[u32], table: &mut Table) {
        let mut counts = [[S::Bytes::zeroed(); STRIP]; VECTORS];
        for (strip, cells) in table.strips_mut().enumerate() {
            let starts = &starts[strip * STRIP..starts.len().min((strip + 1) * STRIP + 1)];
            if starts.first() == starts.last() {
                continue;
            }
            let mut highest = S::Bytes::zeroed();
            for (group, ends) in starts.windows(2).take(STRIP).enumerate() {
                let sums = self.count_fits(ends[0] as usize..ends[1] as usize);
                for (counts, sum) in counts.iter_mut().zip(sums) {
                    counts[group] = sum;
                    highest = self.simd.max(highest, sum);
                }
            }
            if bytemuck::bytes_of(&highest).iter().fold(false, |full, &it| full | (it == u8::MAX)) {
                self.add_in_safe_rounds(starts, &mut counts, cells);
            } else {
                self.add(&counts, cells);
            }
        }
    }

    /// A byte that is full may have lost count, so its strip is done again a few at a time.
    #[inline(always)]
    fn add_in_safe_rounds(
        &self,
        starts: &[u32],
        counts: &mut [[S::Bytes; STRIP]; VECTORS],
        cells: &mut [Cells],
    ) {
        let longest = starts.windows(2).map(|ends| ends[1] - ends[0]).max().unwrap_or(0);
        for done in (0..longest as usize).step_by(SAFE_ROUND) {
            for (group, ends) in starts.windows(2).enumerate() {
                let after = |skipped: usize| (ends[0] as usize + skipped).min(ends[1] as usize);
                let sums = self.count_fits(after(done)..after(done + SAFE_ROUND));
                counts.iter_mut().zip(sums).for_each(|(counts, sum)| counts[group] = sum);
            }
            self.add(counts, cells);
        }
    }

    #[inline(always)]
    fn add(&self, counts: &[[S::Bytes; STRIP]; VECTORS], cells: &mut [Cells]) {
        for (counts, keys) in counts.iter().zip(self.keys) {
            add_counts(self.simd, counts, keys, cells);
        }
    }

    /// For each lane, how many pairs fit of one of its placements and one of these streamed ones.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn count_fits(&self, placements: Range<usize>) -> [S::Bytes; VECTORS] {
        let Self { simd, offsets: [low, high], pair_tables, .. } = *self;
        let mut sums = [S::Bytes::zeroed(); VECTORS];
        for (low, high) in low[placements.clone()].iter().zip(&high[placements]) {
            let entry = |pair: usize| {
                let offset = usize::from([low, high][pair / 4][pair % 4]);
                // SAFETY: `new` checked that an offset is a byte times the size of an entry, and a
                // table has 256 entries.
                unsafe { &*pair_tables[pair].as_ptr().byte_add(8 * offset) }
            };
            let mut fits = *entry(0);
            for pair in 1..PAIRS {
                for (fits, &safe) in fits.iter_mut().zip(entry(pair)) {
                    *fits = simd.and(*fits, safe);
                }
            }
            for (sum, fits) in sums.iter_mut().zip(fits) {
                *sum = simd.saturating_add(*sum, simd.count_ones(fits));
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kernel;
    use crate::count::cpu::aligned::Aligned;
    use crate::simd::Vectorised;

    /// Sweeps a group of this many placements, each of which fits all eight of every lane.
    struct AllFit(u32);

    impl Vectorised for AllFit {
        type Output = Vec<u16>;

        fn run<S: Simd>(self, simd: S) -> Vec<u16> {
            let entries = [Aligned::zeroed(self.0 as usize), Aligned::default()];
            let list =
                PlacementList { entries, starts: vec![0, self.0], ..PlacementList::default() };
            let (mut offsets, mut table) = (Offsets::default(), Table::new(1, S::LANES));
            offsets.fill::<S, 1>(&list);
            let fits = [[[bytemuck::pod_read_unaligned(&[u8::MAX; 64][..S::LANES])]; 256]];
            let keys: Vec<_> = (0..S::LANES as u16).collect();
            Sweep::<S, 1, 1>::new(simd, &offsets, &fits, [&keys]).add_to(&list.starts, &mut table);
            (0..S::LANES).map(|key| table.get([0, key])).collect()
        }
    }

    #[test]
    fn a_lane_that_fills_as_fast_as_it_can_loses_nothing() {
        for kernel in Kernel::available() {
            for placements in [1, 31, 32, 33, 1000] {
                let cells = kernel.run(AllFit(placements));
                assert_eq!(cells, vec![8 * placements as u16; cells.len()], "{kernel}");
            }
        }
    }
}
