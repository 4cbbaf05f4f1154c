//! Fans: a way to fill the tables of the colour split that shares each placement among a dozen of them.
//!
//! A colour has some rows on the even columns, and the others on the odd columns. In a [`slice`] the odd
//! columns are given, so one choice of those *fixed rows* has a short list of placements. They [`grow`] by
//! a row at a time on the even columns, with a list for each set of columns used, and stop two rows
//! short. What has been grown is a *base*, any two more rows make a *leaf*, and a base with up to 16
//! leaves is a *fan*. To [`finish`], the last two queens are counted as bits, for all leaves at once.
//!
//! White's fixed rows are those that black does not grow, and the other way round. So a fan of each
//! colour gives up to 256 choices of rows. `docs/counting.md` has a picture.
//!
//! The work goes in *blocks*: a fan of the sparse colour, with a few of the crowded one. The sparse
//! colour's tables are [stored](store) first. Each of the crowded colour's is then multiplied by those as
//! soon as it is [filled](fill).

mod cover;
mod fill;
mod finish;
mod grow;
mod lattice;
mod slice;
mod store;
#[cfg(test)]
mod tests;

use std::slice::from_ref;

use cover::Fan;
use fill::Filler;
use slice::Cell;
pub(super) use slice::Covered;
pub(crate) use slice::HAS_FANS;
use store::Store;
use web_time::Instant;

use crate::count::backend::UnitCost;
use crate::error::Poll;
use crate::search::Random;
use crate::simd::{Simd, Vectorised};
use crate::{Kernel, Stop};

/// The fans of a block share the first rows of their bases. More than these gain little.
const MOST_FANS: usize = 8;

/// Long lists gain more than the cache would. This keeps a base under 2^27 placements.
const MOST_LEVEL_BYTES: usize = 64 << 20;

/// A cost is found by working for this many seconds.
const TIMED: f64 = 0.1;

/// One unit to be counted.
#[derive(Clone, Copy)]
pub(super) struct Fans<'a> {
    pub slice: &'a Covered,
    /// In bytes.
    pub memory: usize,
    pub poll: Poll<'a>,
}

impl Fans<'_> {
    /// The kernel must be one that this CPU has.
    pub fn value(self, kernel: Kernel) -> Result<u128, Stop> {
        kernel.run(self)
    }

    pub fn cost(self, kernel: Kernel, random: &mut Random) -> Result<UnitCost, Stop> {
        kernel.run(Cost(self, random))
    }
}

impl Vectorised for Fans<'_> {
    type Output = Result<u128, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (mut blocks, mut value) = (Blocks::new(simd, self), 0);
        for cells in self.slice.cells.chunks(blocks.most_cells) {
            for crowded in self.slice.crowded.fans.chunks(blocks.most_fans) {
                for sparse in &self.slice.sparse.fans {
                    value += blocks.value(Block { sparse, crowded, cells })?;
                }
            }
        }
        Ok(value * u128::from(self.slice.weight))
    }
}

/// What a unit costs, found by timing each stage of some random blocks for one leaf.
struct Cost<'a>(Fans<'a>, &'a mut Random);

