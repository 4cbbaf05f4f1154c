//! Ledgers on a cluster's file systems, which `file_systems.c` stands in for.

use std::fs;
use std::process::Command;

use super::{Folder, Running};
use crate::harness::{Ended, command};

/// A folder on a file system with one fault.
struct Faulty {
    folder: Folder,
    fault: &'static str,
}

impl Faulty {
    fn new(fault: &'static str) -> Self {
        let folder = Folder::new();
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "tests/cli/ledger/file_systems.c", "-o"]);
        assert!(compiler.arg(folder.path("fault.so")).status().unwrap().success());
        Self { folder, fault }
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.folder.with_words(line, command);
        command.env("LD_PRELOAD", self.folder.path("fault.so")).env("FAULT", self.fault);
        command
    }

    fn ferz(&self, line: &str) -> Ended {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ended { status: output.status.code().unwrap(), stdout, stderr }
    }
}

#[test]
fn a_count_goes_on_with_one_warning_where_there_are_no_locks_or_no_syncing() {
    for (fault, warning) in [("no-locks", "cannot lock it"), ("no-sync", "cannot force it")] {
        let faulty = Faulty::new(fault);
        for (line, printed) in [
            ("count 13 --shard 0/2 --ledger @a", ""),
            ("ledger merge @a --output @b", ""),
            ("count 13 --ledger @b", "73712\n"),
        ] {
            let ended = faulty.ferz(line);
            assert_eq!(ended.stderr.matches(warning).count(), 1, "{ended:?}");
            assert_eq!(ended.success(), printed);
        }
    }
}

#[test]
fn a_save_that_loses_data_is_still_an_error() {
    Faulty::new("failing-disk").ferz("count 13 --ledger @a").refused("cannot write");
    let full = Faulty::new("no-sync-then-full").ferz("count 13 --ledger @a");
    assert_eq!((full.status, full.stdout.as_str()), (2, ""));
    assert!(full.stderr.contains("cannot write"), "{full:?}");
}

#[test]
fn a_mandatory_lock_keeps_out_a_second_count_and_lets_status_in() {
    let faulty = Faulty::new("mandatory-locks");
    let mut first = Running(faulty.command("count 23 --threads 1 --ledger @a").spawn().unwrap());
    faulty.folder.wait_for_lines("a", 2, &mut first);
    assert_eq!(faulty.ferz("ledger status @a").status, 3);
    faulty.ferz("count 23 --ledger @a --time-limit 5").refused("in use by another count");
    drop(first);
    assert_eq!(faulty.ferz("count 23 --ledger @a --time-limit 0").status, 3);
}

#[test]
fn a_read_only_ledger_gives_what_it_holds_and_takes_no_more() {
    let faulty = Faulty::new("read-only");
    let folder = &faulty.folder;
    folder.ferz("count 13 --ledger @whole").success();
    assert_eq!(faulty.ferz("count 13 --ledger @whole").success(), "73712\n");

    folder.ferz("count 13 --shard 0/2 --ledger @half").success();
    let torn = folder.text("half") + "{\"unit\":";
    fs::write(folder.path("half"), &torn).unwrap();
    assert_eq!(faulty.ferz("count 13 --shard 0/2 --ledger @half").success(), "");
    faulty.ferz("count 13 --ledger @half").refused("Read-only file system");
    faulty.ferz("count 13 --ledger @new").refused("Read-only file system");
    assert_eq!(folder.text("half"), torn);
}
