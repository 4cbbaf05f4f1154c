//! `ferz count`: the number of solutions.

mod gpu;
mod place;
mod print;
mod sizes;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use ferz::count::{Request, Route, SquareCounts, Turn};
use ferz::ledger::Storage;
use ferz::{Error, Kernel, Puzzle, Result, Run, Shard};

use self::gpu::GpuArgs;
use self::place::Place;
use self::print::Printer;
use crate::arguments::read_options;
use crate::batch::{Origin, Puzzles, PuzzlesArgs};
use crate::exit::Exit;
use crate::output::{note_seed, stream};
use crate::picture_file::{PictureFile, picture_file};
use crate::values::{bytes, ledger_path, percent, whole};
use crate::watch::{RunArgs, watch};

/// In a batch, counts that take less than this are made side by side. Others take turns at all
/// the threads and memory.
const BRIEF: Duration = Duration::from_millis(20);

/// Print the number of solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz count 20                      all the ways to place twenty queens, in seconds
  ferz count 8 --unique              the classes under rotation and reflection
  ferz count 18 --queen a1           the ways to finish a board
  ferz count 4..12                   a line for each size
  ferz count 8 --squares             the solutions through each square
  ferz count 100 --approximate       about how many, with a standard error
  ferz count 22 --gpu                the same number, from a GPU
  ferz count 24 --dry-run            what that count would cost here
  ferz count 24 --ledger 24.ledger   keep the work in this file, for good

After ten seconds a count keeps its work unasked. If it is stopped, the same command resumes it.")]
pub struct Args {
    #[command(flatten)]
    puzzles: PuzzlesArgs,

    /// A puzzle that is a list counts columns from 1
    #[arg(long)]
    one_based: bool,

    /// Count classes under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Count the solutions that a half-turn or a quarter-turn leaves unchanged
    #[arg(long, value_name = "TURN")]
    symmetric: Option<Turn>,

    /// Estimate the count by random probes, for up to 10000 rows, and print one standard error
    #[arg(long)]
    approximate: bool,

    /// Go on until the standard error is this small [default: 2]
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true)]
    error: Option<f64>,

    /// Make the same estimate each time
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Print the number of solutions through each square, a line for each row
    #[arg(long)]
    squares: bool,

    /// Draw those numbers as a heat map in an .svg or .png file, or with - print its SVG
    #[arg(long, short, value_name = "FILE", value_parser = picture_file(&["svg", "png"]))]
    #[arg(requires = "squares", conflicts_with = "json")]
    output: Option<PictureFile>,

    /// Cut the count into units by join, fans or search [default: the quickest, or a ledger's own]
    #[arg(long, value_name = "R")]
    route: Option<Route>,

    /// The vector instructions to use: auto, avx512, avx2, neon or portable
    #[arg(long, value_name = "K", default_value = "auto")]
    kernel: Kernel,

    #[command(flatten)]
    gpus: GpuArgs,

    /// Keep each finished unit of work in this file, and resume from it
    #[arg(long, value_name = "FILE", value_parser = ledger_path())]
    ledger: Option<PathBuf>,

    /// Keep no ledger of its own accord, and resume from none
    #[arg(long, conflicts_with = "ledger")]
    no_ledger: bool,

    /// Do only share I of K, counting from 0, and print no number
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Stay within this much, such as 500M or 4G [default: half the machine's, 2G a thread at most]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_hyphen_values = true)]
    memory: Option<u64>,

    /// Try a sample of the work, and print the time and memory that the count would take
    #[arg(long)]
    dry_run: bool,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        if self.gpus.list_adapters {
            return gpu::list().map(|()| Exit::Done);
        }
        let (run, mut request) = (self.run.start()?, self.request()?);
        let seed = request.draw_seed();
        if let Some(sizes) = sizes::parse(&self.puzzles)? {
            self.check_for_many(&request)?;
            request.admit(&self.puzzles.first.additions.add_to_size(*sizes.end())?)?;
            note_seed(seed);
            return self.answer_sizes(&request, sizes, &run);
        }
        let batch = match self.puzzles.read(read_options(self.one_based))? {
            Puzzles::One(puzzle) => {
                // A refusal is one line, with no seed before it.
                seed.map_or(Ok(()), |_| request.admit(&puzzle))?;
                note_seed(seed);
                return self.answer(&request, &puzzle, Place::Puzzle(Origin::alone(&puzzle)), &run);
            }
            Puzzles::Many(batch) => batch,
        };
        self.check_for_many(&request)?;
        note_seed(seed);
        let briefly = |puzzle, run: &Run| {
            let brief = Request { ledger: Storage::Nowhere, ..request.clone() };
            let run = run.part().with_time_limit(BRIEF);
            let answer = request.suits_side_by_side().then(|| brief.answer(&puzzle, &run).ok());
            Ok((answer.flatten(), puzzle))
        };
        batch.answer(&self.run, self.json, briefly, |(answer, puzzle), origin, run| match answer {
            Some(answer) => self.printer(&request, Place::Puzzle(origin)).print(&answer),
            None => self.answer(&request, &puzzle, Place::Puzzle(origin), run),
        })
    }

    fn request(&self) -> Result<Request> {
        let Self {
            unique,
            squares,
            approximate,
            error,
            seed,
            dry_run,
            route,
            kernel,
            memory,
            shard,
            ..
        } = *self;
        let ledger = match &self.ledger {
            Some(path) => Storage::File(path.clone()),
            None if self.no_ledger => Storage::Nowhere,
            None => Storage::automatic(),
        };
        let mut request = Request { unique, squares, approximate, dry_run, ..Request::default() };
        request = Request { error, seed, route, kernel, memory, shard, ledger, ..request };
        request.symmetric = self.symmetric;
        request.check()?;
        self.gpus.choice().map_or(Ok(()), |choice| gpu::choose(choice, &mut request))?;
        Ok(request)
    }

    fn check_for_many(&self, request: &Request) -> Result<()> {
        request.check_for_many()?;
        let reason =
            "--squares shows one puzzle; give one at a time, or with --json get a line for each";
        if self.squares && !self.json { Err(Error::Invalid(reason.to_owned())) } else { Ok(()) }
    }

    /// A sequence has no gaps, so it ends at the first size that is not finished.
    fn answer_sizes(
        &self,
        request: &Request,
        sizes: RangeInclusive<u32>,
        run: &Run,
    ) -> Result<Exit> {
        for size in sizes {
            let puzzle = self.puzzles.first.additions.add_to_size(size)?;
            let exit = self.answer(request, &puzzle, Place::Sequence, run)?;
            stream().flush()?;
            if exit != Exit::Done {
                return Ok(exit);
            }
        }
        Ok(Exit::Done)
    }

    fn answer(&self, request: &Request, puzzle: &Puzzle, place: Place, run: &Run) -> Result<Exit> {
        if let Some(file) = &self.output {
            SquareCounts::admit_picture(puzzle.size())?;
            file.admit(self.puzzles.first.argument())?;
        }
        let doing = match (self.approximate, self.dry_run) {
            (true, _) => "probing",
            (_, true) => "sampling",
            _ => "counting",
        };
        self.printer(request, place).print(&watch(run, doing, || request.answer(puzzle, run))?)
    }

    fn printer<'a>(&'a self, request: &'a Request, place: Place<'a>) -> Printer<'a> {
        Printer { request, place, is_json: self.json, picture: self.output.as_ref() }
    }
}
