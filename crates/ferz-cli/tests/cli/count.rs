use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::harness::{Ended, command, ferz};

#[test]
fn the_count_is_printed_alone() {
    assert_eq!(ferz(&["count"]).success(), "92\n");
    assert_eq!(ferz(&["count", "0"]).success(), "1\n");
    assert_eq!(ferz(&["count", "3"]).success(), "0\n");
    assert_eq!(
        ferz(&["count", "13", "--threads", "3", "--kernel", "portable"]).success(),
        "73712\n"
    );
    assert_eq!(ferz(&["count", "8", "--unique"]).success(), "12\n");
    assert_eq!(ferz(&["count", "8", "--queen", "b4", "--queen", "d5"]).success(), "2\n");
}

#[test]
fn json_holds_the_count_as_a_string() {
    let mut printed: Value = serde_json::from_str(&ferz(&["count", "--json"]).success()).unwrap();
    assert!(printed["seconds"].take().is_f64());
    assert_eq!(printed, json!({"n": 8, "count": "92", "unique": false, "seconds": null}));
}

#[test]
fn queens_that_attack_each_other_count_zero_and_are_named() {
    let ended = ferz(&["count", "--queen", "a1", "--queen", "h8"]);
    assert!(ended.stderr.contains("h8 (0,7) and a1 (7,0) attack each other"), "{ended:?}");
    assert_eq!(ended.success(), "0\n");
}

#[test]
fn a_time_limit_gives_no_number() {
    let ended = ferz(&["count", "26", "--time-limit", "0.2"]);
    assert_eq!((ended.status, ended.stdout.as_str()), (3, ""));
}

#[test]
fn bad_input_is_refused_in_one_line() {
    ferz(&["count", "33"]).refused("the limit is 32");
    ferz(&["count", "66", "--queen", "a1"]).refused("the limit is 64");
    ferz(&["count", "-1"]).refused("-1");
    ferz(&["count", "abc"]).refused("abc");
    ferz(&["count", "8.5"]).refused("8.5");
    ferz(&["count", "--threads", "0"]).refused("at least 1");
    ferz(&["count", "--kernel", "mmx"]).refused("the kernels are");
    ferz(&["count", "--unique", "--queen", "a1"]).refused("empty board only");
    let lacking = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    ferz(&["count", "--kernel", lacking]).refused("lacks");
}

#[test]
fn a_dry_run_gives_a_cost_and_no_count() {
    let folder = tempfile::tempdir().unwrap();
    let ledger = folder.path().join("12.ledger");
    let printed =
        ferz(&["count", "12", "--dry-run", "--ledger", ledger.to_str().unwrap()]).success();
    assert!(printed.starts_with("time: ") && printed.contains("\nmemory: about "), "{printed}");
    assert!(!printed.contains("14200") && !ledger.exists());
}

/// Times vary, so the library's tests hold the arithmetic to made-up ones. The rest is exact.
#[test]
fn a_dry_run_sizes_up_counts_too_long_to_make() {
    // No CPU counts 1e11 solutions of 23 queens a second, or searches 40 queens in 30 years.
    for (puzzle, units, least_seconds, mib) in
        [(&["23"][..], 5551, 240.0, 30..200), (&["40", "--queen", "a1"], 42907, 1e9, 16..17)]
    {
        let line = [&["count", "--dry-run", "--json", "--threads", "2"], puzzle].concat();
        let printed: Value = serde_json::from_str(&ferz(&line).success()).unwrap();
        let number = |name: &str| printed[name].as_f64().unwrap();
        assert_eq!([&printed["units"], &printed["threads"]], [units, 2]);
        assert!(number("expected_core_seconds") > least_seconds, "{printed}");
        let threads = number("expected_core_seconds") / number("expected_seconds");
        assert!(
            (threads - 2.0).abs() < 1e-9 && (0.1..=2.0).contains(&number("error")),
            "{printed}"
        );
        assert!(mib.contains(&(number("expected_bytes") as u64 >> 20)), "{printed}");
    }
}

#[test]
fn a_dry_run_leaves_out_other_shards_and_what_the_ledger_holds() {
    let folder = tempfile::tempdir().unwrap();
    let ledger = folder.path().join("14.ledger");
    let ledger = ledger.to_str().unwrap();
    let units = |more: &[&str]| {
        let printed = ferz(&[&["count", "14", "--dry-run", "--json"], more].concat()).success();
        serde_json::from_str::<Value>(&printed).unwrap()["units"].as_u64().unwrap()
    };
    ferz(&["count", "14", "--shard", "0/4", "--ledger", ledger]).success();
    assert_eq!([units(&[]), units(&["--shard", "0/2"]), units(&["--ledger", ledger])], [17, 8, 13]);
    assert_eq!(units(&["--shard", "0/2", "--ledger", ledger]), 4);
    ferz(&["count", "15", "--dry-run", "--ledger", ledger]).refused("not of n = 15");
    std::fs::write(ledger, "{\"ferz_led").unwrap();
    assert_eq!(units(&["--ledger", ledger]), 17);
}

