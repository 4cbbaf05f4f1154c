//! `ferz generate`: random puzzles.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz::generate::Request;
use ferz::solve::Level;
use ferz::{Board, Error, Format, Result, Rules};

use crate::arguments::printed_base;
use crate::exit::Exit;
use crate::notation::{Notation, notations};
use crate::output::note_seed;
use crate::values::{rules, whole};
use crate::watch::{RunArgs, watch_printing};

/// Print random puzzles, a JSON object a line
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  ferz generate 8 --one-solution --format board         an exercise
  ferz generate 9 --rules regions --level hard          a coloured Queens puzzle
  ferz generate 30 --blocked 700 --solvable --seed 1    one that is sure to have a solution
  ferz generate 24 --blocked 400..440 --count 100       a hundred for each number of blocks
  ferz generate 100 --given 75 --count 10000 | ferz solve - --json --stats"
)]
pub struct Args {
    /// The size of the board
    #[arg(value_name = "N", value_parser = ferz::parse_size)]
    size: u32,

    #[command(flatten)]
    family: FamilyArgs,

    /// Which squares a queen attacks; regions makes coloured puzzles with one solution
    #[arg(long, value_name = "RULES", value_parser = rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// The hardest step that a region puzzle needs [default: medium]
    #[arg(long, value_parser = levels(), ignore_case = true)]
    level: Option<Level>,

    /// Plant a random solution in each puzzle
    #[arg(long)]
    solvable: bool,

    /// How many puzzles, for each K of a sweep; none comes twice while others remain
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
#[group(multiple = false)]
struct FamilyArgs {
    /// Give K queens, each on a random square that no earlier one attacks
    #[arg(long, value_name = "K", value_parser = sweep)]
    given: Option<[u64; 2]>,

    /// Block K squares; every set is equally likely
    #[arg(long, value_name = "K", value_parser = sweep)]
    blocked: Option<[u64; 2]>,

    /// Exclude K diagonals; every set is equally likely
    #[arg(long, value_name = "K", value_parser = sweep)]
    excluded: Option<[u64; 2]>,

    /// Give queens that leave exactly one solution, none of them spare
    #[arg(long)]
    one_solution: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let FamilyArgs { given, blocked, excluded, one_solution } = self.family;
        let Self { solvable, level, seed, .. } = self;
        let rules = self.rules.unwrap_or_default();
        let up_to = given.or(blocked).or(excluded).map(|[_, last]| last);
        if up_to.is_none() && !one_solution && rules != Rules::Regions {
            let reason =
                "give one of --given, --blocked, --excluded, --one-solution and --rules regions";
            return Err(Error::Invalid(reason.into()));
        }
        let [given, blocked, excluded] =
            [given, blocked, excluded].map(|it| it.map(|[first, _]| first));
        let mut request =
            Request { given, blocked, excluded, up_to, one_solution, solvable, rules, level, seed };
        let (run, seed) = (self.run.start()?, request.draw_seed());
        let mut sweep = request.sweep(self.size)?;
        self.admit_format()?;
        note_seed(seed);
        let mut printer = self.format.printer(printed_base(self.one_based));
        watch_printing(&run, "generating", || {
            sweep.try_for_each(|generator| {
                generator.each(self.count, &run, |puzzle| {
                    printer.print_size(self.size)?;
                    printer.print(Board::from(&puzzle))?;
                    printer.flush()
                })
            })
        })?;
        Ok(Exit::Done)
    }

    fn admit_format(&self) -> Result<()> {
        let FamilyArgs { given, blocked, excluded, .. } = self.family;
        let has_obstacles = blocked.or(excluded).is_some_and(|[_, last]| last > 0);
        let are_many = self.count > 1
            || given.or(blocked).or(excluded).is_some_and(|[first, last]| first < last);
        let keeps_rules = match (self.rules.unwrap_or_default(), self.format) {
            (Rules::Classic, _) | (_, Notation::Puzzle(_)) => true,
            (rules, format) => rules == Rules::Regions && format == Notation::Board(Format::Board),
        };
        if !keeps_rules {
            return Err(Error::Invalid(
                "this format would leave out the rules; --json keeps them".into(),
            ));
        }
        match self.format.loss().filter(|_| has_obstacles) {
            Some(loss) => Err(Error::Invalid(loss)),
            None if self.format.is_for_solver() && are_many => Err(Error::Invalid(
                "a solver's file holds one puzzle; give the JSON to `ferz show --format F --folder DIR`"
                    .into(),
            )),
            None => self.format.admit(self.size),
        }
    }
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).try_map(|it| it.parse())
}

/// A number, or the ends of a range of them.
fn sweep(text: &str) -> Result<[u64; 2], &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Ok([whole(first)?, whole(last.trim_start_matches('='))?])
}
