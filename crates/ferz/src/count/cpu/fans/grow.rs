//! Adds a row to every placement of a level.
//!
//! The new list for a set of columns is sifted from the lists of its parents, so nothing is scattered.
//! Few placements leave any one square free, and neighbours tend to agree. So their bits for the row's
//! squares are worked out first, and only the octets with something to give are loaded.
//!
//! ```text
//! level ── aim ── a byte for each octet and column ── a task for each byte but 0 ── sift ── new lists
//! ```

#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use wide::{u8x16, u32x8};

use super::lattice::Parent;
use super::slice::first_diagonals;
use crate::count::cpu::aligned::Aligned;
use crate::simd::{OCTET, Octet, Simd, enabled};

/// A placement that nothing can be added to, which fills the end of a list.
const PADDING: u64 = u64::MAX;

/// A *strip* of lists is sifted once it has this many tasks, and used while it is in the cache.
const STRIP: usize = 256;

/// The bytes of a list that are looked at together.
const WINDOW: usize = 16;

/// On some machines a load waits for the addresses of all earlier stores, so this many tasks load
/// before any of them stores.
const TOGETHER: usize = 4;

/// A column past the last, where no square is free. Its tasks only make up a number.
const CLOSED: u32 = 16;

/// For each byte, the places of its set bits, as they stand in a task.
static PLACES: [u32x8; 256] = {
    let (mut lists, mut vectors) = ([[0; 8]; 256], [u32x8::ZERO; 256]);
    let mut byte = 1_usize;
    while byte < 256 {
        let highest = byte.ilog2();
        lists[byte] = lists[byte ^ 1 << highest];
        lists[byte][byte.count_ones() as usize - 1] = highest << 5;
        vectors[byte] = u32x8::from_array(lists[byte]);
        byte += 1;
    }
    vectors
};

/// Some placements of the same rows, in a list for each set of even columns.
#[derive(Default)]
pub(super) struct Level {
    /// Each list is padded to whole octets.
    octets: Aligned<Octet>,
    /// Where each list starts, and where the last ends.
    starts: Vec<u32>,
}

impl Level {
    pub fn clear(&mut self) {
        self.starts.clear();
        self.starts.push(0);
    }

    /// In octets.
    pub fn len(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize
    }

    pub fn octets(&self) -> &[Octet] {
        &self.octets[..self.len()]
    }

    pub fn lists(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.starts.windows(2).map(|ends| ends[0] as usize..ends[1] as usize)
    }

    /// Makes this one list, padded to a multiple of `group` octets.
    pub fn fill(&mut self, placements: &[u64], group: usize) {
        let len = placements.len().div_ceil(OCTET).next_multiple_of(group);
        self.clear();
        self.make_room(len);
        let words = cast_slice_mut(&mut self.octets[..len]);
        words[..placements.len()].copy_from_slice(placements);
        words[placements.len()..].fill(PADDING);
        self.starts.push(len as u32);
    }

    pub fn bytes(&self) -> usize {
        self.octets.bytes() + size_of_val(&self.starts[..])
    }

    /// For this many more octets, and for the last of them to be read in fours.
    fn make_room(&mut self, octets: usize) {
        let needed = self.len() + octets + 4;
        if self.octets.len() < needed {
            self.octets.extend_to(needed + needed / 4);
        }
    }
}

/// Sifts the lists of one level for a queen in one more row.
#[derive(Default)]
pub(super) struct Sieve {
    /// For each column in turn, a byte for each octet: those that leave the row's square free.
    free: Vec<u32>,
    /// For each column: its queen, and where its bytes start.
    columns: [[u64; 2]; 32],
    /// Each has an octet's place, and a column in its five lowest bits.
    tasks: Vec<u32>,
    /// Where the tasks of each list end.
    ends: Vec<u32>,
}

impl Sieve {
    /// Gets ready to add a queen to a level, in one of these `open` columns of this row.
    pub fn aim<S: Simd>(&mut self, simd: S, level: &Level, row: usize, open: u16) {
        let fours = &level.octets.as_chunks::<4>().0[..level.len().div_ceil(4)];
        // An odd number of cache lines spreads the columns over the cache.
        let stride = (fours.len() + WINDOW / 4).next_multiple_of(16) | 16;
        self.free.resize(self.free.len().max(17 * stride), 0);
        // The last stride is for closed columns.
        self.free[16 * stride..17 * stride].fill(0);
        let [rising, falling] = first_diagonals(row);
        self.columns = std::array::from_fn(|column| {
            let place = if u32::from(open) >> column & 1 == 1 { column } else { CLOSED as usize };
            [(1 << rising | 1 << falling) << (column % 16), (4 * place * stride) as u64]
        });
        enabled!(simd, {
            for (at, four) in fours.iter().enumerate() {
                let mut out = self.free.as_mut_ptr().wrapping_add(at);
                for free in simd.free_squares(four, [rising, falling]) {
                    // SAFETY: `at` is less than `stride`, and this is done for 16 strides.
                    unsafe { out.write(free.to_le()) };
                    out = out.wrapping_add(stride);
                }
            }
        });
        // A list can take each of the level's octets once, and its last window may run over.
        self.tasks.resize(self.tasks.len().max(STRIP + level.len() + TOGETHER + WINDOW), 0);
    }

