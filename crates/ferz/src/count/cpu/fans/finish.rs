//! Counts the ways to add the last two queens to a base, for all the leaves of a fan at once.
//!
//! For a column, each leaf's lane marks the placements that leave its first row's square free, and in
//! another vector its second row's. So two ANDs and two counts of bits give what a group adds to the cell
//! of two columns, in all 16 tables.

#![allow(unsafe_code)]

use std::array::from_fn;

use bytemuck::Zeroable;

use super::cover::Fan;
use super::grow::Level;
use super::lattice::{Child, Lattice};
use super::slice::Colour;
use crate::simd::{NO_LANE, Simd, Sums, enabled};

/// The most groups that are counted together.
const MOST_GROUPS: usize = 12;

/// [`Finisher::count`] for one number of groups.
type Count<S> = fn(&mut Finisher<S>, List, usize, &mut [Sums]);

pub(super) struct Finisher<S: Simd> {
    simd: S,
    /// For each column, what picks every leaf's first row, and its second.
    orders: [[S::Marks; 2]; 16],
    /// For each gap between two columns, the leaves whose queens do not attack each other.
    apart: [S::Leaves; 16],
    planes: Vec<S::Planes>,
    /// For each unused column, and each group: the marks of the first rows, and of the second.
    picked: Vec<[S::Marks; 2]>,
}

impl<S: Simd> Finisher<S> {
    pub fn new(simd: S) -> Self {
        let (orders, apart) = (Zeroable::zeroed(), [simd.leaves(0); 16]);
        let picked = vec![Zeroable::zeroed(); 16 * MOST_GROUPS];
        Self { simd, orders, apart, planes: Vec::new(), picked }
    }

    pub fn take_up(&mut self, colour: &Colour, fan: &Fan) {
        let order = |column: usize, which: usize| {
            let row = |lane: usize| Some(fan.leaves.get(lane)?.added[which]);
            let open = |lane| row(lane).filter(|&row| colour.open[row] >> column & 1 == 1);
            self.simd.order(from_fn(|lane| open(lane).map_or(NO_LANE, |row| row as u8)))
        };
        self.orders = from_fn(|column| [order(column, 0), order(column, 1)]);
        self.apart = from_fn(|gap| self.simd.leaves(fan.apart(gap)));
    }

    /// Adds to the `table` some lists of the base, of which the first is for this `set` of columns.
    #[inline(always)]
    pub fn finish(&mut self, lattice: &Lattice, set: usize, lists: &Level, table: &mut [Sums]) {
        assert_eq!(table.len(), lattice.cells());
        let groups = lists.octets().chunks_exact(S::GROUP);
        if self.planes.len() < groups.len() {
            self.planes.resize(groups.len(), Zeroable::zeroed());
        }
        for (planes, group) in self.planes.iter_mut().zip(groups) {
            *planes = self.simd.turn(group);
        }
        let (width, pairs) = (lattice.width(), lattice.width() * (lattice.width() - 1) / 2);
        for (set, octets) in (set..).zip(lists.lists()) {
            let list = List {
                columns: &lattice.unused[set * width..][..width],
                children: &lattice.children[set * pairs..][..pairs],
            };
            let (mut first, end) = (octets.start / S::GROUP, octets.end / S::GROUP);
            while first < end {
                let groups = (end - first).min(MOST_GROUPS);
                Self::COUNTERS[groups - 1](self, list, first, table);
                first += groups;
            }
        }
    }

    const COUNTERS: [Count<S>; MOST_GROUPS] = [
        Self::count::<1>,
        Self::count::<2>,
        Self::count::<3>,
        Self::count::<4>,
        Self::count::<5>,
        Self::count::<6>,
        Self::count::<7>,
        Self::count::<8>,
        Self::count::<9>,
        Self::count::<10>,
        Self::count::<11>,
        Self::count::<12>,
    ];

    /// Adds this many groups of a list, from the `first` on.
    fn count<const GROUPS: usize>(&mut self, list: List, first: usize, table: &mut [Sums]) {
        let Self { simd, orders, apart, planes, picked } = self;
        let (simd, planes) = (*simd, &planes[first..][..GROUPS]);
        let picked = &mut picked.as_chunks_mut::<GROUPS>().0[..list.columns.len()];
        enabled!(simd, {
            for (picked, &column) in picked.iter_mut().zip(list.columns) {
                let column = usize::from(column % 16);
                let [first, second] = orders[column];
                for (picked, planes) in picked.iter_mut().zip(planes) {
                    let rows = simd.free_on_both(planes, [column, 48 - column]);
                    *picked = [simd.pick(rows, first), simd.pick(rows, second)];
                }
            }
            let (mut columns, mut children) = (&*picked, list.children);
            while let [left, rights @ ..] = columns {
                let (left, (ours, later)) = (*left, children.split_at(rights.len()));
                for (right, child) in rights.iter().zip(ours) {
                    let mut counts = Zeroable::zeroed();
                    for group in 0..GROUPS {
                        counts = simd.count_both(counts, left[group][0], right[group][1]);
                        counts = simd.count_both(counts, left[group][1], right[group][0]);
                    }
                    // SAFETY: a child is one of the lattice's cells, and the table has them all.
                    let sums = unsafe { table.get_unchecked_mut(usize::from(child.place)) };
                    simd.add_counts(counts, &apart[usize::from(child.gap % 16)], sums);
                }
                (columns, children) = (rights, later);
            }
        })
    }
}

/// What one list of the base can become.
#[derive(Clone, Copy)]
struct List<'a> {
    columns: &'a [u8],
    children: &'a [Child],
}
