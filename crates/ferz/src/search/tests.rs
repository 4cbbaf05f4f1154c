use proptest::prelude::*;

use super::narrow::Kernel;
use super::*;
use crate::{Puzzle, Solution, oracle};

fn free(puzzle: &Puzzle) -> Option<FreeBoard> {
    FreeBoard::new(puzzle, "rows", u32::MAX).unwrap()
}

fn in_search_order(board: &FreeBoard, grid: impl Grid) -> Vec<Solution> {
    let (mut search, mut found) = (Search::new(grid, Random::new(7)), Vec::new());
    search.start(&[]);
    let keep = |choices: &[usize]| found.push(board.solution(choices.iter().copied()));
    search.for_each(&|| Ok(()), keep).unwrap();
    found
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn every_kernel_finds_the_oracles_solutions_in_one_order(puzzle in oracle::puzzles(10)) {
        let Some(board) = free(&puzzle) else { return Ok(()) };
        let mut found = in_search_order(&board, Narrow::new(&board));
        for kernel in Kernel::available() {
            prop_assert_eq!(&in_search_order(&board, Narrow::with_kernel(&board, kernel)), &found);
        }
        found.sort();
        prop_assert_eq!(found, oracle::solutions(&puzzle));
    }

    #[test]
    fn the_wide_grid_finds_the_oracles_solutions(puzzle in oracle::puzzles(10)) {
        let Some(board) = free(&puzzle) else { return Ok(()) };
        let mut found = in_search_order(&board, Wide::new(&board));
        found.sort();
        prop_assert_eq!(found, oracle::solutions(&puzzle));
    }

    #[test]
    fn parts_give_one_answer_on_any_number_of_threads(puzzle in oracle::puzzles(11)) {
        let Some(board) = free(&puzzle) else { return Ok(()) };
        let answer = |threads| {
            let mut search = Search::new(Narrow::new(&board), Random::new(0));
            let choices = find::find_in_parts(&mut search, &[], Crew { threads, poll: &|| Ok(()) });
            choices.unwrap().map(|choices| board.solution(choices))
        };
        prop_assert_eq!(answer(1), answer(5));
        let all = oracle::solutions(&puzzle);
        prop_assert!(answer(1).map_or(all.is_empty(), |it| all.contains(&it)));
    }

    #[test]
    fn a_prefix_counts_the_solutions_that_start_with_it(
        puzzle in oracle::puzzles(9),
        mut prefix in prop::collection::vec(0..9usize, 0..3),
    ) {
        let Some(board) = free(&puzzle) else { return Ok(()) };
        prefix.truncate(board.rows.len());
        let starts_so = |solution: &&Solution| prefix.iter().zip(&board.rows).all(|(&index, &row)| {
            board.columns.get(index) == Some(&solution.columns()[row as usize])
        });
        let expected = oracle::solutions(&puzzle).iter().filter(starts_so).count();
        prop_assert_eq!(count(&board, &Cell::in_first_rows(&prefix), &|| Ok(())), Ok(expected as u128));
    }
}

#[test]
fn a_full_board_counts_once() {
    let board = |size| free(&Puzzle::new(size).unwrap()).unwrap();
    assert_eq!(count(&board(0), &[], &|| Ok(())), Ok(1));
    assert_eq!(count(&board(4), &Cell::in_first_rows(&[1, 3, 0, 2]), &|| Ok(())), Ok(1));
}

#[test]
fn a_long_count_stops_when_told() {
    let (board, polls) = (free(&Puzzle::new(64).unwrap()).unwrap(), std::cell::Cell::new(0));
    let poll = || if polls.replace(polls.get() + 1) < 3 { Ok(()) } else { Err(Stop::Cancelled) };
    assert_eq!(count(&board, &[], &poll), Err(Stop::Cancelled));
}
