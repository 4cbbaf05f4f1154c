//! `ferz solve`: one solution, or a proof that there is none.

use std::io::{self, Write};

use ferz::{Pick, Puzzle, Result, Run};
use serde::Serialize;

use crate::arguments::{FormatArgs, PuzzleArgs};
use crate::exit::{Exit, set_result_if_stopped};
use crate::json::{JsonList, print_json, write_json};
use crate::output::{Buffered, aside, note, note_conflict, stream};
use crate::values::{new_seed, whole};
use crate::watch::{RunArgs, watch};

/// A solution of up to this many rows is printed before a time limit could cut it short.
const QUICKLY_PRINTED: usize = 1_000_000;

/// Print one solution, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz solve 8 --format board          a solution, drawn
  ferz solve 1e6 --random --seed 7     a random one of a million queens
  ferz solve 8 --queen b4 --queen d5   finish a board
  ferz solve puzzle.param --time-limit 60
  echo '{\"n\": 8, \"queens\": [[3, 3]], \"blocks\": [[0, 4]]}' | ferz solve -

Exit status 1 is a proof that there is no solution; 3 means that the time ran out.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// The lexicographically first solution
    #[arg(long, conflicts_with_all = ["random", "seed"])]
    first: bool,

    /// A random solution, though not all are equally likely
    #[arg(long)]
    random: bool,

    /// Pick the same random solution each time (implies --random)
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    format: FormatArgs,

    /// Print a JSON object whose status is solved, impossible or unknown
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Answer<List> {
    Solved { solution: List },
    Impossible,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        set_result_if_stopped(self.json.then_some(r#"{"status": "unknown"}"#));
        let run = self.run.start()?;
        let puzzle = self.puzzle.read_for(&self.format)?;
        let pick = self.pick();
        if pick == Pick::Any
            && puzzle.is_empty()
            && let Some(columns) = ferz::construct(puzzle.size())
        {
            return self.print(columns, &run);
        }
        match watch(&run, "solving", || ferz::solve_with(&puzzle, pick, &run))? {
            Some(solution) => self.print(solution.columns().iter().copied(), &run),
            None => self.deny(&puzzle),
        }
    }

    fn pick(&self) -> Pick {
        match self.seed {
            Some(seed) => Pick::Random { seed },
            None if self.random => {
                let seed = new_seed();
                aside(format_args!("--seed {seed} picks this one again"));
                Pick::Random { seed }
            }
            None if self.first => Pick::First,
            None => Pick::Any,
        }
    }

    fn print(
        &self,
        columns: impl ExactSizeIterator<Item = u32> + Clone,
        run: &Run,
    ) -> Result<Exit> {
        set_result_if_stopped(None);
        let (mut out, base) = (stream(), self.format.base());
        if self.json && columns.len() > QUICKLY_PRINTED {
            write_status_last(&mut out, columns.map(|column| column + base as u32), run)?;
        } else if self.json {
            write_json(&mut out, &Answer::Solved { solution: JsonList::new(columns, base) })?;
        } else {
            self.format.writer(&mut out).write_columns(columns)?;
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn deny(&self, puzzle: &Puzzle) -> Result<Exit> {
        set_result_if_stopped(None);
        if !note_conflict(puzzle) {
            note("no solution");
        }
        if self.json {
            print_json(&Answer::<()>::Impossible)?;
        }
        Ok(Exit::No)
    }
}

/// Writes a JSON object that says "solved" only once the whole solution is out.
fn write_status_last(
    out: &mut Buffered,
    mut columns: impl ExactSizeIterator<Item = u32>,
    run: &Run,
) -> Result<()> {
    out.write_all(br#"{"solution": ["#)?;
    let (mut separator, mut going) = ("", Ok(()));
    while columns.len() > 0 && going.is_ok() {
        for column in columns.by_ref().take(1 << 14) {
            out.write_all(std::mem::replace(&mut separator, ", ").as_bytes())?;
            serde_json::to_writer(&mut *out, &column).map_err(io::Error::from)?;
        }
        going = if columns.len() > 0 { run.poll() } else { Ok(()) };
    }
    writeln!(out, r#"], "status": "{}"}}"#, if going.is_ok() { "solved" } else { "unknown" })?;
    out.flush()?;
    Ok(going?)
}
