//! The quarter on the even columns, whose placements stream past the vectors of the other.

use super::aligned::Aligned;
use super::column_sets::ColumnSets;
use super::quarter::{Builder, Unbuilt};
use super::rooms::bytes;
use super::shape::{Grid, Shape};
use super::shelf::Shelved;
use crate::simd::{Simd, WORDS};

/// A quarter's placements, each as its entries in the pair tables.
#[derive(Debug)]
pub(super) struct Streamed {
    pub shape: Shape,
    /// The chosen rows, from the top down. Each two have a pair table.
    pub rows: Vec<usize>,
    pub list: List,
}

/// Placements in a group for each set of columns. Every array has [`WORDS`] words to spare.
#[derive(Debug, Default)]
pub(super) struct List {
    /// A byte for each pair of rows: `second column * width + first column`. Four fill a word, and
    /// the second array is empty where they are enough.
    pub entries: [Aligned<u32>; 2],
    pub signatures: Aligned<u32>,
    /// Where each group starts, and where the last ends.
    pub starts: Vec<u32>,
}

/// The 16 longest diagonals each way, of a set of diagonals. The rest rarely strike anything out.
#[inline(always)]
pub(super) fn signature(grid: Grid, [rising, falling]: [u32; 2]) -> u32 {
    let shortest = grid.width.saturating_sub(9);
    rising >> shortest & 0xffff | falling >> shortest << 16
}

impl Streamed {
    #[inline(always)]
    pub fn build<S: Simd>(
        simd: S,
        builder: &mut Builder,
        shape: Shape,
        sets: &ColumnSets,
    ) -> Result<Self, Unbuilt> {
        let (grid, rows) = (builder.grid, shape.rows());
        let quarter = builder.build(simd, shape, &rows, sets)?;
        let len = quarter.len() + WORDS;
        let mut list = List { starts: quarter.starts.clone(), ..List::default() };
        for (entries, columns) in list.entries.iter_mut().zip(quarter.columns()) {
            let pairs = |columns: &u32| {
                (columns >> 4 & 0x0f0f_0f0f) * grid.width as u32 + (columns & 0x0f0f_0f0f)
            };
            *entries = Aligned::collect(columns[..len].iter().map(pairs));
        }
        let [rising, falling] = &quarter.diagonals;
        let both = rising[..len].iter().zip(falling);
        list.signatures =
            Aligned::collect(both.map(|(&rising, &falling)| signature(grid, [rising, falling])));
        Ok(Self { shape, rows, list })
    }

    /// How many entries make a placement.
    pub fn pairs(&self) -> usize {
        self.rows.len().div_ceil(2).max(1)
    }
}

impl Shelved for Streamed {
    fn bytes(&self) -> usize {
        self.list.bytes()
    }
}

impl List {
    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// Makes the arrays long enough for all of `other`, and empties any that it does not use.
    pub fn make_room_for(&mut self, other: &Self) {
        let arrays = self.entries.iter_mut().chain([&mut self.signatures]);
        for (array, others) in arrays.zip(other.arrays()) {
            if others.is_empty() {
                *array = Aligned::default();
            } else if array.len() < other.len() + WORDS {
                *array = Aligned::zeroed(other.len() + WORDS);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.arrays().map(Aligned::bytes).sum::<usize>() + bytes(&self.starts)
    }

    fn arrays(&self) -> impl Iterator<Item = &Aligned<u32>> {
        self.entries.iter().chain([&self.signatures])
    }
}
