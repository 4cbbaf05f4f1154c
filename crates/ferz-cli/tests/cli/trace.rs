use serde_json::{Value, json};

use crate::harness::{command, ferz, ferz_reading};

const LOCAL: [&str; 4] = ["min-conflicts", "hill-climbing", "annealing", "genetic"];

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
        "dead_ends": count("dead_end"), "solutions": 92, "method": "backtracking",
        "ending": "solved", "moves": 0});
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
    ferz(&["trace", "--method", "guessing"]).refused("fewest-squares, min-conflicts");
    ferz(&["trace", "--sideways", "3"]).refused("is for --method hill-climbing");
    ferz(&["trace", "--runs", "3"]).refused("hill-climbing, annealing and genetic");
    for (flags, fault) in [
        (
            "--start [0,1,2,3]",
            "--start is for --method min-conflicts, hill-climbing, annealing and",
        ),
        ("--method genetic --start [4,5,6,3,4,5,6]", "--start needs a board of size 8"),
        ("--method genetic --temperature 2", "--temperature is for --method annealing"),
        ("--method annealing --temperature nan", "from 0.01 to 1000"),
        ("--method annealing --cooling 1", "from 0.5 to 0.999999"),
        ("--method genetic --population 1001", "from 2 to 1000"),
        ("--method genetic --mutation -0.1", "from 0 to 1"),
        ("--tree - --output -", "cannot both be -"),
    ] {
        ferz(&["trace"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>()).refused(fault);
    }
    ferz(&["trace", "--method", "min-conflicts", "--all"]).refused("not min-conflicts");
    ferz(&["trace", "--tree", "tree.gif"]).refused("must end in .svg or .png or .dot");
    ferz(&["trace", "64", "--tree", "no/such/folder.svg"]).refused("cannot write");
    ferz(&["trace", "64", "--output", "long.gif"]).refused("at most 5000 steps");
}

#[test]
fn a_summary_is_the_last_line_of_every_method() {
    for method in ["backtracking", "forward-checking", "fewest-squares", "min-conflicts"] {
        let line = ["trace", "--queen=d5", "--block=a7", "--method", method, "--seed=1"];
        let summary = ferz(&[&line[..], &["--summary"]].concat()).success();
        assert!(
            summary.starts_with("In all: ") && summary.ends_with(" 1 solution.\n"),
            "{summary}"
        );
        assert!(ferz(&line).success().ends_with(&format!("as a list.\n{summary}")));
    }
}

#[test]
fn the_seed_that_was_drawn_gives_the_search_again() {
    let line = ["trace", "20", "--method", "min-conflicts"];
    let drawn = ferz(&line);
    let seed = drawn.stderr.split(' ').nth(2).unwrap();
    let again = ferz(&[&line[..], &["--seed", seed]].concat());
    assert_eq!((again.stdout, again.stderr.as_str()), (drawn.stdout, ""));
}

