//! The sets of even columns, by size, and how those of one size lead to those of the next.

use crate::plan::{Half, members};

/// A set's place among those of its size, in increasing order.
pub(super) fn place(set: u16) -> u16 {
    members(set).zip(1..).map(|(member, nth)| CHOOSE[member][nth]).sum()
}

static CHOOSE: [[u16; 17]; 17] = {
    let mut triangle = [[0; 17]; 17];
    let mut at = 0;
    while at < 17 * 17 {
        let (row, column) = (at / 17, at % 17);
        if column == 0 {
            triangle[row][0] = 1;
        } else if row > 0 {
            triangle[row][column] = triangle[row - 1][column - 1] + triangle[row - 1][column];
        }
        at += 1;
    }
    triangle
};

/// The sets up to those of a base, and those with two columns more, which are the cells of a table.
pub(super) struct Lattice {
    half: Half,
    /// For each size from 1 up: that many parents of its first set, then of its second, and so on.
    pub parents: Vec<Vec<Parent>>,
    /// For each set of a base's size in turn, the columns that it lacks.
    pub unused: Vec<u8>,
    /// The same for each pair of those: the first with every later one, then the second, and so on.
    pub children: Vec<Child>,
}

/// A set with one column less.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub place: u16,
    pub column: u16,
}

/// A set with two columns more.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub place: u16,
    /// How far apart the two are.
    pub gap: u16,
}

impl Lattice {
    /// For a base of `depth` rows.
    pub fn new(half: Half, depth: usize) -> Self {
        let parents = |set: u16| {
            members(set).map(move |it| Parent { place: place(set ^ 1 << it), column: it as u16 })
        };
        let parents = (1..=depth as u32).map(|size| half.sets(size).flat_map(parents).collect());
        let (mut unused, mut children) = (Vec::new(), Vec::new());
        for set in half.sets(depth as u32) {
            let lacking = half.complement(set);
            for first in members(lacking) {
                unused.push(first as u8);
                children.extend(members(lacking >> first & !1).map(|gap| Child {
                    place: place(set | (1 | 1 << gap) << first),
                    gap: gap as u16,
                }));
            }
        }
        Self { half, parents: parents.collect(), unused, children }
    }

    /// The number of rows in a base.
    pub fn depth(&self) -> usize {
        self.parents.len()
    }

    /// The number of columns that a base leaves unused.
    pub fn width(&self) -> usize {
        self.half.len as usize - self.depth()
    }

    /// The number of sets of this size.
    pub fn sets(&self, size: usize) -> usize {
        CHOOSE[self.half.len as usize][size].into()
    }

    /// The number of cells in a table.
    pub fn cells(&self) -> usize {
        self.sets(self.depth() + 2)
    }

    pub fn bytes(&self) -> usize {
        let parents: usize = self.parents.iter().map(|it| size_of_val(&it[..])).sum();
        parents + self.unused.len() + size_of_val(&self.children[..])
    }
}
