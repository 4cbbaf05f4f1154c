//! The part of the vector interface that fans use.
//!
//! A placement is a word with a bit for each diagonal that it takes: the rising ones in its low half,
//! and the falling ones in its high half. A vector of *marks* has 16 lanes, for rows or for leaves,
//! and in each a bit for every placement of a *group*.

use bytemuck::Pod;

pub(crate) const LEAVES: usize = 16;

/// Placements are stored in eights, a cache line each.
pub(crate) const OCTET: usize = 8;
pub(crate) type Octet = [u64; OCTET];

/// A count for each leaf.
pub(crate) type Sums = [u32; LEAVES];

/// In an [order](LeafLanes::order), the lane that has no marks.
pub(crate) const NO_LANE: u8 = u8::MAX;

/// An instruction set's operations on placements and marks.
pub(crate) trait LeafLanes: Copy {
    type Marks: Pod;

    /// A group on its side: for each diagonal, marks for the placements that leave it free. The falling
    /// diagonals are in reverse, so that the squares of a column are neighbours in both halves.
    type Planes: Pod;

    /// Some of the leaves, in the form that [`add_counts`](Self::add_counts) takes.
    type Leaves: Copy;

    /// The octets in a group.
    const GROUP: usize;

    /// For each of the 16 lowest bits of `(placement >> shifts[0]) | (placement >> shifts[1])`, the
    /// placements where it is 0.
    fn free_squares(self, placements: &[Octet; 4], shifts: [u32; 2]) -> [u32; 16];

    /// The placements that `keep` marks, each with this `queen`, for [`put`](Self::put).
    fn keep_with(self, octet: &Octet, keep: u8, queen: u64) -> Octet;

    /// Copies those placements to the front of `out`. The rest of `out` is unspecified.
    #[inline(always)]
    fn put(self, kept: Octet, _keep: u8, out: &mut Octet) {
        *out = kept;
    }

    /// Turns a group on its side.
    fn turn(self, group: &[Octet]) -> Self::Planes;

    /// The marks that 16 planes from `starts[0]` on share with those from `starts[1]` on. Neither
    /// may be more than 48.
    fn free_on_both(self, planes: &Self::Planes, starts: [usize; 2]) -> Self::Marks;

    /// What [`pick`](Self::pick) needs to take these lanes.
    fn order(self, lanes: [u8; LEAVES]) -> Self::Marks;

    fn pick(self, marks: Self::Marks, order: Self::Marks) -> Self::Marks;

    /// Adds the number of marks that `a` and `b` share to each lane of `counts`, which start as zeros.
    /// That may be done 30 times.
    fn count_both(self, counts: Self::Marks, a: Self::Marks, b: Self::Marks) -> Self::Marks;

    fn leaves(self, set: u16) -> Self::Leaves;

    fn add_counts(self, counts: Self::Marks, leaves: &Self::Leaves, sums: &mut Sums);

    /// Exchanges lane `i` of sums `j` with lane `j` of sums `i`.
    #[inline(always)]
    fn turn_sums(self, square: &[Sums; LEAVES]) -> [Sums; LEAVES] {
        let mut turned = [[0; LEAVES]; LEAVES];
        for at in 0..LEAVES * LEAVES {
            turned[at / LEAVES][at % LEAVES] = square[at % LEAVES][at / LEAVES];
        }
        turned
    }
}
