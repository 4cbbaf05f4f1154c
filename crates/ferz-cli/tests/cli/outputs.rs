//! Files in the forms that people's programs print. `tests/outputs/answers.tsv` has their answers.

use std::path::Path;

use crate::harness::{command, ferz, ferz_reading};

#[test]
fn each_output_gets_its_answer() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/outputs");
    let answers = std::fs::read_to_string(folder.join("answers.tsv")).unwrap();
    let mut wrong = String::new();
    for line in answers.lines().skip(1) {
        let [file, name, flags, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let path = folder.join(file);
        let mut arguments = vec![name, path.to_str().unwrap()];
        arguments.extend(flags.split(' ').filter(|it| *it != "-"));
        let ended = ferz(&arguments);
        let words: Vec<_> = ended.stdout.lines().map(|it| it.split(' ').next().unwrap()).collect();
        let status = i32::from(name == "check" && expected.split(' ').any(|it| it != "valid"));
        if (words.join(" "), ended.status) != (expected.to_owned(), status) {
            wrong += &format!("{line}: {ended:?}\n");
        }
    }
    assert!(answers.lines().count() > 30 && wrong.is_empty(), "{wrong}");
}

#[test]
fn what_was_inferred_is_mentioned() {
    for (command, input, remark) in [
        ("check", "oXoo\noooX\nXooo\nooXo", "took `X` as the queen"),
        ("check", "[1, 3, 0, 2]\n92", "took the number on its own as the end"),
        ("count", "4\n....\n....\n....\n....", "as the size of the board after it"),
        ("count", "[3, 0, 0, 0]", "an empty row is null, or 0 with --one-based"),
    ] {
        let ended = ferz_reading(&[command, "-"], input);
        assert!(ended.status == 0 && ended.stderr.contains(remark), "{ended:?}");
    }
}

#[test]
fn a_star_is_a_queen_only_to_check_or_by_flag() {
    let stars = ".*..\n...*\n*...\n..*.";
    assert_eq!(ferz(&["check", stars]).success(), "valid - 4 queens, no attacks\n");
    assert_eq!(ferz(&["list", stars]).success(), "[2, 0, 3, 1]\n");
    assert_eq!(ferz(&["list", stars, "--symbols", "*"]).success(), "[1, 3, 0, 2]\n");
    let crosses = ".X..\n....\n....\n....";
    ferz(&["list", crosses]).refused("--symbols");
    assert_eq!(ferz(&["list", crosses, "--symbols", "Q.X"]).success(), "[2, 0, 3, 1]\n");
    ferz(&["list", crosses, "--symbols", "XX"]).refused("does not name a grid's symbols");
}

#[test]
fn a_queen_on_a_blocked_square_reads_back() {
    let puzzle = r#"{"n":5,"queens":[[3,2]],"blocks":[[3,2]]}"#;
    for flags in [&["--format", "board"][..], &["--json"]] {
        let shown = ferz(&[&["show", puzzle], flags].concat()).success();
        assert_eq!(ferz_reading(&["count", "-"], &shown).success(), "0\n", "{shown}");
    }
}

#[test]
fn a_trace_reads_back_as_its_grids() {
    for flags in ["4", "6 --all", "5 --by rows --squares --one-based", "1", "6 --block a1"] {
        let arguments: Vec<_> = ["trace", "--boards"].into_iter().chain(flags.split(' ')).collect();
        let trace = ferz(&arguments).success();
        let is_grid = |line: &&str| line.chars().all(|it| "Q.# ".contains(it));
        let grids: Vec<_> = trace.lines().filter(is_grid).collect();
        let read = ferz_reading(&["show", "-", "--format", "board"], &trace).success();
        assert_eq!(read.trim_end(), grids.join("\n").trim_end(), "{flags}");
    }
}

#[test]
fn a_message_names_the_real_cause() {
    ferz(&["check", "[0, 4, 7, 5, 2, 6, 1]"]).refused("probably one entry short");
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    ferz(&["check", start]).refused("a board holds only queens");
    ferz(&["count", "a1.txt"]).refused("no file has that name");
    ferz(&["check", "v 1 -2 -3 0"]).refused("SAT model has 3 variables");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_whose_name_is_not_utf8_is_a_file() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xE9.txt"));
    std::fs::write(&path, "[1, 3, 0, 2]").unwrap();
    for name in ["check", "show", "count", "solve"] {
        assert_eq!(command(&[name]).arg(&path).output().unwrap().status.code(), Some(0), "{name}");
    }
}
