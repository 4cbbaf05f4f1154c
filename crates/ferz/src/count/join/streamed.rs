//! The quarter on the even columns, whose placements stream past the vectors of the other.

use super::quarter::{Grid, Order, Quarter, Shape, Unbuilt, words_mut};
use crate::simd::{Simd, WORDS};

/// A quarter's placements, each as its entries in the pair table.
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
    /// A byte for each pair of rows: `second column * width + first column`. Four fill a word.
    pub entries: [Vec<u32>; 2],
    signatures: Vec<u32>,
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
    pub fn build<S: Simd>(simd: S, order: Order) -> Result<Self, Unbuilt> {
        let (grid, rows) = (order.grid, order.shape.rows());
        let quarter = Quarter::build(simd, order, &rows)?;
        let len = quarter.len() + WORDS;
        let mut entries = [Vec::new(), Vec::new()];
        for (entries, columns) in entries.iter_mut().zip(&quarter.columns) {
            let pairs = |columns: &u32| {
                (columns >> 4 & 0x0f0f_0f0f) * grid.width as u32 + (columns & 0x0f0f_0f0f)
            };
            entries.extend(columns[..len.min(columns.len())].iter().map(pairs));
        }
        let [rising, falling] = &quarter.diagonals;
        let both = rising[..len].iter().zip(falling);
        let signatures =
            both.map(|(&rising, &falling)| signature(grid, [rising, falling])).collect();
        Ok(Self {
            shape: order.shape,
            rows,
            list: List { entries, signatures, starts: quarter.starts },
        })
    }

    /// How many entries make a placement.
    pub fn pairs(&self) -> usize {
        self.rows.len().div_ceil(2).max(1)
    }

    pub fn bytes(&self) -> usize {
        let List { entries: [low, high], signatures, starts } = &self.list;
        4 * (low.len() + high.len() + signatures.len() + starts.len())
    }
}

impl List {
    pub fn len(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    fn make_room(&mut self, placements: usize, two_words: bool) {
        let [low, high] = &mut self.entries;
        for words in [&mut self.signatures, low, high].into_iter().take(2 + usize::from(two_words))
        {
            if words.len() < placements + WORDS {
                *words = vec![0; placements + WORDS];
            }
        }
    }

    /// Becomes the placements of `from` that leave the `pinned` diagonals free.
    ///
    /// Their signatures come along only if they are to be `sifted_again`.
    #[inline(always)]
    pub fn sift<S: Simd>(
        &mut self,
        simd: S,
        from: &Self,
        pinned: u32,
        sifted_again: bool,
        marks: &mut Vec<Mark>,
    ) {
        let chunks = from.len() / WORDS + 1;
        marks.clear();
        let mut kept = 0;
        marks.extend(from.signatures.as_chunks().0[..chunks].iter().map(
            #[inline(always)]
            |signatures| {
                let mark = Mark { before: kept, keep: simd.disjoint(signatures, pinned) };
                kept += mark.keep.count_ones();
                mark
            },
        ));
        self.starts.clear();
        self.starts.extend(from.starts.iter().map(
            #[inline(always)]
            |&start| {
                let Mark { before, keep } = marks[start as usize / WORDS];
                before + (keep & ((1 << (start as usize % WORDS)) - 1)).count_ones()
            },
        ));
        let two_words = !from.entries[1].is_empty();
        self.make_room(kept as usize, two_words);
        compress(simd, &from.entries[0], marks, &mut self.entries[0]);
        if two_words {
            compress(simd, &from.entries[1], marks, &mut self.entries[1]);
        } else {
            self.entries[1].clear();
        }
        if sifted_again {
            compress(simd, &from.signatures, marks, &mut self.signatures);
        }
    }
}

/// Which of [`WORDS`] placements a sift keeps, and how many it kept before them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    before: u32,
    keep: u16,
}

#[inline(always)]
fn compress<S: Simd>(simd: S, from: &[u32], marks: &[Mark], to: &mut [u32]) {
    for (words, mark) in from.as_chunks().0.iter().zip(marks) {
        simd.compress(words, mark.keep, words_mut(to, mark.before as usize));
    }
}
