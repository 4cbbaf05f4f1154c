//! A line for each board of one text.

use std::ffi::OsStr;
use std::io::Write;

use ferz::check::Totals;
use ferz::{Board, Puzzle, ReadOptions, Repeats, Report, Result, Square, Verdict};
use serde::Serialize;
use serde_json::Value;

use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::write_json;
use crate::output::{self, note};

/// A report in JSON.
#[derive(Serialize)]
pub struct Json<'a> {
    verdict: Verdict,
    n: u32,
    attacking_pairs: String,
    attacks: Vec<[Square; 2]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    blocked: &'a [Square],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    missing: &'a [Square],
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
}

impl<'a> From<&'a Report> for Json<'a> {
    fn from(report: &'a Report) -> Self {
        Self {
            verdict: report.verdict,
            n: report.size,
            attacking_pairs: report.attacking_pairs.to_string(),
            attacks: report.attacks.iter().map(|it| [it.first, it.second]).collect(),
            blocked: &report.blocked,
            missing: &report.missing,
            repeats: None,
            id: None,
        }
    }
}

pub fn check(
    name: &OsStr,
    options: ReadOptions,
    is_json: bool,
    puzzle: Option<&Puzzle>,
    judge: impl Fn(&Board) -> Result<Report>,
) -> Result<Exit> {
    let mut boards = read_boards(name, options)?.peekable();
    let (mut seen, mut totals, mut are_mixed) = (Repeats::default(), Totals::default(), false);
    let mut out = output::stdout();
    while let Some(board) = boards.next().transpose()? {
        let (number, line, size) = (totals.boards + 1, board.line, board.placement.size());
        let is_alone = number == 1 && boards.peek().is_none();
        let repeats = if is_alone { None } else { seen.add(&board.placement)? };
        let judged = judge(&board);
        totals.add(&board, &judged, repeats.is_some());
        let report = judged?;
        // A board of a size that was not meant may well be valid.
        if let Some(first) =
            totals.size.filter(|&it| it != size && !std::mem::replace(&mut are_mixed, true))
        {
            note(format_args!(
                "line {line}: this board has size {size}, and the first {first}; --size N refuses any other than N"
            ));
        }
        let id = puzzle.and_then(Puzzle::id).or(board.obstacles.id());
        match repeats {
            _ if is_json => write_json(&mut out, &Json { repeats, id, ..Json::from(&report) }),
            _ if is_alone => writeln!(out, "{report}"),
            None => writeln!(out, "{report} (board {number}, line {line})"),
            Some(first) => {
                writeln!(out, "{report}; repeats board {first} (board {number}, line {line})")
            }
        }?;
    }
    out.flush()?;
    if totals.boards > 1 && !output::is_closed() {
        note(&totals);
    }
    Ok(if totals.verdict() == Verdict::Valid { Exit::Done } else { Exit::No })
}
