//! `ferz generate`: random puzzles.

use ferz::generate::Request;
use ferz::{Board, Error, Result};

use crate::arguments::printed_base;
use crate::exit::Exit;
use crate::notation::{Notation, notations};
use crate::output::note_seed;
use crate::values::whole;
use crate::watch::{RunArgs, watch_printing};

/// Print random puzzles, a JSON object a line
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  ferz generate 8 --one-solution --format board         an exercise
  ferz generate 30 --blocked 700 --solvable --seed 1    one that is sure to have a solution
  ferz generate 100 --given 75 --count 10000 | ferz solve - --json --stats"
)]
pub struct Args {
    /// The size of the board
    #[arg(value_name = "N", value_parser = ferz::parse_size)]
    size: u32,

    #[command(flatten)]
    family: FamilyArgs,

    /// Plant a random solution in each puzzle
    #[arg(long)]
    solvable: bool,

    /// How many puzzles; two may be the same
    #[arg(long, value_name = "K", value_parser = whole::<u64>, default_value = "1")]
    count: u64,

    /// Make the same puzzles each time, on any platform
    #[arg(long, value_name = "S", value_parser = whole::<u64>)]
    seed: Option<u64>,

    /// The notation to print
    #[arg(long, value_name = "F", value_parser = notations(), ignore_case = true, default_value = "json")]
    format: Notation,

    /// Lists count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Print JSON, as by default
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct FamilyArgs {
    /// Give K queens, each on a random square that no earlier one attacks
    #[arg(long, value_name = "K", value_parser = whole::<u64>)]
    given: Option<u64>,

    /// Block K squares; every set is equally likely
    #[arg(long, value_name = "K", value_parser = whole::<u64>)]
    blocked: Option<u64>,

    /// Exclude K diagonals; every set is equally likely
    #[arg(long, value_name = "K", value_parser = whole::<u64>)]
    excluded: Option<u64>,

    /// Give queens that leave exactly one solution, none of them spare
    #[arg(long)]
    one_solution: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let FamilyArgs { given, blocked, excluded, one_solution } = self.family;
        let Self { solvable, seed, .. } = self;
        let mut request = Request { given, blocked, excluded, one_solution, solvable, seed };
        let (run, seed) = (self.run.start()?, request.draw_seed());
        let generator = request.answer(self.size)?;
        self.admit_format()?;
        note_seed(seed);
        let mut printer = self.format.printer(printed_base(self.one_based));
        watch_printing(&run, "generating", || {
            let generate = |index, run: &_| generator.puzzle(index, run);
            ferz::in_order(0..self.count, &run, generate, |puzzle| {
                let board = Board::from(&puzzle?);
                printer.print_size(self.size)?;
                printer.print(board)?;
                printer.flush()
            })
        })?;
        Ok(Exit::Done)
    }

    fn admit_format(&self) -> Result<()> {
        let has_obstacles = self.family.blocked.or(self.family.excluded) > Some(0);
        match self.format.loss().filter(|_| has_obstacles) {
            Some(loss) => Err(Error::Invalid(loss)),
            None if self.format.is_for_solver() && self.count > 1 => Err(Error::Invalid(
                "a solver's file holds one puzzle; give each line of JSON to `ferz show --format`"
                    .into(),
            )),
            None => self.format.admit(self.size),
        }
    }
}
