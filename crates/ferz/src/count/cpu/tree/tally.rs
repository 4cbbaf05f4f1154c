//! Counts the hits of a leaf in bulk.
//!
//! The streamed placements of a group have the same columns, so all their hits on one packed
//! placement go to one cell. A *tally* counts them for each placement of a vector, with a plane for
//! each of the counts' four bits:
//!
//! ```text
//! placement    a  b  c  d
//! ones         1  0  1  0
//! twos         1  0  0  1
//! fours        0  0  1  0
//! eights       0  0  0  0
//! count        3  0  5  2
//! ```
//!
//! A few ANDs and XORs add to all the counts at once, and the rare count that passes 15 carries
//! straight into its cell. After the 32 groups of a band the planes are transposed, so that one
//! addition takes a placement's 32 counts to the cells of its key.

use bytemuck::{Zeroable, bytes_of, cast_slice};

use super::batch::{BAND, Line};
use super::leaves::{Bits, Leaf, Leaves, VECTORS};
use crate::count::cpu::quarters::PlacementList;
use crate::count::cpu::tables::STRIP;
use crate::plan::members;
use crate::simd::{Simd, enabled, prefetch};

const PLANES: usize = 4;

/// Which of the four lanes of a word has its lowest bits.
const LOWEST_BYTE: usize = if cfg!(target_endian = "big") { 3 } else { 0 };

/// The planes, the ones first.
type Tally<S> = [<S as Simd>::Bytes; PLANES];

/// The working memory of the loops.
pub(super) struct Tallies<S: Simd> {
    simd: S,
    /// For each vector of the leaf, each vector of its [`counts`], and each group of a band.
    counts: [[[S::Bytes; BAND]; PLANES]; VECTORS],
}

impl<S: Simd> Tallies<S> {
    pub fn new(simd: S) -> Self {
        Self { simd, counts: Zeroable::zeroed() }
    }

    /// Adds the hits of a list to the bands of its groups.
    pub fn add<'a, const PAIRS: usize>(
        &mut self,
        leaf: Leaf<S, PAIRS>,
        list: &PlacementList,
        bands: impl Iterator<Item = &'a mut [Line]>,
    ) {
        let simd = self.simd;
        for (first, band) in (0..list.groups()).step_by(BAND).zip(bands) {
            let starts = &list.starts[first..=list.groups().min(first + BAND)];
            if starts.first() == starts.last() {
                continue;
            }
            enabled!(simd, self.count(leaf, list, starts, band));
            for (counts, keys) in self.counts.iter().zip(leaf.keys.chunks(Leaves::<S>::VECTOR_LEN))
            {
                for (bit, counts) in counts.iter().enumerate() {
                    enabled!(simd, add_counts(simd, counts, bit, keys, band));
                }
            }
        }
    }

    /// Counts the hits of each group that `starts` marks.
    #[inline(always)]
    fn count<const PAIRS: usize>(
        &mut self,
        leaf: Leaf<S, PAIRS>,
        list: &PlacementList,
        starts: &[u32],
        band: &mut [Line],
    ) {
        let (simd, [low, high]) = (self.simd, list.entry_bytes());
        let shares = leaf.keys.chunks_exact(Leaves::<S>::LEN / BAND);
        for ((ends, keys), group) in starts.windows(2).zip(shares).zip(0..BAND) {
            // The leaf's cells are seldom in the cache. Each group fetches a few while it counts.
            keys.iter().for_each(|&key| prefetch(band, key.into()));
            let (start, end) = (ends[0] as usize, ends[1] as usize);
            // Placements are added in twos. An odd one out starts the tallies, with no branch.
            let (mut tallies, odd) = (<[Tally<S>; VECTORS]>::zeroed(), (end - start) % 2);
            for (tally, fits) in tallies.iter_mut().zip(leaf.fits(&low[start], &high[start])) {
                tally[0] = simd.and(fits, simd.splat_bytes(u8::MAX * odd as u8));
            }
            let [low, high] = [low, high].map(|it| it[start + odd..end].as_chunks::<2>().0);
            for (low, high) in low.iter().zip(high) {
                let (a, b) = (leaf.fits(&low[0], &high[0]), leaf.fits(&low[1], &high[1]));
                let mut carries = Bits::<S>::zeroed();
                for vector in 0..VECTORS {
                    carries[vector] = add_two(simd, &mut tallies[vector], [a[vector], b[vector]]);
                }
                if leaf.has_any(carries) {
                    add_carries::<S>(carries, leaf.keys, group, band);
                }
            }
            for (all, tally) in self.counts.iter_mut().zip(tallies) {
                all.iter_mut().zip(counts(simd, tally)).for_each(|(all, it)| all[group] = it);
            }
        }
    }
}

