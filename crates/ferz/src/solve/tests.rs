use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::{Diagonal, Error, Square, oracle};

fn empty(size: u32) -> Puzzle {
    Puzzle::new(size).unwrap()
}

fn squares(size: u32) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |it| Square::new(it / size, it % size))
}

fn random(puzzle: &Puzzle, seed: u64) -> Option<Solution> {
    solve_with(puzzle, Pick::Random { seed }, &Run::new()).unwrap()
}

fn repair(board: FreeBoard, seed: u64, tries: u64) -> Repaired {
    Repair::start(board, seed, &|| Ok(())).unwrap().pursue(tries).unwrap()
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, solution: Option<Solution>) {
    let solution = solution.expect("there is a solution");
    let whole = puzzle.clone().with_queens(solution.queens()).unwrap();
    assert_eq!((whole.queens().len(), whole.conflict()), (puzzle.size() as usize, None));
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn every_pick_agrees_with_the_oracle(puzzle in oracle::puzzles(10), seed: u64) {
        let all = oracle::solutions(&puzzle);
        for found in [solve(&puzzle).unwrap(), random(&puzzle, seed)] {
            prop_assert!(found.map_or(all.is_empty(), |it| all.contains(&it)));
        }
        let first = solve_with(&puzzle, Pick::First, &Run::new()).unwrap();
        prop_assert_eq!(first.as_ref(), all.first());
    }

    #[test]
    fn local_search_claims_nothing_that_the_oracle_denies(puzzle in oracle::puzzles(9), seed: u64) {
        let Some(board) = FreeBoard::unlimited(&puzzle) else { return Ok(()) };
        let all = oracle::solutions(&puzzle);
        match repair(board, seed, 50_000) {
            Repaired::Solved(solution) => prop_assert!(all.contains(&solution)),
            Repaired::Impossible => prop_assert_eq!(all, []),
            Repaired::Unknown => {}
        }
    }
}

#[test]
fn the_formula_and_a_random_pick_solve_every_size_but_two_and_three() {
    for puzzle in (0..200).chain(10_000..10_006).map(empty) {
        for found in [solve(&puzzle).unwrap(), random(&puzzle, 1)] {
            match puzzle.size() {
                2 | 3 => assert_eq!(found, None),
                _ => assert_solves(&puzzle, found),
            }
        }
    }
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    let found: HashSet<_> = (0..3000).map(|seed| random(&empty(7), seed)).collect();
    assert_eq!(found.len(), 40);
}

#[test]
fn a_seed_gives_the_same_solution_on_every_platform() {
    let start = |size| random(&empty(size), 1848).unwrap().columns()[..6].to_vec();
    assert_eq!([start(60), start(1000)], [[46, 48, 17, 52, 9, 11], [781, 490, 229, 377, 169, 344]]);
}

#[test]
fn the_first_solution_of_a_large_board_is_the_known_one() {
    // As plain backtracking finds it, with columns counted from 1.
    let known = [
        1, 3, 5, 2, 4, 9, 11, 13, 15, 7, 23, 26, 28, 25, 22, 24, 30, 27, 29, 16, 12, 10, 8, 6, 18,
        20, 17, 14, 21, 19,
    ];
    let first = solve_with(&empty(30), Pick::First, &Run::new()).unwrap().unwrap();
    assert_eq!(first.columns(), known.map(|column| column - 1));
}

#[test]
fn a_large_board_is_completed_however_many_queens_are_given() {
    let whole = random(&empty(20_000), 3).unwrap();
    for one_free_in in [1, 2, 10, 50] {
        let given = whole.queens().filter(|queen| queen.row % one_free_in != 0);
        let puzzle = empty(20_000).with_queens(given).unwrap();
        assert_solves(&puzzle, solve(&puzzle).unwrap());
    }
}

#[test]
fn local_search_looks_at_only_a_few_squares_for_each_row() {
    for size in [20_000, 2_000_000] {
        let board = FreeBoard::unlimited(&empty(size)).unwrap();
        let repaired = repair(board, 1, 5 * u64::from(size));
        assert!(matches!(repaired, Repaired::Solved(_)), "{size}");
    }
}

#[test]
fn a_line_with_one_square_left_is_filled_and_one_with_none_is_a_proof() {
    for size in [100, 12_000] {
        let row = (1..size).map(|column| Square::new(size / 2, column));
        let column = (1..size).map(|row| Square::new(row, size / 3));
        let puzzle = empty(size).with_blocks(row.chain(column)).unwrap();
        assert_solves(&puzzle, solve(&puzzle).unwrap());
        for last in [Square::new(size / 2, 0), Square::new(0, size / 3)] {
            assert_eq!(solve(&puzzle.clone().with_blocks([last]).unwrap()).unwrap(), None);
        }
    }
}

/// Three rows that have only a square of size 3 between them. It takes a search to see that.
fn crowded(size: u32) -> Puzzle {
    let row = |row| (3..size).map(move |column| Square::new(row, column));
    empty(size).with_blocks([10, 11, 12].into_iter().flat_map(row)).unwrap()
}

#[test]
fn the_exact_search_proves_and_solves_past_64_free_rows() {
    let proof = crate::solve::Request::default().answer(&crowded(300), &Run::new()).unwrap();
    assert_eq!((proof.solution, proof.reason), (None, None));
    let (planted, mut dice) = (random(&empty(100), 5).unwrap(), Random::new(5));
    let spare = squares(100).filter(|it| planted.columns()[it.row as usize] != it.column);
    let puzzle = empty(100).with_blocks(spare.filter(|_| dice.below(100) >= 4)).unwrap();
    assert_solves(&puzzle, solve(&puzzle).unwrap());
}

#[test]
fn giving_up_is_never_reported_as_no_solution() {
    let odd_diagonals = (0..40).map(|half| Diagonal::Rising(2 * half + 1));
    for puzzle in [crowded(12_000), empty(41).with_diagonals(odd_diagonals).unwrap()] {
        let brief = Run::new().with_time_limit(Duration::from_millis(50));
        let ended = solve_with(&puzzle, Pick::Any, &brief);
        assert!(matches!(ended, Err(Error::Stopped(Stop::TimeLimit))), "{ended:?}");
    }
}

#[test]
fn a_huge_solution_by_formula_can_be_stopped() {
    let (puzzle, run) = (empty(3_000_000), Run::new());
    let solution = solve_with(&puzzle, Pick::Any, &run).unwrap().unwrap();
    assert!(construct(puzzle.size()).unwrap().eq(solution.columns().iter().copied()));
    run.cancel();
    assert!(matches!(solve_with(&puzzle, Pick::Any, &run), Err(Error::Stopped(Stop::Cancelled))));
}

#[test]
fn a_board_past_the_limit_is_refused_at_once() {
    let refused = solve_with(&empty(MAX_FREE_ROWS + 1), Pick::Random { seed: 0 }, &Run::new());
    assert!(matches!(refused, Err(Error::Limit { .. })));
}
