use serde_json::{Value, json};

use crate::harness::{ferz, ferz_reading};

fn listed(arguments: &[&str]) -> Vec<String> {
    ferz(&[&["list"], arguments].concat()).success().lines().map(|it| format!("{it}\n")).collect()
}

fn grade(flags: &[&str], output: String) -> (i32, Value) {
    let ended = ferz_reading(&[&["check", "--all", "--json", "-"], flags].concat(), output);
    (ended.status, serde_json::from_str(&ended.stdout).unwrap_or_else(|_| panic!("{ended:?}")))
}

#[test]
fn every_solution_in_any_order_is_complete() {
    let ended = ferz_reading(
        &["check", "--all", "-"],
        listed(&["8"]).into_iter().rev().collect::<String>(),
    );
    assert_eq!(ended.success(), "-: complete - 92 of 92 right; size 8\n");
}

#[test]
fn each_kind_of_fault_is_counted() {
    let all = listed(&["6"]);
    let output = format!(
        "{}{}[0, 1, 2, 3, 4, 5]\n[1, 3, 0, 2]\n[1, x, 3\n{}Segmentation fault\n",
        all[0], all[0], all[3]
    );
    let expected = json!({
        "file": "-", "complete": false, "expected": "4", "found": "2", "invalid": 2, "repeats": 1,
        "unreadable": 1, "missing": [[2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2]], "n": 6,
        "first_wrong": {"line": 3, "board": [0, 1, 2, 3, 4, 5], "attack": [[0, 0], [1, 1]], "why": "(0,0) and (1,1) share a diagonal"},
    });
    assert_eq!(grade(&[], output), (1, expected));
    assert_eq!(grade(&[], all.concat() + &all[1]).0, 1);
}

#[test]
fn a_plain_pattern_in_what_is_missing_is_named() {
    let (eight, seven) = (listed(&["8"]), listed(&["7"]));
    let without = |start: &str| eight.iter().filter(|it| !it.starts_with(start)).cloned().collect();
    for (output, pattern) in [
        (eight[..46].concat(), json!("the mirror images of those found")),
        (seven[..23].concat(), json!("the mirror images of those found")),
        (without("[7"), json!("all those with the first queen in the last column")),
        (without("[0"), json!("all those with the first queen in the first column")),
        (
            listed(&["8", "--unique"]).concat(),
            json!("the rotations and mirror images of those found"),
        ),
        (eight[..10].concat(), json!("the last in order, as if the program had stopped early")),
        (eight[1..].concat(), json!("the first in order")),
        (without("[3, 1"), Value::Null),
    ] {
        let (status, grade) = grade(&[], output);
        assert_eq!((status, &grade["pattern"]), (1, &pattern), "{grade}");
    }
    assert_eq!(grade(&[], eight[..46].concat()).1["missing"].as_array().unwrap().len(), 10);
}

#[test]
fn the_puzzle_comes_from_the_flags_or_else_the_boards() {
    let nauck = listed(&["b4 d5"]).concat();
    assert_eq!(grade(&["--puzzle", "b4 d5"], nauck.clone()).0, 0);
    assert_eq!(grade(&["--size", "8", "--queen", "b4,d5"], nauck.clone()).0, 0);
    assert_eq!(grade(&[], nauck.clone()).1["expected"], "92");
    assert_eq!(grade(&["--size", "9"], nauck).1["invalid"], 2);
    assert_eq!(grade(&["--size", "3"], "No solutions\n".into()).0, 0);
    assert_eq!(grade(&[], String::new()).1["expected"], Value::Null);
    ferz(&["check", "--all", "-", "--size", "30"]).refused("the limit is 20");
}

#[test]
fn unique_takes_any_one_of_each_class() {
    let one = "[4, 2, 0, 5, 3, 1]\n".to_owned();
    assert_eq!(grade(&["--unique"], one.clone()).0, 0);
    assert_eq!(grade(&["--unique"], one + "[1, 3, 5, 0, 2, 4]").1["repeats"], 1);
    ferz(&["check", "--all", "--unique", "--puzzle", "n=8 a1", "[0]"]).refused("empty board only");
}

#[test]
fn a_list_and_then_its_grid_are_one_board() {
    let output = "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n";
    assert_eq!(grade(&[], output.into()).0, 0);
}

#[test]
fn one_wrong_board_costs_no_right_one() {
    for output in [
        ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n....\n\n..Q.\nQ...\n...Q\n.Q..\n",
        "[0, 0, 0, 0]\n[2, 4, 1, 3]\n[3, 1, 4, 2]\n",
        "[[1, 3, 0, 2], [1, x, 0, 2], [2, 0, 3, 1]]",
    ] {
        let (status, grade) = grade(&["--size", "4"], output.into());
        assert_eq!(
            (status, &grade["found"], &grade["unreadable"]),
            (1, &json!("2"), &json!(1)),
            "{output}"
        );
    }
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let contents =
        [&b"1 3 0 2\n2 0 3 1"[..], b"PK\x03\x04\0\0", b".Q..\n..Q\nQ...\n..Q.\n\n2 0 3 1", b""];
    let paths = ["a", "b", "c", "d"].map(|it| folder.path().join(it).to_str().unwrap().to_owned());
    paths.iter().zip(contents).for_each(|(path, bytes)| std::fs::write(path, bytes).unwrap());
    let lines = |flags: &[&str]| {
        let ended = ferz(&[&["check"], flags, &paths.each_ref().map(String::as_str)].concat());
        let line =
            |(line, path): (&str, &String)| line.strip_prefix(path.as_str()).unwrap().to_owned();
        (ended.status, ended.stdout.lines().zip(&paths).map(line).collect::<Vec<_>>())
    };
    let (status, graded) = lines(&["--all", "--size", "4"]);
    assert_eq!((status, graded.len(), &*graded[0]), (1, 4, ": complete - 2 of 2 right; size 4"));
    assert!(graded[1].contains("0 of 2 right, 0 invalid, 0 repeated, 1 unreadable"), "{graded:?}");
    assert!(graded[2].contains("1 of 2 right, 0 invalid, 0 repeated, 1 unreadable"), "{graded:?}");
    let (status, checked) = lines(&[]);
    assert_eq!(
        (status, &*checked[0]),
        (1, ": valid - 2 boards: 2 valid, 0 incomplete, 0 invalid, 0 repeated; size 4")
    );
    assert!(checked[1..].iter().all(|it| it.starts_with(": invalid")), "{checked:?}");
    let ended = ferz(&["check", "--all", "nowhere.txt", &paths[0]]);
    assert_eq!((ended.status, ended.stdout.lines().count()), (2, 2), "{ended:?}");
}
