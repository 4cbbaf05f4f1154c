//! The units of a count by search: every way to place the first few queens.
//!
//! Each queen goes in the free row with the fewest open squares, the topmost of equals, and from
//! left to right. Ledgers depend on that order, so it is kept apart from the search and its tuning.

use crate::Result;
use crate::board::FreeBoard;
use crate::error::Limit;
use crate::search::{Cell, Random};

/// The most units of a count by search.
pub(super) const MAX_PREFIXES: usize = 1 << 18;

/// Only a ledger's header can ask for more.
const UNITS: Limit =
    Limit { what: "the number of units", most: MAX_PREFIXES as u64, advice: "start a new ledger" };

const PROBES: u32 = 200;

/// The tree of a board's prefixes.
pub(crate) struct Tree<'a> {
    board: &'a FreeBoard,
}

/// The rows that have no queen yet, each with its open columns.
pub(crate) type Rows = Vec<(usize, u64)>;

impl<'a> Tree<'a> {
    pub fn new(board: &'a FreeBoard) -> Self {
        Self { board }
    }

    /// The prefixes of this many queens, or of fewer where they fill the board.
    pub fn prefixes(&self, depth: u32) -> Result<Vec<Vec<Cell>>> {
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

    /// About how many nodes there are, from random walks (Knuth's estimate).
    pub fn estimated_nodes(&self) -> f64 {
        let (root, mut random, mut nodes) = (self.root(), Random::new(0), 0.0);
        for _ in 0..PROBES {
            let (mut rows, mut weight) = (root.clone(), 1.0 / f64::from(PROBES));
            while !rows.is_empty() {
                let cells = Self::branches(&rows);
                let Some(&cell) = cells.get(random.below(cells.len())) else { break };
                weight *= cells.len() as f64;
                nodes += weight;
                rows = self.place(&rows, cell);
            }
        }
        nodes
    }

    /// Stops soon after there are too many.
    fn visit(&self, rows: &Rows, depth: u32, prefix: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
        if depth == 0 || rows.is_empty() {
            return found.push(prefix.clone());
        }
        for cell in Self::branches(rows) {
            if found.len() <= MAX_PREFIXES {
                prefix.push(cell);
                self.visit(&self.place(rows, cell), depth - 1, prefix, found);
                prefix.pop();
            }
        }
    }

    /// What queens on these cells leave.
    pub fn after(&self, prefix: &[Cell]) -> Rows {
        prefix.iter().fold(self.root(), |rows, &cell| self.place(&rows, cell))
    }

    fn root(&self) -> Rows {
        let size = self.board.rows.len();
        let open = |row| {
            (0..size).map(|column| u64::from(self.board.is_open(row, column)) << column).sum()
        };
        (0..size).map(|row| (row, open(row))).collect()
    }

    /// The open cells of the row that is filled next.
    pub fn branches(rows: &Rows) -> Vec<Cell> {
        let next = rows.iter().min_by_key(|(_, open)| open.count_ones());
        let cells = |&(row, open): &(usize, u64)| {
            (0..64)
                .filter(|column| open >> column & 1 == 1)
                .map(|column| Cell { row, column })
                .collect()
        };
        next.map_or_else(Vec::new, cells)
    }

    /// What a queen on this cell leaves.
    pub fn place(&self, rows: &Rows, cell: Cell) -> Rows {
        let queen = self.board.square(cell.row, cell.column);
        let bit = |column| self.board.columns.binary_search(&column).map_or(0, |index| 1 << index);
        let strike = |&(row, open): &(usize, u64)| {
            let apart = self.board.rows[row].abs_diff(queen.row);
            let diagonals = bit(queen.column + apart) | bit(queen.column.wrapping_sub(apart));
            (row, open & !(1 << cell.column | diagonals))
        };
        rows.iter().filter(|(row, _)| *row != cell.row).map(strike).collect()
    }
}
