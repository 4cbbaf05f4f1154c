//! Runs every `console` block of the README and the docs against the built command.
//!
//! A line that starts with `$ ` goes to the shell. The lines after it are what it prints on both
//! streams, where a line of `...` stands for any lines. Each page has an empty directory of its own.

#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

struct Example<'a> {
    line: usize,
    command: &'a str,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let (mut examples, mut inside) = (Vec::new(), false);
    for (text, line) in page.lines().zip(1..) {
        if text.starts_with("```") {
            inside = text.trim_end() == "```console";
        } else if let Some(command) = text.strip_prefix("$ ").filter(|_| inside) {
            examples.push(Example { line, command, output: Vec::new() });
        } else if inside {
            examples.last_mut().expect("a console block starts with `$ `").output.push(text);
        }
    }
    examples
}

fn run(command: &str, directory: &Path) -> String {
    let built = Path::new(env!("CARGO_BIN_EXE_ferz")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .env("PATH", format!("{}:{}", built.display(), env::var("PATH").unwrap()))
        .env("XDG_STATE_HOME", directory)
        .current_dir(directory)
        .stdin(Stdio::null())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn fits(expected: &[&str], found: &[&str]) -> bool {
    match expected {
        [] => found.is_empty(),
        ["...", rest @ ..] => (0..=found.len()).any(|skipped| fits(rest, &found[skipped..])),
        [line, rest @ ..] => found.first() == Some(line) && fits(rest, &found[1..]),
    }
}

#[test]
fn only_a_line_of_dots_excuses_a_difference() {
    assert!(fits(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!fits(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!fits(&["a"], &["a", "b"]) && !fits(&["a", "b"], &["a"]) && !fits(&["a"], &["b"]));
}

#[test]
fn every_console_block_prints_what_it_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let (mut tried, mut wrong) = (0, String::new());
    for path in docs.chain([root.join("README.md")]) {
        let (page, directory) = (fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
        for Example { line, command, output } in examples(&page) {
            let found = run(command, directory.path());
            if !fits(&output, &found.lines().collect::<Vec<_>>()) {
                wrong += &format!("\n{}:{line}\n$ {command}\n{found}", path.display());
            }
            tried += 1;
        }
    }
    assert!(wrong.is_empty(), "these print something else:\n{wrong}");
    assert!(tried > 20, "found only {tried} examples");
}
