//! A puzzle seen as lines that each need a queen, so that no method cares about rows or columns.

use super::queens::Queens;
use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::{By, Line, Puzzle, Result, Solution, Square};

/// A square is named by its `line`, and how far `along` that it lies.
#[derive(Debug)]
pub(super) struct FreeLines {
    pub puzzle: Puzzle,
    by: By,
    /// The given queens, unless they conflict.
    pub given: Option<Queens>,
    /// The lines with no given queen, in order.
    pub lines: Vec<u32>,
    /// The same for the lines that cross them.
    across: Vec<u32>,
}

impl FreeLines {
    /// The limit is on the number of free lines.
    pub fn new(puzzle: &Puzzle, by: By, limit: Limit) -> Result<Self> {
        let free = FreeBoard::new(Classic::new(puzzle, "a trace")?, limit)?;
        let given = free.is_some().then(|| Queens::new(puzzle.size(), puzzle.queens()));
        let (rows, columns) = free.map(|it| (it.rows, it.columns)).unwrap_or_default();
        let (lines, across) = if by == By::Rows { (rows, columns) } else { (columns, rows) };
        Ok(Self { puzzle: puzzle.clone(), by, given, lines, across })
    }

    pub fn size(&self) -> u32 {
        self.puzzle.size()
    }

    pub fn line(&self, line: u32) -> Line {
        if self.by == By::Rows { Line::Row(line) } else { Line::Column(line) }
    }

    pub fn square(&self, line: u32, along: u32) -> Square {
        if self.by == By::Rows { Square::new(line, along) } else { Square::new(along, line) }
    }

    /// The reverse of [`Self::square`].
    pub fn locate(&self, Square { row, column }: Square) -> (u32, u32) {
        if self.by == By::Rows { (row, column) } else { (column, row) }
    }

    /// The squares of a free line that are neither blocked nor attacked by a given queen.
    pub fn open_squares(&self, line: u32) -> impl Iterator<Item = Square> {
        let (is_empty, given) = (self.puzzle.is_empty(), self.given.as_ref());
        let is_attacked = move |square| given.is_some_and(|it| it.attack(square));
        let squares = self.across.iter().map(move |&along| self.square(line, along));
        squares.filter(move |&it| is_empty || !(self.puzzle.forbids(it) || is_attacked(it)))
    }

    /// For queens that fill the board with no attack.
    pub fn solution(&self, queens: &[Square]) -> Solution {
        let mut columns = vec![0; self.size() as usize];
        queens.iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        Solution::trusted(columns)
    }
}
