//! The choice between the join and a search.
//!
//! The join spends about the same on any board of one size, and a search far less on a crowded one.
//! So random probes size up the search, and the cheaper is taken. A ledger names its route, and
//! would resume under other costs than these, but shards that two releases began might then not
//! merge.

use serde::{Deserialize, Serialize};

use super::half::Half;
use super::prefix::{MAX_PREFIXES, PrefixTree};
use super::split;
use crate::board::FreeBoard;

/// How a count is cut into units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "route", rename_all = "lowercase")]
pub(crate) enum Route {
    /// Tiles of the colour split.
    Join,
    /// A search from each way to place `depth` queens.
    Search { depth: u32 },
}

// Rough costs in nanoseconds. Only their ratios matter.
const SEARCH_NODE: f64 = 30.0;
const SKIPPED_STEP: f64 = 300.0;
const STEP: f64 = 20_000.0;
const TABLE_CELL: f64 = 1.0;

/// A search is cut into units of about this many nodes, a few seconds' worth.
const NODES_PER_UNIT: f64 = 1e8;

/// A shorter search is still cut into this many units, for threads and progress.
const ENOUGH_UNITS: f64 = 500.0;

/// No unit is cut below this many nodes.
const FEWEST_NODES: f64 = 1e4;

impl Route {
    /// The route that looks cheapest. It is the same on every machine, so that shards agree.
    pub fn choose(board: Option<&FreeBoard>) -> Self {
        let Some(board) = board else { return Self::Search { depth: 0 } };
        let joinable = split::SIZES.contains(&board.puzzle().size());
        if joinable && board.puzzle().is_empty() {
            return Self::Join;
        }
        let tree = PrefixTree::new(board);
        let nodes = tree.estimated_nodes();
        if joinable && join_cost(board) < nodes * SEARCH_NODE {
            return Self::Join;
        }
        let wanted = (nodes / NODES_PER_UNIT).max(ENOUGH_UNITS).min(nodes / FEWEST_NODES);
        Self::Search { depth: tree.depth_for((wanted as usize).min(MAX_PREFIXES)) }
    }
}

/// What the join spends whatever it finds. Beside a search, the pairs that it tests are free.
fn join_cost(board: &FreeBoard) -> f64 {
    let halves = Half::both(board.puzzle().size());
    // A given queen fixes the colour of its row and of its column.
    let left = board.puzzle().queens().iter().fold(1.0, |share, _| share / 2.0);
    let cost = |black: u32| {
        let [evens, odds] = halves.map(|half| half.sets(black).count() as f64);
        let steps = evens * odds;
        steps * (SKIPPED_STEP + left * (STEP + left * steps * TABLE_CELL))
    };
    (0..=halves[1].len).map(cost).sum()
}
