use serde_json::{Value, json};

use crate::harness::{ferz, ferz_reading};

fn generated(line: &str) -> String {
    ferz(&format!("generate {line} --seed 1").split(' ').collect::<Vec<_>>()).success()
}

#[test]
fn each_puzzle_gets_the_answer_that_it_would_alone_in_order() {
    let puzzles = generated("9 --given 3 --count 25") + &generated("15 --given 1");
    let alone = |command: &[&str]| -> String {
        puzzles.lines().map(|it| ferz_reading(command, it).stdout).collect()
    };
    for command in [&["solve", "-", "--json"][..], &["count", "-"]] {
        assert_eq!(
            ferz_reading(&[command, &["--threads", "3"]].concat(), &puzzles).stdout,
            alone(command)
        );
    }
}

#[test]
fn nodes_are_the_same_on_any_number_of_threads() {
    let nodes = |puzzles: &str, threads| -> Vec<u64> {
        let ended =
            ferz_reading(&["solve", "-", "--json", "--stats", "--threads", threads], puzzles);
        ended.objects().iter().map(|it| it["nodes"].as_u64().unwrap()).collect()
    };
    let puzzles = generated("19 --excluded 17 --count 4");
    let on_one = nodes(&puzzles, "1");
    assert!(on_one.iter().any(|&it| it > 100_000), "none is cut into parts: {on_one:?}");
    assert_eq!(nodes(&puzzles, "3"), on_one);
    assert_eq!(puzzles.lines().flat_map(|it| nodes(it, "4")).collect::<Vec<_>>(), on_one);
}

#[test]
fn a_batch_has_the_worst_status_of_its_puzzles() {
    let (solved, impossible) = ("[1, 3, 0, 2]\n", "no solution\n");
    for (line, status, printed) in [
        ("solve 4 4", 0, [solved, solved].concat()),
        ("solve 3 4", 1, [impossible, solved].concat()),
        ("solve 64 3 4 --first --time-limit 1", 3, ["unknown\n", impossible, solved].concat()),
        (
            "solve 65 nowhere.txt 3 64 --first --time-limit 1",
            2,
            "error\nerror\nno solution\nunknown\n".into(),
        ),
        ("count 3 4", 0, "0\n2\n".into()),
        ("count 26 4 --time-limit 1", 3, "unknown\n2\n".into()),
        ("count 33 4", 2, "error\n2\n".into()),
    ] {
        let ended = ferz(&line.split(' ').collect::<Vec<_>>());
        assert_eq!((ended.status, ended.stdout), (status, printed), "{line}");
    }
}

#[test]
fn a_line_of_json_that_is_cut_anywhere_costs_no_other_puzzle() {
    let whole = r#"{"n": 4, "queens": [[0, 1]], "blocks": [[3, 3], [2, 2]]}"#;
    let cut: String = (1..whole.len()).map(|end| format!("{}\n{whole}\n", &whole[..end])).collect();
    let ended = ferz_reading(&["count", "-"], cut);
    assert_eq!((ended.status, ended.stdout), (2, "error\n1\n".repeat(whole.len() - 1)));
}

