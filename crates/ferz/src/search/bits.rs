//! Sets of a bit for each member, which keep boards of millions of rows in little memory.

use crate::{Diagonal, Puzzle, Square};

/// The numbers of a word's bits, from the lowest up.
#[inline(always)]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[derive(Clone)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// An empty set of numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound / 64 + 2])
    }

    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Which of the 64 numbers from `first` on are there. `first` must be below the bound.
    #[inline]
    pub fn word_from(&self, first: usize) -> u64 {
        let (low, high) = (self.0[first / 64], self.0[first / 64 + 1]);
        low >> (first % 64) | high << 1 << (63 - first % 64)
    }

    /// Adds a number that is not there, or takes out one that is.
    #[inline]
    pub fn flip(&mut self, number: usize) {
        self.0[number / 64] ^= 1 << (number % 64);
    }
}

/// The diagonals that can take no more queens.
#[derive(Clone)]
pub(crate) struct Diagonals {
    size: u32,
    taken: Bits,
}

impl Diagonals {
    /// Those that a puzzle excludes, and those of its given queens, which must not conflict.
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let mut diagonals = Self { size, taken: Bits::new(4 * size as usize) };
        puzzle.diagonals().iter().for_each(|&it| diagonals.taken.flip(number(it)));
        puzzle.queens().iter().for_each(|&queen| diagonals.flip(queen));
        diagonals
    }

    #[inline]
    pub fn allow(&self, square: Square) -> bool {
        let [rising, falling] = square.diagonals(self.size).map(|it| self.taken.has(number(it)));
        !(rising | falling)
    }

    /// Places a queen on a square that is allowed, or lifts one that was placed.
    #[inline]
    pub fn flip(&mut self, queen: Square) {
        for diagonal in queen.diagonals(self.size) {
            self.taken.flip(number(diagonal));
        }
    }
}

#[inline]
fn number(diagonal: Diagonal) -> usize {
    match diagonal {
        Diagonal::Rising(index) => 2 * index as usize,
        Diagonal::Falling(index) => 2 * index as usize + 1,
    }
}
