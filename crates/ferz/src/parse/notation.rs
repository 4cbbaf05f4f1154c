//! Tells a text's notation from its first lines.

use crate::text::{Lines, after, is_one_of, parse_heading, words};

/// How many lines are looked at.
const HEAD: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Json,
    /// CSPLib's `.param`, and MiniZinc data.
    Assignments,
    /// ASP.
    Facts,
    /// Blocks of regions, and links to them.
    Regions,
    /// Whatever the scanner reads.
    Boards,
}

impl Notation {
    /// For a text of puzzles. Titles and a size may come first.
    pub fn of_puzzles(lines: &mut Lines) -> Self {
        Self::of(lines, &["blocks", "diags", "init", "row", "col"], |_| true)
    }

    /// For a text of boards, which is a puzzle file only if it has what no program's output does.
    pub fn of_boards(lines: &mut Lines, are_answers: bool) -> Self {
        let is_declaration = |name: &str| is_one_of(name, &["num", "board", "block"]);
        // A program may print its `row`.
        let lists = &["blocks", "diags", "init", "row"][..if are_answers { 3 } else { 4 }];
        let notation = Self::of(lines, lists, is_declaration);
        if notation != Self::Json {
            return notation;
        }
        let keys = first_keys(lines);
        let has = |names| keys.iter().any(|it| is_one_of(it, names));
        let is_output = has(&["solution", "solutions", "status", "answer", "response", "output"]);
        // Queens that a program has spread over many lines are a puzzle's pairs.
        let is_spread =
            lines.peek(HEAD).is_some() && lines.peek(0).is_some_and(|it| it.trim() == "{");
        let is_given = has(&["queens"]) && keys.len() == 2 && is_spread;
        let is_puzzle = has(&["blocks", "diags", "regions", "rules", "base"])
            || has(&["n"]) && (!are_answers || is_given);
        if is_puzzle && !is_output { Self::Json } else { Self::Boards }
    }

    fn of(lines: &mut Lines, lists: &[&str], is_fact: impl Fn(&str) -> bool) -> Self {
        // Brackets that stood on lines of their own.
        let mut opening = String::new();
        let mut seen = 0;
        for index in 0..1000 {
            let Some(line) = lines.peek(index).map(str::trim).filter(|_| seen < HEAD) else {
                break;
            };
            // The start of a long line tells, and the rest may be millions of numbers.
            let line = &line[..line.floor_char_boundary(10_000)];
            seen += usize::from(!line.is_empty());
            if line.bytes().all(|it| b"[{ ".contains(&it)) {
                opening.extend(line.chars().take(9));
            } else if starts_object(&(opening.clone() + &line[..line.floor_char_boundary(40)])) {
                return Self::Json;
            } else if words(line).any(|name| assigns_list(line, name, lists)) {
                return Self::Assignments;
            } else if starts_facts(line, &is_fact) {
                return Self::Facts;
            } else if is_board(line) {
                break;
            }
        }
        Self::Boards
    }
}

/// Whether a line has no words or names, so that no puzzle file can follow.
fn is_board(line: &str) -> bool {
    let is_frame = line == "null" || line.starts_with('`') || parse_heading(line).is_some();
    !is_frame && !line.contains('=') && words(line).all(|it| it.len() < 3 || it == "null")
}

/// The keys of a text's first object, as far as they are looked for.
fn first_keys(lines: &mut Lines) -> Vec<String> {
    let mut keys = Vec::new();
    for index in 0..HEAD {
        let Some(line) = lines.peek(index) else { break };
        let parts = line.split('"').zip(line.split('"').skip(1));
        let named = parts.filter(|(_, after)| after.trim_start().starts_with(':'));
        keys.extend(named.take(HEAD).map(|it| it.0.to_owned()));
        if line.trim_end().ends_with('}') {
            break;
        }
    }
    keys
}

/// `{0: 1, 1: 3}` and `{1, 3, 0, 2}` are boards.
fn starts_object(text: &str) -> bool {
    let text = text.trim_start_matches(['[', ' ']).trim_start_matches("null,").trim_start();
    let Some(inside) = text.strip_prefix('{') else { return false };
    match inside.trim_start_matches(['{', ' ']).as_bytes() {
        [b'"' | b'\'', b'0'..=b'9' | b'.', ..]
        | [b'"' | b'\'', b'Q' | b'q', b'0'..=b'9' | b'_' | b'.', ..] => false,
        [first, ..] => b"\"'}".contains(first),
        [] => false,
    }
}

/// Whether this word of a line is one of these names, and is given a list.
fn assigns_list(line: &str, name: &str, lists: &[&str]) -> bool {
    let rest = after(line, name).trim_start();
    let value =
        ["=", "be ", "BE "].iter().find_map(|it| rest.strip_prefix(it)).map(str::trim_start);
    let is_flat = |value: &str| {
        value.trim_start_matches(['[', ' ']).starts_with(|it: char| it.is_ascii_digit())
            && !value[1..].trim_start().starts_with('[')
    };
    // `init = [0, 0, 0, 0]` is a program's first board.
    let is_board = |value: &str| is_one_of(name, &["init"]) && is_flat(value);
    let is_list = |it: &str| it.is_empty() || it.starts_with(['[', 'a', 'A']) && !is_board(it);
    is_one_of(name, lists) && value.is_some_and(is_list)
}

fn starts_facts(line: &str, is_fact: impl Fn(&str) -> bool) -> bool {
    let is_one = |(before, _): (&str, &str)| {
        before.bytes().all(|it| it.is_ascii_alphabetic()) && !before.is_empty() && is_fact(before)
    };
    let mut facts = line.split_inclusive(").").map(str::trim).take_while(|it| it.ends_with(")."));
    line.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("#const"))
        || facts.any(|it| it.split_once('(').is_some_and(is_one))
}