impl Vectorised for Cost<'_> {
    type Output = Result<UnitCost, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (Self(fans, random), started) = (self, Instant::now());
        let (mut blocks, Covered { sparse, crowded, cells, .. }) =
            (Blocks::new(simd, fans), fans.slice);
        let crowded: Vec<_> = crowded.fans.chunks(blocks.most_fans).collect();
        let count = sparse.fans.len() * crowded.len() * cells.len().div_ceil(blocks.most_cells);
        let (mut seconds, mut samples) = (0.0, 0);
        while samples < count && started.elapsed().as_secs_f64() < TIMED {
            let block = Block {
                sparse: &sparse.fans[random.below(sparse.fans.len())],
                crowded: crowded[random.below(crowded.len())],
                cells: &cells[..blocks.most_cells],
            };
            blocks.store.make_room(block.crowded.len(), block.cells.len());
            let place = random.below(block.crowded.len());
            let leaves = [block.crowded[place].leaves.len(), block.sparse.leaves.len()];
            let mut since = Instant::now();
            let mut lap = || std::mem::replace(&mut since, Instant::now()).elapsed().as_secs_f64();
            blocks.store(block, place, random.below(leaves[0]))?;
            seconds += lap() * (block.crowded.len() * leaves[0]) as f64;
            blocks.store.turn(place);
            seconds += lap() * block.crowded.len() as f64;
            blocks.multiply(block, random.below(leaves[1]))?;
            seconds += lap() * leaves[1] as f64;
            samples += 1;
        }
        let bytes = blocks.bytes();
        Ok(UnitCost {
            seconds: seconds * count as f64 / samples.max(1) as f64,
            bytes,
            is_whole: false,
        })
    }
}

#[derive(Clone, Copy)]
struct Block<'a> {
    sparse: &'a Fan,
    crowded: &'a [Fan],
    cells: &'a [Cell],
}

/// What is kept from block to block.
struct Blocks<'a, S: Simd> {
    sparse: Filler<'a, S>,
    crowded: Filler<'a, S>,
    store: Store<S>,
    most_fans: usize,
    /// With very little memory, each block is filled again for each part of its cells.
    most_cells: usize,
}

impl<'a, S: Simd> Blocks<'a, S> {
    fn new(simd: S, Fans { slice, memory, poll }: Fans<'a>) -> Self {
        // Levels take up to three times their limit, with what they are sifted by and room to grow.
        let memory = memory.saturating_sub(slice.sparse.bytes() + slice.crowded.bytes());
        let [sparse, crowded] = [32, 8].map(|share| (memory / share).min(MOST_LEVEL_BYTES));
        let fitting = (memory / 3 / Store::<S>::CELL_BYTES).max(1);
        let most_cells = slice.cells.len().clamp(1, fitting);
        Self {
            sparse: Filler::new(simd, &slice.sparse, sparse, poll),
            crowded: Filler::new(simd, &slice.crowded, crowded, poll),
            store: Store::new(simd),
            most_fans: (fitting / most_cells).min(MOST_FANS),
            most_cells,
        }
    }

    fn bytes(&self) -> usize {
        self.sparse.bytes() + self.crowded.bytes() + self.store.bytes()
    }

    fn value(&mut self, block: Block) -> Result<u128, Stop> {
        self.store.make_room(block.crowded.len(), block.cells.len());
        for (place, fan) in block.crowded.iter().enumerate() {
            (0..fan.leaves.len()).try_for_each(|leaf| self.store(block, place, leaf))?;
            self.store.turn(place);
        }
        (0..block.sparse.leaves.len()).map(|leaf| self.multiply(block, leaf)).sum()
    }

    /// Stores the sparse colour's table for one leaf of the crowded fan with this place.
    fn store(&mut self, block: Block, place: usize, leaf: usize) -> Result<(), Stop> {
        let mut is_first = true;
        let fixed = &block.crowded[place].leaves[leaf];
        self.sparse.fill(fixed, from_ref(block.sparse), &mut |_, part| {
            self.store.add(place, leaf, std::mem::take(&mut is_first), block.cells, part);
        })?;
        if is_first {
            self.store.zero(place, leaf);
        }
        Ok(())
    }

    /// The terms with one leaf of the sparse fan.
    fn multiply(&mut self, block: Block, leaf: usize) -> Result<u128, Stop> {
        let (fixed, mut value) = (&block.sparse.leaves[leaf], 0);
        self.crowded.fill(fixed, block.crowded, &mut |place, part| {
            let products = self.store.multiply(place, leaf, block.cells, part);
            for (product, other) in products.into_iter().zip(&block.crowded[place].leaves) {
                value += product * u128::from(fixed.choice.weight_with(other.choice));
            }
        })?;
        Ok(value)
    }
}
