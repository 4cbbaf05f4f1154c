use std::io::{BufRead, BufReader};

use crate::harness::{command, ferz};

#[test]
fn the_eight_queens_are_listed_in_order() {
    let listed = ferz(&["list"]).success();
    let lines: Vec<_> = listed.lines().collect();
    assert_eq!(lines.len(), 92);
    assert_eq!([lines[0], lines[91]], ["[0, 4, 7, 5, 2, 6, 1, 3]", "[7, 3, 0, 2, 5, 1, 6, 4]"]);
    assert_eq!(ferz(&["list", "8", "--unique"]).success().lines().count(), 12);
}

#[test]
fn the_smallest_boards_have_one_solution_or_none_and_that_is_no_failure() {
    for (size, listed) in [("0", "[]\n"), ("1", "[0]\n"), ("2", ""), ("3", "")] {
        assert_eq!(ferz(&["list", size]).success(), listed);
    }
}

#[test]
fn flags_choose_the_notation() {
    let list = |flags: &[&str]| ferz(&[&["list", "4"], flags].concat()).success();
    assert_eq!(list(&["--format", "csv", "--one-based"]), "2,4,1,3\n3,1,4,2\n");
    assert_eq!(list(&["--json"]), "{\"solution\": [1, 3, 0, 2]}\n{\"solution\": [2, 0, 3, 1]}\n");
    assert_eq!(list(&["--json", "--one-based", "--limit", "1"]), "{\"solution\": [2, 4, 1, 3]}\n");
}

#[test]
fn pages_cut_by_limit_and_after_join_up_to_the_whole_list() {
    let first = ferz(&["list", "10", "--limit", "300"]).success();
    let rest = ferz(&["list", "10", "--after", first.lines().last().unwrap()]).success();
    assert_eq!(first.lines().count(), 300);
    assert_eq!(first + &rest, ferz(&["list", "10"]).success());
    assert_eq!(ferz(&["list", "64", "--limit", "0"]).success(), "");
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let list = |threads| ferz(&["list", "18", "--limit", "60000", "--threads", threads]).success();
    assert_eq!(list("1"), list("5"));
}

#[test]
fn given_queens_and_blocked_squares_narrow_the_list() {
    let nauck = ferz(&["list", "--queen", "b4", "--queen", "d5"]).success();
    assert_eq!(nauck, "[4, 0, 7, 3, 1, 6, 2, 5]\n[4, 6, 0, 3, 1, 7, 5, 2]\n");
    let given = ferz(&["list", "--queen=1,1", "--queen=3,0", "--queen=7,5"]).success();
    assert_eq!(given.lines().count(), 3);
    let blocked = ferz(&["list", "--block=2,2", "--block=5,5", "--block=5,6", "--block=6,3"]);
    assert_eq!(blocked.success().lines().count(), 65);
}

#[test]
fn given_queens_that_attack_each_other_are_named() {
    let ended = ferz(&["list", "--queen", "0,0", "--queen", "3,3"]);
    assert!(ended.stderr.contains("a8 (0,0) and d5 (3,3)"), "{ended:?}");
    assert_eq!(ended.success(), "");
}

#[test]
fn a_closed_pipe_ends_the_list_quietly() {
    let mut child = command(&["list", "20"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("[0, 2, 4, 1, 3, 12, 14,"), "{first}");
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_not_a_short_list() {
    for arguments in [&["list", "4"][..], &["list", "20", "--json"], &["solve", "8"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ended = command(arguments).stdout(full).output().unwrap();
        assert_eq!(ended.status.code(), Some(2), "{arguments:?}");
        assert!(String::from_utf8_lossy(&ended.stderr).contains("standard output"));
    }
}

#[test]
fn a_time_limit_leaves_whole_lines_and_is_not_success() {
    let ended = ferz(&["list", "26", "--time-limit", "0.1"]);
    assert_eq!(ended.status, 3);
    assert!(ended.stdout.is_empty() || ended.stdout.ends_with("]\n"));
}

#[test]
fn what_cannot_be_listed_is_refused() {
    ferz(&["list", "65"]).refused("the limit is 64");
    ferz(&["list", "1e9"]).refused("the limit is 64");
    ferz(&["list", "--unique", "--queen", "a1"]).refused("empty board");
    ferz(&["list", "--limit", "-1"]).refused("--limit");
    ferz(&["list", "--threads", "0"]).refused("at least 1");
    ferz(&["list", "--json", "--format", "fen"]).refused("--json");
}
