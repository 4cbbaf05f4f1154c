//! One colour's table: how many placements it has on each choice of even and of odd columns.

use super::aligned::Aligned;
use crate::simd::{Simd, enabled};

/// How many sets of even columns lie side by side in the table.
pub(super) const STRIP: usize = 16;

/// The cells of one set of odd columns in one strip.
pub(super) type Cells = [u16; STRIP];

/// A cell with this value may have lost count.
pub(super) const FULL: u16 = u16::MAX;

/// A cell is named by the indices of its two sets. The last strip's spare cells hold no meaning.
pub(super) struct Table {
    counts: Aligned<u16>,
    odd_sets: usize,
}

impl Table {
    pub fn new(even_sets: usize, odd_sets: usize) -> Self {
        Self { counts: Aligned::zeroed(even_sets.next_multiple_of(STRIP) * odd_sets), odd_sets }
    }

    /// Where a cell lies among the counts.
    pub fn place(&self, [even, odd]: [usize; 2]) -> usize {
        (even / STRIP * self.odd_sets + odd) * STRIP + even % STRIP
    }

    pub fn bytes(&self) -> usize {
        self.counts.bytes()
    }

    pub fn get(&self, cell: [usize; 2]) -> u16 {
        self.counts[self.place(cell)]
    }

    pub fn counts_mut(&mut self) -> &mut [u16] {
        &mut self.counts
    }

    pub fn strips(&self) -> impl Iterator<Item = &[Cells]> {
        self.counts.as_chunks().0.chunks_exact(self.odd_sets)
    }

    pub fn strips_mut(&mut self) -> impl Iterator<Item = &mut [Cells]> {
        self.counts.as_chunks_mut().0.chunks_exact_mut(self.odd_sets)
    }
}

/// Turns a strip of byte counts on its side, and adds each lane to the cells of its key.
#[inline(always)]
pub(super) fn add_counts<S: Simd>(
    simd: S,
    counts: &[S::Bytes; STRIP],
    keys: &[u16],
    strip: &mut [Cells],
) {
    enabled!(simd, {
        let turned = shuffle(simd, &shuffle(simd, &shuffle(simd, &shuffle(simd, counts))));
        add_turned::<S>(&turned, keys, strip)
    });
}

#[inline(always)]
#[allow(unsafe_code)]
fn add_turned<S: Simd>(turned: &[S::Bytes; STRIP], keys: &[u16], strip: &mut [Cells]) {
    // Loading the lanes back is cheaper than shuffling them out of the registers.
    let turned = std::hint::black_box(turned);
    let keys = &keys[..S::LANES];
    assert!(usize::from(keys.iter().fold(0, |most, &key| key.max(most))) < strip.len());
    for (row, lanes) in turned.iter().enumerate() {
        for (part, counts) in bytemuck::bytes_of(lanes).as_chunks::<STRIP>().0.iter().enumerate() {
            // SAFETY: the highest key was checked above.
            let cells = unsafe { strip.get_unchecked_mut(usize::from(keys[part * STRIP + row])) };
            *cells = std::array::from_fn(|at| cells[at].saturating_add(counts[at].into()));
        }
    }
}

/// One of the four rounds that transpose each 16 lanes of 16 vectors.
#[inline(always)]
fn shuffle<S: Simd>(simd: S, rows: &[S::Bytes; STRIP]) -> [S::Bytes; STRIP] {
    macro_rules! pairs {
        ($($row:literal)*) => { bytemuck::cast([$(simd.interleave(rows[$row], rows[$row + 8])),*]) };
    }
    pairs!(0 1 2 3 4 5 6 7)
}
