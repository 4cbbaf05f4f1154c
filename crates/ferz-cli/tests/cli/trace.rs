use serde_json::{Value, json};

use crate::harness::ferz;

fn objects(arguments: &[&str]) -> Vec<Value> {
    ferz(arguments).success().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn tells_the_lesson_in_sentences_and_stops_at_the_first_solution() {
    let told = ferz(&["trace"]).success();
    assert!(told.starts_with("Place a queen on a8.\nPlace a queen on b6.\n"), "{told}");
    let third_dead_end = "\
Dead end: column h has no safe square.
Take the queen off g3: it has no safe square left.
Take the queen off f5: it has no safe square left.
Slide the queen on e7 down to e5.
Dead end: column f has no safe square.
";
    assert!(told.contains(third_dead_end), "{told}");
    let end = "\
Solved with a8 b4 c1 d3 e6 f2 g7 h5, which is [0, 6, 4, 7, 1, 3, 5, 2] as a list.
In all: 113 placements, 876 squares tested, 42 dead ends, 1 solution.
";
    assert!(told.ends_with(end), "{told}");
}

#[test]
fn json_ends_in_a_summary_that_agrees_with_its_events() {
    let all = objects(&["trace", "8", "--all", "--squares", "--json"]);
    let count = |name: &str| all.iter().filter(|it| it["event"] == name).count();
    assert_eq!((count("place") + count("move"), count("attacked")), (2056, 15720 - 2056));
    assert_eq!(all[1], json!({"event": "attacked", "row": 0, "column": 1, "by": [0, 0]}));
    let summary = json!({"event": "summary", "placements": 2056, "squares_tested": 15720,
        "dead_ends": count("dead_end"), "solutions": 92});
    assert_eq!(all.last(), Some(&summary));
}

#[test]
fn by_rows_completes_a_puzzle_in_the_order_of_a_list() {
    let all = objects(&["trace", "--queen=b4", "--queen=d5", "--by=rows", "--all", "--json"]);
    let solutions: Vec<_> = all.iter().filter_map(|it| it.get("solution")).collect();
    assert_eq!(solutions, [&json!([4, 0, 7, 3, 1, 6, 2, 5]), &json!([4, 6, 0, 3, 1, 7, 5, 2])]);
}

#[test]
fn one_based_holds_for_lists_and_not_for_squares() {
    let line = ["trace", "[2, null, null, null]", "--one-based"];
    assert!(ferz(&line).success().contains("a2 b4 c1 d3, which is [2, 4, 1, 3] as a list"));
    let all = objects(&[&line[..], &["--json"]].concat());
    assert_eq!(all[0], json!({"event": "place", "row": 2, "column": 0}));
    assert_eq!(all[all.len() - 2], json!({"event": "solution", "solution": [2, 4, 1, 3]}));
}

#[test]
fn boards_show_each_step_with_its_blocked_squares() {
    let told = ferz(&["trace", "4", "--boards", "--squares", "--block", "a4"]).success();
    let start = "Skip a4: it is blocked.\n# . . .\n. . . .\n. . . .\n. . . .\n\n\
                 Place a queen on a3.\n# . . .\nQ . . .\n";
    assert!(told.starts_with(start), "{told}");
}

#[test]
fn no_solution_is_a_definite_no() {
    let three = ferz(&["trace", "3"]);
    assert_eq!(three.status, 1);
    assert!(three.stdout.ends_with(", no solution.\n"), "{three:?}");
    let conflict = ferz(&["trace", "--queen", "a8", "--queen", "b7"]);
    assert_eq!(conflict.status, 1);
    assert!(conflict.stderr.contains("attack each other"), "{conflict:?}");
}

#[test]
fn what_cannot_be_traced_is_refused() {
    ferz(&["trace", "1e9"]).refused("the limit is 10000");
    ferz(&["trace", "--play"]).refused("needs a terminal");
    ferz(&["trace", "--play", "--json"]).refused("cannot be used with");
}
