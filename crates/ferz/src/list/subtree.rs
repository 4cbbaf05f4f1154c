//! Lists the solutions under one prefix.

use std::sync::Arc;

use super::batch::{self, Batch, MAX_ROWS};
use super::frontier::{self, Frontier};
use super::wanted::Wanted;
use crate::Kernel;
use crate::board::FreeBoard;
use crate::search::{Cell, Narrow, Search};

/// The solutions in which the first free rows hold `prefix`.
pub(super) struct Subtree {
    pub prefix: Vec<Cell>,
    /// The column of each row that the puzzle or the prefix settles.
    pub columns: Vec<u32>,
}

impl Subtree {
    /// Whether the rows from `first` on have few enough solutions to sort in a moment.
    pub fn is_small(board: &FreeBoard, position: &Narrow, first: usize) -> bool {
        // Minc's bound on the ways to place rooks has a factor (cells + 1) / 2 for each row. On a
        // small board, diagonals take about a further 3 from each.
        let is_dense = board.puzzle().size() <= frontier::MAX_SIZE;
        let (share, limit) = if is_dense { (6.0, 1e4) } else { (2.0, 1e6) };
        let rows = first..board.rows.len();
        let factor = |row| (position.open_in_row(row).count() + 1) as f64 / share;
        rows.len() <= MAX_ROWS && rows.map(factor).product::<f64>() <= limit
    }
}

pub(super) struct Lister {
    board: Arc<FreeBoard>,
    search: Search<Narrow>,
    frontier: Frontier,
}

impl Lister {
    pub fn new(board: Arc<FreeBoard>, search: Search<Narrow>) -> Self {
        Self { board, search, frontier: Frontier::new(Kernel::fastest()) }
    }

    pub fn list(&mut self, subtree: &Subtree, wanted: &Wanted) -> Batch {
        let is_left = |&column: &usize| subtree.prefix.iter().all(|cell| cell.column != column);
        let left: Vec<_> = (0..self.board.columns.len()).filter(is_left).collect();
        let rows = self.board.rows[subtree.prefix.len()..].to_vec();
        let columns: Vec<_> = left.iter().map(|&column| self.board.columns[column]).collect();
        let keys = if self.board.puzzle().size() <= frontier::MAX_SIZE && !rows.is_empty() {
            let open = self.open_squares(&subtree.prefix);
            self.frontier.keys(&rows, &columns, &open)
        } else {
            self.keys_by_search(&subtree.prefix, &left)
        };
        let mut batch = Batch::new(subtree.columns.clone(), rows, &columns, keys);
        batch.keep(wanted);
        batch
    }

    /// For each row after the prefix, a bit for each column of the whole board that is open.
    fn open_squares(&mut self, prefix: &[Cell]) -> Vec<u32> {
        self.search.assume(prefix);
        let squares = |row| {
            let columns = self.search.position().open_in_row(row);
            columns.map(|it| 1 << self.board.columns[it]).sum::<u32>()
        };
        (prefix.len()..self.board.rows.len()).map(squares).collect()
    }

    fn keys_by_search(&mut self, prefix: &[Cell], left: &[usize]) -> Vec<u64> {
        let mut keys = Vec::new();
        let digit = |&column: &usize| left.partition_point(|&it| it < column);
        let keep =
            |choices: &[usize]| keys.push(batch::key(choices[prefix.len()..].iter().map(digit)));
        self.search.start(prefix);
        self.search.for_each(&|| Ok(()), keep).expect("nothing can stop this search");
        keys
    }
}
