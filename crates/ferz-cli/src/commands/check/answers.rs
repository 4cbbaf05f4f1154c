//! A line for each puzzle of a batch, about the answer to it.

use std::ffi::OsString;
use std::io::Write;

use ferz::check::Mark;
use ferz::read::Reply;
use ferz::{Error, Puzzle, ReadOptions, Result, Run, Verdict};
use serde::Serialize;
use serde_json::Value;

use super::boards;
use crate::exit::Exit;
use crate::input::Source;
use crate::json::write_json;
use crate::output::{self, note};

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    outcome: Outcome<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Board(boards::Json<'a>),
    Other { verdict: Verdict, n: u32, why: &'a str },
}

pub fn check(
    names: &[&OsString],
    puzzles: &[Puzzle],
    options: ReadOptions,
    is_json: bool,
    run: &Run,
) -> Result<Exit> {
    let (mut out, mut right) = (output::stdout(), 0);
    for (index, (reply, puzzle)) in read(names, puzzles, options)?.iter().zip(puzzles).enumerate() {
        let mark = Mark::new(reply, puzzle, run)?;
        right += usize::from(mark.verdict == Verdict::Valid);
        let file = names.get(index).filter(|_| names.len() > 1).map(|it| it.to_string_lossy());
        if is_json {
            let outcome = match &mark.report {
                Ok(report) => Outcome::Board(report.into()),
                Err(why) => Outcome::Other { verdict: mark.verdict, n: puzzle.size(), why },
            };
            write_json(&mut out, &Json { outcome, id: mark.id.as_ref(), file: file.as_deref() })?;
        } else {
            let file = file.map(|it| format!("{}: ", it.replace(char::is_control, "?")));
            let id = mark.id.as_ref().map(|it| format!(", id {it}")).unwrap_or_default();
            writeln!(out, "{}{mark} (puzzle {}{id})", file.unwrap_or_default(), index + 1)?;
        }
    }
    out.flush()?;
    if !output::is_closed() {
        note(format_args!("{right} of {} answers are right", puzzles.len()));
    }
    Ok(if right == puzzles.len() { Exit::Done } else { Exit::No })
}

fn read(names: &[&OsString], puzzles: &[Puzzle], options: ReadOptions) -> Result<Vec<Reply>> {
    if let [name] = names {
        let source = Source::new(name, "a board");
        return source.name(Reply::read_each(source.open()?, puzzles, options));
    } else if names.len() != puzzles.len() {
        let (files, puzzles) = (names.len(), puzzles.len());
        return Err(Error::Invalid(format!(
            "there are {files} files for {puzzles} puzzles; give each puzzle one file, or one line"
        )));
    }
    let read = |(name, puzzle): (&&OsString, _)| {
        let source = Source::new(name, "a board");
        source.name(Reply::read(source.open()?, puzzle, options))
    };
    names.iter().zip(puzzles).map(read).collect()
}
