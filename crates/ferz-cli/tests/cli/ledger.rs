//! Long counts: `--ledger`, `--shard`, `--memory` and `ferz ledger`.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod file_systems;

use std::fs;
use std::path::Path;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use ferz::{Ledger, Plan, Puzzle};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Ended, command, ferz};

/// A folder of ledgers. In a command, `@name` stands for the file of that name there.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn with_words<T>(&self, line: &str, run: impl FnOnce(&[&str]) -> T) -> T {
        let fill = |word: &str| word.strip_prefix('@').map_or(word.to_owned(), |it| self.path(it));
        let words: Vec<_> = line.split(' ').map(fill).collect();
        run(&words.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn ferz(&self, line: &str) -> Ended {
        self.with_words(line, ferz)
    }

    fn start(&self, line: &str) -> Running {
        Running(self.with_words(line, command).spawn().unwrap())
    }

    fn status(&self, ledgers: &str) -> Value {
        serde_json::from_str(&self.ferz(&format!("ledger status --json {ledgers}")).stdout).unwrap()
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn lines(&self, name: &str) -> usize {
        self.text(name).matches('\n').count()
    }

    fn wait_for_lines(&self, name: &str, lines: usize, count: &mut Running) {
        while self.lines(name) < lines && count.0.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(1));
        }
    }
}

/// A count in the background, which is killed when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn any_count_works_with_a_ledger_and_is_not_done_twice() {
    for (puzzle, count) in [
        ("13", "73712\n"),
        ("13 --unique", "9233\n"),
        ("13 --route fans", "73712\n"),
        ("12 --route fans --unique", "1787\n"),
        ("9 --route search --unique", "46\n"),
        ("8 --route fans --queen b4 --queen d5", "2\n"),
        ("1 --route fans", "1\n"),
        ("0", "1\n"),
        ("8 --queen b4 --queen d5", "2\n"),
        ("8 --block 2,2 --block 5,5 --block 5,6 --block 6,3", "65\n"),
        ("8 --queen a1 --queen h8", "0\n"),
    ] {
        let (folder, line) = (Folder::new(), format!("count {puzzle} --ledger @a"));
        assert_eq!(folder.ferz(&line).success(), count);
        let finished = folder.text("a");
        assert_eq!(folder.ferz(&line).success(), count);
        assert_eq!(folder.text("a"), finished);
        assert!(
            folder.ferz("ledger status @a").success().ends_with(&format!("total      {count}"))
        );
        assert!(folder.ferz("ledger verify @a").success().starts_with("verified"));
    }
}

#[test]
fn a_count_killed_at_random_moments_resumes_to_the_right_total() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(1848));
    let units = Plan::new(&Puzzle::new(18).unwrap()).unwrap().units() as usize;
    let mut killed_midway = 0;
    while folder.lines("a") <= units {
        let (threads, kernel) = (random.u8(1..4), ["auto", "portable"][random.usize(..2)]);
        let before = folder.lines("a");
        let mut count =
            folder.start(&format!("count 18 --ledger @a --threads {threads} --kernel {kernel}"));
        folder.wait_for_lines("a", before + random.usize(..=units / 16), &mut count);
        sleep(Duration::from_micros(random.u64(..5000)));
        let failed = count.0.try_wait().unwrap().is_some_and(|status| !status.success());
        drop(count);
        assert!(!failed && folder.lines("a") >= before);
        killed_midway += usize::from((2..=units).contains(&folder.lines("a")));
    }
    assert!(killed_midway > 0);
    let resumed = folder.ferz("count 18 --ledger @a");
    assert_eq!((resumed.stderr.as_str(), folder.lines("a")), ("", 1 + units));
    assert_eq!(resumed.success(), "666090624\n");
}

