use crate::harness::ferz;

#[test]
fn an_empty_board_is_solved_by_formula_or_from_the_start_of_the_list() {
    assert_eq!(ferz(&["solve"]).success(), "[1, 3, 5, 7, 2, 0, 6, 4]\n");
    assert_eq!(ferz(&["solve", "--first"]).success(), "[0, 4, 7, 5, 2, 6, 1, 3]\n");
    assert_eq!(ferz(&["solve", "0"]).success(), "[]\n");
    assert_eq!(ferz(&["solve", "4", "--format", "chess"]).success(), "a2 b4 c1 d3\n");
}

#[test]
fn json_and_the_exit_status_tell_the_three_answers_apart() {
    let solve = |arguments: &[&str]| {
        let ended = ferz(&[&["solve", "--json"], arguments].concat());
        (ended.status, ended.stdout)
    };
    assert_eq!(solve(&["4"]), (0, "{\"status\": \"solved\", \"solution\": [1, 3, 0, 2]}\n".into()));
    assert_eq!(solve(&["3"]), (1, "{\"status\": \"impossible\"}\n".into()));
    let hard = ["64", "--first", "--time-limit", "0.05"];
    assert_eq!(solve(&hard), (3, "{\"status\": \"unknown\"}\n".into()));
}

#[test]
fn a_time_limit_stops_the_printing_of_a_huge_board() {
    assert_eq!(ferz(&["solve", "1e9", "--time-limit", "0.01"]).status, 3);
}

#[test]
fn a_seed_fixes_the_solution_and_no_seed_does_not() {
    let solve = |flags: &[&str]| ferz(&[&["solve", "100"], flags].concat()).success();
    assert_eq!(solve(&["--random", "--seed", "7"]), solve(&["--seed", "7", "--threads", "1"]));
    assert_ne!(solve(&["--seed", "7"]), solve(&["--seed", "8"]));
    assert_ne!(solve(&["--random"]), solve(&["--random"]));
}

#[test]
fn a_large_board_with_a_given_queen_and_a_blocked_square_is_solved() {
    let solved = ferz(&["solve", "5000", "--queen=0,7", "--block=1,3", "--format=csv"]).success();
    assert!(solved.starts_with("7,") && !solved.starts_with("7,3,"));
    assert_eq!(solved.split(',').count(), 5000);
}

#[test]
fn given_queens_that_attack_each_other_are_named_and_mean_no() {
    let ended = ferz(&["solve", "--queen", "0,0", "--queen", "3,3"]);
    assert_eq!((ended.status, ended.stdout.as_str()), (1, ""));
    assert!(ended.stderr.contains("a8 (0,0) and d5 (3,3)"), "{ended:?}");
}

#[test]
fn what_cannot_be_solved_is_refused() {
    ferz(&["solve", "65", "--first"]).refused("the limit is 64");
    ferz(&["solve", "2e8", "--random"]).refused("the limit is 100000000");
    ferz(&["solve", "--first", "--random"]).refused("--random");
    ferz(&["solve", "--seed", "-1"]).refused("--seed");
}
