//! The solutions of one subtree, each packed in a word.
//!
//! A *key* has a digit for each of the subtree's rows, the first row's highest: the rank of its
//! column among those that the subtree has left. So keys sort as their solutions do.

use super::wanted::Wanted;

pub(super) const DIGIT_BITS: u32 = 4;

/// The most rows that a key can hold.
pub(super) const MAX_ROWS: usize = 1 << DIGIT_BITS;

pub(super) fn key(digits: impl Iterator<Item = usize>) -> u64 {
    digits.fold(0, |key, digit| key << DIGIT_BITS | digit as u64)
}

#[derive(Default)]
pub(super) struct Batch {
    /// The column of each row, in the solution last unpacked.
    columns: Vec<u32>,
    rows: Vec<u32>,
    column_of_digit: [u32; MAX_ROWS],
    /// The next one is last.
    keys: Vec<u64>,
}

impl Batch {
    /// The solutions that complete `columns` by giving each of `rows` one of the columns `left`.
    pub fn new(columns: Vec<u32>, rows: Vec<u32>, left: &[u32], mut keys: Vec<u64>) -> Self {
        keys.sort_unstable();
        keys.reverse();
        let mut column_of_digit = [0; MAX_ROWS];
        column_of_digit[..left.len()].copy_from_slice(left);
        Self { columns, rows, column_of_digit, keys }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Drops the solutions that are not wanted.
    pub fn keep(&mut self, wanted: &Wanted) {
        let settled = self.rows.first().map_or(self.columns.len(), |&row| row as usize);
        if !wanted.wants_all(&self.columns[..settled]) {
            let mut keys = std::mem::take(&mut self.keys);
            keys.retain(|&key| wanted.wants(self.unpack(key)));
            self.keys = keys;
        }
    }

    #[inline]
    pub fn next_columns(&mut self) -> Option<&[u32]> {
        self.keys.pop().map(|key| self.unpack(key))
    }

    #[inline]
    fn unpack(&mut self, mut key: u64) -> &[u32] {
        for &row in self.rows.iter().rev() {
            self.columns[row as usize] = self.column_of_digit[key as usize % MAX_ROWS];
            key >>= DIGIT_BITS;
        }
        &self.columns
    }
}
