//! The flags of `ferz trace`, and the trace that they ask for.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferz::trace::Request;
use ferz::{Base, By, Error, Format, Method, Result, Square, Trace};

use crate::arguments::{PuzzleArgs, printed_base, read_options};
use crate::input::read_board;
use crate::output::note_seed;
use crate::picture_file::{PictureFile, picture_file};
use crate::values::{rows_or_columns, seconds, whole};

/// Tell a search, a step a line, or draw it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz trace 4 --boards                                 every step on a small board, drawn
  ferz trace 8 --play --method forward-checking         watch a search in the terminal
  ferz trace 8 --all --json                             the whole search, for a program
  ferz trace 8 --method hill-climbing --runs 1000       how often it gets stuck
  ferz trace 8 --method annealing --start 24748552      a local search from your own board
  ferz trace 6 --tree tree.svg --output search.gif      pictures for slides
  ferz trace 6 --limit 12 --output step.png             one step, with its sentence

Exit status 1 is a proof that there is no solution; 3 means that the search was stuck or stopped.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How to search
    #[arg(long, value_name = "M", value_parser = methods(), default_value = "backtracking", ignore_case = true)]
    method: Method,

    /// Fill columns from the left, or rows from the top (the order of `ferz list`)
    #[arg(long, value_parser = rows_or_columns(), default_value = "columns", ignore_case = true)]
    by: By,

    /// Go on past the first solution
    #[arg(long)]
    pub(super) all: bool,

    /// Also tell each square that is passed over, and why
    #[arg(long)]
    squares: bool,

    /// Make the same random choices each time, in a local search
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Let hill-climbing make up to K moves in a row that gain nothing
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    #[arg(default_value_t = 0)]
    sideways: u64,

    /// Start a local search from this board: a list with the row of each column's queen, from the
    /// top (by rows, the column of each), or any other notation [default: a random one]
    #[arg(long, value_name = "BOARD")]
    start: Option<OsString>,

    /// Start annealing at this temperature, from 0.01 to 1000 [default: 1]
    #[arg(long, value_name = "T", value_parser = fraction, allow_negative_numbers = true)]
    temperature: Option<f64>,

    /// Multiply annealing's temperature by this at each try, from 0.5 to 0.999999 [default: 0.997]
    #[arg(long, value_name = "FACTOR", value_parser = fraction, allow_negative_numbers = true)]
    cooling: Option<f64>,

    /// Keep K boards in a genetic search, from 2 to 1000 [default: 20]
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    population: Option<u64>,

    /// Move one queen of a genetic search's child with this chance, from 0 to 1 [default: 0.8]
    #[arg(long, value_name = "CHANCE", value_parser = fraction, allow_negative_numbers = true)]
    mutation: Option<f64>,

    /// Run a local search with K seeds, from S up, and print only statistics
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["boards", "play", "tree", "output"])]
    pub(super) runs: Option<u64>,

    /// Stop after K steps, with exit status 3 if the search had more
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    pub(super) limit: Option<u64>,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(super) time_limit: Option<Duration>,

    /// Print only the last line
    #[arg(long)]
    pub(super) summary: bool,

    /// Draw the board after each step
    #[arg(long, conflicts_with_all = ["json", "summary", "tree", "output"])]
    pub(super) boards: bool,

    /// Animate the search in the terminal
    #[arg(long, conflicts_with_all = ["json", "boards", "summary", "tree", "output", "time_limit"])]
    pub(super) play: bool,

    /// Draw the search tree in an .svg, .png or .dot file, or with - print its SVG; past 300
    /// placements it is folded
    #[arg(long, value_name = "FILE", value_parser = picture_file(&["svg", "png", "dot"]))]
    pub(super) tree: Option<PictureFile>,

    /// Save the search as a .gif of at most 5000 steps; or its last step, which --limit chooses, as
    /// a .png or .svg, or with - print that SVG
    #[arg(long, short, value_name = "FILE", value_parser = picture_file(&["gif", "png", "svg"]))]
    pub(super) output: Option<PictureFile>,

    /// Lists, read and printed, count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Print a JSON object for each step, then a summary
    #[arg(long)]
    pub(super) json: bool,
}

fn methods() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.iter().map(|it| it.name())).try_map(|it| it.parse())
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse().map_err(|_| "expected a number, such as 2 or 0.95")
}

impl Args {
    pub(super) fn base(&self) -> Base {
        printed_base(self.one_based)
    }

    /// How many pictures go to standard output.
    pub(super) fn printed_pictures(&self) -> usize {
        self.tree.iter().chain(&self.output).filter(|it| it.is_stdout()).count()
    }

    fn start(&self, size: u32) -> Result<Option<Vec<Square>>> {
        let Some(argument) = &self.start else { return Ok(None) };
        let mut options = read_options(self.one_based);
        options.by = self.by;
        let board = read_board(argument, size, options);
        Ok(Some(
            board
                .map_err(|it| {
                    Error::Invalid(format!("--start needs a board of size {size}: {it}"))
                })?
                .queens()
                .to_vec(),
        ))
    }

    /// The trace, before its first step.
    pub(super) fn trace(&self) -> Result<Trace> {
        let Self { method, by, all, squares, seed, sideways, limit, .. } = *self;
        let Self { temperature, cooling, population, mutation, .. } = *self;
        // The start is read once the size is known, and is refused for another method before that.
        let start = self.start.as_ref().map(|_| Vec::new());
        let mut request = Request {
            method,
            by,
            all,
            squares,
            seed,
            sideways,
            start,
            temperature,
            cooling,
            population,
            mutation,
            limit,
        };
        request.check()?;
        if self.printed_pictures() > 1 {
            return Err(Error::Invalid("--tree and --output cannot both be -; name a file".into()));
        }
        self.tree.iter().chain(&self.output).try_for_each(|it| it.admit(self.puzzle.argument()))?;
        let (puzzle, seed) = (self.puzzle.read(read_options(self.one_based))?, request.draw_seed());
        request.start = self.start(puzzle.size())?;
        let trace = request.answer(&puzzle)?;
        if self.boards {
            Format::Board.admit(puzzle.size())?;
        }
        // A tree of a local search is refused, and a refusal is one line.
        note_seed(seed.filter(|_| self.tree.is_none() && self.runs != Some(0)));
        // The player only pauses on a solution, and may be told to go on.
        Ok(trace.with_all(all || self.play))
    }
}
