//! Some terms of a unit, laid out for the device: the quarters to build and the tables to fill.

use std::collections::HashMap;

use super::quarter::{Quarter, Sets};
use crate::plan::{ColumnChoice, Half, RowChoice, members};

/// Each of some choices of rows, with each pair of some choices of even and of odd columns.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// The open columns of each row of the board.
    pub open: &'a [u32],
    pub steps: &'a [RowChoice],
    pub columns: [&'a [ColumnChoice]; 2],
}

impl Part<'_> {
    /// The cells of each table.
    pub fn cells(self) -> usize {
        self.columns[0].len() * self.columns[1].len()
    }

    pub fn halve_steps(self) -> Option<[Self; 2]> {
        Some(halves(self.steps)?.map(|steps| Self { steps, ..self }))
    }

    pub fn halve_columns(self) -> Option<[Self; 2]> {
        let [evens, odds] = self.columns;
        let columns = if evens.len() >= odds.len() {
            halves(evens)?.map(|evens| [evens, odds])
        } else {
            halves(odds)?.map(|odds| [evens, odds])
        };
        Some(columns.map(|columns| Self { columns, ..self }))
    }
}

fn halves<T>(items: &[T]) -> Option<[&[T]; 2]> {
    (items.len() > 1).then(|| items.split_at(items.len() / 2).into())
}

pub(super) struct Job<'a> {
    pub part: Part<'a>,
    /// White's sets of even and of odd columns, then black's.
    pub sets: [Sets; 4],
    pub quarters: Vec<Quarter>,
    /// For each quarter, the index of its sets.
    sides: Vec<usize>,
    /// Each is its quarter on the even columns, and that on the odd ones.
    pub tables: Vec<[usize; 2]>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub weight: u8,
    /// White's and black's.
    pub tables: [usize; 2],
}

impl<'a> Job<'a> {
    pub fn new(part: Part<'a>) -> Self {
        let size = part.open.len() as u32;
        let sets = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(colour, parity)| {
            let half = Half::both(size)[parity];
            let own = |it: &ColumnChoice| [it.white, half.complement(it.white)][colour];
            Sets::new(half.len, &part.columns[parity].iter().map(own).collect::<Vec<_>>())
        });
        let (quarters, sides, tables, steps) = Default::default();
        let mut job = Self { part, sets, quarters, sides, tables, steps };
        let (mut known_quarters, mut known_tables) = (HashMap::new(), HashMap::new());
        for choice in part.steps {
            let tables = [0, 1].map(|colour| {
                let rows =
                    [choice.white_rows, !choice.white_rows & u32::MAX >> (32 - size)][colour];
                // The rows where this colour has the even columns.
                let with_evens = 0x5555_5555_u32 << ((colour + usize::from(choice.mirrored)) % 2);
                *known_tables.entry((colour, squares(part.open, rows, with_evens))).or_insert_with(
                    || {
                        let quarters =
                            [(0, with_evens), (1, !with_evens)].map(|(parity, lines)| {
                                let (side, rows) = (2 * colour + parity, rows & lines);
                                *known_quarters
                                    .entry((side, rows))
                                    .or_insert_with(|| job.add_quarter(side, rows))
                            });
                        job.tables.push(quarters);
                        job.tables.len() - 1
                    },
                )
            });
            job.steps.push(Step { weight: choice.weight, tables });
        }
        job
    }

    fn add_quarter(&mut self, side: usize, rows: u32) -> usize {
        let mut quarter = Quarter::new(self.part.open, rows, side % 2);
        quarter.first_set = self.sets[..side].iter().map(|sets| sets.lookup.len() as u32).sum();
        quarter.first_bucket = self.buckets();
        quarter.bucket_bits = Quarter::bits_for(quarter.expected(&self.sets[side]));
        self.quarters.push(quarter);
        self.sides.push(side);
        self.quarters.len() - 1
    }

    pub fn sets_of(&self, quarter: usize) -> &Sets {
        &self.sets[self.sides[quarter]]
    }

    /// About how many placements a quarter has.
    pub fn expected(&self, quarter: usize) -> f64 {
        self.quarters[quarter].expected(self.sets_of(quarter))
    }

    /// The buckets of all the quarters.
    pub fn buckets(&self) -> u32 {
        self.quarters.last().map_or(0, |last| last.first_bucket + (1 << last.bucket_bits))
    }
}

/// All that a colour's table depends on: how far each of its rows lies below the first, and the
/// squares that it has there. A step that only slides the rows thus shares the table.
fn squares(open: &[u32], rows: u32, with_evens: u32) -> Vec<(u32, u32)> {
    let own = |row: usize| open[row] & 0xaaaa_aaaa >> (with_evens >> row & 1);
    members(rows).map(|row| (row as u32 - rows.trailing_zeros(), own(row))).collect()
}
