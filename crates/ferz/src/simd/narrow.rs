//! What fans use, for every instruction set whose vectors have 16 bytes. A lane is one byte.

use std::array::from_fn;

use bytemuck::{bytes_of, cast, pod_read_unaligned};
use wide::{u8x16, u64x2};

use super::leaves::{LEAVES, LeafLanes, OCTET, Octet, Sums};

pub(super) trait Narrow: Copy {
    /// The number of bits set in each byte.
    fn ones(self, bytes: u8x16) -> u8x16;
}

impl<S: Narrow> LeafLanes for S {
    type Marks = u8x16;
    type Planes = [u8x16; 4];
    type Leaves = u8x16;

    const GROUP: usize = 1;

    #[inline(always)]
    fn free_squares(self, placements: &[Octet; 4], [rising, falling]: [u32; 2]) -> [u32; 16] {
        // Each octet's four quarters of 16 bits come out as 16 planes each.
        let mut joined = [0; OCTET];
        for (octet, shift) in placements.iter().zip([0, 16, 32, 48]) {
            for (word, placement) in joined.iter_mut().zip(octet) {
                *word |= ((placement >> rising | placement >> falling) & 0xffff) << shift;
            }
        }
        let planes: [[u8; 16]; 4] = cast(on_side(&joined));
        from_fn(|bit| !u32::from_le_bytes(planes.map(|octet| octet[bit])))
    }

    #[inline(always)]
    fn keep_with(self, octet: &Octet, keep: u8, queen: u64) -> Octet {
        let (mut kept, mut len) = ([0; OCTET], 0);
        for (at, placement) in octet.iter().enumerate() {
            kept[len % OCTET] = placement | queen;
            len += usize::from(keep >> at & 1);
        }
        kept
    }

    #[inline(always)]
    fn turn(self, group: &[Octet]) -> Self::Planes {
        let [a, b, c, d] = on_side(&group[0]).map(|taken| !taken);
        let reverse = u8x16::from_array(from_fn(|lane| 15 - lane as u8));
        [a, b, d.shuffle(reverse), c.shuffle(reverse)]
    }

    #[inline(always)]
    fn free_on_both(self, planes: &Self::Planes, starts: [usize; 2]) -> u8x16 {
        let [a, b] = starts.map(|at| pod_read_unaligned::<u8x16>(&bytes_of(planes)[at..at + 16]));
        a & b
    }

    #[inline(always)]
    fn order(self, lanes: [u8; LEAVES]) -> u8x16 {
        u8x16::from_array(lanes)
    }

    #[inline(always)]
    fn pick(self, marks: u8x16, order: u8x16) -> u8x16 {
        marks.shuffle_zeroing(order)
    }

    #[inline(always)]
    fn count_both(self, counts: u8x16, a: u8x16, b: u8x16) -> u8x16 {
        counts + self.ones(a & b)
    }

    #[inline(always)]
    fn leaves(self, set: u16) -> u8x16 {
        u8x16::from_array(from_fn(|leaf| if set >> leaf & 1 == 1 { u8::MAX } else { 0 }))
    }

    #[inline(always)]
    fn add_counts(self, counts: u8x16, leaves: &u8x16, sums: &mut Sums) {
        for (sum, count) in sums.iter_mut().zip((counts & *leaves).to_array()) {
            *sum += u32::from(count);
        }
    }
}

/// A byte for each of the 64 bits, with that bit of every word.
#[inline(always)]
fn on_side(words: &Octet) -> [u8x16; 4] {
    let mut rows: [u8x16; 4] = cast(words.map(u64::to_le));
    // Three perfect shuffles bring together the first byte of every word, then the second, and so on.
    for _ in 0..3 {
        let [a, b, c, d] = rows;
        rows =
            [a.interleave_low(c), a.interleave_high(c), b.interleave_low(d), b.interleave_high(d)];
    }
    rows.map(|bytes| {
        let mut square = u64x2::from_array(cast::<_, [u64; 2]>(bytes).map(u64::from_le));
        for (by, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0)] {
            let differing = (square ^ square >> by) & u64x2::splat(mask);
            square ^= differing ^ differing << by;
        }
        cast(square.to_array().map(u64::to_le))
    })
}
