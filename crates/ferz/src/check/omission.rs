//! Finds what the solutions that a program left out have in common, which is usually its bug.

use std::fmt;

use crate::{Solution, Symmetry};

/// A plain description of exactly those solutions that are missing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// Each is the mirror image of one that was printed, left for right.
    MirrorImages,
    /// One of each class under rotation and reflection was printed, and no more.
    TurnedCopies,
    /// They are all those with this row's queen in one of these columns.
    #[non_exhaustive]
    Squares {
        /// The row, from 0.
        row: u32,
        /// The columns, from 0.
        columns: Vec<u32>,
        /// The board's size.
        size: u32,
    },
    /// They all come after those that were printed, in lexicographic order.
    Last,
    /// They all come before those that were printed.
    First,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MirrorImages => f.write_str("the mirror images of those found"),
            Self::TurnedCopies => f.write_str("the rotations and mirror images of those found"),
            Self::Last => f.write_str("the last in order, as if the program had stopped early"),
            Self::First => f.write_str("the first in order"),
            Self::Squares { row, columns, size } => {
                let name = |line: &str, index: u32| match index {
                    0 => format!("the first {line}"),
                    _ if index + 1 == *size => format!("the last {line}"),
                    _ => format!("{line} {index} from 0"),
                };
                let columns: Vec<_> = columns.iter().map(|&it| name("column", it)).collect();
                let queen = match row {
                    0 => "the first queen".to_owned(),
                    _ => format!("the queen of {}", name("row", *row)),
                };
                write!(f, "all those with {queen} in {}", columns.join(" or "))
            }
        }
    }
}

/// Looks at every solution in order, with whether it was printed.
pub(super) struct Evidence {
    size: usize,
    /// For each square, how many solutions through it were printed, and how many are missing.
    through: Vec<[u64; 2]>,
    totals: [u64; 2],
    /// How often a printed solution and a missing one were neighbours, and whether the last is missing.
    changes: u64,
    last_is_missing: Option<bool>,
    /// Whether each missing solution so far has its mirror image printed, and has exactly one image.
    are_mirrored: bool,
    are_turned: bool,
}

impl Evidence {
    /// The largest board whose squares are tallied.
    const LARGEST: usize = 64;

    pub fn new(size: u32) -> Self {
        let size = size as usize;
        let through = vec![[0; 2]; if size <= Self::LARGEST { size * size } else { 0 }];
        let (totals, changes, last_is_missing) = Default::default();
        Self {
            size,
            through,
            totals,
            changes,
            last_is_missing,
            are_mirrored: true,
            are_turned: true,
        }
    }

    pub fn add(&mut self, columns: &[u32], is_missing: bool, is_printed: impl Fn(&[u32]) -> bool) {
        self.totals[usize::from(is_missing)] += 1;
        self.changes += u64::from(self.last_is_missing.replace(is_missing) == Some(!is_missing));
        for (row, &column) in self.through.chunks_mut(self.size.max(1)).zip(columns) {
            row[column as usize][usize::from(is_missing)] += 1;
        }
        if is_missing && (self.are_mirrored || self.are_turned) {
            let solution = Solution::trusted(columns.to_vec());
            self.are_mirrored = self.are_mirrored
                && is_printed(solution.transformed(Symmetry::MirrorColumns).columns());
            self.are_turned = self.are_turned && {
                let mut images = Symmetry::ALL.map(|it| solution.transformed(it)).to_vec();
                images.retain(|image| is_printed(image.columns()));
                !images.is_empty() && images.iter().all(|image| *image == images[0])
            };
        }
    }

    pub fn pattern(&self) -> Option<Omission> {
        let [printed, missing] = self.totals;
        match () {
            () if printed == 0 || missing == 0 => None,
            // On an odd board, those that start in the middle column come with their images.
            () if self.are_mirrored && 2 * missing >= printed => Some(Omission::MirrorImages),
            () if self.are_turned && missing > printed => Some(Omission::TurnedCopies),
            () => (0..self.size).find_map(|row| self.squares(row)).or(match self.last_is_missing {
                _ if self.changes > 1 => None,
                Some(true) => Some(Omission::Last),
                _ => Some(Omission::First),
            }),
        }
    }

    /// One or two squares of this row that hold all the missing solutions and no other.
    fn squares(&self, row: usize) -> Option<Omission> {
        let squares = self.through.get(row * self.size..(row + 1) * self.size)?;
        let columns: Vec<_> = (0..).zip(squares).filter(|(_, it)| it[1] > 0).collect();
        // One solution through a square would be a coincidence.
        let is_whole = |(_, [printed, missing]): &(u32, &[u64; 2])| *printed == 0 && *missing > 1;
        let (row, size) = (row as u32, self.size as u32);
        (columns.len() <= 2 && columns.iter().all(is_whole)).then(|| Omission::Squares {
            row,
            columns: columns.iter().map(|it| it.0).collect(),
            size,
        })
    }
}
