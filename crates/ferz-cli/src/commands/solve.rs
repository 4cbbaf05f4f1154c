//! `ferz solve`: one solution, or a proof that there is none.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use ferz::{Error, Pick, Puzzle, Result, Run};
use serde::{Serialize, Serializer};

use crate::exit::Exit;
use crate::input::{FormatArgs, PuzzleArgs};
use crate::output::{Stdout, note, print_json, stdout, write_json};
use crate::watch::{RunArgs, watch};

/// Print one solution, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz solve 8 --format board          a solution, drawn
  ferz solve 1e6 --random --seed 7     a random one of a million queens
  ferz solve 8 --queen b4 --queen d5   finish a board
  ferz solve puzzle.param --time-limit 60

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
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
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
            // The system seeds the standard library's hashers, which is randomness enough.
            None if self.random => Pick::Random { seed: RandomState::new().hash_one(()) },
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
            write_json(
                &mut out,
                &Answer::Solved { solution: JsonList::new(columns, &self.format) },
            )?;
        } else {
            self.format.writer(&mut out).write_columns(columns)?;
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn deny(&self, puzzle: &Puzzle) -> Result<Exit> {
        match puzzle.conflict() {
            Some(conflict) => note(format_args!("no solution: {conflict}")),
            None => note("no solution"),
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

/// A solution's columns as a JSON list, written without being held in memory.
pub(super) struct JsonList<Columns> {
    columns: Columns,
    base: u32,
}

impl<Columns> JsonList<Columns> {
    pub fn new(columns: Columns, format: &FormatArgs) -> Self {
        Self { columns, base: format.one_based.into() }
    }
}

impl<Columns: Iterator<Item = u32> + Clone> Serialize for JsonList<Columns> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.columns.clone().map(|column| column + self.base))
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
