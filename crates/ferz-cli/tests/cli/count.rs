use serde_json::{Value, json};

use crate::harness::ferz;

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

#[test]
fn a_dry_run_sizes_up_counts_too_long_to_make() {
    for puzzle in [&["23"][..], &["40", "--queen", "a1"]] {
        let printed = ferz(&[&["count", "--dry-run", "--json"], puzzle].concat()).success();
        let printed: Value = serde_json::from_str(&printed).unwrap();
        assert!(printed["expected_core_seconds"].as_f64().unwrap() > 10.0, "{printed}");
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
