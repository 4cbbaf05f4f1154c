//! A full board on which no queen attacks another.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Index};
use std::slice::{self, SliceIndex};
use std::sync::OnceLock;
use std::{fmt, vec};

use serde::{Serialize, Serializer};

use crate::{Base, Placement, Square, Symmetry};

/// `n` queens, no two of which attack each other under the rules of the puzzle that they solve.
/// Solutions are ordered lexicographically.
///
/// It indexes, iterates and serializes as its columns, and goes wherever a [`Placement`] does. To
/// make one of your own, check a `Placement` or a `Vec` with `Solution::try_from`.
///
/// ```
/// let solution = ferz::Solution::try_from(vec![1, 3, 0, 2])?;
/// assert_eq!((solution[0], solution.iter().max()), (1, Some(&3)));
/// assert_eq!(ferz::check(&solution).verdict, ferz::Verdict::Valid);
/// assert!(ferz::Drawing::new(&solution).text().starts_with("4  . Q . ."));
/// assert_eq!(Vec::from(solution), [1, 3, 0, 2]);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    columns: Vec<u32>,
    /// Made when it is first needed, since it takes twice the memory. No comparison looks at it.
    placement: OnceLock<Box<Placement>>,
}

impl Solution {
    /// For code that has just proved these columns to be a solution.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self { columns, placement: OnceLock::new() }
    }

    /// The number of rows, of columns and of queens.
    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// The column of the queen in each row.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The same, one at a time.
    pub fn iter(&self) -> slice::Iter<'_, u32> {
        self.columns.iter()
    }

    /// A copy of the columns.
    pub fn to_vec(&self) -> Vec<u32> {
        self.columns.clone()
    }

    /// A copy of the columns, counted from this base.
    pub fn columns_from(&self, base: Base) -> Vec<u32> {
        self.iter().map(|column| column + base as u32).collect()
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
        Self::trusted(columns)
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

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("columns", &self.columns).finish()
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.columns.serialize(serializer)
    }
}

impl Deref for Solution {
    type Target = Placement;

    fn deref(&self) -> &Placement {
        self.placement.get_or_init(|| Box::new(self.into()))
    }
}

impl<Rows: SliceIndex<[u32]>> Index<Rows> for Solution {
    type Output = Rows::Output;

    fn index(&self, rows: Rows) -> &Self::Output {
        &self.columns[rows]
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.columns
    }
}

impl From<Solution> for Vec<u32> {
    fn from(solution: Solution) -> Self {
        solution.columns
    }
}

impl IntoIterator for Solution {
    type Item = u32;
    type IntoIter = vec::IntoIter<u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.columns.into_iter()
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = &'a u32;
    type IntoIter = slice::Iter<'a, u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns
    }
}

impl Eq for Solution {}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Solution {
    fn cmp(&self, other: &Self) -> Ordering {
        self.columns.cmp(&other.columns)
    }
}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.columns.hash(state);
    }
}
