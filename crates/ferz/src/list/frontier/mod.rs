//! Bitmask backtracking on boards of up to 32 columns, many partial boards at a time.
//!
//! One search at a time spends its life on mispredicted branches. Here each row has a stack of
//! partial boards, and a step gives every board in a long run of them its next queen with no
//! branch on its squares. A row is stepped as soon as it has a full run, which bounds the stacks.

mod boards;
mod step;

use boards::{Boards, RUN};
use step::{Later, Row, step};

use super::batch::DIGIT_BITS;
use crate::simd::{Kernel, Simd, Vectorised, enabled};

/// The largest board whose rows fit in a lane.
pub(super) const MAX_SIZE: u32 = u32::BITS;

pub(super) struct Frontier {
    kernel: Kernel,
    /// The boards that wait for a queen in each row, then those that are finished.
    stacks: Vec<Boards>,
    rows: Vec<Row>,
    keys: Vec<u64>,
}

impl Frontier {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, stacks: Vec::new(), rows: Vec::new(), keys: Vec::new() }
    }

    /// The keys of all ways to give each of `rows`, which are at least one, one of `columns`.
    /// `open` has a mask for each row of the columns that it may take.
    pub fn keys(&mut self, rows: &[u32], columns: &[u32], open: &[u32]) -> Vec<u64> {
        let mut digit_of_column = [0; MAX_SIZE as usize];
        for (digit, &column) in (0..).zip(columns) {
            digit_of_column[column as usize] = digit;
        }
        let describe = |index: usize| {
            let later = |it: usize| Later { gap: rows[it] - rows[index], open: open[it] };
            Row {
                columns: columns.iter().map(|column| 1 << column).sum(),
                digit_of_column,
                key_shift: DIGIT_BITS * (rows.len() - 1 - index) as u32,
                later: (index + 1..rows.len()).map(later).collect(),
            }
        };
        self.rows = (0..rows.len()).map(describe).collect();
        self.stacks.resize_with(self.stacks.len().max(rows.len() + 1), Boards::new);
        self.stacks[0].start(open[0]);
        self.kernel.run(&mut *self);
        std::mem::take(&mut self.keys)
    }

    /// Steps a row until fewer than `least` boards wait there.
    fn drain<S: Simd>(&mut self, simd: S, row: usize, least: usize) {
        while self.stacks[row].len >= least {
            let (done, rest) = self.stacks.split_at_mut(row + 1);
            match self.rows.get(row) {
                Some(plan) => {
                    enabled!(simd, step(simd, plan, &mut done[row], &mut rest[0]));
                    self.drain(simd, row + 1, RUN);
                }
                None => self.keys.extend(done[row].take_keys()),
            }
        }
    }
}

impl Vectorised for &mut Frontier {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        (0..=self.rows.len()).for_each(|row| self.drain(simd, row, 1));
    }
}
