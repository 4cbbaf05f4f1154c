//! A stack of queens that can say at once which of them attacks a square.

use crate::{Line, Square};

const NOBODY: u32 = u32::MAX;

/// Queens that do not attack each other, so that each line holds one at most.
#[derive(Clone, Debug)]
pub(super) struct Queens {
    size: usize,
    stack: Vec<Square>,
    /// For each row, column, rising and falling diagonal: the place in `stack` of its queen.
    holders: Vec<u32>,
}

impl Queens {
    pub fn new(size: u32, first: &[Square]) -> Self {
        let size = size as usize;
        let mut queens = Self { size, stack: Vec::new(), holders: vec![NOBODY; 6 * size] };
        first.iter().for_each(|&queen| queens.push(queen));
        queens
    }

    pub fn as_slice(&self) -> &[Square] {
        &self.stack
    }

    pub fn push(&mut self, queen: Square) {
        self.hold(queen, self.stack.len() as u32);
        self.stack.push(queen);
    }

    pub fn pop(&mut self) {
        if let Some(queen) = self.stack.pop() {
            self.hold(queen, NOBODY);
        }
    }

    /// The earliest of the first `among` queens to share a line with this square.
    pub fn attacker(&self, square: Square, among: usize) -> Option<Square> {
        let lines = lines_through(square, self.size);
        let earliest = lines.into_iter().map(|line| self.holders[line]).min()?;
        self.stack[..among].get(earliest as usize).copied()
    }

    /// Whether any of them shares a line with this square.
    pub fn attack(&self, square: Square) -> bool {
        self.attacker(square, self.stack.len()).is_some()
    }

    /// Whether one of them stands on this line.
    pub fn fill(&self, line: Line) -> bool {
        match line {
            Line::Row(row) => self.holders[row as usize] != NOBODY,
            Line::Column(column) => self.holders[self.size + column as usize] != NOBODY,
        }
    }

    fn hold(&mut self, queen: Square, holder: u32) {
        for line in lines_through(queen, self.size) {
            self.holders[line] = holder;
        }
    }
}

/// The square's row, column and two diagonals, as four different numbers below six times the size.
pub(super) fn lines_through(square: Square, size: usize) -> [usize; 4] {
    let (row, column) = (square.row as usize, square.column as usize);
    [row, size + column, 2 * size + row + column, 5 * size + row - column]
}
