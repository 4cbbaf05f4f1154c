//! Builds the tree from a trace's events, in bounded memory however long the search runs.

use crate::error::Limit;
use crate::{Error, Event, Result, Square, Trace};

/// The choices that a backtracking search has made, as a tree that can be drawn.
///
/// It is whole up to [`Self::MAX_NODES`] placements. Past that it keeps the levels that fit in 100, and
/// the way to the latest queen with what was tried beside it. Each subtree that is left out is
/// folded into its root, which keeps its numbers of placements and solutions.
///
/// ```
/// use ferz::{By, Puzzle, SearchTree, Trace};
///
/// let trace = Trace::new(&Puzzle::new(4)?, By::Columns)?.with_all(false);
/// let mut tree = SearchTree::new(&trace)?;
/// trace.for_each(|event| tree.follow(&event));
/// assert_eq!(tree.dot().matches(" -> ").count(), 8);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchTree {
    pub(super) size: u32,
    /// The root, which is the board before any placement, then the rest in the order of the search.
    nodes: Vec<Node>,
    /// Where the root and the queens that now stand are in `nodes`.
    path: Vec<usize>,
    /// A node this deep or deeper is folded once the search leaves it.
    fold_depth: usize,
    /// The most placements to keep.
    room: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// `None` for the root.
    pub square: Option<Square>,
    pub depth: usize,
    /// The placements beneath it, and the solutions at or beneath it. While it is on the path, they
    /// leave out those of its child that is on the path too.
    pub placements: u64,
    pub solutions: u64,
    is_dead_end: bool,
}

/// How a node is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Plain,
    DeadEnd,
    Solution,
    Folded,
}

/// A node with its place in the tree.
pub(super) struct Branch {
    pub node: Node,
    pub parent: Option<usize>,
    pub kind: Kind,
}

impl SearchTree {
    /// The most placements in a tree that is not folded.
    pub const MAX_NODES: usize = 300;

    /// A folded tree is nearly all leaves, so fewer nodes make it as wide.
    const MAX_FOLDED_NODES: usize = 100;

    const FREE_ROWS: Limit = Limit {
        what: "the number of free rows in a search tree",
        most: 100,
        advice: "trace a smaller board",
    };

    /// An empty tree for a trace that is about to start. A [local](crate::Method::is_local) method
    /// has no tree, and a puzzle may have at most 100 free rows.
    pub fn new(trace: &Trace) -> Result<Self> {
        let method = trace.method();
        if method.is_local() {
            return Err(Error::invalid(format!(
                "{method} never goes back, so it has no search tree; use backtracking, \
                 forward-checking or fewest-squares"
            )));
        }
        let (size, fold_depth) = (trace.puzzle().size(), trace.board.lines.len());
        Self::FREE_ROWS.admit(fold_depth as u64)?;
        Ok(Self {
            size,
            nodes: vec![Node::default()],
            path: vec![0],
            fold_depth,
            room: Self::MAX_NODES,
        })
    }

    /// Takes in the trace's next event.
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Place(square) => self.enter(square),
            Event::Move { to, .. } => {
                self.leave();
                self.enter(to);
            }
            Event::Remove(_) => self.leave(),
            Event::DeadEnd(_) => self.latest().is_dead_end = true,
            Event::Solution(_) => self.latest().solutions += 1,
            _ => {}
        }
    }

    /// Every node, each before its children, with its whole numbers.
    pub(super) fn branches(&self) -> Vec<Branch> {
        let mut nodes = self.nodes.clone();
        self.path.windows(2).rev().for_each(|pair| add_to_parent(&mut nodes, pair[0], pair[1]));
        let mut ancestors = Vec::new();
        let branch = |(index, &node): (usize, &Node)| {
            ancestors.truncate(node.depth);
            let parent = ancestors.last().copied();
            ancestors.push(index);
            let kind = match nodes.get(index + 1) {
                Some(next) if next.depth > node.depth => Kind::Plain,
                _ if node.placements > 0 => Kind::Folded,
                _ if node.solutions > 0 => Kind::Solution,
                _ if node.is_dead_end => Kind::DeadEnd,
                _ => Kind::Plain,
            };
            Branch { node, parent, kind }
        };
        nodes.iter().enumerate().map(branch).collect()
    }

    fn latest(&mut self) -> &mut Node {
        &mut self.nodes[self.path[self.path.len() - 1]]
    }

    fn enter(&mut self, square: Square) {
        let node = Node { square: Some(square), depth: self.path.len(), ..Node::default() };
        self.path.push(self.nodes.len());
        self.nodes.push(node);
        while self.nodes.len() > self.room + 1 && self.fold_depth > 1 {
            self.room = Self::MAX_FOLDED_NODES;
            self.fold_a_level();
        }
    }

    fn leave(&mut self) {
        let [.., parent, child] = self.path[..] else { return };
        add_to_parent(&mut self.nodes, parent, child);
        self.path.pop();
        if self.path.len() >= self.fold_depth {
            self.nodes.truncate(child + 1);
        }
    }

    fn fold_a_level(&mut self) {
        self.fold_depth -= 1;
        let old_path = std::mem::take(&mut self.path);
        for (index, node) in std::mem::take(&mut self.nodes).into_iter().enumerate() {
            // The path takes the last child at each level, so all that follows a node on it is
            // beneath that node.
            let is_beside_path = node.depth <= self.path.len();
            if old_path.get(node.depth) == Some(&index) {
                self.path.push(self.nodes.len());
            }
            if node.depth <= self.fold_depth || is_beside_path {
                self.nodes.push(node);
            }
        }
    }
}

fn add_to_parent(nodes: &mut [Node], parent: usize, child: usize) {
    nodes[parent].placements += nodes[child].placements + 1;
    nodes[parent].solutions += nodes[child].solutions;
}

impl Node {
    pub fn name(&self, size: u32, root: &str) -> String {
        self.square.map_or(root.into(), |square| square.chess_name(size))
    }
}