#[test]
fn what_a_bad_object_holds_is_no_puzzle() {
    let (bad, good) = (r#"{"n": 6, "list": [1], "more": [{"n": 5}, {"n": 5}]}"#, r#"{"n": 4}"#);
    for between in ["\n", ",\n  ", ", "] {
        let text = format!("[{}]", [bad, good, r#"{"n": -1}"#, bad, good].join(between));
        assert_eq!(ferz_reading(&["count", "-"], text).stdout, "error\n2\nerror\nerror\n2\n");
    }
}

#[test]
fn each_object_gets_one_line_wherever_it_stands() {
    let bad = [
        r#"{"n":8,"queens":"b4 d5"}"#,
        r#"{"n":8,"queens":"a1"}"#,
        r#"{"n":8,"queens":3}"#,
        r#"{"n":8,"queens":{"a":1}}"#,
        r#"{"n":8,"queens":[{"row":0,"col":1}]}"#,
        r#"{"n":8,"queens":[0,1]}"#,
        r#"{"n":8,"queens":[[9,9]]}"#,
        r#"{"queens":[1,3,0,2],"n":5}"#,
        r#"{"solution":[1,3,0,2],"blocks":[[0,1]]}"#,
        r#"{"solutions":[[1,3,0,2],[2,0,3,1]]}"#,
        r#"{"n":null}"#,
        r#"{"size":5}"#,
        r#"{"n":5,"x":1}"#,
        r#"{"error":"timeout"}"#,
        r#"{"sha1":"unknown"}"#,
        r#"{"id":1,"puzzle":{"n":8}}"#,
        "{}",
    ];
    let good = [
        (r#"{"n":6}"#, "4"),
        (r#"{"n":5,"name":1}"#, "10"),
        (r#"{"queens":[0,1]}"#, "0"),
        (r#"{"solution":[1,3,0,2],"n":4}"#, "1"),
        (r#"{"board":[".Q..","....","....","...."],"n":4}"#, "1"),
    ];
    let all = bad.map(|it| (it, "error")).into_iter().chain(good);
    for (object, answer) in all {
        for (text, printed) in [
            (format!("{object}\n{object}\n"), format!("{answer}\n{answer}\n")),
            (format!(r#"[{object}, {{"n":7}}, {object}]"#), format!("{answer}\n40\n{answer}\n")),
        ] {
            assert_eq!(ferz_reading(&["count", "-"], &text).stdout, printed, "{text}");
        }
    }
    for object in bad {
        ferz_reading(&["count", "-"], object).refused("standard input: ");
    }
}

#[test]
fn objects_and_other_notations_keep_apart() {
    for (text, printed) in [
        ("{\"n\": 4}\n[1, 3, 0, 2]", "2\nerror\n"),
        ("{\"n\": 4}\n{\"code2\": 500}\n{\"n\": 6}\n", "2\nerror\n4\n"),
        ("n = 8\n[0, 1]\n{\"n\": 6}", "error\nerror\n"),
        ("{\"n\": [x]}\n[1, 3, 0, 2]", "error\nerror\n"),
    ] {
        assert_eq!(ferz_reading(&["count", "-"], text).stdout, printed, "{text}");
    }
    for text in ["n = 8\nqueens = 3", "queens = 3\nn = 8"] {
        ferz_reading(&["count", "-"], text).refused("may be part of the puzzle");
    }
}

#[test]
fn an_id_comes_out_beside_the_answer_and_other_keys_need_ignore() {
    let text =
        "{\"id\": 7, \"n\": 4}\n{\"id\": \"b\", \"n\": 5, \"hard\": 1, \"by\": 2}\n{\"n\": 6}";
    for command in ["count", "solve"] {
        let ended = ferz_reading(&[command, "-", "--json"], text);
        let ids: Vec<_> = ended.objects().iter().map(|it| it["id"].clone()).collect();
        assert_eq!((ended.status, ids), (2, vec![json!(7), json!("b"), Value::Null]));
        assert_eq!(ferz(&[command, r#"{"id": 7, "n": 4}"#, "--json"]).objects()[0]["id"], 7);
    }
    assert_eq!(ferz_reading(&["count", "-", "--ignore", "hard,by"], text).success(), "2\n10\n4\n");
}

#[test]
fn a_batch_that_is_generated_or_converted_reads_back_in_every_format() {
    for family in
        ["5 --given 1", "4 --given 0", "1 --given 1", "2 --given 1", "3 --given 2", "6 --given 6"]
    {
        let puzzles = generated(&format!("{family} --count 20"));
        let counts = ferz_reading(&["count", "-"], &puzzles).success();
        for format in ["list", "board", "chess", "fen", "csv", "leetcode", "pairs", "matrix"] {
            let converted = ferz_reading(&["show", "-", "--format", format], &puzzles).success();
            for text in [generated(&format!("{family} --count 20 --format {format}")), converted] {
                assert_eq!(ferz_reading(&["count", "-"], &text).success(), counts, "{text}");
                assert_eq!(
                    ferz_reading(&["show", "-", "--json"], &text).success(),
                    puzzles,
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_column_of_sizes_is_not_taken_for_boards() {
    for sizes in ["10\n11\n12\n", "20\n21", "4\n5\n6\n7\n"] {
        ferz_reading(&["solve", "-"], sizes).refused("write each size as");
    }
    assert_eq!(ferz_reading(&["count", "-"], "2\n4\n1\n3\n").stdout, "1\n");
}

#[test]
fn a_broken_file_is_one_error_and_its_rest_is_no_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken").to_str().unwrap().to_owned();
    for text in [
        "letting n = 4\nletting blocks = [[1, x],\n[2, 2],\n[3, 3]]\n",
        "row = [1, x];\ncol = [1, 2];\nn = 4;\n",
        "board(4).\nblock(1,x).\nqueen(1,2).\n",
        "n = 4\na1 z9\n",
    ] {
        std::fs::write(&path, text).unwrap();
        ferz(&["solve", &path]).refused("line ");
        let printed = ferz(&["solve", &path, "1", "--json"]).objects();
        let [bad, good] = &printed[..] else { panic!("{printed:?}") };
        assert_eq!([&bad["status"], &bad["file"]], [&Value::from("error"), &path.as_str().into()]);
        assert_eq!(good, &json!({"status": "solved", "solution": [0]}));
    }
}

#[test]
fn a_count_says_which_puzzle_has_a_reason() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "n = 4\na4 c3").unwrap();
    let (path, reason) = (file.path().to_str().unwrap(), "row 2 (rank 2) has no open square");
    let ended = ferz(&["count", "3", path, "--json"]);
    assert_eq!(ended.stderr, format!("ferz: puzzle 2, in {path}: no solution: {reason}\n"));
    let fields = |it: &Value| json!([it["count"], it["reason"], it["file"]]);
    let printed: Vec<_> = ended.objects().iter().map(fields).collect();
    assert_eq!(printed, [json!(["0", null, null]), json!(["0", reason, path])]);
}

#[test]
fn flags_add_to_each_puzzle() {
    assert_eq!(ferz(&["count", "5", "8", "--queen", "0,0"]).success(), "2\n4\n");
    let puzzles = "{\"n\": 4}\n{\"n\": 4, \"diags\": [[0, 1], [1, 1]]}\n{\"n\": 4}";
    assert_eq!(
        ferz_reading(&["count", "-", "--diagonals", "1"], puzzles).stdout,
        "error\n2\nerror\n"
    );
}

#[test]
fn what_is_no_batch_is_refused() {
    ferz(&["solve", "b4", "d5"]).refused("put quotes");
    ferz(&["solve", "-", "-"]).refused("only once");
    ferz(&["count", "8", "9", "--ledger", "never.ledger"]).refused("one count");
    ferz(&["solve", "4..6"]).refused("only `ferz count` takes a range");
}
