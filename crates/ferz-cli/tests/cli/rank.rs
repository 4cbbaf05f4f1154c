use crate::harness::{ferz, ferz_line, ferz_reading};

#[test]
fn each_line_of_a_list_has_its_position_for_a_rank() {
    for additions in [&[][..], &["--block=2,2", "--block=5,5"], &["--queen=a1"]] {
        let list = ferz(&[&["list", "8"], additions].concat()).success();
        let positions: String = (0..list.lines().count()).map(|it| format!("{it}\n")).collect();
        assert_eq!(ferz_reading(&[&["rank", "-"], additions].concat(), list).success(), positions);
    }
}

#[test]
fn a_puzzle_says_which_list_is_meant() {
    let rank = ferz(&["rank", "[4, 6, 0, 3, 1, 7, 5, 2]", "--puzzle", "b4 d5", "--json"]);
    assert_eq!(rank.success(), "{\"rank\": \"1\"}\n");
}

#[test]
fn a_skip_leaves_the_rest_of_the_list() {
    let list = ferz_line("list 9 --block 4,4").success();
    for skip in [0, 1, 100, list.lines().count() - 1] {
        let rest = ferz_line(&format!("list 9 --block 4,4 --skip {skip}")).success();
        assert!(rest.lines().eq(list.lines().skip(skip)), "{skip}");
    }
}

#[test]
fn rank_undoes_a_skip_far_into_a_long_list() {
    let far = ferz_line("list 16 --skip 9999999 --limit 1").success();
    assert_eq!(ferz(&["rank", far.trim()]).success(), "9999999\n");
}

#[test]
fn a_position_past_the_end_prints_nothing_and_says_so() {
    for skip in [92, 1 << 64, u128::MAX] {
        let ended = ferz_line(&format!("list 8 --skip {skip}"));
        assert!(ended.stderr.contains(&format!("{skip} is past the end")), "{ended:?}");
        assert_eq!(ended.success(), "");
    }
}

#[test]
fn a_board_that_is_no_solution_has_no_rank() {
    for board in [&["[0, 1, 2, 3]"][..], &["b4 d5"], &["[1, 3, 0, 2]", "--block", "0,1"]] {
        let ended = ferz(&[&["rank"], board].concat());
        assert_eq!((ended.status, ended.stdout.as_str()), (1, ""), "{ended:?}");
        assert!(ended.stderr.contains("no rank"), "{ended:?}");
    }
}

#[test]
fn what_has_no_position_is_refused() {
    ferz_line("list --skip -1").refused("--skip");
    ferz_line("list 4 --skip 1 --after 1,3,0,2").refused("--after cannot be used with --skip");
    ferz(&["rank", "[1, 3, 0, 2]", "--puzzle", "5"]).refused("5");
    ferz_reading(&["rank", "-"], ferz_line("solve 70").success()).refused("the limit is 64");
}

#[test]
fn classes_are_skipped_too() {
    let all = ferz_line("list 8 --unique").success();
    assert!(ferz_line("list 8 --unique --skip 9").success().lines().eq(all.lines().skip(9)));
    assert!(ferz_line("list 8 --unique --skip 12").stderr.contains("the count is 12"));
}
