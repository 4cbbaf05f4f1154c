//! The search tree as a picture: the leaves side by side, and each parent above its children.

use super::record::{Branch, Kind, SearchTree};
use crate::Picture;
use crate::draw::colour::{Colour, DARK, GREEN, GREY, INK, LIGHT, PALE_GREEN, PALE_RED, RED};
use crate::draw::shape::{Shape, classed, fill, label, stroke, text_width};
use crate::trace::words::some;

const MARGIN: u32 = 16;
/// From one level to the next, and between two leaves.
const LEVEL: u32 = 46;
const GAP: u32 = 4;
const NODE_HEIGHT: u32 = 22;
const FONT: u32 = 12;
/// The room beneath the deepest node for its sign and numbers, and then for each line of the key.
const FOOT: u32 = 80;
const KEY_LINE: u32 = 18;

/// The words of a tree's picture, for [another language](SearchTree::picture_in).
#[derive(Clone, Copy, Debug)]
pub struct TreeWords<'a> {
    /// The picture's title.
    pub title: &'a str,
    /// The name of the root.
    pub root: &'a str,
    /// The lines of the key. The last is about triangles, and is left out where there is none.
    pub key: [&'a str; 3],
}

impl SearchTree {
    /// As a picture, with a key.
    pub fn picture(&self) -> Picture {
        let placements = some(self.branches()[0].node.placements, "placement");
        let key = [
            &format!("{placements}, from left to right."),
            "A cross is a dead end, and a tick a solution.",
            "A triangle is a subtree, over its number of placements and, in green, of solutions.",
        ];
        let title = format!("The search tree of a board of size {}", self.size);
        self.picture_in(TreeWords { title: &title, root: "start", key })
    }

    /// The same, in these words.
    pub fn picture_in(&self, TreeWords { title, root, key }: TreeWords) -> Picture {
        let branches = self.branches();
        let names: Vec<_> = branches.iter().map(|it| it.node.name(self.size, root)).collect();
        let (middles, tree_width) = Self::lay_out(&branches, &names);
        let key = &key[..if branches.iter().any(|it| it.kind == Kind::Folded) { 3 } else { 2 }];
        let key_width = key.iter().map(|line| text_width(line, FONT)).max().unwrap_or(0);
        let width = tree_width.max(key_width) + 2 * MARGIN;
        let at = |index: usize| {
            let top = MARGIN + branches[index].node.depth as u32 * LEVEL;
            ((width - tree_width) / 2 + middles[index], top)
        };
        let edges = (0..branches.len()).filter_map(|index| {
            let ((x, y), (parent_x, parent_y)) = (at(index), at(branches[index].parent?));
            let bend = (parent_y + NODE_HEIGHT + y) / 2;
            Some(format!("M{parent_x} {}V{bend}H{x}V{y}", parent_y + NODE_HEIGHT))
        });
        let mut shapes = vec![stroke(edges, DARK, 1.5)];
        shapes.extend((0..branches.len()).map(|it| Self::node(&branches[it], &names[it], at(it))));
        let mut height = (0..branches.len()).map(|index| at(index).1).max().unwrap_or(0) + FOOT;
        for line in key {
            shapes.push(label(width / 2, height + KEY_LINE / 2, line, FONT, GREY));
            height += KEY_LINE;
        }
        Picture::new(width, height + MARGIN, title.into(), shapes)
    }

    /// How far from the left the middle of each node is, and the width of them all.
    fn lay_out(branches: &[Branch], names: &[String]) -> (Vec<u32>, u32) {
        // The middles of each node's first and last child, or twice its own if it is a leaf.
        let mut spans = vec![(u32::MAX, 0); branches.len()];
        let mut width = 0;
        for (index, branch) in branches.iter().enumerate() {
            if branches.get(index + 1).is_none_or(|next| next.parent != Some(index)) {
                let count = text_width(&branch.node.placements.to_string(), FONT);
                let room = Self::node_width(&names[index]).max(count) + GAP;
                spans[index] = (width + room / 2, width + room / 2);
                width += room;
            }
        }
        let middle = |(first, last): (u32, u32)| (first + last) / 2;
        for (index, branch) in branches.iter().enumerate().rev() {
            if let Some(parent) = branch.parent {
                let (own, (first, last)) = (middle(spans[index]), spans[parent]);
                spans[parent] = (first.min(own), last.max(own));
            }
        }
        (spans.into_iter().map(middle).collect(), width)
    }

    fn node_width(name: &str) -> u32 {
        (text_width(name, FONT) + 10).next_multiple_of(2)
    }

    fn node(branch: &Branch, name: &str, (x, y): (u32, u32)) -> Shape {
        let (edge, paper) = match branch.kind {
            _ if branch.node.solutions > 0 => (GREEN, PALE_GREEN),
            Kind::DeadEnd => (RED, PALE_RED),
            _ => (DARK, LIGHT),
        };
        let (half, below) = (Self::node_width(name) / 2, y + NODE_HEIGHT);
        let outline = || [format!("M{} {y}H{}V{below}H{0}z", x - half, x + half)];
        let name = label(x, y + NODE_HEIGHT / 2, name, FONT, INK);
        let sign = match branch.kind {
            Kind::Plain => vec![],
            Kind::DeadEnd => {
                vec![stroke([format!("M{} {}l8 8m0-8l-8 8", x - 4, below + 6)], RED, 2.0)]
            }
            Kind::Solution => {
                vec![stroke([format!("M{} {}l4 4l8-9", x - 6, below + 11)], GREEN, 2.5)]
            }
            Kind::Folded => folded(branch, x, below, edge),
        };
        let shapes = [fill(outline(), paper), stroke(outline(), edge, 1.0), name];
        classed("node", shapes.into_iter().chain(sign))
    }
}

/// A triangle, and beneath it the placements and any solutions that it stands for.
fn folded(Branch { node, .. }: &Branch, x: u32, y: u32, colour: Colour) -> Vec<Shape> {
    let triangle = fill([format!("M{x} {y}l10 15h-20z")], colour);
    let mut shapes = vec![triangle, label(x, y + 25, node.placements, FONT, GREY)];
    shapes.extend((node.solutions > 0).then(|| label(x, y + 39, node.solutions, FONT, GREEN)));
    shapes
}