/// Adds two bits to each count, and returns the carries.
#[inline(always)]
fn add_two<S: Simd>(simd: S, tally: &mut Tally<S>, [a, b]: [S::Bytes; 2]) -> S::Bytes {
    let [ones, higher @ ..] = tally;
    let either = simd.xor(a, b);
    let mut carry = simd.xor(simd.and(a, b), simd.and(either, *ones));
    *ones = simd.xor(either, *ones);
    for plane in higher {
        (*plane, carry) = (simd.xor(*plane, carry), simd.and(*plane, carry));
    }
    carry
}

#[inline(always)]
fn add_carries<S: Simd>(carries: Bits<S>, keys: &[u16], group: usize, band: &mut [Line]) {
    for (word, &bits) in cast_slice::<_, u32>(&[carries]).iter().enumerate() {
        for bit in members(bits) {
            let cell = &mut band[usize::from(keys[32 * word + bit])][group];
            *cell = cell.saturating_add(1 << PLANES);
        }
    }
}

/// Turns planes into numbers. Each byte of vector `i` has the counts of that lane's bits `i` and
/// `i + 4`, in its low and its high half.
#[inline(always)]
fn counts<S: Simd>(simd: S, mut tally: Tally<S>) -> [S::Bytes; PLANES] {
    for (low, apart, low_bits) in [(0, 1, 0x55), (2, 1, 0x55), (0, 2, 0x33), (1, 2, 0x33)] {
        let high = low + apart as usize;
        let differing = simd.xor(simd.lower_bits(tally[low], apart), tally[high]);
        let swapped = simd.and(differing, simd.splat_bytes(low_bits));
        tally[low] = simd.xor(tally[low], simd.raise_bits(swapped, apart));
        tally[high] = simd.xor(tally[high], swapped);
    }
    tally
}

/// Adds vector `bit` of the [`counts`] of a band's groups to the cells of a vector's `keys`.
#[inline(always)]
fn add_counts<S: Simd>(
    simd: S,
    counts: &[S::Bytes; BAND],
    bit: usize,
    keys: &[u16],
    band: &mut [Line],
) {
    let strips = counts.as_chunks().0;
    let transposed = [simd.transpose(&strips[0]), simd.transpose(&strips[1])];
    // Loading the lanes back is cheaper than shuffling them out of the registers.
    let transposed = std::hint::black_box(&transposed);
    let keys = &keys.as_chunks::<8>().0[..S::LANES];
    for row in 0..STRIP {
        for part in 0..S::LANES / STRIP {
            let keys = &keys[(part * STRIP + row) ^ LOWEST_BYTE];
            let counts = [0, 1].map(|strip| {
                bytes_of(&transposed[strip][row]).as_chunks::<STRIP>().0[part].map(u16::from)
            });
            for (key, half) in [(keys[bit % 4], 0), (keys[bit % 4 + 4], 4)] {
                let line = band[usize::from(key)].as_chunks_mut::<STRIP>().0;
                for (cells, counts) in line.iter_mut().zip(counts) {
                    *cells =
                        std::array::from_fn(|at| cells[at].saturating_add(counts[at] >> half & 15));
                }
            }
        }
    }
}
