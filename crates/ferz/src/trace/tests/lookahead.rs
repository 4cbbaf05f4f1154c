use proptest::prelude::*;

use super::{empty, solutions};
use crate::trace::Ending;
use crate::{By, Event, Line, Method, Puzzle, Run, Square, Trace, oracle};

const LOOKING: [Method; 2] = [Method::ForwardChecking, Method::FewestSquares];

fn safe_squares(puzzle: &Puzzle, queens: &[Square], column: u32) -> Vec<Square> {
    let is_safe =
        |it: &Square| !puzzle.forbids(*it) && queens.iter().all(|queen| !queen.attacks(*it));
    (0..puzzle.size()).map(|row| Square::new(row, column)).filter(is_safe).collect()
}

fn empty_columns(puzzle: &Puzzle, queens: &[Square]) -> Vec<(u32, Vec<Square>)> {
    let columns = (0..puzzle.size()).filter(|&it| queens.iter().all(|queen| queen.column != it));
    columns.map(|column| (column, safe_squares(puzzle, queens, column))).collect()
}

/// The method as a textbook has it: every placement, in order.
fn plainly(puzzle: &Puzzle, method: Method, queens: &mut Vec<Square>, placed: &mut Vec<Square>) {
    let mut columns = empty_columns(puzzle, queens);
    if columns.is_empty() || columns.iter().any(|it| it.1.is_empty()) {
        return;
    }
    if method == Method::FewestSquares {
        columns.sort_by_key(|it| it.1.len());
    }
    for &square in &columns[0].1 {
        placed.push(square);
        queens.push(square);
        plainly(puzzle, method, queens, placed);
        queens.pop();
    }
}

#[test]
fn eight_queens_take_the_known_placements() {
    let placements = |method, all| {
        let mut trace = empty(8, By::Columns).with_method(method).with_all(all);
        trace.finish(&Run::new()).unwrap().tally.placements
    };
    assert_eq!(
        LOOKING.map(|it| [placements(it, false), placements(it, true)]),
        [[88, 1724], [75, 1360]]
    );
    let compared = empty(8, By::Columns).compare(10_000);
    assert_eq!(
        compared[..3].iter().map(|it| it.tally.placements).collect::<Vec<_>>(),
        [113, 88, 75]
    );
}

#[test]
fn a_limit_leaves_a_trace_unfinished_only_if_steps_remain() {
    for &method in &Method::ALL[..3] {
        let whole = empty(3, By::Columns).with_method(method);
        let length = whole.clone().count() as u64;
        let effort = |limit| whole.clone().with_limit(limit).finish(&Run::new()).unwrap();
        assert_eq!(effort(length).ending, Ending::Impossible);
        assert_eq!(effort(length - 1).ending, Ending::Unfinished);
        assert!(!effort(length - 1).to_string().contains("no solution"));
    }
}

#[test]
fn each_new_step_has_a_sentence_and_a_line_of_json() {
    let trace = empty(4, By::Rows).with_method(Method::FewestSquares);
    let told: Vec<_> =
        trace.map(|it| (it.sentence(4), serde_json::to_string(&it).unwrap())).collect();
    assert_eq!(told[0].0, "Choose rank 4: it has the fewest safe squares, 4.");
    assert_eq!(told[0].1, r#"{"event":"choose","row":0,"safe":4}"#);
    assert_eq!(told[5].0, "Look ahead: the queen on c3 crosses out b2, d2 and c1.");
    assert_eq!(told[5].1, r#"{"event":"cross_out","by":[1,2],"squares":[[2,1],[2,3],[3,2]]}"#);
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn both_orders_find_what_the_oracle_finds(puzzle in oracle::puzzles(8)) {
        for (method, by) in LOOKING.into_iter().flat_map(|it| [(it, By::Rows), (it, By::Columns)]) {
            let mut found = solutions(Trace::new(&puzzle, by)?.with_method(method));
            found.sort();
            prop_assert_eq!(found, oracle::solutions(&puzzle));
        }
    }

    #[test]
    fn the_placements_are_those_of_the_plain_method(puzzle in oracle::puzzles(8)) {
        for method in LOOKING.into_iter().filter(|_| puzzle.conflict().is_none()) {
            let mut expected = Vec::new();
            plainly(&puzzle, method, &mut puzzle.queens().to_vec(), &mut expected);
            let trace = Trace::new(&puzzle, By::Columns)?.with_method(method);
            let placed = trace.filter(|it| matches!(it, Event::Place(_) | Event::Move { .. }));
            prop_assert_eq!(placed.filter_map(|it| it.square()).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn crosses_and_totals_are_true_of_the_board(puzzle in oracle::puzzles(7)) {
        let mut trace = Trace::new(&puzzle, By::Columns)?.with_method(Method::FewestSquares);
        while let Some(event) = trace.next() {
            let (queens, columns) = (trace.queens(), empty_columns(&puzzle, trace.queens()));
            let totals: Vec<_> = columns.iter().map(|it| (Line::Column(it.0), it.1.len() as u32)).collect();
            prop_assert_eq!(&trace.scene(Some(&event)).marks.totals, &totals);
            match event {
                Event::Choose { line, safe } => prop_assert!(totals.contains(&(line, safe))),
                Event::DeadEnd(line) => prop_assert!(totals.contains(&(line, 0))),
                Event::CrossOut { by, squares } => {
                    let before = &queens[..queens.len() - 1];
                    let safe = columns.iter().flat_map(|it| safe_squares(&puzzle, before, it.0));
                    prop_assert_eq!(squares, safe.filter(|it| it.attacks(by)).collect::<Vec<_>>());
                }
                _ => {}
            }
        }
    }
}
