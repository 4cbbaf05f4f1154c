//! Plain backtracking: the judge of every fast path. It is written to be read, not to be fast.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::Regions;
use crate::{Diagonal, Puzzle, Rules, Solution, Square};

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
        let attacked = placed.iter().chain(puzzle.queens()).any(|&it| attacks(puzzle, it, square));
        if !attacked && !puzzle.forbids(square) {
            placed.push(square);
            extend(puzzle, placed, found);
            placed.pop();
        }
    }
}

/// The rules, said again in another way than the library's.
fn attacks(puzzle: &Puzzle, one: Square, other: Square) -> bool {
    let size = i64::from(puzzle.size());
    let down = i64::from(one.row) - i64::from(other.row);
    let across = i64::from(one.column) - i64::from(other.column);
    let by_rules = match puzzle.rules() {
        Rules::Classic => down.abs() == across.abs(),
        Rules::Toroidal => (down + across) % size == 0 || (down - across) % size == 0,
        Rules::Superqueens => down.abs() == across.abs() || (down * across).abs() == 2,
        Rules::Regions => {
            let region = |square| puzzle.regions().unwrap().of(square);
            down.abs().max(across.abs()) == 1 || region(one) == region(other)
        }
    };
    one != other && (down == 0 || across == 0 || by_rules)
}

/// Puzzles under other rules than the classic, of which many have solutions.
pub fn ruled_puzzles() -> impl Strategy<Value = Puzzle> {
    let sized = |sizes: &'static [u32], rules| (prop::sample::select(sizes), Just(rules));
    let kinds = prop_oneof![
        sized(&[1, 4, 5, 7, 11], Rules::Toroidal),
        sized(&[1, 6, 10, 11], Rules::Superqueens),
        sized(&[1, 3, 4, 5, 6, 7, 8], Rules::Regions),
    ];
    kinds.prop_flat_map(|(size, rules)| {
        let squares = |most| prop::collection::vec((0..size, 0..size), 0..=most);
        let names = Just((0..size * size).map(|it| (it % size).to_string()).collect::<Vec<_>>());
        let parts = (squares(2), squares(size as usize), names.prop_shuffle());
        parts.prop_map(move |(queens, blocks, names)| {
            let rows: Vec<_> = names.chunks(size as usize).map(<[_]>::to_vec).collect();
            let puzzle = Puzzle::new(size).unwrap().with_queens(queens).unwrap();
            let puzzle = match rules {
                Rules::Regions => puzzle.with_regions(Regions::new(&rows).unwrap()),
                _ => puzzle.with_rules(rules),
            };
            puzzle.unwrap().with_blocks(blocks).unwrap()
        })
    })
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
