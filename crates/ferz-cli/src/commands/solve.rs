//! `ferz solve`: one solution, or a proof that there is none.

use std::io::{self, BufWriter, Write};

use ferz::{Error, Pick, Puzzle, Result, Run};
use serde::Serialize;

use crate::arguments::{FormatArgs, PuzzleArgs};
use crate::exit::Exit;
use crate::json::{JsonList, print_json, write_json};
use crate::output::{Stdout, aside, note, note_conflict, stdout};
use crate::values::{new_seed, whole};
use crate::watch::{RunArgs, watch};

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
enum Answer<List = ()> {
    Solved { solution: List },
    Impossible,
    Unknown,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let run = self.run.start()?;
        let puzzle = self.puzzle.read_for(&self.format)?;
        let pick = self.pick();
        if pick == Pick::Any
            && puzzle.is_empty()
            && let Some(columns) = ferz::construct(puzzle.size())
        {
            // Here the printing is the work, so it is what the time limit must stop.
            let printed = self.print(BufWriter::with_capacity(1 << 16, Timed(&run)), columns);
            return printed.map_err(|error| run.poll().map_or_else(Error::from, |()| error));
        }
        match watch(&run, "solving", || ferz::solve_with(&puzzle, pick, &run)) {
            Ok(Some(solution)) => self.print(stdout(), solution.columns().iter().copied()),
            Ok(None) => self.deny(&puzzle),
            Err(stop @ Error::Stopped(_)) => {
                self.tell(Answer::Unknown)?;
                Err(stop)
            }
            Err(error) => Err(error),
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
        mut out: impl Write,
        columns: impl ExactSizeIterator<Item = u32> + Clone,
    ) -> Result<Exit> {
        if self.json {
            let solution = JsonList::new(columns, self.format.base());
            write_json(&mut out, &Answer::Solved { solution })?;
        } else {
            self.format.writer(&mut out).write_columns(columns)?;
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn deny(&self, puzzle: &Puzzle) -> Result<Exit> {
        if !note_conflict(puzzle) {
            note("no solution");
        }
        self.tell(Answer::Impossible)?;
        Ok(Exit::No)
    }

    /// A closed pipe is passed over, since its quiet success would read as "solved".
    fn tell(&self, answer: Answer) -> io::Result<()> {
        match self.json.then(|| print_json(&answer)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(()),
        }
    }
}

/// Standard output, until a run is stopped.
struct Timed<'a>(&'a Run);

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.poll().map_err(io::Error::other)?;
        Stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Stdout.flush()
    }
}
