//! A stack of queens that can say at once which of them attacks a square.

use crate::Square;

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
    pub fn new(size: u32) -> Self {
        let size = size as usize;
        Self { size, stack: Vec::new(), holders: vec![NOBODY; 6 * size] }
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
        let earliest = self.lines(square).into_iter().map(|line| self.holders[line]).min()?;
        self.stack[..among].get(earliest as usize).copied()
    }

    fn hold(&mut self, queen: Square, holder: u32) {
        for line in self.lines(queen) {
            self.holders[line] = holder;
        }
    }

    fn lines(&self, square: Square) -> [usize; 4] {
        let (n, row, column) = (self.size, square.row as usize, square.column as usize);
        [row, n + column, 2 * n + row + column, 5 * n + row - column]
    }
}
