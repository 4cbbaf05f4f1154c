//! Grows a tree from a pile, by splitting it on one diagonal after another.
//!
//! ```text
//!                          the pile
//!        a queen on d  ╱              ╲  the rest
//!        pin d: sift the streamed      the same streamed placements
//!           ╱        ╲                     ╱        ╲
//!        pin e      leaf                pin f        …
//! ```
//!
//! The first branch takes a whole number of leaves, and leaves the few over to the second. So every
//! leaf but the last is full. Which diagonal is pinned changes only the time, and never a count.

use super::leaves::Leaves;
use super::pile::Pile;
use crate::Stop;
use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::{Geometry, diagonals_of, signature};
use crate::error::Poll;
use crate::simd::{Simd, enabled};

/// How many signatures stand for the streamed side at the root.
const STAND_INS: usize = 4096;

/// How many signatures of each side a pin is chosen by.
const SAMPLE: usize = 128;

/// For each bit of a signature, the share of some placements that have it.
type Shares = [f32; 32];

pub(super) struct Tree<S: Simd> {
    simd: S,
    pub geometry: Geometry,
    /// Each comes before all that is below it.
    pub nodes: Vec<Node>,
    pub leaves: Leaves<S>,
    /// How many of the stand-ins reach a leaf, added up over the leaves.
    reached: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// How many pins lie above it.
    pub depth: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// All that is below has a queen on one diagonal: a bit among the rising or the falling ones.
    Pin {
        diagonal: [u32; 2],
        is_last: bool,
    },
    Leaf(usize),
}

impl<S: Simd> Tree<S> {
    pub fn new(simd: S, geometry: Geometry) -> Self {
        Self { simd, geometry, nodes: Vec::new(), leaves: Leaves::new(geometry), reached: 0 }
    }

    /// Replaces the tree with one of all the pile, which it leaves empty.
    pub fn grow(&mut self, pile: &mut Pile, poll: Poll) -> Result<(), Stop> {
        self.nodes.clear();
        self.leaves.clear_for(pile.len());
        self.reached = 0;
        if pile.len() == 0 {
            return Ok(());
        }
        // A tree serves many streamed quarters. Together they crowd the diagonals much as it does.
        let [rising, falling, _] = pile.above(0);
        let places = (0..STAND_INS as u64).map(|at| at * pile.len() as u64 / STAND_INS as u64);
        let stand_in = |at| signature(self.geometry, [rising[at as usize], falling[at as usize]]);
        let stand_ins: Vec<_> = places.map(stand_in).collect();
        self.branch(pile, 0, 0, &stand_ins, poll)
    }

    /// About what share of the streamed placements reach a leaf.
    pub fn share_swept(&self) -> f64 {
        (self.reached + 1) as f64 / (self.leaves.len() * STAND_INS + 1) as f64
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.nodes) + self.leaves.bytes()
    }

    /// Takes the placements above `floor`. The pins over them leave these `stand_ins`.
    fn branch(
        &mut self,
        pile: &mut Pile,
        floor: usize,
        depth: usize,
        stand_ins: &[u32],
        poll: Poll,
    ) -> Result<(), Stop> {
        let (simd, leaf) = (self.simd, Leaves::<S>::LEN);
        let streamed = (pile.len() - floor > leaf)
            .then(|| enabled!(simd, shares(stand_ins.len(), |at| stand_ins[at])));
        while pile.len() > floor {
            poll()?;
            if let Some((pin, len)) = streamed.and_then(|it| self.split(pile, floor, &it)) {
                let diagonal = diagonals_of(self.geometry, pin);
                self.nodes.push(Node { depth, kind: Kind::Pin { diagonal, is_last: len == leaf } });
                self.branch(pile, pile.len() - len, depth + 1, &without(stand_ins, pin), poll)?;
            } else {
                let floor = floor.max(pile.len().saturating_sub(leaf));
                self.nodes.push(Node { depth, kind: Kind::Leaf(self.leaves.len()) });
                self.leaves.push(simd, pile.above(floor));
                self.reached += stand_ins.len() as u64;
                pile.truncate(floor);
            }
        }
        Ok(())
    }

    /// Moves whole leaves that share a diagonal to the top, if it can. Returns the signature of that
    /// diagonal, and the number of placements.
    fn split(&self, pile: &mut Pile, floor: usize, streamed: &Shares) -> Option<(u32, usize)> {
        let (simd, geometry, leaf) = (self.simd, self.geometry, Leaves::<S>::LEN);
        let [rising, falling, _] = pile.above(floor);
        if rising.len() <= leaf {
            return None;
        }
        let pin = enabled!(simd, {
            let packed = shares(rising.len(), |at| signature(geometry, [rising[at], falling[at]]));
            best_pin(&packed, streamed, leaf as f32 / rising.len() as f32)
        })?;
        let moved = enabled!(simd, pile.split(simd, floor, diagonals_of(geometry, pin)));
        (moved >= leaf).then_some((pin, moved - moved % leaf))
    }
}

/// The signatures that lack a bit. A branch for each would be guessed wrong half the time.
fn without(signatures: &[u32], pin: u32) -> Vec<u32> {
    let (mut left, mut len) = (signatures.to_vec(), 0);
    for &signature in signatures {
        left[len] = signature;
        len += usize::from(signature & pin == 0);
    }
    left.truncate(len);
    left
}

/// From an even sample of `len` placements.
#[inline(always)]
fn shares(len: usize, signature: impl Fn(usize) -> u32) -> Shares {
    let sample = (0..len).step_by(len.div_ceil(SAMPLE).max(1));
    let (mut counts, taken) = ([0_u32; 32], sample.len().max(1) as f32);
    for signature in sample.map(signature) {
        // Without this the compiler makes vectors across the outer loop.
        let signature = std::hint::black_box(signature);
        for (bit, count) in counts.iter_mut().enumerate() {
            *count += u32::from(signature & 1 << bit != 0);
        }
    }
    counts.map(|count| count as f32 / taken)
}

/// The diagonal that strikes out the most pairs for the depth of tree that it uses up. No stand-in
/// has one that is pinned already, so there are 32 pins at most.
#[inline(always)]
fn best_pin(packed: &Shares, streamed: &Shares, leaf_share: f32) -> Option<u32> {
    let mut gains = [0.0; 32];
    for ((gain, &packed), &streamed) in gains.iter_mut().zip(packed).zip(streamed) {
        // Close to -ln(1 - struck), over the entropy of the split.
        let (struck, variance) = (packed * streamed, packed * (1.0 - packed));
        let worth = struck / (1.0 - struck / 2.0) / ((variance * variance.sqrt()).sqrt() + 0.005);
        let is_useful = (packed >= leaf_share.max(0.05)) & (streamed >= 0.1);
        *gain = if is_useful { worth } else { 0.0 };
    }
    // Floats that are not negative are in the order of their bits.
    let (gain, bit) = gains.iter().zip(0..32).map(|(gain, bit)| (gain.to_bits(), bit)).max()?;
    (gain > 0).then_some(1 << bit)
}
