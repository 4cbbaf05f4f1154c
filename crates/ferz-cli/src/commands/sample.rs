//! `ferz sample`: solutions drawn at random, each as likely as any other.

use std::io::{self, IsTerminal};

use ferz::sample::{Answer, Request, Samples};
use ferz::{Result, Run};

use super::solution_writer::SolutionWriter;
use crate::arguments::{FormatArgs, PuzzleArgs};
use crate::exit::Exit;
use crate::output::{no_solution, note, note_seed};
use crate::values::whole;
use crate::watch::{RunArgs, watch, watch_with_advice};

const APPROXIMATE: &str = "`ferz sample --approximate` draws nearly uniformly, with no count";

/// Print solutions drawn uniformly at random
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz sample 8 --format board            one of the 92, each as likely as any other
  ferz sample 18 --count 1000 --seed 7    a thousand, for little more than the cost of a count
  ferz sample 12 --queen a1               one of the ways to finish a board
  ferz sample 200 --approximate           nearly uniform, where no count can reach

Exit status 1 is a proof that there is no solution; 3 means that the sample was not finished.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How many to draw. Each is drawn afresh, so one may come twice
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    #[arg(default_value_t = 1)]
    count: u64,

    /// Draw the same solutions each time
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Draw nearly uniformly by random probes, for up to 10000 rows
    #[arg(long)]
    approximate: bool,

    #[command(flatten)]
    format: FormatArgs,

    /// Print a JSON object for each solution
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let run = self.run.start()?;
        let puzzle = self.puzzle.read_for(&self.format)?;
        let request = Request { count: self.count, seed: self.seed, approximate: self.approximate };
        let (doing, advice) =
            if self.approximate { ("probing", None) } else { ("counting", Some(APPROXIMATE)) };
        let samples = match watch_with_advice(&run, doing, advice, || {
            request.answer(&puzzle, &run)
        })? {
            Answer::Drawn(samples, seed) => {
                note_seed(self.seed.is_none().then_some(seed));
                samples
            }
            Answer::Impossible(reason) => {
                note(no_solution(reason.as_ref(), puzzle.size()));
                return Ok(Exit::No);
            }
            Answer::Unknown => {
                note(
                    "too few random probes found a solution; `ferz solve` tells whether there is one",
                );
                return Ok(Exit::Unfinished);
            }
        };
        match io::stdout().is_terminal() {
            // A bar would draw over the solutions, so it shows only during each wait for more.
            true => self.print(samples, Some(&run)),
            false => watch(&run, "drawing", || self.print(samples, None)),
        }
    }

    fn print(&self, mut samples: Samples, watched: Option<&Run>) -> Result<Exit> {
        let mut writer = SolutionWriter::new(&self.format, self.json);
        for still_wanted in (0..self.count).rev() {
            let next = match watched.filter(|_| samples.in_hand() == 0) {
                Some(run) => watch(run, "drawing", || samples.next().transpose()),
                None => samples.next().transpose(),
            };
            let Some(solution) = next? else { break };
            writer.write(solution.columns(), samples.in_hand() == 0 || still_wanted == 0)?;
        }
        Ok(Exit::Done)
    }
}
