//! A quarter as the device builds it: its rows, its sets of columns, and the starts of placements.
//!
//! The CPU's join slides a quarter to the top of the board. Here each stays where it is, so that
//! both quarters of a colour are sorted by the same diagonals.

use bytemuck::{Pod, Zeroable};

use super::stage::THREADS;
use crate::plan::{deinterleave, members};

/// The plan allows 24 queens of one colour at most.
const MOST_ROWS: usize = 12;

/// The sets of columns that one colour takes, of one parity.
pub(super) struct Sets {
    /// By set: a wanted one's index, or for part of one, the columns that lead on to one.
    pub lookup: Vec<u32>,
    pub len: usize,
    /// How many columns there are to choose from.
    pub width: u32,
}

impl Sets {
    /// The sets must be of one size.
    pub fn new(width: u32, wanted: &[u16]) -> Self {
        let (mut lookup, mut is_wanted) = (vec![0; 1 << width], vec![false; 1 << width]);
        wanted.iter().for_each(|&set| is_wanted[usize::from(set)] = true);
        for set in (0..lookup.len()).rev() {
            if is_wanted[set] || lookup[set] != 0 {
                members(set as u32).for_each(|column| lookup[set ^ 1 << column] |= 1 << column);
            }
        }
        wanted.iter().zip(0..).for_each(|(&set, index)| lookup[usize::from(set)] = index);
        Self { lookup, len: wanted.len(), width }
    }
}

/// `Quarter` in `common.wgsl`.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Quarter {
    pub rows: u32,
    row: [u32; MOST_ROWS],
    pub first_set: u32,
    pub first_bucket: u32,
    pub bucket_bits: u32,
    pub first_placement: u32,
    pub placements: u32,
}

impl Quarter {
    /// Queens in these `rows` of a board, on its open columns of this parity.
    pub fn new(open: &[u32], rows: u32, parity: usize) -> Self {
        let size = open.len();
        // Every other diagonal is of this colour. They are numbered so that the longest is 15 or 16.
        let number = |diagonal: usize| (diagonal / 2 + (32 + diagonal % 2 - size) / 2) as u32;
        let mut central: Vec<_> = members(rows).collect();
        central.sort_by_key(|row| (2 * row).abs_diff(size - 1));
        let mut quarter = Self { rows: central.len() as u32, ..Self::default() };
        for (word, row) in quarter.row[..central.len()].iter_mut().zip(central) {
            let [rising, falling] = [row + parity, size - 1 - row + parity].map(number);
            *word = u32::from(deinterleave(open[row])[parity]) | rising << 16 | falling << 24;
        }
        quarter
    }

    /// About how many placements there are on an empty board: the orders of the columns, times the
    /// chance that no two queens share a diagonal.
    pub fn expected(&self, sets: &Sets) -> f64 {
        let orders: f64 = (1..=self.rows).map(f64::from).product();
        let pairs = self.rows * self.rows.saturating_sub(1) / 2;
        sets.len as f64 * orders * (1.0 - 1.35 / f64::from(sets.width.max(2))).powi(pairs as i32)
    }

    /// How many diagonals to sort by, for a few placements in each bucket.
    pub fn bits_for(placements: f64) -> u32 {
        ((placements / 8.0).log2() as u32).clamp(THREADS.ilog2(), 20)
    }

    /// How many rows a start has filled. It leaves a thread a few hundred placements at most.
    pub fn given(&self) -> u32 {
        self.rows.saturating_sub(if self.rows < 8 { 3 } else { 4 })
    }

    /// Every way to fill the given rows, as a column in four bits for each.
    pub fn starts(&self, sets: &Sets) -> Vec<u32> {
        let mut starts = Vec::new();
        self.extend(sets, 0, 0, [0; 3], &mut starts);
        starts
    }

    fn extend(&self, sets: &Sets, depth: u32, start: u32, taken: [u32; 3], starts: &mut Vec<u32>) {
        if depth == self.given() {
            return starts.push(start);
        }
        let (row, [columns, rising, falling]) = (self.row[depth as usize], taken);
        let [up, down] = [row >> 16 & 31, row >> 24];
        for column in
            members(row & sets.lookup[columns as usize] & !(rising >> up | falling >> down))
        {
            let queen = 1 << column;
            let taken = [columns | queen, rising | queen << up, falling | queen << down];
            self.extend(sets, depth + 1, start | (column as u32) << (4 * depth), taken, starts);
        }
    }
}
