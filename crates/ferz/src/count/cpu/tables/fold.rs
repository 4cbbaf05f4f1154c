//! Folding: on an empty board of even size a table holds many values twice, and those are copied.
//!
//! Queens that leave an edge column free can slide sideways, or be mirrored about another line
//! than the middle, and keep their rows and their colour. So call a set of even columns *kept* if
//! it reaches the left edge or is no greater than its mirror image, and a set of odd columns
//! likewise with the right edge. Every pair of sets has an image in which both are kept, and the
//! kept pairs are about three fifths of the table.

use super::table::{STRIP, Table};
use crate::Stop;
use crate::count::cpu::memory::bytes;
use crate::error::Poll;
use crate::plan::Half;

/// A set of even columns and one of odd columns.
type Sets = [u16; 2];

/// Whether a set of columns of this parity is worked out, and not copied.
pub(crate) fn is_kept(half: Half, parity: usize, set: u16) -> bool {
    let edge = [1, 1 << (half.len - 1)][parity];
    let flush = |set: u16| set.unbounded_shr(set.trailing_zeros());
    set & edge != 0 || flush(set) <= flush(set.reverse_bits())
}

/// The cells of a table that are copies, each with its original.
#[derive(Default)]
pub(crate) struct Fold {
    copies: Vec<[u32; 2]>,
}

impl Fold {
    /// With each of the `sets`, there must be all its rotations and their reverses.
    pub fn new(half: Half, sets: &[Vec<u16>; 2], table: &Table, poll: Poll) -> Result<Self, Stop> {
        let index_if_kept = [0, 1].map(|parity| {
            let mut indices = vec![None; 1 << half.len];
            for (&set, index) in sets[parity].iter().zip(0_u16..) {
                indices[usize::from(set)] = is_kept(half, parity, set).then_some(index);
            }
            indices
        });
        let kept_cell = |sets: Sets| {
            let index = |parity: usize| index_if_kept[parity][usize::from(sets[parity])];
            Some(table.place([index(0)?.into(), index(1)?.into()]) as u32)
        };
        let [evens, odds] = index_if_kept.each_ref().map(|it| it.iter().flatten().count());
        let mut copies = Vec::with_capacity(sets[0].len() * sets[1].len() - evens * odds);
        for strip in (0..sets[0].len()).step_by(STRIP) {
            poll()?;
            for (odd, &odd_set) in sets[1].iter().enumerate() {
                for (even, &even_set) in sets[0].iter().enumerate().skip(strip).take(STRIP) {
                    if kept_cell([even_set, odd_set]).is_none() {
                        let original =
                            images(half, [even_set, odd_set]).into_iter().find_map(kept_cell);
                        copies.push([
                            table.place([even, odd]) as u32,
                            original.expect("one is kept"),
                        ]);
                    }
                }
            }
        }
        Ok(Self { copies })
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.copies)
    }

    pub fn unfold(&self, table: &mut Table) {
        let counts = table.counts_mut();
        for &[copy, original] in &self.copies {
            counts[copy as usize] = counts[original as usize];
        }
    }
}

/// The columns slid to each edge, and their mirror image slid to each edge. One edge must be free.
fn images(half: Half, [even, odd]: Sets) -> [Sets; 4] {
    let (reversed_even, reversed_odd) = (half.reverse(even), half.reverse(odd));
    // Reversing each half puts the odd columns one place too far to the right.
    let mirrored = if reversed_odd & 1 == 0 {
        [reversed_even, reversed_odd >> 1]
    } else {
        [reversed_even << 1, reversed_odd]
    };
    let left = |sets: Sets| sets.map(|set| set >> (sets[0] | sets[1]).trailing_zeros());
    let right =
        |sets: Sets| sets.map(|set| set << ((sets[0] | sets[1]).leading_zeros() + half.len - 16));
    [left(mirrored), right(mirrored), left([even, odd]), right([even, odd])]
}
