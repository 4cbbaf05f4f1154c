use proptest::prelude::*;

use super::{empty, solutions};
use crate::{By, Event, Line, Puzzle, Solution, Square, Trace, oracle};

/// The row of each queen, from 1 at the top, as the lesson gives them.
fn rows(trace: &Trace) -> Vec<u32> {
    trace.queens().iter().map(|queen| queen.row + 1).collect()
}

fn to_dead_end(trace: &mut Trace) -> Vec<u32> {
    trace.find(|event| matches!(event, Event::DeadEnd(_)));
    rows(trace)
}

#[test]
fn the_first_dead_ends_are_those_of_the_lesson() {
    let mut trace = empty(8, By::Columns);
    assert_eq!(to_dead_end(&mut trace), [1, 3, 5, 2, 4]);
    assert_eq!(to_dead_end(&mut trace), [1, 3, 5, 2, 8]);
    assert_eq!(to_dead_end(&mut trace), [1, 3, 5, 7, 2, 4, 6]);
    let way_out = [
        Event::Remove(Square::new(5, 6)),
        Event::Remove(Square::new(3, 5)),
        Event::Move { from: Square::new(1, 4), to: Square::new(3, 4) },
        Event::DeadEnd(Line::Column(5)),
    ];
    assert_eq!(trace.take(4).collect::<Vec<_>>(), way_out);
}

#[test]
fn the_first_solution_and_the_whole_search_take_the_known_work() {
    for tells_squares in [false, true] {
        let mut trace = empty(8, By::Columns).with_squares(tells_squares);
        let first = trace.find(|event| matches!(event, Event::Solution(_)));
        assert_eq!(first, Some(Event::Solution(Solution::trusted(vec![0, 6, 4, 7, 1, 3, 5, 2]))));
        assert_eq!(rows(&trace), [1, 5, 8, 6, 3, 7, 2, 4]);
        assert_eq!((trace.tally().placements, trace.tally().squares_tested), (113, 876));
        trace.by_ref().for_each(drop);
        let tally = trace.tally();
        assert_eq!((tally.placements, tally.squares_tested, tally.solutions), (2056, 15720, 92));
        assert_eq!((trace.next(), trace.queens()), (None, &[][..]));
    }
}

#[test]
fn the_smallest_boards_have_one_solution_or_none() {
    let found = [0, 1, 2, 3].map(|size| solutions(empty(size, By::Columns)).len());
    assert_eq!(found, [1, 1, 0, 0]);
}

#[test]
fn every_kind_of_step_has_a_sentence_and_a_line_of_json() {
    let puzzle = Puzzle::new(2).unwrap().with_blocks([Square::new(1, 1)]).unwrap();
    let trace = Trace::new(&puzzle, By::Rows).unwrap().with_squares(true);
    let tell = |event: Event| (event.sentence(2), serde_json::to_string(&event).unwrap());
    let told: Vec<_> = trace.map(tell).collect();
    let told = |step: usize| (told[step].0.as_str(), told[step].1.as_str());
    assert_eq!(told(0), ("Place a queen on a2.", r#"{"event":"place","row":0,"column":0}"#));
    assert_eq!(told(1).0, "Skip a1: the queen on a2 attacks it.");
    assert_eq!(told(1).1, r#"{"event":"attacked","row":1,"column":0,"by":[0,0]}"#);
    assert_eq!(told(2), ("Skip b1: it is blocked.", r#"{"event":"blocked","row":1,"column":1}"#));
    assert_eq!(told(3).0, "Dead end: rank 1 has no safe square.");
    assert_eq!(told(3).1, r#"{"event":"dead_end","row":1}"#);
    assert_eq!(told(4).0, "Slide the queen on a2 right to b2.");
    assert_eq!(told(4).1, r#"{"event":"move","row":0,"column":1,"from":[0,0]}"#);
    assert_eq!(told(8).0, "Take the queen off b2: it has no safe square left.");
    assert_eq!(told(8).1, r#"{"event":"remove","row":0,"column":1}"#);
}

#[test]
fn conflicting_queens_give_no_steps_and_stay_on_the_board() {
    let queens = [Square::new(0, 0), Square::new(1, 1)];
    let puzzle = Puzzle::new(Puzzle::MAX_SIZE).unwrap().with_queens(queens).unwrap();
    let mut trace = Trace::new(&puzzle, By::Columns).unwrap();
    assert_eq!((trace.next(), trace.queens()), (None, &queens[..]));
}

#[test]
fn too_many_free_rows_are_refused() {
    let past = Puzzle::new(Trace::MAX_FREE_ROWS + 1).unwrap();
    let error = Trace::new(&past, By::Columns).unwrap_err();
    assert!(error.to_string().contains("the limit is 10000;"), "{error}");
    assert!(Trace::new(&past.with_queens([Square::new(0, 0)]).unwrap(), By::Rows).is_ok());
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn both_orders_find_what_the_oracle_finds(puzzle in oracle::puzzles(8)) {
        let expected = oracle::solutions(&puzzle);
        prop_assert_eq!(&solutions(Trace::new(&puzzle, By::Rows)?), &expected);
        let mut by_columns = solutions(Trace::new(&puzzle, By::Columns)?);
        by_columns.sort();
        prop_assert_eq!(by_columns, expected);
    }

    #[test]
    fn the_events_alone_rebuild_the_board_and_blame_rightly(puzzle in oracle::puzzles(7)) {
        let mut trace = Trace::new(&puzzle, By::Columns)?.with_squares(true);
        let (mut queens, mut tested) = (puzzle.queens().to_vec(), 0);
        while let Some(event) = trace.next() {
            tested += u64::from(event.square().is_some() && !matches!(event, Event::Remove(_)));
            match event {
                Event::Place(square) => queens.push(square),
                Event::Move { from, to } => {
                    prop_assert_eq!(queens.pop(), Some(from));
                    queens.push(to);
                }
                Event::Remove(square) => prop_assert_eq!(queens.pop(), Some(square)),
                Event::Attacked { square, by } => {
                    prop_assert_eq!(queens.iter().find(|queen| queen.attacks(square)), Some(&by));
                    prop_assert_ne!(by.column, square.column);
                }
                Event::Blocked(square) => prop_assert!(puzzle.forbids(square)),
                _ => {}
            }
            prop_assert_eq!((trace.queens(), trace.tally().squares_tested), (&queens[..], tested));
        }
    }
}
