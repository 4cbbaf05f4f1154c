use std::path::PathBuf;

use crate::harness::{ferz, ferz_reading};

const NAUCK: &str = "[4, 0, 7, 3, 1, 6, 2, 5]\n[4, 6, 0, 3, 1, 7, 5, 2]\n";

#[test]
fn a_puzzle_comes_from_flags_a_file_or_standard_input() {
    assert_eq!(ferz(&["list", "--queen", "b4", "--queen", "3,3"]).success(), NAUCK);
    let text = "Nauck, 1850\r\nletting n = 8\r\nletting init = [[3, 3]]\r\n";
    assert_eq!(ferz_reading(&["list", "-", "--queen", "B4"], text).success(), NAUCK);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let ended = ferz(&["list", file.path().to_str().unwrap(), "--queen", "b4"]);
    assert!(ended.stderr.ends_with(": line 1: skipped `Nauck, 1850` as a title\n"), "{ended:?}");
    assert_eq!(ended.success(), NAUCK);
}

#[test]
fn known_puzzles_have_their_known_numbers_of_solutions() {
    let solutions = |text| ferz_reading(&["list", "-"], text).success().lines().count();
    assert_eq!(solutions(r#"{"n": 8, "queens": [[1, 1], [3, 0], [7, 5]]}"#), 3);
    assert_eq!(solutions(r#"{"n": 8, "blocks": [[2, 2], [5, 5], [5, 6], [6, 3]]}"#), 65);
}

#[test]
fn diagonals_takes_the_first_of_a_files_diagonals() {
    let text = "n = 4\nnumdiags = 2\ndiags = [[1, 1], [0, 0]]";
    let solutions = |count| ferz_reading(&["list", "-", "--diagonals", count], text);
    assert_eq!(solutions("0").success().lines().count(), 2);
    assert_eq!(solutions("1").success(), "");
    solutions("3").refused("has 2 excluded diagonals");
    ferz(&["list", "4", "--diagonals", "1"]).refused("needs a puzzle file");
}

#[test]
fn a_bad_puzzle_gets_one_line_that_names_the_cause() {
    for text in ["-1", "8.5", "abc", "", "1e10"] {
        ferz(&["solve", text]).refused("size");
    }
    ferz(&["solve", "--queen", "i1"]).refused("off a board of size 8");
    ferz(&["solve", "--block", "-1,0"]).refused("not a square");
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    ferz(&["solve", path]).refused(&format!("{path}: found no board"));
}

#[test]
fn advice_names_only_what_the_command_takes() {
    ferz(&["check", "a1 j10"]).refused("--size gives another");
    ferz(&["count", "a1 j10"]).refused("--size gives another");
    assert_eq!(ferz(&["count", "j10", "--size", "10"]).success(), "64\n");
    assert_eq!(ferz(&["count", "--size", "6"]).success(), "4\n");
    ferz(&["count", r#"{"n": 4}"#, "--size", "6"]).refused("size 4, where 6 was expected");
    assert_eq!(ferz(&["count", "n = 10\nj10"]).success(), "64\n");
    assert!(ferz(&["check", "a1 j10", "--size", "9"]).stderr.ends_with("size 9 (a1 to i9)\n"));

    let list = "[1, null, null, null]";
    let assumed = ferz(&["count", list]);
    assert!(assumed.stderr.ends_with("; --one-based reads lists from 1\n"), "{assumed:?}");
    assert_eq!(assumed.success(), "1\n");
    assert_eq!(ferz(&["count", list, "--one-based"]).success(), "0\n");
    assert_eq!(ferz(&["trace", list]).stderr, ferz(&["count", list]).stderr);
}

#[test]
fn one_flag_may_name_several_squares() {
    for squares in ["b4,d5", "b4 d5", "b4, d5"] {
        assert_eq!(ferz(&["list", "--queen", squares]).success(), NAUCK);
    }
    assert_eq!(ferz(&["list", "--queen", "b4", "--queen", "3, 3"]).success(), NAUCK);
}

#[test]
fn a_usual_mistake_is_told_what_to_do_next() {
    for (line, advice) in [
        ("check 1 3 0 2", "put quotes round a board"),
        ("cuont", "'cuont'; a similar subcommand exists: 'count'"),
        ("solve 8 --size 10", "give one of them"),
        ("count 8x8", "give a whole number"),
        ("count .", "name a file in it"),
        ("count 8 --ledger nowhere/8.ledger", "that its folder exists"),
        ("count 8 --ledger -", "expected a file's name"),
        ("list --limit 1e1", "expected a whole number"),
        ("list 65", "can still be solved"),
        ("count 33", "once most of its queens are given"),
        ("list --queen i9", "(a1 to h8)"),
        ("solve 2e9", "give a smaller one"),
        ("solve 1e99", "give a smaller one"),
        ("solve 2e8 --random", "if it is empty"),
        ("solve 1e5 --format board", "write it as a list"),
        ("count --threads 99999", "one for each core"),
        ("check [1,3,0,9]", "null for an empty one"),
        ("check 1Q2/3Q/Q3", "make it square"),
        ("solve nowhere.param", "see --help"),
    ] {
        ferz(&line.split(' ').collect::<Vec<_>>()).refused(advice);
    }
}

#[test]
fn json_that_is_written_under_one_based_reads_back_under_it() {
    let puzzle = r#"{"n": 5, "queens": [[1, 1]]}"#;
    ferz(&["list", puzzle, "--one-based"]).refused("could count from 0 or from 1");
    let shown = ferz(&["show", "n = 5\nb4", "--json", "--one-based"]).success();
    assert_eq!(ferz(&["show", &shown, "--json", "--one-based"]).success(), shown);
    assert_eq!(ferz(&["list", &shown]).success(), ferz(&["list", puzzle]).success());
}

#[test]
fn what_may_not_have_been_meant_is_mentioned() {
    for (arguments, input, remark) in [
        (&["count", "-", "--one-based"][..], r#"{"n": 4, "queens": [[0, 1]]}"#, "from 0"),
        (&["check", "-"], "[1, 3, 0, 2]\n[0, 2, 4, 1, 3]", "line 2: this board has size 5, and"),
        (&["solve", "--one-based", "--queen", "1,1"], "", "still counts from 0"),
    ] {
        let ended = ferz_reading(arguments, input);
        assert!(ended.status == 0 && ended.stderr.contains(remark), "{ended:?}");
    }
    assert_eq!(ferz(&["check", "[0]", "--size", "1"]).stderr, "");
}

#[test]
#[ignore = "needs FERZ_INSTANCES to name a folder of CSPLib's instances, with an answers.tsv"]
fn every_public_instance_is_read_with_nothing_assumed() {
    let folder = PathBuf::from(std::env::var_os("FERZ_INSTANCES").unwrap());
    let answers = std::fs::read_to_string(folder.join("answers.tsv")).unwrap();
    for line in answers.lines().skip(1) {
        let path = folder.join(line.split('\t').next().unwrap());
        let (puzzle, notices) = ferz::Puzzle::read(&path).unwrap();
        // Each of these formats has one comma inside each pair and none in its size.
        let text = std::fs::read_to_string(&path).unwrap();
        let innermost = text.split(['[', '(']).skip(1).filter_map(|it| it.split_once([']', ')']));
        let pairs = innermost.filter(|(inside, _)| inside.contains(',')).count();
        let read = puzzle.queens().len() + puzzle.blocks().len() + puzzle.diagonals().len();
        assert_eq!((read, notices), (pairs, vec![]), "{line}");
    }
}
