//! Small pieces of large counts, for the tests of every back end.

use crate::plan::{ColumnChoice, Half, RowChoice, Split, Terms, deinterleave};
use crate::search::Random;
use crate::{Pick, Puzzle, Run, solve_with};

pub fn empty(size: u32) -> Vec<u32> {
    vec![u32::MAX >> (32 - size); size as usize]
}

/// A few neighbouring steps of a random unit.
pub fn sampled(split: &Split, steps: usize, random: &mut Random) -> Terms {
    let mut terms = split.terms(random.below(split.units() as usize) as u64);
    terms.steps.drain(..random.below(terms.steps.len().saturating_sub(steps)));
    terms.steps.truncate(steps);
    terms
}

/// A board with few open squares, and one step that has a solution on it.
pub fn around_a_solution(size: u32, seed: u64) -> (Vec<u32>, Terms) {
    let mut random = Random::new(seed);
    let pick = Pick::Random { seed };
    let puzzle = Puzzle::new(size).unwrap();
    let solution = solve_with(&puzzle, pick, &Run::new()).unwrap().unwrap();
    let (mut open, mut white_rows, mut white_columns) = (Vec::new(), 0, 0);
    for (row, &column) in solution.columns().iter().enumerate() {
        open.push((0..12).fold(1 << column, |open, _| open | 1 << random.below(size as usize)));
        let is_white = u32::from((row as u32 + column).is_multiple_of(2));
        (white_rows, white_columns) =
            (white_rows | is_white << row, white_columns | is_white << column);
    }
    let step = RowChoice { white_rows, weight: 1, mirrored: false };
    let columns = [0, 1].map(|parity| {
        let (half, own) = (Half::both(size)[parity], deinterleave(white_columns)[parity]);
        let sets = half.sets(own.count_ones()).filter(|set| (set ^ own).count_ones() <= 2);
        sets.map(|white| ColumnChoice { white, weight: 1, tied: true }).collect()
    });
    (open, Terms { steps: vec![step], columns, foldable: false, slice: None })
}
