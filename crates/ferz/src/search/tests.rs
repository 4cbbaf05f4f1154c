use proptest::prelude::*;

use super::cell::FreeLine;
use super::weights::{Urgency, Weights};
use super::*;
use crate::threads::Control;
use crate::{Puzzle, Solution, Square, oracle};

fn in_search_order(board: &FreeBoard, position: impl Position) -> Vec<Solution> {
    let (mut search, mut found) = (Search::new(position, Random::new(7)), Vec::new());
    search.start(&[]);
    let keep = |choices: &[usize]| found.push(board.solution(choices.iter().copied()));
    search.for_each(&|| Ok(()), keep).unwrap();
    found
}

/// Places random queens in both positions while any cell is open, and compares them after each.
fn descend(board: &FreeBoard, mut random: Random) {
    let (mut narrow, mut wide, size) = (Narrow::new(board), Wide::new(board), board.rows.len());
    let mut weights = Weights::new(size);
    let cells = || (0..size * size).map(|it| Cell { row: it / size, column: it % size });
    loop {
        let open: Vec<_> = cells().filter(|&cell| wide.is_open(cell)).collect();
        assert!(cells().filter(|&cell| narrow.is_open(cell)).eq(open.iter().copied()));
        let Some(&queen) = open.get(random.below(open.len())) else { return };
        let blamed = FreeLine(random.below(2 * size));
        (0..random.below(200)).for_each(|_| weights.blame(blamed));
        let urgencies = [narrow.place(queen, &weights), wide.place(queen, &weights)];
        // Among lines that offer no choice, a position may name any.
        let kind =
            |it: Urgency| (0..2).find(|&cells| it == Urgency::without_choice(it.line(), cells));
        let [narrow, wide] = urgencies.map(|it| kind(it).ok_or(it));
        assert_eq!(narrow, wide);
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn the_narrow_position_finds_the_oracles_solutions(puzzle in oracle::puzzles(10)) {
        let Some(board) = FreeBoard::unlimited(&puzzle) else { return Ok(()) };
        let mut found = in_search_order(&board, Narrow::new(&board));
        found.sort();
        prop_assert_eq!(found, oracle::solutions(&puzzle));
    }

    #[test]
    fn the_wide_position_finds_the_oracles_solutions(puzzle in oracle::puzzles(10)) {
        let Some(board) = FreeBoard::unlimited(&puzzle) else { return Ok(()) };
        let mut found = in_search_order(&board, Wide::new(&board));
        found.sort();
        prop_assert_eq!(found, oracle::solutions(&puzzle));
    }

    #[test]
    fn both_positions_agree_all_the_way_down_a_board_of_any_size(
        size in prop_oneof![1..100u32, 63..66u32],
        given in prop_oneof![0..1u32, 0..40u32],
        blocks in prop::collection::vec((0..100u32, 0..100u32), 0..1000),
        seed: u64,
    ) {
        let columns = crate::construct(size).into_iter().flatten();
        let queens = (0..).zip(columns).map(|(row, column)| Square::new(row, column));
        let queens: Vec<_> = queens.take(size.saturating_sub(64).max(given) as usize).collect();
        let blocks = blocks.iter().map(|(row, column)| Square::new(row % size, column % size));
        let blocks = blocks.filter(|block| !queens.contains(block));
        let puzzle = Puzzle::new(size).unwrap().with_blocks(blocks).unwrap();
        let board = FreeBoard::unlimited(&puzzle.with_queens(queens).unwrap()).unwrap();
        descend(&board, Random::new(seed));
    }

    #[test]
    fn parts_give_one_answer_and_one_count_of_nodes_on_any_number_of_threads(puzzle in oracle::puzzles(11)) {
        let Some(board) = FreeBoard::unlimited(&puzzle) else { return Ok(()) };
        let answer = |threads| {
            let mut search = Search::new(Narrow::new(&board), Random::new(0));
            let choices = find::find_in_parts(&mut search, &[], Control { threads, poll: &|| Ok(()) });
            (choices.unwrap().map(|choices| board.solution(choices)), search.nodes)
        };
        prop_assert_eq!(answer(1), answer(5));
        let all = oracle::solutions(&puzzle);
        prop_assert!(answer(1).0.map_or(all.is_empty(), |it| all.contains(&it)));
    }

    #[test]
    fn a_prefix_counts_the_solutions_that_start_with_it(
        puzzle in oracle::puzzles(9),
        mut prefix in prop::collection::vec(0..9usize, 0..3),
    ) {
        let Some(board) = FreeBoard::unlimited(&puzzle) else { return Ok(()) };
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
    let board = |size| FreeBoard::unlimited(&Puzzle::new(size).unwrap()).unwrap();
    assert_eq!(count(&board(0), &[], &|| Ok(())), Ok(1));
    assert_eq!(count(&board(4), &Cell::in_first_rows(&[1, 3, 0, 2]), &|| Ok(())), Ok(1));
}

#[test]
fn a_long_count_stops_when_told() {
    let (board, polls) =
        (FreeBoard::unlimited(&Puzzle::new(64).unwrap()).unwrap(), std::cell::Cell::new(0));
    let poll = || if polls.replace(polls.get() + 1) < 3 { Ok(()) } else { Err(Stop::Cancelled) };
    assert_eq!(count(&board, &[], &poll), Err(Stop::Cancelled));
}