#[test]
fn a_ledger_keeps_its_route_and_shards_of_two_routes_are_refused() {
    let folder = Folder::new();
    folder.ferz("count 14 --shard 0/2 --ledger @a");
    folder.ferz("count 14 --shard 1/2 --ledger @b --route fans");
    for ledgers in ["@a @b", "@b @a"] {
        folder
            .ferz(&format!("ledger status {ledgers}"))
            .refused("into new ledgers, with --route join");
    }
    folder.ferz("count 14 --ledger @b --route join").refused("go on with --route fans");
    folder.ferz("count 14 --ledger @b --route join --dry-run").refused("go on with --route fans");
    assert_eq!(folder.ferz("count 14 --ledger @b").success(), "365596\n");
    assert!(folder.text("b").contains(r#""route":"fans""#));
    folder.ferz("count 14 --shard 1/2 --ledger @c --route join");
    assert_eq!(folder.status("@a @c")["count"], "365596");
}

#[test]
fn a_route_that_cannot_be_taken_is_refused() {
    let folder = Folder::new();
    folder.ferz("count 8 --route tree").refused("the routes are join, fans and search");
    folder.ferz("count 40 --queen a1 --route fans").refused("size 2 to 32");
    folder.ferz("count 8 --route fans --approximate").refused("--route cannot be used with");
}

#[test]
fn a_second_count_on_one_ledger_is_refused() {
    let folder = Folder::new();
    let mut first = folder.start("count 24 --threads 1 --ledger @a");
    folder.wait_for_lines("a", 1, &mut first);
    folder.ferz("count 24 --ledger @a --time-limit 5").refused("in use by another count");
}

#[test]
fn a_time_limit_says_how_to_go_on() {
    let stopped = Folder::new().ferz("count 24 --ledger @a --time-limit 0.1");
    assert_eq!((stopped.status, stopped.stdout.as_str()), (3, ""));
    assert!(stopped.stderr.contains("start the same count again to go on"), "{stopped:?}");
}

#[test]
fn a_damaged_record_is_reported_and_redone() {
    let folder = Folder::new();
    folder.ferz("count 13 --ledger @a").success();
    fs::write(folder.path("a"), folder.text("a").replacen("\"value\":\"", "\"value\":\"1", 1))
        .unwrap();
    let status = folder.status("@a");
    assert_eq!((&status["count"], &status["damaged_lines"]), (&Value::Null, &json!(1)));
    let redone = folder.ferz("count 13 --ledger @a");
    assert!(redone.stderr.contains("line 2 is damaged"), "{redone:?}");
    assert_eq!(redone.success(), "73712\n");
}

#[test]
fn shards_print_no_number_and_add_up_however_they_overlap() {
    let folder = Folder::new();
    for (shard, name) in [("0/2", "a"), ("1/3", "b"), ("3/4", "c"), ("2/3", "d"), ("0/1", "e")] {
        assert_eq!(
            folder.ferz(&format!("count 14 --shard {shard} --ledger @{name}")).success(),
            ""
        );
    }
    let units = folder.status("@a")["units"].as_u64().unwrap();
    let partial = folder.status("@a @b @c");
    assert_eq!(partial["missing"], json!([[2 * units / 3, 3 * units / 4 - 1]]));
    assert_eq!((&partial["complete"], &partial["count"]), (&json!(false), &Value::Null));
    let printed = folder.ferz("ledger status @a @b");
    assert_eq!(printed.status, 3);
    assert!(printed.stdout.ends_with(&format!(
        "missing    units {}-{}\n",
        2 * units / 3,
        units - 1
    )));
    assert!(printed.stdout.contains(" left\n") && !printed.stdout.contains("total"));

    assert!(folder.ferz("ledger merge @a @b --output @all").stderr.contains("missing: units"));
    assert_eq!(folder.ferz("ledger merge @all @c @d --output @all").success(), "");
    assert_eq!(folder.status("@all")["count"], "365596");
    assert_eq!(folder.lines("all") as u64, 1 + units);
}

#[test]
fn an_empty_shard_is_named_and_the_rest_still_add_up() {
    let folder = Folder::new();
    folder.ferz("count 13 --ledger @a").success();
    fs::write(folder.path("empty"), "").unwrap();
    for line in ["ledger status @empty @a", "ledger merge @a @empty --output @all"] {
        let ended = folder.ferz(line);
        assert_eq!((ended.status, ended.stderr.matches("empty: it is empty").count()), (0, 1));
    }
    assert_eq!(folder.status("@all @empty")["count"], "73712");
}

/// A ledger whose checksums are sound, with this value for every unit.
fn forge(path: &str, value: u128) -> u128 {
    let plan = Plan::new(&Puzzle::new(13).unwrap()).unwrap();
    let mut ledger = Ledger::open(path, &plan).unwrap();
    (0..plan.units()).for_each(|unit| ledger.record(unit, value, Duration::ZERO).unwrap());
    value * u128::from(plan.units())
}

#[test]
fn totals_past_64_bits_are_printed_exactly() {
    let folder = Folder::new();
    let total = forge(&folder.path("a"), u64::MAX.into());
    assert_eq!(folder.status("@a")["count"], total.to_string());
    assert_eq!(folder.ferz("count 13 --ledger @a").success(), format!("{total}\n"));
}

#[test]
fn wrong_records_fail_verification_and_stop_a_merge() {
    let folder = Folder::new();
    forge(&folder.path("wrong"), 999_999);
    let failed = folder.ferz("ledger verify @wrong --seed 1");
    assert_eq!((failed.status, failed.stdout.matches("recorded as 999999").count()), (1, 3));
    assert!(failed.stderr.contains("will take"), "{failed:?}");
    let printed = folder.ferz("ledger verify @wrong --sample 2 --json").stdout;
    let printed: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(printed["verified"], false);
    assert_eq!(printed["mismatches"][1]["unit"], printed["units"][1]);

    folder.ferz("count 13 --ledger @right").success();
    folder.ferz("ledger status @right @wrong").refused("records disagree");
    folder.ferz("ledger merge @right @wrong --output @all").refused("records disagree");
    assert!(!Path::new(&folder.path("all")).exists());
}

#[test]
fn a_ledger_with_no_records_is_not_called_verified() {
    let folder = Folder::new();
    folder.ferz("count 13 --ledger @a --time-limit 0");
    let ended = folder.ferz("ledger verify @a");
    assert_eq!((ended.status, ended.stdout.as_str()), (3, ""));
}

#[test]
fn the_least_memory_that_a_refusal_names_is_enough() {
    let refusal = ferz(&["count", "16", "--memory", "1M"]);
    refusal.refused("the least that will do is");
    let least = refusal.stderr.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(ferz(&["count", "16", "--memory", &format!("{least}M")]).success(), "14772512\n");
    ferz(&["count", "16", "--memory", &format!("{least}M"), "--threads", "2"]).refused("2 threads");
}

#[test]
fn bad_input_is_refused_in_one_line_and_no_file_is_changed() {
    let folder = Folder::new();
    folder.ferz("count 8 --ledger @8").success();
    folder.ferz("count 9 --ledger @9").success();
    fs::write(folder.path("notes"), "my notes").unwrap();
    fs::write(folder.path("empty"), "").unwrap();
    let before = ["8", "9", "notes"].map(|name| folder.text(name));
    for (line, reason) in [
        ("count 9 --ledger @8", "the ledger of n = 8, not of n = 9"),
        ("count 8 --unique --ledger @8", "not of n = 8 (unique)"),
        ("count 8 --ledger @notes", "not a ledger"),
        ("count 8 --ledger @", "not a regular file"),
        ("count 8 --ledger @no/folder", "folder: "),
        ("count 8 --shard 0/2", "--ledger"),
        ("count 8 --ledger @8 --shard 2/2", "the last of 2 is 1/2"),
        ("count 8 --ledger @8 --shard 0/0", "at least 1"),
        ("count 8 --ledger @8 --shard -1/2", "expected I/K"),
        ("count 8 --memory lots", "such as 500M"),
        ("count 8 --memory -1G", "such as 500M"),
        ("ledger status", "FILE"),
        ("ledger status @absent", "absent: "),
        ("ledger status @empty", "is empty"),
        ("ledger status @8 @9", "the ledger of n = 9, not of n = 8"),
        ("ledger merge @8 --output @9", "the ledger of n = 9, not of n = 8"),
        ("ledger merge @8 --output @notes", "not a ledger"),
        ("ledger verify @8 --sample 0", "at least 1"),
    ] {
        folder.ferz(line).refused(reason);
    }
    assert_eq!(["8", "9", "notes"].map(|name| folder.text(name)), before);
}

/// Each was written by `ferz count PUZZLE --shard 0/2 --ledger NAME`, and every release must resume
/// it. One that fails here means that users' ledgers would: mend the code, not the file.
#[test]
fn the_ledgers_of_the_first_release_resume() {
    for (name, puzzle, count) in [
        ("14.ledger", "14", "365596\n"),
        ("13-unique.ledger", "13 --unique", "9233\n"),
        ("14-blocked.ledger", "14 --block a1 --block c2", "328368\n"),
        ("14-given.ledger", "14 --queen a1 --queen c2", "476\n"),
    ] {
        let folder = Folder::new();
        fs::copy(Path::new("tests/ledgers").join(name), folder.path("a")).unwrap();
        let resumed = folder.ferz(&format!("count {puzzle} --ledger @a"));
        assert_eq!(resumed.stderr, "", "{name}");
        assert_eq!(resumed.success(), count, "{name}");
        folder.ferz("ledger verify @a --sample 1000").success();
    }
    // Only a header, from `--time-limit 0`: large boards are cut into units by rules of their own.
    assert_eq!(ferz(&["ledger", "status", "tests/ledgers/28.ledger"]).status, 3);
}

#[cfg(unix)]
mod on_unix {
    use std::io::{Read, read_to_string};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_signal_saves_and_says_how_to_go_on() {
        // A job in a script's background starts with SIGINT ignored, and would pass that on.
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always)
            .unwrap();
        for signal in ["INT", "TERM"] {
            let folder = Folder::new();
            let mut count = folder.start("count 22 --threads 1 --ledger @a");
            folder.wait_for_lines("a", 3, &mut count);
            let kill = format!("kill -{signal} {}", count.0.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            let status = count.0.wait().unwrap();
            let by_signal = std::os::unix::process::ExitStatusExt::signal(&status);
            assert_eq!(status.code().or(by_signal.map(|it| 128 + it)), Some(130));
            let said = read_to_string(count.0.stderr.take().unwrap()).unwrap();
            assert!(said.contains(&format!("holds {} of", folder.lines("a") - 1)), "{said}");
            assert!(said.contains("start the same count again to go on"), "{said}");
            assert_eq!(count.0.stdout.take().unwrap().read(&mut [0]).unwrap(), 0);
        }
    }

    #[test]
    fn a_full_disk_ends_the_count_and_leaves_a_ledger_that_resumes() {
        let folder = Folder::new();
        // A limit on the size of files stands in for the disk.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" count 17 --ledger "$1""#;
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_ferz"), &folder.path("a")];
        let full = Command::new("sh").args(arguments).output().unwrap();
        assert_eq!((full.status.code(), &full.stdout[..]), (Some(2), &b""[..]));
        assert!(String::from_utf8_lossy(&full.stderr).contains("cannot write"), "{full:?}");
        assert!(folder.lines("a") > 1);
        let resumed = folder.ferz("count 17 --ledger @a");
        assert_eq!(resumed.stderr, "");
        assert_eq!(resumed.success(), "95815104\n");
    }

    #[test]
    fn the_script_in_the_manual_adds_up_ledgers() {
        let manual = fs::read_to_string("../../docs/long-counts.md").unwrap();
        let script = manual.split_once("```python").unwrap().1.split_once("```").unwrap().0;
        let folder = Folder::new();
        folder.ferz("count 13 --unique --shard 0/2 --ledger @a").success();
        folder.ferz("count 13 --unique --shard 1/3 --ledger @b").success();
        folder.ferz("count 13 --unique --shard 2/3 --ledger @c").success();
        fs::write(folder.path("b"), folder.text("b").replacen("value\":\"", "value\":\"1", 1))
            .unwrap();
        let add_up = |names: &[&str]| {
            let mut python = Command::new("python3");
            let output = python.args(["-c", script]).args(names).current_dir(&folder.0).output();
            String::from_utf8(output.expect("this test needs python3").stdout).unwrap()
        };
        assert_eq!(add_up(&["a", "b"]), "");
        assert_eq!(add_up(&["a", "b", "c"]), "9233\n");
    }

    #[test]
    fn a_long_count_on_a_terminal_shows_its_progress_and_says_once_that_it_takes_days() {
        let mut count = Command::new(env!("CARGO_BIN_EXE_ferz"));
        count.args(["count", "28", "--threads", "1", "--time-limit", "5", "--no-ledger"]);
        let shown =
            rexpect::session::spawn_command(count, Some(60_000)).unwrap().exp_eof().unwrap();
        assert!(shown.contains("counting") && shown.matches("a day").count() == 1, "{shown}");
    }
}
