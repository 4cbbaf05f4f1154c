use std::collections::BTreeSet;

use crate::harness::{ferz_line, ferz_reading};

#[test]
fn a_long_sample_holds_every_solution_and_nothing_else() {
    for puzzle in ["8", "7 --block 0,0", "10 --queen a1", "8 --format chess"] {
        let lines = |line: String| ferz_line(&line).success().lines().map(String::from).collect();
        let all: BTreeSet<_> = lines(format!("list {puzzle}"));
        for flags in ["--seed 1", "--seed 1 --approximate"] {
            assert_eq!(lines(format!("sample {puzzle} --count 1200 {flags}")), all);
        }
    }
}

#[test]
fn the_seed_that_was_drawn_repeats_the_sample_on_other_threads() {
    for line in ["sample 14 --count 5 --json", "sample 40 --count 5 --approximate"] {
        let first = ferz_line(line);
        let seed = first.stderr.split(' ').nth(2).unwrap();
        let again = ferz_line(&format!("{line} --seed {seed} --threads 3")).success();
        assert_eq!((again.lines().count(), &again), (5, &first.stdout));
        ferz_reading(&["check", "-"], again).success();
    }
}

#[test]
fn no_solution_is_a_definite_no_and_a_time_limit_is_not() {
    for (flags, status) in [
        ("3", 1),
        ("3 --approximate", 1),
        ("8 --queen a1 --queen b2", 1),
        ("24 --time-limit 0.1", 3),
        ("3000 --approximate --time-limit 0.1", 3),
    ] {
        let ended = ferz_line(&format!("sample {flags}"));
        assert_eq!((ended.status, ended.stdout.as_str()), (status, ""), "{ended:?}");
    }
}

#[test]
fn a_board_past_reach_is_refused() {
    ferz_line("sample 33").refused("sampled nearly uniformly (see --approximate)");
    ferz_line("sample 10001 --approximate").refused("the limit is 10000");
}
