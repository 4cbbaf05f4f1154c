//! Fills the first free rows in lexicographic order, and so cuts the list into subtrees.
//!
//! It enters a prefix only when the exact search can complete it. Plain backtracking would spend
//! nearly all its time on large or blocked boards under prefixes that lead nowhere.

use std::sync::Arc;

use super::subtree::{Lister, Subtree};
use super::wanted::Wanted;
use crate::Stop;
use crate::board::FreeBoard;
use crate::search::{self, Cell, Narrow, Random, Search};
use crate::threads::Control;

#[derive(Clone)]
pub(super) struct Walk {
    board: Arc<FreeBoard>,
    search: Search<Narrow>,
    /// The prefixes to visit, the next one last: at most 64 for each row.
    ahead: Vec<Vec<Cell>>,
    /// The last solution that was found, which vouches for each of its own prefixes.
    witness: Vec<Cell>,
    /// The given queens and those of the prefix last visited, as the column of each row.
    columns: Vec<u32>,
}

impl Walk {
    pub fn new(board: Arc<FreeBoard>) -> Self {
        let search = Search::new(Narrow::new(&board), Random::new(0));
        let mut columns = vec![0; board.puzzle().size() as usize];
        for queen in board.puzzle().queens() {
            columns[queen.row as usize] = queen.column;
        }
        Self { board, search, ahead: vec![Vec::new()], witness: Vec::new(), columns }
    }

    /// What lists the subtrees of this walk. Each thread needs its own.
    pub fn lister(&self) -> Lister {
        Lister::new(Arc::clone(&self.board), self.search.clone())
    }

    /// The next subtree. A walk that is stopped keeps its place.
    pub fn next(&mut self, wanted: &Wanted, control: Control) -> Result<Option<Subtree>, Stop> {
        while let Some(prefix) = self.ahead.pop() {
            if !self.enter(&prefix, wanted) {
                continue;
            }
            if Subtree::is_small(&self.board, self.search.position(), prefix.len()) {
                return Ok(Some(Subtree { prefix, columns: self.columns.clone() }));
            }
            let row = prefix.len();
            let open: Vec<_> = self.search.position().open_in_row(row).collect();
            if self
                .can_complete(&prefix, control)
                .inspect_err(|_| self.ahead.push(prefix.clone()))?
            {
                let longer = |column| [&prefix[..], &[Cell { row, column }]].concat();
                self.ahead.extend(open.into_iter().rev().map(longer));
            }
        }
        Ok(None)
    }

    /// Places a prefix, unless none of its solutions is wanted.
    fn enter(&mut self, prefix: &[Cell], wanted: &Wanted) -> bool {
        for queen in prefix.iter().map(|cell| self.board.square(cell.row, cell.column)) {
            self.columns[queen.row as usize] = queen.column;
        }
        let size = self.board.puzzle().size();
        let settled = self.board.rows.get(prefix.len()).map_or(size, |&row| row);
        wanted.may_want(&self.columns[..settled as usize], size) && self.search.assume(prefix)
    }

    fn can_complete(&mut self, prefix: &[Cell], control: Control) -> Result<bool, Stop> {
        if self.witness.is_empty() || !self.witness.starts_with(prefix) {
            let Some(choices) = search::find(&mut self.search, prefix, control)? else {
                return Ok(false);
            };
            self.witness = Cell::in_first_rows(&choices);
        }
        Ok(true)
    }
}
