//! Many puzzles for one command: read as a stream, and answered a line each, in order.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

use ferz::solve::Spent;
use ferz::{Error, Puzzle, ReadOptions, Result, Run, Stop};
use serde::Serialize;
use serde_json::Value;

use crate::arguments::{PuzzleArgs, is_size};
use crate::exit::{Exit, in_flags, set_result_if_stopped};
use crate::input::Source;
use crate::json::write_json;
use crate::output::{self, note};
use crate::watch::{RunArgs, watch_printing};

/// One puzzle or many, and the flags that add to each.
#[derive(clap::Args)]
pub struct PuzzlesArgs {
    #[command(flatten)]
    pub first: PuzzleArgs,

    /// More puzzles. These, and each puzzle of a file of many, get a line each and their own --time-limit
    #[arg(value_name = "MORE")]
    pub more: Vec<OsString>,
}

/// What the arguments turn out to hold.
pub enum Puzzles<'a> {
    One(Puzzle),
    Many(Batch<'a>),
}

/// Puzzles that are read as they are needed.
pub struct Batch<'a>(Box<dyn Iterator<Item = Entry<'a>> + 'a>);

struct Entry<'a> {
    origin: Origin<'a>,
    id: Option<Value>,
    puzzle: Result<Puzzle>,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Default)]
pub struct Origin<'a> {
    file: Option<&'a Path>,
    /// Its place in the batch, from 1.
    number: u64,
    id: Option<&'a Value>,
}

/// What says in JSON which puzzle an answer is to.
#[derive(Serialize)]
pub struct Labels<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

impl PuzzlesArgs {
    /// Reads as far as the second puzzle, if there is one.
    pub fn read(&self, options: ReadOptions) -> Result<Puzzles<'_>> {
        let (names, options) = (self.names()?, self.first.settle(options));
        let all = names.into_iter().flat_map(move |name| self.entries(name, options));
        let mut entries = all.zip(1..).map(|(mut entry, number)| {
            entry.origin.number = number;
            entry
        });
        let wanted = if self.more.is_empty() { 2 } else { 0 };
        let mut head: Vec<_> = entries.by_ref().take(wanted).collect();
        if head.len() == 1 {
            return head.swap_remove(0).puzzle.map(Puzzles::One);
        }
        Ok(Puzzles::Many(Batch(Box::new(head.into_iter().chain(entries)))))
    }

    pub fn arguments(&self) -> impl Iterator<Item = &OsStr> {
        [self.first.argument()].into_iter().chain(self.more.iter().map(|it| &**it))
    }

    fn names(&self) -> Result<Vec<&OsStr>> {
        let names: Vec<_> = self.arguments().collect();
        let is_piece = |name: &&OsStr| {
            name.len() <= 4 && *name != "-" && !is_size(name) && !Path::new(name).exists()
        };
        let reason = match names.iter().filter(|it| **it == "-").count() {
            2.. => "standard input can be read only once; name it once",
            _ if names.len() > 1 && names.iter().any(is_piece) => {
                "these are neither files nor whole puzzles; put quotes round a board with spaces in it"
            }
            _ => return Ok(names),
        };
        Err(Error::Invalid(reason.to_owned()))
    }

    /// One entry at least: a text with no puzzle is an error.
    fn entries<'a>(
        &'a self,
        name: &'a OsStr,
        options: ReadOptions,
    ) -> impl Iterator<Item = Entry<'a>> {
        let file = match Source::new(name, "") {
            Source::File(path) if !is_size(name) => Some(path),
            _ => None,
        };
        let origin = Origin { file, ..Origin::default() };
        self.first.additions.read_each(name, options).map(move |it| Entry {
            origin,
            id: it.id,
            puzzle: it.puzzle,
        })
    }
}

impl Batch<'_> {
    /// Answers every puzzle, and gives the worst of their statuses.
    ///
    /// `work` runs on many puzzles side by side, and `print` on one after another. Each call gets
    /// a run with the time limit. Should either fail, the puzzle's line is `unknown` or `error`.
    pub fn answer<Worked: Send>(
        self,
        run: &RunArgs,
        is_json: bool,
        work: impl Fn(Puzzle, &Run) -> Result<Worked> + Sync,
        mut print: impl FnMut(Worked, Origin, &Run) -> Result<Exit> + Send,
    ) -> Result<Exit> {
        set_result_if_stopped(None);
        let (whole, mut worst) = (run.start_batch()?, Exit::Done);
        let work = |Entry { origin, id, puzzle }, each: &Run| {
            (origin, id, puzzle.map(|puzzle| work(puzzle, &run.limited(each))))
        };
        let deliver = |(origin, id, read): (Origin, Option<Value>, Result<Result<Worked>>)| {
            let origin = Origin { id: id.as_ref(), ..origin };
            let exit = match read.map(|it| print(it?, origin, &run.limited(&whole))) {
                Ok(Ok(exit)) => exit,
                Ok(Err(Error::Stopped(Stop::TimeLimit))) => {
                    origin.give_up(Stop::TimeLimit, None, is_json)?
                }
                Ok(Err(error @ (Error::Stopped(_) | Error::Io(_)))) => return Err(error),
                Ok(Err(error)) => origin.refuse(&origin.name(in_flags(&error)), is_json)?,
                Err(unread) => origin.refuse(&unread.to_string(), is_json)?,
            };
            worst = worst.max(exit);
            // A batch may have no end, so it stops once its reader has left.
            output::stream().flush().map_err(Error::from)
        };
        watch_printing(&whole, "answering", || ferz::in_order(self.0, &whole, work, deliver))?;
        Ok(worst)
    }
}

/// The line of a puzzle that got no answer.
#[derive(Serialize)]
struct Unanswered<'a> {
    status: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(flatten)]
    stats: Option<Spent>,
    #[serde(flatten)]
    labels: Labels<'a>,
}

impl<'a> Origin<'a> {
    /// Of a puzzle that is in no batch.
    pub fn alone(puzzle: &'a Puzzle) -> Self {
        Self { id: puzzle.id(), ..Self::default() }
    }

    pub fn labels(self) -> Labels<'a> {
        Labels { id: self.id, file: self.file.map(|path| path.display().to_string()) }
    }

    /// A message about it, which in a batch must say which puzzle is meant.
    pub fn name(self, message: impl std::fmt::Display) -> String {
        match (self.number, self.labels().file) {
            (0, _) => message.to_string(),
            (number, None) => format!("puzzle {number}: {message}"),
            (number, Some(file)) => format!("puzzle {number}, in {file}: {message}"),
        }
    }

    /// Says that its time or its nodes ran out.
    pub fn give_up(self, stop: Stop, stats: Option<Spent>, is_json: bool) -> Result<Exit> {
        note(self.name(stop));
        self.print(None, stats, is_json).map(|()| Exit::Unfinished)
    }

    fn refuse(self, error: &str, is_json: bool) -> Result<Exit> {
        note(error);
        self.print(Some(error), None, is_json).map(|()| Exit::PartlyBad)
    }

    /// Prints the line of a puzzle with no answer: `error`, or else `unknown`.
    pub fn print(self, error: Option<&str>, stats: Option<Spent>, is_json: bool) -> Result<()> {
        let (status, mut out) = (error.map_or("unknown", |_| "error"), output::stream());
        match is_json {
            true => {
                write_json(&mut out, &Unanswered { status, error, stats, labels: self.labels() })
            }
            false => writeln!(out, "{status}"),
        }?;
        Ok(out.flush()?)
    }
}
