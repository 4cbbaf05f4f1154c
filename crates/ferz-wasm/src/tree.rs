//! The search tree as the page draws it: the path to the latest queen, and what was tried on the way.
//!
//! A finished subtree is folded into its root, so the tree never has more nodes than the board has
//! squares, however long the search runs.

use ferz::trace::Tally;
use ferz::{Event, Square};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Branch {
    square: Square,
    depth: usize,
    step: u64,
    /// While the branch is open, these two hold the search's totals when it was opened.
    placements: u64,
    solutions: u64,
    open: bool,
}

impl Branch {
    fn totalled(&self, tally: Tally) -> Self {
        let placements = tally.placements - self.placements;
        Self { placements, solutions: tally.solutions - self.solutions, ..*self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// In the order of the search.
    branches: Vec<Branch>,
    /// Where the open ones are, from the root down.
    path: Vec<usize>,
}

impl Tree {
    /// Takes in the `step`th event, after which the search's totals are `tally`.
    pub fn follow(&mut self, event: &Event, step: u64, tally: Tally) {
        if matches!(event, Event::Move { .. } | Event::Remove(_)) {
            // A move's own placement belongs to the next branch.
            let mut before = tally;
            before.placements -= u64::from(matches!(event, Event::Move { .. }));
            self.fold(before);
        }
        if let Event::Place(square) | Event::Move { to: square, .. } = *event {
            let Tally { placements, solutions, .. } = tally;
            let depth = self.path.len();
            self.path.push(self.branches.len());
            self.branches.push(Branch { square, depth, step, placements, solutions, open: true });
        }
    }

    pub fn branches(&self, tally: Tally) -> Vec<Branch> {
        self.branches
            .iter()
            .map(|it| if it.open { it.totalled(tally) } else { it.clone() })
            .collect()
    }

    fn fold(&mut self, tally: Tally) {
        if let Some(index) = self.path.pop() {
            self.branches.truncate(index + 1);
            self.branches[index] = Branch { open: false, ..self.branches[index].totalled(tally) };
        }
    }
}
