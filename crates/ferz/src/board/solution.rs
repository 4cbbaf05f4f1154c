//! A full board on which no queen attacks another.

use std::fmt;

use crate::{Square, Symmetry};

/// `n` queens, no two of which attack each other. Solutions are ordered lexicographically.
///
/// To make one of your own, check a [`Placement`](crate::Placement) with `Solution::try_from`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// For code that has just proved these columns to be a solution.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// The column of the queen in each row.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The queens, from the top row down.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        self.columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
    }

    /// This solution, turned or reflected.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.columns.len()];
        for queen in self.queens() {
            let image = symmetry.apply(queen, self.size());
            columns[image.row as usize] = image.column;
        }
        Self { columns }
    }

    /// The smallest solution of this one's class under rotation and reflection.
    pub fn canonical(&self) -> Self {
        Symmetry::ALL.into_iter().fold(self.clone(), |least, it| least.min(self.transformed(it)))
    }
}

/// As a list: `[1, 3, 0, 2]`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.columns)
    }
}
