//! `ferz solve`: one solution, or a proof that there is none.

use std::cell::Cell;
use std::io::Write;
use std::path::PathBuf;

use ferz::draw::replace_file;
use ferz::solve::{Answer, Explanation, Proof, Request, Spent, explain};
use ferz::{Base, Error, Format, Puzzle, Result, Run, Stop};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::arguments::FormatArgs;
use crate::batch::{Labels, Origin, Puzzles, PuzzlesArgs};
use crate::exit::{Exit, set_result_if_stopped};
use crate::json::{JsonList, write_json};
use crate::output::{Buffered, no_solution, note, note_seed, stdout, stream};
use crate::picture_file::admit_output;
use crate::values::whole;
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
  ferz solve *.param --json --stats    a line for each, on every core
  echo '{\"n\": 8, \"queens\": [[3, 3]], \"blocks\": [[0, 4]]}' | ferz solve -

Exit status 1 is a proof that there is no solution; 3 means that the time or the nodes ran out.
A batch exits 2 if any puzzle was bad, or else 3, 1 or 0, the first that any puzzle had.")]
pub struct Args {
    #[command(flatten)]
    puzzles: PuzzlesArgs,

    /// The lexicographically first solution
    #[arg(long)]
    first: bool,

    /// A random solution, though not all are equally likely; see `ferz sample`
    #[arg(long)]
    random: bool,

    /// Pick the same random solution each time (implies --random)
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// First print the steps that a person would take, easiest first, a sentence a line
    #[arg(long, conflicts_with = "node_limit")]
    explain: bool,

    /// Give up in place of searching more than K nodes, at the same point on any machine
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    node_limit: Option<u64>,

    /// If there is no solution, write a DRAT proof of that, against `show --format dimacs`
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,

    #[command(flatten)]
    format: FormatArgs,

    /// Print a JSON object whose status is solved, impossible or unknown
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Also give the nodes searched and the seconds taken: in the JSON, or else on standard error
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    run: RunArgs,
}

/// An answer, and what follows it in JSON.
#[derive(Serialize)]
struct Json<'a, Answer> {
    #[serde(flatten)]
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(flatten)]
    stats: Option<Spent>,
    #[serde(flatten)]
    labels: Labels<'a>,
}

