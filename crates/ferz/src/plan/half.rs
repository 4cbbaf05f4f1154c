//! Sets of the even rows or of the odd ones, and likewise of columns.
//!
//! The colour split groups sets that are rotations of each other, since their placements have much
//! in common. Such a group is a *necklace*, and is named by its least member.

/// The even lines of a board or its odd ones. A set of them has bit `i` for line `2i + parity`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Half {
    pub len: u32,
}

impl Half {
    /// The even lines and the odd lines of a board of this size.
    pub fn both(size: u32) -> [Self; 2] {
        [Self { len: size.div_ceil(2) }, Self { len: size / 2 }]
    }

    /// The even or the odd lines of a board, from its middle outwards, the first of a tie first.
    pub fn centre_first(size: u32, parity: usize) -> Vec<usize> {
        let mut lines: Vec<_> = (0..Self::both(size)[parity].len as usize).collect();
        lines.sort_by_key(|line| (4 * line + 2 * parity).abs_diff(size as usize - 1));
        lines
    }

    /// Every set with this many members, in increasing order.
    pub fn sets(self, members: u32) -> impl Iterator<Item = u16> {
        (0..=self.complement(0)).filter(move |set| set.count_ones() == members)
    }

    pub fn complement(self, set: u16) -> u16 {
        set ^ ((1_u32 << self.len) - 1) as u16
    }

    pub fn reverse(self, set: u16) -> u16 {
        set.reverse_bits() >> (16 - self.len)
    }

    /// Moves the first `steps` lines to the end.
    pub fn rotate(self, set: u16, steps: u32) -> u16 {
        let twice = u32::from(set) << self.len | u32::from(set);
        (twice >> (steps % self.len)) as u16 & self.complement(0)
    }

    /// The least rotation of a set, which names its necklace.
    pub fn necklace(self, set: u16) -> u16 {
        (1..self.len).fold(set, |least, steps| least.min(self.rotate(set, steps)))
    }

    /// A number that a set shares with its rotations, their reverses and their complements. No
    /// mirror or slide of the board changes it.
    pub fn rank(self, set: u16) -> u16 {
        let bracelet = |set| self.necklace(set).min(self.necklace(self.reverse(set)));
        bracelet(set).min(bracelet(self.complement(set)))
    }
}

/// The members of a set, in increasing order.
pub(crate) fn members(set: impl Into<u32>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let member = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        member
    })
}

/// A set of a board's lines, from its even members and its odd ones.
pub(crate) fn interleave([even, odd]: [u16; 2]) -> u32 {
    let spaced = |half: u16| members(half).fold(0, |lines, member| lines | 1 << (2 * member));
    spaced(even) | spaced(odd) << 1
}

/// The even members of a set of lines, and the odd ones.
pub(crate) fn deinterleave(lines: u32) -> [u16; 2] {
    let mut halves = [0; 2];
    members(lines).for_each(|line| halves[line % 2] |= 1 << (line / 2));
    halves
}
