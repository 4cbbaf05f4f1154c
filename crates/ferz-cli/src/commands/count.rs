//! `ferz count`: the exact number of solutions.

use std::time::Instant;

use ferz::{Counter, Kernel, Plan, Result};
use serde_json::json;

use crate::exit::Exit;
use crate::input::PuzzleArgs;
use crate::output::{note, print, print_json};
use crate::watch::{RunArgs, watch};

/// Print the exact number of solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz count 20                    all the ways to place twenty queens, in seconds
  ferz count 8 --unique            the classes under rotation and reflection
  ferz count 18 --queen a1         the ways to finish a board")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Count classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// The vector instructions to use: auto, avx512, avx2, neon or portable
    #[arg(long, value_name = "K", default_value = "auto")]
    kernel: Kernel,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (started, run) = (Instant::now(), self.run.start()?);
        let puzzle = self.puzzle.read()?;
        let plan = if self.unique { Plan::unique(&puzzle) } else { Plan::new(&puzzle) }?;
        let counter = Counter::new(plan).with_kernel(self.kernel)?;
        if let Some(conflict) = puzzle.conflict() {
            note(format_args!("no solution: {conflict}"));
        }
        let count = watch(&run, "counting", || counter.count(&run))?;
        if self.json {
            print_json(&json!({
                "n": puzzle.size(),
                "count": count.to_string(),
                "unique": self.unique,
                "seconds": started.elapsed().as_millis() as f64 / 1000.0,
            }))?;
        } else {
            print(count)?;
        }
        Ok(Exit::Done)
    }
}