/// A solution alone, which may be too long to hold. Such a one may be stopped part of the way out,
/// and so says "solved" only after that.
struct Streamed<'a, Columns> {
    columns: Columns,
    run: &'a Run,
    stop: Cell<Option<Stop>>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let Self { first, random, seed, node_limit, .. } = self;
        let mut request = Request { first, random, seed, node_limit };
        request.check()?;
        set_result_if_stopped(self.json.then_some(r#"{"status": "unknown"}"#));
        if let Some(path) = &self.proof {
            self.puzzles.arguments().try_for_each(|input| admit_output(path, input))?;
        }
        let (run, seed) = (self.run.start()?, request.draw_seed());
        let batch = match self.puzzles.read(self.format.read_options())? {
            Puzzles::One(puzzle) => return self.solve_one(&request, &puzzle, seed, &run),
            Puzzles::Many(batch) => batch,
        };
        if self.proof.is_some() {
            return Err(Error::Invalid("--proof is for one puzzle; give one at a time".into()));
        }
        note_seed(seed);
        let solve = |puzzle: Puzzle, run: &Run| {
            self.format.format().admit(puzzle.size())?;
            Ok((self.explanation(&puzzle, run)?, request.attempt(&puzzle, run)))
        };
        batch.answer(&self.run, self.json, solve, |(explanation, (answer, spent)), origin, _| {
            let answer = match answer {
                Err(Error::Stopped(stop)) if stop != Stop::Cancelled => {
                    let exit = origin.give_up(stop, self.stats.then_some(spent), self.json)?;
                    return self.finish(stream(), spent, origin).map(|()| exit);
                }
                answer => answer?,
            };
            let level = self.print_steps(explanation)?;
            let mut out = stream();
            if answer.solution.is_none() && !self.json {
                writeln!(out, "{}", no_solution(answer.reason.as_ref(), answer.size))?;
            }
            self.write(&mut out, &answer, level, spent, origin)?;
            if matches!(self.format.format(), Format::Board | Format::Matrix) {
                writeln!(out)?;
            }
            self.finish(out, spent, origin)?;
            Ok(if answer.solution.is_some() { Exit::Done } else { Exit::No })
        })
    }

    fn solve_one(
        &self,
        request: &Request,
        puzzle: &Puzzle,
        seed: Option<u64>,
        run: &Run,
    ) -> Result<Exit> {
        self.format.format().admit(puzzle.size())?;
        if self.proof.is_some() {
            puzzle.require_classic("--proof")?;
        }
        let explanation = match self.explain {
            true => watch(run, "deducing", || self.explanation(puzzle, run))?,
            false => None,
        };
        let (level, origin) = (self.print_steps(explanation)?, Origin::alone(puzzle));
        if let Some(columns) = request.stream(puzzle) {
            return self.print_alone(columns, level, Spent::default(), origin, run);
        }
        let mut spent = Spent::default();
        let answer = watch(run, "solving", || {
            let answer;
            (answer, spent) = request.attempt(puzzle, run);
            answer
        });
        if self.stats && matches!(answer, Err(Error::Stopped(Stop::TimeLimit | Stop::NodeLimit))) {
            set_result_if_stopped(None);
            self.json.then(|| origin.print(None, Some(spent), true)).transpose()?;
            self.finish(stream(), spent, origin)?;
        }
        let answer = answer?;
        if let Some(solution) = &answer.solution {
            note_seed(seed);
            return self.print_alone(solution.iter().copied(), level, spent, origin, run);
        }
        note(no_solution(answer.reason.as_ref(), answer.size));
        self.prove(puzzle, run)?;
        set_result_if_stopped(None);
        let mut out = stdout();
        self.write(&mut out, &answer, level, spent, origin)?;
        self.finish(out, spent, origin).map(|()| Exit::No)
    }

    fn explanation(&self, puzzle: &Puzzle, run: &Run) -> Result<Option<Explanation>> {
        self.explain.then(|| explain(puzzle, run)).transpose()
    }

    /// Returns the level that they reach.
    fn print_steps(&self, explanation: Option<Explanation>) -> Result<Option<String>> {
        let Some(explanation) = explanation else { return Ok(None) };
        let mut out = stream();
        for step in &explanation.steps {
            if self.json { write_json(&mut out, step) } else { writeln!(out, "{}", step.why) }?;
        }
        match &explanation.stall {
            Some(stall) if self.json => note(stall),
            Some(stall) => writeln!(out, "{stall}")?,
            None => {}
        }
        out.flush()?;
        Ok(Some(explanation.level_name()))
    }

    fn prove(&self, puzzle: &Puzzle, run: &Run) -> Result<()> {
        let Some(path) = &self.proof else { return Ok(()) };
        let proof = watch(run, "proving", || Proof::of(puzzle, run))?;
        if let Proof::Pigeonhole(_) = proof {
            note("DRAT would be too long for that reason, so the proof gives its lines as JSON");
        }
        replace_file(path, proof.bytes())
    }

    fn write(
        &self,
        out: &mut Buffered,
        answer: &Answer,
        level: Option<String>,
        spent: Spent,
        origin: Origin,
    ) -> Result<()> {
        if self.json {
            let (stats, labels) = (self.stats.then_some(spent), origin.labels());
            write_json(
                out,
                &Json { answer: answer.serialized(self.format.base()), level, stats, labels },
            )?;
        } else if let Some(solution) = &answer.solution {
            self.format.writer(out).write_solution(solution)?;
        }
        Ok(())
    }

    fn print_alone(
        &self,
        columns: impl ExactSizeIterator<Item = u32> + Clone,
        level: Option<String>,
        stats: Spent,
        origin: Origin,
        run: &Run,
    ) -> Result<Exit> {
        set_result_if_stopped(None);
        let (mut out, base) = (stream(), self.format.base() as u32);
        let list = columns.clone().map(|column| column + base);
        let answer = &Streamed { columns: list, run, stop: Cell::new(None) };
        if self.json {
            let (stats, labels) = (self.stats.then_some(stats), origin.labels());
            write_json(&mut out, &Json { answer, level, stats, labels })?;
        } else {
            self.format.writer(&mut out).write_columns(columns)?;
        }
        self.finish(out, stats, origin)?;
        answer.stop.get().map_or(Ok(Exit::Done), |stop| Err(stop.into()))
    }

    fn finish(
        &self,
        mut out: Buffered,
        Spent { nodes, seconds }: Spent,
        origin: Origin,
    ) -> Result<()> {
        out.flush()?;
        if self.stats && !self.json {
            note(origin.name(format_args!("nodes {nodes}, seconds {seconds}")));
        }
        Ok(())
    }
}

impl<Columns: ExactSizeIterator<Item = u32> + Clone> Serialize for Streamed<'_, Columns> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.columns.len() <= QUICKLY_PRINTED {
            map.serialize_entry("status", "solved")?;
            map.serialize_entry("solution", &JsonList::new(self.columns.clone(), Base::Zero))?;
        } else {
            map.serialize_entry("solution", &UntilStopped(self))?;
            map.serialize_entry("status", self.stop.get().map_or("solved", |_| "unknown"))?;
        }
        map.end()
    }
}

struct UntilStopped<'a, Columns>(&'a Streamed<'a, Columns>);

impl<Columns: ExactSizeIterator<Item = u32> + Clone> Serialize for UntilStopped<'_, Columns> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Streamed { columns, run, stop } = self.0;
        let (mut list, mut left) = (serializer.serialize_seq(None)?, columns.clone());
        while left.len() > 0 && run.poll().map_err(|it| stop.set(Some(it))).is_ok() {
            left.by_ref().take(1 << 14).try_for_each(|column| list.serialize_element(&column))?;
        }
        list.end()
    }
}
