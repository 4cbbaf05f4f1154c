//! The search tree in Graphviz's language.

use super::record::{Branch, Kind, SearchTree};
use crate::draw::colour::{Colour, GREEN, LIGHT, PALE_GREEN, PALE_RED, RED};
use crate::trace::words::some;

impl SearchTree {
    /// As a DOT graph, for Graphviz. Nodes are numbered in the order of the search, from the root's 0.
    pub fn dot(&self) -> String {
        let mut text = format!(
            "digraph search {{\n  ordering=out\n  edge [arrowhead=none]\n  node [shape=box, \
             style=\"rounded,filled\", fillcolor=\"{LIGHT}\", fontname=\"sans-serif\"]\n"
        );
        for (index, Branch { node, parent, kind }) in self.branches().into_iter().enumerate() {
            let (note, style) = match kind {
                Kind::Plain => (String::new(), String::new()),
                Kind::DeadEnd => ("\\ndead end".into(), painted(RED, PALE_RED)),
                Kind::Solution => ("\\nsolution".into(), painted(GREEN, PALE_GREEN)),
                Kind::Folded => {
                    let (placements, solutions) = (node.placements, node.solutions);
                    let note = format!("\\n{placements} more\\n{}", some(solutions, "solution"));
                    (note, ", shape=house, style=filled".into())
                }
            };
            text +=
                &format!("  {index} [label=\"{}{note}\"{style}]\n", node.name(self.size, "start"));
            text.extend(parent.map(|parent| format!("  {parent} -> {index}\n")));
        }
        text + "}\n"
    }
}

fn painted(edge: Colour, fill: Colour) -> String {
    format!(", color=\"{edge}\", fillcolor=\"{fill}\"")
}
