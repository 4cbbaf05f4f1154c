//! The nouns as a program outside the crate meets them.

use std::fmt::Debug;

use ferz::{Diagonal, Placement, Puzzle, Run, Solution, Square, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[track_caller]
fn assert_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn four() -> Solution {
    ferz::solve(&Puzzle::new(4).unwrap()).unwrap().unwrap()
}

fn mixed() -> Puzzle {
    let given = Puzzle::new(4).unwrap().with_queens([(0, 1)]).unwrap();
    let diagonals = [Diagonal::Rising(0), Diagonal::Falling(6)];
    given.with_blocks([(2, 3)]).unwrap().with_diagonals(diagonals).unwrap()
}

#[test]
fn a_solution_is_both_its_columns_and_a_placement() {
    let solution = four();
    assert_eq!((solution[3], &solution[1..3]), (2, &[3, 0][..]));
    assert!((&solution).into_iter().copied().eq(four()));
    assert_eq!(ferz::check_against(&solution, &mixed()).unwrap().verdict, Verdict::Valid);
    assert_eq!(solution, four(), "being checked makes it no different");
}

#[test]
fn first_guesses_work() {
    assert_eq!([ferz::count(8).unwrap(), ferz::count(8_usize).unwrap()], [92, 92]);
    assert_eq!(ferz::count(Puzzle::new(8).unwrap().with_queens([(3, 3)]).unwrap()).unwrap(), 8);
    assert_eq!("[1,3,0,2]".parse::<Placement>().unwrap(), *four());
    assert_eq!(ferz::check(&[1, 3, 0, 2]).verdict, Verdict::Valid);
    assert_eq!(ferz::check(&vec![2_usize, 1, 3, 0]).attacking_pairs, 1);
    for shifted in [[2, 4, 1, 3], [0, 2, -1, 1]] {
        assert_eq!(ferz::check(&shifted).verdict, Verdict::Invalid);
    }
}

#[test]
fn an_id_is_written_again_and_never_compared() {
    let json = r#"{"n":4,"queens":[],"blocks":[],"id":"a7"}"#;
    assert_json(Puzzle::new(4).unwrap().with_id(Some("a7".into())), json);
    assert_eq!(serde_json::from_str::<Puzzle>(json).unwrap(), Puzzle::new(4).unwrap());
}

#[test]
fn a_puzzle_reads_back_what_it_displays() {
    for puzzle in [mixed(), Puzzle::new(0).unwrap(), Puzzle::new(2413).unwrap()] {
        let text = puzzle.to_string();
        assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle);
        assert_eq!(serde_json::from_str::<Puzzle>(&text).unwrap(), puzzle);
        assert_eq!(serde_json::to_string(&puzzle).unwrap().parse::<Puzzle>().unwrap(), puzzle);
    }
}

#[test]
fn each_noun_has_a_form_in_serde() {
    assert_json(Square::new(1, 2), "[1,2]");
    assert_json(four(), "[1,3,0,2]");
    assert_json(Placement::from(&mixed()), r#"{"n":4,"queens":[[0,1]]}"#);
    assert_json(mixed(), r#"{"n":4,"queens":[[0,1]],"blocks":[[2,3]],"diags":[[0,1],[6,0]]}"#);
    let reason = ferz::reason(&"n = 4\na4 c3".parse().unwrap(), &Run::new()).unwrap();
    assert_json(reason, r#"{"empty_line":{"row":2}}"#);
}

#[test]
fn serde_makes_nothing_that_a_constructor_would_refuse() {
    fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
        serde_json::from_str::<T>(json).unwrap_err().to_string()
    }
    assert!(refusal::<Solution>("[0, 1]").contains("share a diagonal"));
    assert!(refusal::<Placement>(r#"{"n": 2, "queens": [[2, 0]]}"#).contains("off a board"));
    assert!(refusal::<Puzzle>(r#"{"n": 2, "diags": [[3, 0]]}"#).contains("off a board"));
    assert!(refusal::<Puzzle>(r#"{"n": 2, "diags": [[0, 2]]}"#).contains("0 or 1"));
    assert!(refusal::<Puzzle>(r#"{"n": 2, "block": [[0, 0]]}"#).contains("unknown field"));
}
