//! `check --last`, answers against a batch, and several files as one assignment.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Ended, command, ferz, ferz_line, ferz_reading};

/// Runs `ferz check` in a folder of these files.
fn check(files: &[(&str, &str)], line: &str) -> Ended {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    command(&["check"]).args(line.split(' ')).current_dir(folder.path()).output().unwrap().into()
}

fn verdicts(ended: &Ended) -> String {
    let verdict = |line: &str| line.split(" - ").next().unwrap().to_owned();
    ended.stdout.lines().map(verdict).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_class_has_one_size_and_nothing_is_no_answer() {
    let six = ferz_line("list 6").success();
    let files = [("a", &*six), ("b", &six), ("c", "[]"), ("d", "0"), ("e", "1 3 0 2\n2 0 3 1")];
    let ended = check(&files, "--all a b c d e");
    let expected = "a: complete, b: complete, c: incomplete, d: incomplete, e: incomplete";
    assert_eq!((ended.status, &*verdicts(&ended)), (1, expected));
    assert!(ended.stdout.ends_with("; size 6; first wrong: line 1, [1, 3, 0, 2]: it has size 4\n"));
    let expected = "a: valid, b: valid, c: invalid, d: invalid, e: invalid";
    assert_eq!(verdicts(&check(&files, "a b c d e")), expected);
    assert_eq!(verdicts(&check(&files, "--all c d")), "c: incomplete, d: incomplete");
    check(&files, "--all a e").refused("size 4 and of size 6 are equally common");
    assert_eq!(verdicts(&check(&files, "--all a e --size 4")), "a: incomplete, e: complete");
}

#[test]
fn a_files_line_names_its_first_wrong_board() {
    let files = [("a", "1 3 0 2\n\n2 1 3 0\n0 1 2 3"), ("b", "2 0 3 1")];
    let ending = "; size 4; first wrong: line 3, [2, 1, 3, 0]: (0,2) and (1,1) share a diagonal";
    for line in ["a b", "a b --all"] {
        assert!(check(&files, line).stdout.lines().next().unwrap().ends_with(ending));
        let first = &check(&files, &format!("{line} --json")).objects()[0];
        assert_eq!(
            [&first["n"], &first["first_wrong"]["attack"]],
            [&json!(4), &json!([[0, 2], [1, 1]])]
        );
    }
}

#[test]
fn lists_by_columns_beside_their_grids_are_not_the_missing_half() {
    let half =
        "[3, 0, 4, 1, 5, 2]\n1Q4/3Q2/5Q/Q5/2Q3/4Q1\n[4, 2, 0, 5, 3, 1]\n2Q3/5Q/1Q4/4Q1/Q5/3Q2";
    assert!(ferz(&["check", "--all", half]).stdout.contains("incomplete - 2 of 4 right"));
}

#[test]
fn last_judges_the_last_board_of_each_file() {
    let files =
        [("a", "try [0, 1, 2, 3]\nthen [1, 3, 0, 2]"), ("b", "[1, 3, 0, 2]\nno: [0, 1, 2, 3]")];
    assert_eq!(check(&files, "a --last").success(), "valid - 4 queens, no attacks\n");
    assert_eq!(verdicts(&check(&files, "a b --last")), "a: valid, b: invalid");
    assert_eq!(verdicts(&check(&files, "a b")), "a: invalid, b: invalid");
}

#[test]
fn what_solve_answers_to_a_batch_is_right_in_every_format() {
    let puzzles = ferz_line("generate 8 --given 3 --count 12 --seed 1").success() + "{\"n\": 5}\n";
    let formats = ["list", "board", "chess", "fen", "csv", "leetcode", "pairs", "matrix"];
    for flag in formats
        .map(|it| format!("--format={it}"))
        .iter()
        .map(String::as_str)
        .chain(["--json", "--one-based"])
    {
        let answers = ferz_reading(&["solve", "-", flag], &puzzles).stdout;
        assert!(answers.contains("no solution") || answers.contains("impossible"));
        let marked = check(&[("p", &puzzles), ("a", &answers)], "a --puzzle p");
        assert_eq!((marked.status, marked.stdout.lines().count()), (0, 13), "{flag}: {marked:?}");
    }
}

#[test]
fn answer_i_is_held_to_puzzle_i_and_gets_its_id() {
    let puzzles = "{\"id\": \"x\", \"n\": 4, \"queens\": [[0, 1]]}\n".repeat(6);
    let answers = "[1, 3, 0, 2]\n[2, 0, 3, 1]\nno solution\n\nunknown\n[2, 4, 1, 3]\n";
    let files = [("p", &*puzzles), ("a", answers), ("short", "[1, 3, 0, 2]")];
    let ended = check(&files, "a --puzzle p");
    assert_eq!(
        (ended.status, &*verdicts(&ended)),
        (1, "valid, invalid, invalid, invalid, incomplete, invalid")
    );
    assert!(ended.stdout.starts_with("valid - 4 queens, no attacks (puzzle 1, id \"x\")\n"));
    assert!(check(&files, "a --puzzle p --json").objects().iter().all(|it| it["id"] == "x"));
    check(&files, "short --puzzle p").refused("found 1 answers for 6 puzzles");
    check(&files, "a short --puzzle p").refused("2 files for 6 puzzles");
}

#[test]
fn an_answer_may_be_a_file_or_a_line_of_json() {
    let reply =
        |id, board| json!({"id": id, "response": format!("Not [0, 1, 2, 3].\nSo: {board}")});
    let [right, swapped] = [[1, 2], [2, 1]]
        .map(|[a, b]| format!("{}\n{}\n", reply(a, "[1, 3, 0, 2]"), reply(b, "a1 b3 c5 d2 e4")));
    let files = [
        ("p", "{\"id\": 1, \"n\": 4}\n{\"id\": 2, \"n\": 5}"),
        ("right", &right),
        ("swapped", &swapped),
        ("a", "0 1 2 3\n.Q..\n...Q\nQ...\n..Q."),
        ("b", "I give up."),
    ];
    assert_eq!(verdicts(&check(&files, "right --puzzle p --last")), "valid, valid");
    assert_eq!(verdicts(&check(&files, "right --puzzle p")), "invalid, invalid");
    check(&files, "swapped --puzzle p --last").refused("has the id 2, and its puzzle 1");
    assert_eq!(verdicts(&check(&files, "a b --puzzle p --last")), "a: valid, b: invalid");
}