    /// Adds a strip of lists to `to`, each padded to a multiple of `GROUP` octets, for the first few of
    /// the sets that have these `parents`. `from` must be the level that it was aimed at.
    pub fn sift<'a, S: Simd>(
        &mut self,
        simd: S,
        parents: &mut impl Iterator<Item = &'a [Parent]>,
        from: &Level,
        to: &mut Level,
        group: usize,
    ) {
        enabled!(simd, self.list_tasks(parents, from));
        to.make_room(self.ends.last().map_or(0, |&end| end as usize) + self.ends.len() * 4);
        enabled!(simd, self.do_tasks(simd, from, to, group));
    }

    #[inline(always)]
    fn list_tasks<'a>(&mut self, parents: &mut impl Iterator<Item = &'a [Parent]>, from: &Level) {
        let (free, tasks): (&[u8], _) = (cast_slice(&self.free), self.tasks.as_mut_ptr());
        let (starts, mut count) = (&from.starts[..], 0);
        self.ends.clear();
        for parents in parents {
            for parent in parents {
                let (place, column) = (usize::from(parent.place), parent.column % 16);
                let (end, mut at) = (starts[place + 1], starts[place]);
                loop {
                    let start = self.columns[usize::from(column)][1] as usize + at as usize;
                    // SAFETY: a column has a byte for each of the level's octets, and a window more.
                    let bytes =
                        unsafe { free.as_ptr().add(start).cast::<u8x16>().read_unaligned() };
                    let in_list = !(u32::MAX << (end - at).min(WINDOW as u32));
                    let giving = !bytes.simd_eq(u8x16::ZERO).to_bitmask() & in_list;
                    for half in [0, 8] {
                        let giving = (giving >> half) as u8;
                        let first = (at + half) << 5 | u32::from(column);
                        let places = PLACES[usize::from(giving)].to_array();
                        // SAFETY: `aim` made room for the tasks of a strip.
                        let out = unsafe { &mut *tasks.add(count).cast::<[u32; 8]>() };
                        for (task, place) in out.iter_mut().zip(places) {
                            *task = first + place;
                        }
                        count += giving.count_ones() as usize;
                    }
                    at += WINDOW as u32;
                    if at >= end {
                        break;
                    }
                }
            }
            // SAFETY: as above.
            unsafe { tasks.add(count).cast::<[u32; TOGETHER]>().write([CLOSED; TOGETHER]) };
            count = count.next_multiple_of(TOGETHER);
            self.ends.push(count as u32);
            if count >= STRIP || self.ends.len() >= STRIP {
                break;
            }
        }
    }

    #[inline(always)]
    fn do_tasks<S: Simd>(&self, simd: S, from: &Level, to: &mut Level, group: usize) {
        let (free, octets): (&[u8], _) = (cast_slice(&self.free), from.octets());
        let (mut len, mut tasks) = (OCTET * to.len(), 0);
        let out: &mut [u64] = cast_slice_mut(&mut to.octets);
        for &end in &self.ends {
            for tasks in self.tasks[tasks..end as usize].as_chunks::<TOGETHER>().0 {
                let mut kept = [([0; OCTET], 0); TOGETHER];
                for (kept, &task) in kept.iter_mut().zip(tasks) {
                    let ([queen, start], place) =
                        (self.columns[task as usize % 32], task as usize / 32);
                    // SAFETY: a task names one of the level's octets, of which there is at least one.
                    unsafe {
                        let keep = *free.get_unchecked(start as usize + place);
                        *kept = (simd.keep_with(octets.get_unchecked(place), keep, queen), keep);
                    }
                }
                for (kept, keep) in kept {
                    // SAFETY: a task adds an octet at most, and `sift` made room for that.
                    simd.put(kept, keep, unsafe { &mut *out.as_mut_ptr().add(len).cast() });
                    len += keep.count_ones() as usize;
                }
            }
            out[len..][..S::GROUP * OCTET].fill(PADDING);
            (len, tasks) = ((len + group * OCTET - 1) & !(group * OCTET - 1), end as usize);
            to.starts.push((len / OCTET) as u32);
        }
    }

    pub fn bytes(&self) -> usize {
        4 * (self.free.capacity() + self.tasks.capacity() + self.ends.capacity())
    }
}
