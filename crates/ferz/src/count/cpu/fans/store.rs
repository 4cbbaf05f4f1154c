//! The sparse colour's tables for one block, and their products with the crowded colour's.
//!
//! Each table has a lane for every leaf of its own colour, and is for one leaf of the other. So the
//! stored ones are turned, to have their lanes match those that they will meet.

use super::slice::Cell;
use crate::count::cpu::aligned::Aligned;
use crate::simd::{LEAVES, Simd, Sums, enabled};

pub(super) struct Store<S> {
    simd: S,
    /// For each crowded fan, a table for each leaf.
    sums: Aligned<Sums>,
    /// Odd, so that the same cell of every table can be in the cache.
    stride: usize,
}

impl<S: Simd> Store<S> {
    /// For each crowded fan.
    pub const CELL_BYTES: usize = LEAVES * size_of::<Sums>();

    pub fn new(simd: S) -> Self {
        Self { simd, sums: Aligned::default(), stride: 0 }
    }

    pub fn make_room(&mut self, fans: usize, cells: usize) {
        self.stride = cells | 1;
        if self.sums.len() < fans * LEAVES * self.stride {
            self.sums = Aligned::zeroed(fans * LEAVES * self.stride);
            // The system lends memory only when it is written to, which a dry run must not time.
            self.sums.fill([1; LEAVES]);
        }
    }

    pub fn bytes(&self) -> usize {
        self.sums.bytes()
    }

    fn table(&mut self, fan: usize, leaf: usize) -> &mut [Sums] {
        &mut self.sums[(fan * LEAVES + leaf) * self.stride..][..self.stride]
    }

    pub fn zero(&mut self, fan: usize, leaf: usize) {
        self.table(fan, leaf).fill([0; LEAVES]);
    }

    /// Takes a part of the table for one leaf of a crowded fan, and leaves it all zeros.
    pub fn add(
        &mut self,
        fan: usize,
        leaf: usize,
        is_first: bool,
        cells: &[Cell],
        part: &mut [Sums],
    ) {
        enabled!(self.simd, {
            for (stored, cell) in self.table(fan, leaf).iter_mut().zip(cells) {
                let mut sums = if is_first { [0; LEAVES] } else { *stored };
                for (sum, count) in sums.iter_mut().zip(part[usize::from(cell.sparse)]) {
                    *sum += count << u32::from(cell.is_doubled);
                }
                *stored = sums;
            }
        });
        part.fill([0; LEAVES]);
    }

    /// Exchanges the tables of a crowded fan with their lanes.
    pub fn turn(&mut self, fan: usize) {
        let (simd, stride) = (self.simd, self.stride);
        let tables = &mut self.sums[fan * LEAVES * stride..][..LEAVES * stride];
        enabled!(simd, {
            for cell in 0..stride {
                let mut square = [[0; LEAVES]; LEAVES];
                for (table, sums) in square.iter_mut().enumerate() {
                    *sums = tables[table * stride + cell];
                }
                for (table, sums) in simd.turn_sums(&square).into_iter().enumerate() {
                    tables[table * stride + cell] = sums;
                }
            }
        })
    }

    /// For each leaf of a crowded fan, the dot product of a part of its table with that of a sparse leaf.
    /// It leaves the part all zeros.
    pub fn multiply(
        &mut self,
        fan: usize,
        leaf: usize,
        cells: &[Cell],
        part: &mut [Sums],
    ) -> [u128; LEAVES] {
        // The sum of the products' high halves tells how often the sum of the products wraps round.
        let (mut wrapped, mut high) = ([0_u64; LEAVES], [0_u64; LEAVES]);
        enabled!(self.simd, {
            for (stored, cell) in self.table(fan, leaf).iter().zip(cells) {
                let sums = &part[usize::from(cell.crowded)];
                for lane in 0..LEAVES {
                    let product = u64::from(stored[lane]) * u64::from(sums[lane]);
                    wrapped[lane] = wrapped[lane].wrapping_add(product);
                    high[lane] += product >> 32;
                }
            }
        });
        part.fill([0; LEAVES]);
        std::array::from_fn(|lane| {
            (u128::from(high[lane]) << 32)
                + u128::from(wrapped[lane].wrapping_sub(high[lane] << 32))
        })
    }
}