#[test]
fn stuck_or_stopped_is_not_finished_and_never_no_solution() {
    for flags in ["3 --method hill-climbing", "3 --limit 4", "64 --summary --time-limit 0.05"] {
        let line: Vec<_> = ["trace"].into_iter().chain(flags.split(' ')).collect();
        let ended = ferz(&line);
        assert_eq!(ended.status, 3, "{ended:?}");
        assert!(ended.stdout.lines().last().unwrap().starts_with("Not finished"), "{ended:?}");
        assert!(!ended.stdout.contains("no solution"), "{ended:?}");
    }
    let cut = ferz(&["trace", "--limit", "4", "--json"]).stdout;
    assert_eq!(cut.lines().count(), 5);
    assert!(cut.contains(r#""ending": "unfinished""#), "{cut}");
}

#[test]
fn a_local_search_is_not_left_to_try_again_where_there_is_no_solution() {
    for method in LOCAL {
        for more in [&["--summary"][..], &["--runs", "2"]] {
            let ended = ferz(&[&["trace", "3", "--seed=1", "--method", method], more].concat());
            assert!(ended.stderr.contains("this board has no solution"), "{ended:?}");
        }
    }
    let unlucky = ferz(&["trace", "8", "--seed=3", "--method=hill-climbing"]);
    assert_eq!((unlucky.status, unlucky.stderr.as_str()), (3, ""));
}

#[test]
fn a_start_lists_the_lines_that_the_search_goes_by() {
    let line = ["trace", "--method=hill-climbing", "--start=[4,5,6,3,4,5,6,5]", "--boards"];
    let told = ferz(&[&line[..], &["--limit=1"]].concat()).stdout;
    assert!(
        told.starts_with("Start with a4 b3 c2 d5 e4 f3 g2 h3, which has 17 attacking"),
        "{told}"
    );
    assert_eq!(told.matches(" 12").count(), 8, "{told}");
    let by_rows = ferz(&[&line[..], &["--by=rows"]].concat()).stdout;
    assert!(by_rows.starts_with("Start with e8 f7 g6 d5 e4 f3 g2 f1, which has 17"), "{by_rows}");
}

#[test]
fn a_still_picture_has_the_sentence_of_the_last_step() {
    for method in ["backtracking", "forward-checking", "fewest-squares"].into_iter().chain(LOCAL) {
        let line = ["trace", "--method", method, "--seed=1", "--limit=3"];
        let (told, svg) = (ferz(&line).stdout, ferz(&[&line[..], &["-o", "-"]].concat()).stdout);
        let words = svg.lines().filter_map(|it| it.strip_suffix("</text>")?.split_once('>'));
        let words: Vec<_> = words.map(|it| it.1).collect();
        assert!(words.join(" ").ends_with(told.lines().nth(2).unwrap()), "{told}{svg}");
        assert!(svg.ends_with("</svg>\n"));
    }
}

#[test]
fn a_reader_that_leaves_does_not_change_the_status() {
    let blocked_rank: Vec<_> = ('a'..='z').map(|file| format!("{file}1")).collect();
    let impossible = format!("26 --block {}", blocked_rank.join(","));
    for (flags, status) in [("64", 0), (&impossible, 1), ("64 --limit 100000", 3)] {
        let line: Vec<_> = ["trace"].into_iter().chain(flags.split(' ')).collect();
        let mut child = command(&line).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(child.wait().unwrap().code(), Some(status), "{flags}");
    }
}

#[test]
fn runs_add_up_the_single_runs_of_their_seeds() {
    let line = ["trace", "5", "--method", "hill-climbing", "--json", "--summary"];
    let one = |seed: u32| {
        let ended = ferz(&[&line[..], &["--seed", &seed.to_string()]].concat());
        let summary: Value = serde_json::from_str(&ended.stdout).unwrap();
        (ended.status == 0, summary["moves"].as_f64().unwrap())
    };
    let (solved, stuck): (Vec<_>, Vec<_>) = (5..15).map(one).partition(|it| it.0);
    let mean = |runs: &[(bool, f64)]| {
        (runs.iter().map(|it| it.1).sum::<f64>() / runs.len() as f64 * 1000.0).round() / 1000.0
    };
    let expected = json!({"event": "runs", "runs": 10, "solved": solved.len(),
        "mean_steps_solved": mean(&solved), "mean_steps_stuck": mean(&stuck)});
    assert_eq!(objects(&[&line[..], &["--seed", "5", "--runs", "10"]].concat()), [expected]);
}

#[test]
fn the_boards_of_each_method_read_back_with_their_blocked_squares() {
    for method in ["forward-checking", "fewest-squares"].into_iter().chain(LOCAL) {
        let line = ["trace", "6", "--block=a1", "--method", method, "--seed=1", "--limit=3"];
        let told = ferz(&[&line[..], &["--boards"]].concat()).stdout;
        let read = ferz_reading(&["show", "-", "--json"], &told).success();
        assert_eq!(read.matches(r#""blocks": [[5, 0]]"#).count(), 3, "{told}{read}");
    }
}

#[test]
fn pictures_are_saved_in_place_of_the_steps() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let told = ferz(&["trace", "4", "--tree", &path("t.dot"), "-o", &path("s.gif")]).success();
    assert_eq!(told, ferz(&["trace", "4", "--summary"]).success());
    assert_eq!(std::fs::read_to_string(path("t.dot")).unwrap().matches(" -> ").count(), 8);
    assert!(ferz(&["trace", "4", "--tree", "-"]).success().ends_with("</svg>\n"));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames =
        options.read_info(std::fs::File::open(path("s.gif")).unwrap()).unwrap().into_iter();
    // In the middle of a4: what each frame paints over it, if anything.
    let on_a4 = |frame: gif::Frame| {
        let pixel = &frame.buffer[4 * (76 * usize::from(frame.width) + 192)..];
        (pixel[3] > 0).then_some(pixel[0])
    };
    let painted: Vec<_> = frames.map(|frame| on_a4(frame.unwrap())).collect();
    assert_eq!((painted.len(), &painted[..3]), (15, &[Some(0xf0), Some(0x26), None][..]));
}
