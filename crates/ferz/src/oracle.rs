//! Plain backtracking: the judge of every fast path. It is written to be read, not to be fast.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Diagonal, Puzzle, Solution, Square};

/// Every solution, in lexicographic order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Solution> {
    let mut found = Vec::new();
    extend(puzzle, &mut Vec::new(), &mut found);
    found
}

fn extend(puzzle: &Puzzle, placed: &mut Vec<Square>, found: &mut Vec<Solution>) {
    let row = placed.len() as u32;
    if row == puzzle.size() {
        return found.push(Solution::trusted(placed.iter().map(|queen| queen.column).collect()));
    }
    for square in (0..puzzle.size()).map(|column| Square::new(row, column)) {
        let attacked = placed.iter().chain(puzzle.queens()).any(|queen| queen.attacks(square));
        if !attacked && !puzzle.forbids(square) {
            placed.push(square);
            extend(puzzle, placed, found);
            placed.pop();
        }
    }
}

/// Settings for a property test that tries the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1848);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Puzzles up to this size, with a few given queens, blocked squares and excluded diagonals.
pub fn puzzles(largest: u32) -> impl Strategy<Value = Puzzle> {
    (1..=largest).prop_flat_map(|size| {
        let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
        let diagonal = (any::<bool>(), 0..2 * size - 1).prop_map(|(rising, index)| {
            if rising { Diagonal::Rising(index) } else { Diagonal::Falling(index) }
        });
        let queens = prop::collection::vec(square.clone(), 0..=size as usize / 4);
        let blocks = prop::collection::vec(square, 0..=2 * size as usize);
        let diagonals = prop::collection::vec(diagonal, 0..=size as usize / 4);
        (queens, blocks, diagonals).prop_map(move |(queens, blocks, diagonals)| {
            let puzzle = Puzzle::new(size).unwrap().with_queens(queens).unwrap();
            puzzle.with_blocks(blocks).unwrap().with_diagonals(diagonals).unwrap()
        })
    })
}

#[test]
fn the_oracle_knows_the_eight_queens() {
    let all = solutions(&Puzzle::new(8).unwrap());
    assert_eq!(all.len(), 92);
    assert_eq!(all[0].columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    assert_eq!(all.iter().filter(|solution| **solution == solution.canonical()).count(), 12);
}
