use std::io::Write;

use crate::harness::{command, ferz, ferz_reading};

#[track_caller]
fn verdict(arguments: &[&str]) -> (i32, String) {
    let ended = ferz(&[&["check"], arguments].concat());
    (ended.status, ended.stdout.trim_end().to_owned())
}

#[test]
fn the_verdict_is_the_first_word_and_sets_the_status() {
    assert_eq!(verdict(&["[1, 3, 0, 2]"]), (0, "valid - 4 queens, no attacks".into()));
    assert_eq!(verdict(&["b4 d5"]), (1, "incomplete - 2 of 8 queens, no attacks".into()));
    let crowded = "invalid - 1 attacking pair: (0,0) and (0,1) share a row";
    assert_eq!(verdict(&["QQ\n.."]), (1, crowded.into()));
    assert_eq!((verdict(&["[]"]).0, verdict(&["0"]).0), (2, 2));
    assert_eq!((verdict(&["[]", "--size", "0"]).0, verdict(&["0", "--size", "1"]).0), (0, 0));
}

#[test]
fn attacks_that_other_tools_miss_are_found() {
    assert_eq!(
        verdict(&["[2, 1, 3, 0]", "--json"]).1,
        r#"{"verdict": "invalid", "n": 4, "attacking_pairs": "1", "attacks": [[[0, 2], [1, 1]]]}"#
    );
    assert!(verdict(&["[0, 1, 2, 3]"]).1.starts_with("invalid - 6 attacking pairs: "));
    let far = "invalid - 1 attacking pair: (0,7) and (3,4) share a diagonal";
    assert_eq!(verdict(&["[7, 5, 2, 4, 6, 0, 3, 1]"]), (1, far.into()));
    assert!(verdict(&["0 1 2 3 4 5"]).1.ends_with(", and 5 more"));
}

#[test]
fn what_list_and_solve_print_checks_out_in_every_format() {
    let formats = ["list", "board", "chess", "fen", "csv", "leetcode", "pairs", "matrix"]
        .map(|it| format!("--format={it}"));
    for flag in formats.iter().map(String::as_str).chain(["--json", "--one-based"]) {
        let all = ferz_reading(&["check", "-"], ferz(&["list", "7", flag]).success());
        assert!(all.stderr.contains("40 boards: 40 valid"), "{flag}: {all:?}");
        assert_eq!(all.success().lines().count(), 40);
        let one = ferz_reading(&["check", "-"], ferz(&["solve", "200", flag]).success());
        assert_eq!(one.success(), "valid - 200 queens, no attacks\n");
    }
}

#[test]
fn a_repeat_fails_the_check_even_in_another_notation() {
    let ended =
        ferz_reading(&["check", "-"], "1 3 5 0 2 4\n2 5 1 4 0 3\n\n1Q4/3Q2/5Q/Q5/2Q3/4Q1\n");
    assert_eq!(ended.status, 1);
    assert!(ended.stdout.ends_with("; repeats board 1 (board 3, line 4)\n"), "{ended:?}");
    assert!(ended.stderr.contains("1 repeated"));
}

#[test]
fn a_closed_pipe_does_not_turn_a_bad_board_into_success() {
    let mut child = command(&["check", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"[0, 1]").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(1), 0));
}

#[test]
fn a_puzzle_holds_boards_to_its_queens_and_blocks() {
    let puzzle = r#"{"n": 4, "queens": [[0, 1]], "blocks": [[1, 0]]}"#;
    assert_eq!(verdict(&["1 3 0 2", "--puzzle", puzzle]).0, 0);
    let faults =
        "invalid - 4 queens, no attacks; on a blocked square: (1,0); given but missing: (0,1)";
    assert_eq!(verdict(&["2 0 3 1", "--puzzle", puzzle]), (1, faults.into()));
    assert_eq!(verdict(&["2 0 3 1", "--queen", "b4", "--block", "1,0"]), (1, faults.into()));
    ferz(&["check", "1 3 0 2", "--puzzle", "8"]).refused("size 4, where 8 was expected");
    ferz(&["check", "-", "--puzzle", "-"]).refused("cannot hold both");
}

#[test]
fn flags_settle_the_base_the_direction_and_the_size() {
    let guessed = ferz(&["check", "[1, 1, null]"]);
    assert!(guessed.stderr.contains("0-based") && guessed.stdout.contains("(0,1) and (1,1)"));
    assert_eq!(ferz(&["check", "[1, 1, null]", "--zero-based"]).stderr, "");
    assert!(verdict(&["[1, 1, null]", "--one-based"]).1.contains("(0,0) and (1,0)"));
    assert!(verdict(&["[0, 0, null]", "--by", "columns"]).1.contains("(0,0) and (0,1)"));
    assert!(verdict(&["b4 d5", "--size", "1e9"]).1.contains("2 of 1000000000 queens"));
    ferz(&["check", "2413", "--zero-based"]).refused("4 is off a board of size 4");
}

#[test]
fn no_board_at_all_is_bad_input() {
    ferz_reading(&["check", "-"], "").refused("found no board");
    ferz_reading(&["check", "-"], "No solutions\n").refused("found no board");
    ferz(&["check", "boards.txt"]).refused("no file has that name");
    ferz_reading(&["check", "-"], "[".repeat(1_000_000)).refused("no space or comma");
}
