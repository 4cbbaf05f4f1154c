use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::search::Random;
use crate::{Error, Solution, oracle, solve};

fn empty(size: u32) -> Puzzle {
    Puzzle::new(size).unwrap()
}

/// A puzzle, and any queens on it.
fn games() -> impl Strategy<Value = (Puzzle, Vec<Square>)> {
    let ruled = oracle::ruled_puzzles().prop_filter("a square is needed", |it| it.size() > 0);
    prop_oneof![oracle::puzzles(9), (1..=9_u32).prop_map(empty), ruled].prop_flat_map(|puzzle| {
        let size = puzzle.size();
        let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
        let most = prop_oneof![Just(2), Just(size as usize), Just(40)];
        (Just(puzzle), most.prop_flat_map(move |it| prop::collection::vec(square.clone(), 0..=it)))
    })
}

/// Holds a hint to every solution that the oracle finds. Returns whether it is the exact answer.
#[track_caller]
fn assert_true(puzzle: &Puzzle, placed: &[Square], hint: &Hint) -> bool {
    let all = oracle::solutions(puzzle);
    let standing: BTreeSet<_> = placed.iter().chain(puzzle.queens()).copied().collect();
    let lost = |it: &Solution| &standing - &it.queens().collect();
    let fewest = all.iter().map(|it| lost(it).len()).min();
    match hint {
        Hint::Solved => assert_eq!((fewest, standing.len() as u32), (Some(0), puzzle.size())),
        Hint::Place(queen) => {
            assert!(!standing.contains(queen));
            assert!(all.iter().any(|it| lost(it).is_empty() && it.queens().any(|it| it == *queen)));
        }
        Hint::Remove { queens, at_least } => {
            assert!((1..=fewest.unwrap()).contains(at_least));
            assert!(all.iter().any(|it| lost(it) == queens.iter().copied().collect()));
            return queens.len() == *at_least;
        }
        Hint::Impossible => assert_eq!(fewest, None),
        Hint::Unknown => return false,
    }
    true
}

/// Safe queens on random squares, until none is left.
fn play_until_stuck(size: u32, seed: u64) -> Vec<Square> {
    let mut safe: Vec<_> = (0..size * size).map(|it| Square::new(it / size, it % size)).collect();
    let (mut random, mut placed) = (Random::new(seed), Vec::new());
    while let Some(&queen) = safe.get(random.below(safe.len())) {
        placed.push(queen);
        safe.retain(|&square| square != queen && !square.attacks(queen));
    }
    placed
}

proptest! {
    #![proptest_config(oracle::seeded(600))]

    #[test]
    fn a_hint_on_a_small_board_is_exact((puzzle, placed) in games()) {
        prop_assert!(assert_true(&puzzle, &placed, &hint(&puzzle, &placed).unwrap()));
    }

    #[test]
    fn a_hint_that_runs_out_of_steps_is_still_true((puzzle, placed) in games(), steps in 0..200_u64) {
        assert_true(&puzzle, &placed, &hint_within(&puzzle, &placed, steps).unwrap());
    }
}

#[test]
fn following_the_hints_out_of_any_dead_end_takes_as_many_moves_as_the_first_one_said() {
    for (size, seed) in (4..=20).flat_map(|size| (0..5).map(move |seed| (size, seed))) {
        let (puzzle, mut placed) = (empty(size), play_until_stuck(size, seed));
        let mut expected = None;
        while let Hint::Remove { queens, at_least } = hint(&puzzle, &placed).unwrap() {
            assert_eq!([queens.len(), expected.unwrap_or(at_least)], [at_least; 2]);
            placed.retain(|&queen| queen != queens[0]);
            expected = Some(at_least - 1);
        }
        assert_eq!(expected.unwrap_or(0), 0);
        while let Hint::Place(queen) = hint(&puzzle, &placed).unwrap() {
            placed.push(queen);
        }
        assert_eq!((hint(&puzzle, &placed).unwrap(), placed.len() as u32), (Hint::Solved, size));
    }
}

#[test]
fn a_dead_end_that_no_single_removal_opens_names_several_queens() {
    let placed = ["a8", "c7", "e6", "b5", "d4"].map(|name| Square::parse(name, 8).unwrap());
    let told = hint(&empty(8), &placed).unwrap();
    assert!(assert_true(&empty(8), &placed, &told));
    assert!(matches!(told, Hint::Remove { at_least: 2.., .. }), "{told:?}");
}

#[test]
fn with_few_steps_a_crowded_board_gets_a_way_out_that_is_not_called_the_shortest() {
    let mut placed = play_until_stuck(64, 1);
    let told = hint_within(&empty(64), &placed, 100_000).unwrap();
    let Hint::Remove { queens, at_least } = told else { panic!("{told:?}") };
    assert!(at_least < queens.len() && queens.len() < 20, "{at_least} {queens:?}");
    placed.retain(|queen| !queens.contains(queen));
    assert!(solve(&empty(64).with_queens(placed).unwrap()).unwrap().is_some());
}

#[test]
fn a_blocked_rank_is_impossible_however_many_queens_stand() {
    let puzzle = empty(64).with_blocks((0..64).map(|column| Square::new(9, column))).unwrap();
    assert_eq!(hint_within(&puzzle, &play_until_stuck(64, 1), 1000).unwrap(), Hint::Impossible);
}

#[test]
fn a_board_past_the_limit_or_a_queen_off_the_board_is_refused() {
    assert!(matches!(hint(&empty(65), &[]), Err(Error::Limit { limit: 64, .. })));
    assert!(matches!(hint(&empty(8), &[Square::new(0, 8)]), Err(Error::Invalid(_))));
}
