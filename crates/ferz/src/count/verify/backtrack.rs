//! Visits every placement of a tree, or estimates how many there are.

use crate::Stop;
use crate::error::Poll;
use crate::search::Random;

/// How many placements are visited between two polls.
const NODES_PER_POLL: u64 = 1 << 14;

/// Placements that grow by a queen at a time.
pub(super) trait Backtrack {
    type Node;

    /// The ways to add the next queen, or `None` when every row has one.
    fn children(&self, node: &Self::Node) -> Option<impl Iterator<Item = Self::Node>>;

    /// Knuth's estimate of the nodes from this one down, by one random descent.
    fn probe(&self, node: Self::Node, random: &mut Random) -> f64 {
        let mut children: Vec<_> = self.children(&node).into_iter().flatten().collect();
        match children.len() {
            0 => 1.0,
            width => {
                1.0 + width as f64 * self.probe(children.swap_remove(random.below(width)), random)
            }
        }
    }
}

/// Visits placements, and counts them.
pub(super) struct Visitor<'a> {
    pub poll: Poll<'a>,
    pub nodes: u64,
}

impl<'a> Visitor<'a> {
    pub fn new(poll: Poll<'a>) -> Self {
        Self { poll, nodes: 0 }
    }

    /// Hands `found` every way to finish this placement.
    pub fn visit<T: Backtrack>(
        &mut self,
        tree: &T,
        node: &T::Node,
        found: &mut impl FnMut(&T::Node),
    ) -> Result<(), Stop> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            (self.poll)()?;
        }
        let Some(mut children) = tree.children(node) else {
            found(node);
            return Ok(());
        };
        children.try_for_each(|child| self.visit(tree, &child, found))
    }
}
