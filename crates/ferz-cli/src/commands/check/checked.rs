//! The line that `ferz check` prints for one board.

use std::io::{self, Write};

use ferz::Report;
use serde::Serialize;

use crate::json::pair;

/// A board's report, and its place in the stream.
pub struct Checked {
    pub report: Report,
    pub number: u64,
    pub line: u64,
    pub repeats: Option<u32>,
}

impl Checked {
    pub fn write(&self, out: &mut impl Write, is_alone: bool) -> io::Result<()> {
        let Self { report, number, line, repeats } = self;
        match repeats {
            _ if is_alone => writeln!(out, "{report}"),
            None => writeln!(out, "{report} (board {number}, line {line})"),
            Some(first) => {
                writeln!(out, "{report}; repeats board {first} (board {number}, line {line})")
            }
        }
    }

    pub fn json(&self) -> Json {
        let report = &self.report;
        Json {
            verdict: report.verdict.name(),
            n: report.size,
            attacking_pairs: report.attacking_pairs.to_string(),
            attacks: report.attacks.iter().map(|it| [pair(&it.first), pair(&it.second)]).collect(),
            blocked: report.blocked.iter().map(pair).collect(),
            missing: report.missing.iter().map(pair).collect(),
            repeats: self.repeats,
        }
    }
}

#[derive(Serialize)]
pub struct Json {
    verdict: &'static str,
    n: u32,
    attacking_pairs: String,
    attacks: Vec<[[u32; 2]; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<u32>,
}
