//! The choice among the join, fans and a search.
//!
//! The join spends about the same on any board of one size, and a search far less on a crowded one.
//! So random probes size up the search, and the cheaper is taken. Fans take the join's place on the
//! largest boards. A ledger names its route, and would resume under other costs than these, but
//! shards that two releases began then merge only if the later is told the route.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use super::half::Half;
use super::prefix::{MAX_PREFIXES, PrefixTree};
use super::split;
use crate::board::FreeBoard;
use crate::{Error, Puzzle};

/// A way to cut a count into units. Each gives the same answer, but their units differ, so the shards of
/// one count must all take the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Route {
    /// The quarter join, for open boards of middling size, and for a GPU.
    Join,
    /// Fans, for the largest open boards.
    Fans,
    /// A search, for a board that is crowded with given queens or blocks.
    Search,
}

fn unknown(_: &str) -> Error {
    Error::invalid("the routes are join, fans and search")
}

/// A route, with all that a ledger needs to make the same units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "route", rename_all = "lowercase")]
pub(crate) enum Cut {
    /// Tiles of the colour split.
    Join,
    /// Slices of the colour split.
    Fans,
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

/// With fewer rows to fill, the join is quicker than fans.
const FEWEST_FAN_ROWS: usize = 25;

impl Cut {
    /// The cut by this route, or else by the one that looks cheapest. It is the same on every machine,
    /// so that shards agree.
    pub fn choose(board: Option<&FreeBoard>, route: Option<Route>) -> Self {
        let Some(board) = board else { return Self::Search { depth: 0 } };
        let (puzzle, tree) = (board.puzzle(), PrefixTree::new(board));
        let nodes = LazyCell::new(|| tree.estimated_nodes());
        let suits_the_split = || {
            split::SIZES.contains(&puzzle.size())
                && (puzzle.is_empty() || join_cost(board) < *nodes * SEARCH_NODE)
        };
        match route {
            // The smallest boards have nothing to split.
            _ if puzzle.size() < *split::SIZES.start() => {}
            Some(Route::Join) => return Self::Join,
            Some(Route::Fans) => return Self::Fans,
            None if suits_the_split() => {
                return if suits_fans(puzzle) { Self::Fans } else { Self::Join };
            }
            Some(Route::Search) | None => {}
        }
        let wanted = (*nodes / NODES_PER_UNIT).max(ENOUGH_UNITS).min(*nodes / FEWEST_NODES);
        Self::Search { depth: tree.depth_for((wanted as usize).min(MAX_PREFIXES)) }
    }

    pub fn route(self) -> Route {
        match self {
            Self::Join => Route::Join,
            Self::Fans => Route::Fans,
            Self::Search { .. } => Route::Search,
        }
    }
}

/// Whether fans beat the join, as found by timing both. They need long lists of placements.
fn suits_fans(puzzle: &Puzzle) -> bool {
    let (size, given) = (puzzle.size() as usize, puzzle.queens());
    if puzzle.is_empty() {
        // On an even board the join saves half by walks and folding.
        return size >= FEWEST_FAN_ROWS && size != 26;
    }
    // A queen given on an odd row rules out whole slices, but one on an even row leaves fans' tables half used.
    let on_even_rows = given.iter().filter(|queen| queen.row % 2 == 0).count();
    let is_open = puzzle.blocks().len() + size / 2 * puzzle.diagonals().len() <= size;
    // Without symmetry the two largest boards have too many slices, of which most are empty.
    (FEWEST_FAN_ROWS + given.len()..=30).contains(&size)
        && is_open
        && 2 * on_even_rows <= given.len()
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
