//! The units of a count by search: every way to place the first few queens.
//!
//! Each solution starts with just one such *prefix*, so their counts add up to the answer. Each
//! queen goes in the free row with the fewest open squares, the topmost of equals, and from left to
//! right. Ledgers depend on that order, so it is kept apart from the search and its tuning.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::Result;
use crate::board::FreeBoard;
use crate::error::Limit;

/// The most units of a count by search.
pub(super) const MAX_PREFIXES: usize = 1 << 18;

/// Only a ledger's header can ask for more.
const UNITS: Limit =
    Limit { what: "the number of units", most: MAX_PREFIXES as u64, advice: "start a new ledger" };

const PROBES: u32 = 200;

/// Where a free row meets a free column, each by its index among the free ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FreeSquare {
    pub row: usize,
    pub column: usize,
}

/// The tree of a board's prefixes.
pub(crate) struct PrefixTree<'a> {
    board: &'a FreeBoard,
}

/// The rows that have no queen yet, each with its open columns.
pub(crate) type OpenRows = Vec<(usize, u64)>;

impl<'a> PrefixTree<'a> {
    pub fn new(board: &'a FreeBoard) -> Self {
        Self { board }
    }

    /// The prefixes of this many queens, or of fewer where they fill the board.
    pub fn prefixes(&self, depth: u32) -> Result<Vec<Vec<FreeSquare>>> {
        let mut found = Vec::new();
        self.visit(&self.root(), depth, &mut Vec::new(), &mut found);
        UNITS.admit(found.len() as u64)?;
        Ok(found)
    }

    /// The least depth with this many prefixes, as far as [`MAX_PREFIXES`] allows.
    pub fn depth_for(&self, wanted: usize) -> u32 {
        let deepest = self.board.rows.len() as u32;
        for depth in 0..deepest {
            match self.prefixes(depth) {
                Ok(prefixes) if prefixes.is_empty() || prefixes.len() >= wanted => return depth,
                Ok(_) => {}
                Err(_) => return depth - 1,
            }
        }
        deepest
    }

    /// About how many nodes there are, from random descents (Knuth's estimate).
    pub fn estimated_nodes(&self) -> f64 {
        let (root, mut random, mut nodes) = (self.root(), SplitMix64::seed_from_u64(0), 0.0);
        for _ in 0..PROBES {
            let (mut rows, mut weight) = (root.clone(), 1.0 / f64::from(PROBES));
            while !rows.is_empty() {
                let squares = Self::branches(&rows);
                let drawn = (u128::from(random.next_u64()) * squares.len() as u128) >> 64;
                let Some(&square) = squares.get(drawn as usize) else { break };
                weight *= squares.len() as f64;
                nodes += weight;
                rows = self.place(&rows, square);
            }
        }
        nodes
    }

    /// Stops soon after there are too many.
    fn visit(
        &self,
        rows: &OpenRows,
        depth: u32,
        prefix: &mut Vec<FreeSquare>,
        found: &mut Vec<Vec<FreeSquare>>,
    ) {
        if depth == 0 || rows.is_empty() {
            return found.push(prefix.clone());
        }
        for square in Self::branches(rows) {
            if found.len() <= MAX_PREFIXES {
                prefix.push(square);
                self.visit(&self.place(rows, square), depth - 1, prefix, found);
                prefix.pop();
            }
        }
    }

    /// What queens on these squares leave.
    pub fn after(&self, prefix: &[FreeSquare]) -> OpenRows {
        prefix.iter().fold(self.root(), |rows, &square| self.place(&rows, square))
    }

    fn root(&self) -> OpenRows {
        let size = self.board.rows.len();
        let open = |row| {
            (0..size).map(|column| u64::from(self.board.is_open(row, column)) << column).sum()
        };
        (0..size).map(|row| (row, open(row))).collect()
    }

    /// The open squares of the row that is filled next.
    pub fn branches(rows: &OpenRows) -> Vec<FreeSquare> {
        let next = rows.iter().min_by_key(|(_, open)| open.count_ones());
        let squares = |&(row, open): &(usize, u64)| {
            (0..64)
                .filter(|column| open >> column & 1 == 1)
                .map(|column| FreeSquare { row, column })
                .collect()
        };
        next.map_or_else(Vec::new, squares)
    }

    /// What a queen on this square leaves.
    pub fn place(&self, rows: &OpenRows, square: FreeSquare) -> OpenRows {
        let queen = self.board.square(square.row, square.column);
        let bit = |column| self.board.columns.binary_search(&column).map_or(0, |index| 1 << index);
        let strike = |&(row, open): &(usize, u64)| {
            let apart = self.board.rows[row].abs_diff(queen.row);
            let diagonals = bit(queen.column + apart) | bit(queen.column.wrapping_sub(apart));
            (row, open & !(1 << square.column | diagonals))
        };
        rows.iter().filter(|(row, _)| *row != square.row).map(strike).collect()
    }
}