#[test]
fn a_dry_run_uses_no_more_threads_than_there_are_units() {
    let line = ["count", "14", "--dry-run", "--json", "--threads", "8", "--shard", "0/17"];
    let printed: Value = serde_json::from_str(&ferz(&line).success()).unwrap();
    assert_eq!([&printed["units"], &printed["threads"]], [1, 1]);
    assert_eq!(printed["expected_seconds"], printed["expected_core_seconds"]);
}

#[test]
fn the_default_memory_is_half_of_a_slurm_jobs() {
    let status = |mib| {
        let output = command(&["count", "12"]).env("SLURM_MEM_PER_NODE", mib).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap().contains("too little"))
    };
    assert_eq!([status("47"), status("48")], [(Some(2), true), (Some(0), false)]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_ulimit_on_memory_is_kept_to_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (limit, line, status, said) in [
        ("-v 200000", "count 13 --threads 64", 0, "73712"),
        ("-v 100000", "count 28 --memory 4G --time-limit 3", 3, "time limit"),
        ("-d 40000", "count 28 --time-limit 3", 3, "time limit"),
        ("-d 15000", "count 13", 2, "ulimit leaves too little"),
        ("-d 100000", "count 32 --ledger a", 2, "a ledger of this count needs"),
    ] {
        let script = format!("ulimit {limit}; exec \"$0\" {line} 2>&1");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ferz")]).current_dir(&folder);
        let output = shell.env("XDG_STATE_HOME", folder.path()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.code() == Some(status) && printed.contains(said),
            "{script}: {printed}"
        );
    }
}

#[test]
fn a_count_of_days_says_so_as_it_starts() {
    let mut count = command(&["count", "29", "--threads", "1", "--no-ledger"]).spawn().unwrap();
    let mut first = String::new();
    BufReader::new(count.stderr.take().unwrap()).read_line(&mut first).unwrap();
    count.kill().and_then(|()| count.wait()).unwrap();
    assert!(first.contains("more than a day"), "{first}");
}

#[test]
#[cfg(unix)]
fn a_count_that_is_stopped_after_ten_seconds_resumes_unasked() {
    let state = tempfile::tempdir().unwrap();
    let ledger = state.path().join("ferz/24.ledger");
    let start = |line: &str| {
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        command.env("XDG_STATE_HOME", state.path()).spawn().unwrap()
    };
    let end = |child: std::process::Child| Ended::from(child.wait_with_output().unwrap());
    let stopped = end(start("count 24 --threads 1 --time-limit 11"));
    assert!(stopped.stderr.contains(&format!("{} holds ", ledger.display())), "{stopped:?}");
    let resumed = end(start("count 24 --time-limit 1"));
    assert!(resumed.status == 3 && resumed.stderr.contains("resuming"), "{resumed:?}");
    assert!(!end(start("count 24 --time-limit 1 --no-ledger")).stderr.contains("24.ledger"));

    // Any ledger in its place is resumed in the same way, and this one is soon finished.
    let short = ledger.with_file_name("14.ledger");
    ferz(&["count", "14", "--shard", "0/2", "--ledger", short.to_str().unwrap()]).success();
    assert_eq!((end(start("count 14")).success().as_str(), short.exists()), ("365596\n", false));
}

/// The counts are from OEIS A032522 and A033148.
#[test]
fn symmetric_solutions_are_counted_on_an_empty_board() {
    let count = |size: &str, turn| ferz(&["count", size, "--symmetric", turn]);
    for (size, expected) in [("1", [1, 1]), ("8", [4, 0]), ("12", [80, 8]), ("18", [18_104, 0])] {
        let found = ["half-turn", "quarter-turn"].map(|turn| count(size, turn).success());
        assert_eq!(found, expected.map(|it| format!("{it}\n")), "{size}");
    }
    count(r#"{"n": 8, "queens": [[0, 1]]}"#, "half-turn").refused("empty board");
    count("8", "mirror").refused("half-turn and quarter-turn");
    ferz(&["count", "--symmetric", "half-turn", "--unique"]).refused("cannot be used with");
}
