//! Takes a streamed quarter down a tree: a sift at each pin, and a sweep at each leaf.
//!
//! Pairs that fit land anywhere in their row of the batch. So the quarter goes down a *slice* at a
//! time, with so few sets of columns that their rows stay in the cache.

use super::batch::Batch;
use super::grow::{Kind, Node, Tree};
use super::sweep::Sweep;
use crate::Stop;
use crate::count::cpu::quarters::{PlacementList, Sifter, Streamed, StreamedSquares, signature};
use crate::error::Poll;
use crate::simd::{Simd, enabled};

/// The cells that a slice should keep to: 512 KiB of them.
const SLICE_CELLS: usize = 1 << 18;

/// But each slice fills each leaf's pair tables anew, so this many of it should reach a leaf.
const FEWEST_SWEPT: usize = 500;

/// The working memory of a descent.
pub(super) struct Descent<S: Simd> {
    simd: S,
    slice: PlacementList,
    longest_slice: usize,
    sifter: Sifter,
    sweep: Sweep<S>,
}

impl<S: Simd> Descent<S> {
    /// A slice and all that the pins leave of it seldom come near `max_bytes`.
    pub fn new(simd: S, max_bytes: usize) -> Self {
        let longest_slice = max_bytes / (16 * size_of::<[u32; 3]>());
        let (slice, sifter) = (PlacementList::default(), Sifter::default());
        Self { simd, slice, longest_slice, sifter, sweep: Sweep::new(simd) }
    }

    /// Adds to `batch` every pair of placements that share no diagonal.
    ///
    /// The tree numbers a diagonal `shift` more than the streamed quarter does.
    pub fn join(
        &mut self,
        tree: &Tree<S>,
        streamed: &Streamed,
        shift: [isize; 2],
        batch: &mut Batch,
        poll: Poll,
    ) -> Result<(), Stop> {
        let mut squares = StreamedSquares::new(tree.geometry, streamed, shift);
        let (list, len) = (&streamed.list, self.slice_len(tree, &streamed.list, batch));
        let Self { simd, slice, sifter, sweep, .. } = self;
        let (simd, geometry) = (*simd, tree.geometry);
        for start in (0..list.len()).step_by(len) {
            slice.copy_with_keys(list, start..list.len().min(start + len));
            // The signature of the first pin, of the first two, and so on.
            let mut pinned = [0; 33];
            for &Node { depth, kind } in &tree.nodes {
                poll()?;
                match kind {
                    Kind::Pin { diagonal, is_last } => {
                        let own = [0, 1].map(|way| geometry.shifted(diagonal[way], -shift[way]));
                        let pin = signature(geometry, own);
                        pinned[depth + 1] = pinned[depth] | pin;
                        enabled!(simd, sifter.sift(simd, slice, depth, pin, is_last));
                    }
                    Kind::Leaf(_) if sifter.left(slice, depth).len() == 0 => {}
                    Kind::Leaf(leaf) => {
                        enabled!(simd, squares.pin(simd, pinned[depth]));
                        sweep.fill_pair_tables(&squares, tree.leaves.planes(leaf));
                        let keys = tree.leaves.keys(leaf);
                        sweep.add(sifter.left(slice, depth), streamed.pairs(), keys, batch);
                    }
                }
            }
        }
        Ok(())
    }

    fn slice_len(&self, tree: &Tree<S>, list: &PlacementList, batch: &Batch) -> usize {
        let by_cells = list.groups_in_use() * batch.row_len() / SLICE_CELLS;
        let by_swept = (list.len() as f64 * tree.share_swept()) as usize / FEWEST_SWEPT;
        list.len().div_ceil(by_cells.min(by_swept) + 1).min(self.longest_slice).max(1)
    }

    pub fn bytes(&self) -> usize {
        self.slice.bytes() + self.sifter.bytes() + self.sweep.bytes()
    }
}
