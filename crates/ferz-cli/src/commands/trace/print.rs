//! Prints a trace: its steps and its last line, in sentences or in JSON.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use ferz::trace::Effort;
use ferz::{Base, BoardWriter, Drawing, Event, Format, Method, Result, Statistics, Trace};
use serde::Serialize;

use crate::json::{JsonList, write_json};
use crate::output::{Buffered, is_closed, stdout};

/// Steps are sent on at least this often, in squares tested, so that slow ones show as they come.
const FLUSH_SQUARES: u64 = 10_000_000;

pub struct Printer {
    out: Buffered,
    json: bool,
    boards: bool,
    base: Base,
    flushed_at: u64,
}

/// The lines of JSON that are not an [`Event`] as it serializes itself.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Json<List = ()> {
    Solution {
        solution: List,
    },
    Summary {
        #[serde(flatten)]
        effort: Effort,
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<u64>,
    },
    Runs(Statistics),
}

impl Printer {
    pub fn new(json: bool, boards: bool, base: Base) -> Self {
        Self { out: stdout(), json, boards, base, flushed_at: 0 }
    }

    /// Fails with a broken pipe once the reader has left.
    pub fn step(&mut self, trace: &Trace, event: &Event) -> Result<()> {
        let Self { out, json, base, .. } = self;
        match event {
            Event::Solution(solution) if *json => {
                let solution = JsonList::new(solution.columns().iter().copied(), *base);
                write_json(out, &Json::Solution { solution })?;
            }
            _ if *json => write_json(out, event)?,
            _ => writeln!(out, "{}", event.sentence((trace.puzzle().size(), *base)))?,
        }
        if self.boards {
            self.draw(trace, event)?;
        }
        if trace.tally().squares_tested >= self.flushed_at + FLUSH_SQUARES {
            self.flushed_at = trace.tally().squares_tested;
            self.out.flush()?;
        }
        if is_closed() { Err(io::Error::from(ErrorKind::BrokenPipe).into()) } else { Ok(()) }
    }

    pub fn effort(&mut self, trace: &Trace) -> Result<()> {
        let effort = trace.effort();
        let seed = effort.method.is_local().then_some(trace.seed());
        self.last_line(effort, Json::Summary { effort, seed })
    }

    pub fn statistics(&mut self, statistics: &Statistics) -> Result<()> {
        self.last_line(statistics, Json::Runs(*statistics))
    }

    fn last_line(&mut self, words: impl Display, json: Json) -> Result<()> {
        if self.json { write_json(&mut self.out, &json) } else { writeln!(self.out, "{words}") }?;
        Ok(self.out.flush()?)
    }

    /// Plain backtracking goes by nothing but the queens, so its boards have no marks.
    fn draw(&mut self, trace: &Trace, event: &Event) -> Result<()> {
        let puzzle = trace.puzzle();
        if trace.method() == Method::Backtracking || puzzle.size() > Drawing::MAX_SQUARES_SIZE {
            let board = puzzle.clone().with_queens(trace.queens().iter().copied())?;
            BoardWriter::new(&mut self.out, Format::Board).write_puzzle(&board)?;
        } else {
            let scene = trace.scene(Some(event));
            write!(self.out, "{}", scene.drawing().text())?;
            scene.notes().iter().try_for_each(|it| writeln!(self.out, "% {it}"))?;
        }
        Ok(writeln!(self.out)?)
    }
}
