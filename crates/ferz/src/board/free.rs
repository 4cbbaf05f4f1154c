//! What is left of a puzzle once its given queens stand.

use super::Classic;
use crate::error::Limit;
use crate::{Diagonal, Puzzle, Result, Solution, Square};

/// The free rows and columns of a puzzle, and the squares still open among them.
///
/// Its cost follows the number of free rows, not the size of the board.
#[derive(Clone, Debug)]
pub(crate) struct FreeBoard {
    puzzle: Puzzle,
    /// The diagonals of the given queens, in order.
    attacked: Vec<Diagonal>,
    /// The rows with no given queen, in order.
    pub rows: Vec<u32>,
    /// The columns with no given queen, in order; there are as many as rows.
    pub columns: Vec<u32>,
}

impl FreeBoard {
    /// `None` when the given queens conflict. The limit is on the number of free rows.
    pub fn new(puzzle: Classic, limit: Limit) -> Result<Option<Self>> {
        let puzzle = puzzle.puzzle();
        if puzzle.conflict().is_some() {
            return Ok(None);
        }
        let (size, queens) = (puzzle.size(), puzzle.queens());
        limit.admit(u64::from(size) - queens.len() as u64)?;
        let free = |line: fn(&Square) -> u32| {
            let mut taken = vec![false; size as usize];
            queens.iter().for_each(|queen| taken[line(queen) as usize] = true);
            // `collect` would double its way to twice the memory.
            let mut free = Vec::with_capacity(size as usize - queens.len());
            free.extend((0..size).filter(|&index| !taken[index as usize]));
            free
        };
        let mut attacked: Vec<_> = queens.iter().flat_map(|queen| queen.diagonals(size)).collect();
        attacked.sort_unstable();
        Ok(Some(Self {
            puzzle: puzzle.clone(),
            attacked,
            rows: free(|queen| queen.row),
            columns: free(|queen| queen.column),
        }))
    }

    #[cfg(test)]
    pub fn unlimited(puzzle: &Puzzle) -> Option<Self> {
        Self::new(Classic::of(puzzle).unwrap(), Limit { what: "", most: u64::MAX, advice: "" })
            .unwrap()
    }

    /// The puzzle that this is the rest of.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the `row`th free row meets the `column`th free column.
    pub fn square(&self, row: usize, column: usize) -> Square {
        Square::new(self.rows[row], self.columns[column])
    }

    /// Whether a queen may stand where the `row`th free row meets the `column`th free column.
    pub fn is_open(&self, row: usize, column: usize) -> bool {
        let square = self.square(row, column);
        let diagonals = square.diagonals(self.puzzle.size());
        !self.puzzle.forbids(square)
            && diagonals.iter().all(|it| self.attacked.binary_search(it).is_err())
    }

    /// The whole solution, from the index of the free column chosen for each free row.
    pub fn solution(&self, choices: impl IntoIterator<Item = usize>) -> Solution {
        let mut columns = vec![0; self.puzzle.size() as usize];
        let chosen = choices.into_iter().enumerate().map(|(row, column)| self.square(row, column));
        for queen in chosen.chain(self.puzzle.queens().iter().copied()) {
            columns[queen.row as usize] = queen.column;
        }
        Solution::trusted(columns)
    }
}
