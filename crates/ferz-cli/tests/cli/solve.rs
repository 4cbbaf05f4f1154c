use serde_json::json;

use crate::harness::{ferz, ferz_line, ferz_reading};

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
    assert_eq!(solve(&["3"]), (1, "{\"status\": \"impossible\", \"reason\": null}\n".into()));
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

#[test]
fn solve_count_and_list_give_one_reason_at_any_size() {
    for (size, rows, reason) in [
        (40, 21, "20 columns (20 to 39) have only 19 rows (21 to 39)"),
        (70, 20, "20 rows (0 to 19) have only 19 columns (0 to 18)"),
    ] {
        let blocks = (0..rows).flat_map(|row| (rows - 1..size).map(move |column| [row, column]));
        let puzzle = json!({"n": size, "blocks": blocks.collect::<Vec<_>>()}).to_string();
        let reason = format!("{reason} between them, counting from 0");
        for (command, status, result) in [("solve", 1, ""), ("count", 0, "0\n"), ("list", 0, "")] {
            let ended = ferz_reading(&[command, "-"], &puzzle);
            assert_eq!((ended.status, ended.stdout.as_str()), (status, result));
            assert_eq!(ended.stderr, format!("ferz: no solution: {reason}\n"));
        }
        let printed = ferz_reading(&["solve", "-", "--json"], &puzzle).objects();
        assert_eq!(printed, [json!({"status": "impossible", "reason": reason})]);
    }
}

#[test]
fn stats_go_in_the_json_or_else_beside_the_result() {
    for size in ["30", "1000001"] {
        let printed = &ferz(&["solve", size, "--queen", "0,0", "--json", "--stats"]).objects()[0];
        assert!(printed["nodes"].as_u64() >= Some(29) && printed["seconds"].is_f64());
    }
    let ended = ferz(&["solve", "4", "--first", "--stats"]);
    assert!(ended.stderr.starts_with("ferz: nodes ") && !ended.stderr.contains("nodes 0"));
    assert_eq!(ended.success(), "[1, 3, 0, 2]\n");
}

#[test]
fn a_random_solution_tells_its_seed_in_a_pipe_too() {
    let first = ferz(&["solve", "50", "--random"]);
    let seed = first.stderr.split(' ').nth(2).unwrap();
    assert_eq!(ferz(&["solve", "50", "--seed", seed]).success(), first.stdout);
}

#[test]
fn a_node_limit_gives_up_at_the_same_point_on_any_threads() {
    let generate = |line: &str| ferz_line(&format!("generate {line} --seed 1")).success();
    // The short searches, the parts that threads share, and local search.
    let puzzles = [
        generate("12 --blocked 80 --count 3"),
        generate("17 --excluded 15 --count 6"),
        generate("200 --given 5"),
    ];
    let mut largest = 0;
    for puzzle in puzzles.iter().flat_map(|it| it.lines()) {
        let solve = |flags: &[&str]| {
            let ended = ferz(&[&["solve", puzzle, "--json", "--stats"], flags].concat());
            (ended.status, ended.objects()[0]["nodes"].as_u64().unwrap())
        };
        let (status, nodes) = solve(&[]);
        largest = largest.max(nodes);
        for threads in ["1", "3"].into_iter().filter(|_| nodes > 0) {
            let within =
                |limit: u64| solve(&["--threads", threads, "--node-limit", &limit.to_string()]);
            assert_eq!(within(nodes), (status, nodes));
            assert_eq!([within(nodes - 1), within(nodes / 2)], [(3, nodes - 1), (3, nodes / 2)]);
        }
    }
    assert!(largest > 30_000, "{largest}");
}

#[test]
fn a_puzzle_of_a_batch_that_runs_out_of_time_has_its_nodes_and_seconds() {
    let ended = ferz_line("solve 4 64 --first --time-limit 0.2 --json --stats");
    let unknown = &ended.objects()[1];
    assert_eq!((ended.status, &unknown["status"]), (3, &json!("unknown")));
    assert!(unknown["nodes"].is_u64() && unknown["seconds"].as_f64() >= Some(0.2), "{unknown}");
}

#[test]
fn a_proof_is_written_only_for_no_and_a_pigeonhole_is_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let solve = |puzzle: &str| ferz(&["solve", puzzle, "--proof", path.to_str().unwrap()]);
    assert_eq!((solve("8").status, path.exists()), (0, false));
    // Twenty rows are confined to nineteen columns.
    let blocks: Vec<_> =
        (0..20).flat_map(|row| (19..70).map(move |column| [row, column])).collect();
    assert_eq!(solve(&json!({"n": 70, "blocks": blocks}).to_string()).status, 1);
    let proof: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let len = |key| proof[key].as_array().unwrap().len();
    assert_eq!(len("lines"), len("crossing") + 1);
    ferz(&["solve", "2", "3", "--proof", path.to_str().unwrap()]).refused("one puzzle");
}
