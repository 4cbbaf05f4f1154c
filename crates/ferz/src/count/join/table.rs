//! One colour's table: how many placements it has on each choice of even and of odd columns.

use crate::simd::Simd;

/// How many sets of even columns lie side by side in the table.
pub(super) const STRIP: usize = 16;

/// The cells of one set of odd columns in one strip. A cell that is [`FULL`] may have lost count.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Cells(pub [u16; STRIP]);

pub(super) const FULL: u16 = u16::MAX;

/// The last strip's spare cells hold no meaning.
#[derive(Debug)]
pub(super) struct Table {
    cells: Vec<Cells>,
    odd_sets: usize,
}

impl Table {
    pub fn new(even_sets: usize, odd_sets: usize) -> Self {
        Self { cells: vec![Cells::default(); even_sets.div_ceil(STRIP) * odd_sets], odd_sets }
    }

    pub fn clear(&mut self) {
        self.cells.fill(Cells::default());
    }

    pub fn strips(&self) -> impl Iterator<Item = &[Cells]> {
        self.cells.chunks_exact(self.odd_sets)
    }

    pub fn strips_mut(&mut self) -> impl Iterator<Item = &mut [Cells]> {
        self.cells.chunks_exact_mut(self.odd_sets)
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
    simd.enable(
        #[inline(always)]
        || {
            let turned = shuffle(simd, &shuffle(simd, &shuffle(simd, &shuffle(simd, counts))));
            // Loading the lanes back is cheaper than shuffling them out of the registers.
            let turned = std::hint::black_box(&turned);
            let keys = &keys[..S::LANES];
            assert!(usize::from(keys.iter().fold(0, |most, &key| key.max(most))) < strip.len());
            for (row, lanes) in turned.iter().enumerate() {
                for (part, counts) in
                    bytemuck::bytes_of(lanes).as_chunks::<STRIP>().0.iter().enumerate()
                {
                    // SAFETY: the highest key was checked above.
                    #[allow(unsafe_code)]
                    let cells = &mut unsafe {
                        strip.get_unchecked_mut(usize::from(keys[part * STRIP + row]))
                    }
                    .0;
                    *cells = std::array::from_fn(|at| cells[at].saturating_add(counts[at].into()));
                }
            }
        },
    );
}

/// One of the four rounds that transpose each 16 lanes of 16 vectors.
#[inline(always)]
fn shuffle<S: Simd>(simd: S, rows: &[S::Bytes; STRIP]) -> [S::Bytes; STRIP] {
    macro_rules! pairs {
        ($($row:literal)*) => { bytemuck::cast([$(simd.interleave(rows[$row], rows[$row + 8])),*]) };
    }
    pairs!(0 1 2 3 4 5 6 7)
}
