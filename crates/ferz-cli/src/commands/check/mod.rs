//! `ferz check`: the verdict on one board, on each of many, on each of many files, or on each
//! answer to a batch.

mod answers;
mod boards;
mod files;

use std::ffi::OsString;
use std::path::Path;

use ferz::{Board, Error, Puzzle, Report, Result};

use crate::arguments::{Additions, BoardArgs, printed_base};
use crate::exit::Exit;
use crate::watch::RunArgs;
use files::Files;

const EXAMPLES: &str = "Examples:
  ferz check '[1, 3, 0, 2]'
  ferz check 'b4 d5'
  my-solver | ferz check - --puzzle puzzle.param
  ferz check --all --size 8 class/*.txt
  ferz check --last replies/*.txt --puzzle puzzles.jsonl";

/// Say whether a board is a solution, or whether a program printed them all
///
/// Each board gets a line that starts with valid, incomplete or invalid. Squares are (row,column),
/// from 0 at the top left. The exit status is 0 only when every board is valid and none repeats.
/// With --all, or with several files, each file gets a line instead, and they all have one size.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    /// More files, each to be judged by itself
    #[arg(value_name = "FILE")]
    more: Vec<OsString>,

    /// Say whether each file holds every solution, in any order, and which are missing
    #[arg(long)]
    all: bool,

    /// With --all, ask for any one solution of each class under rotation and reflection
    #[arg(long, requires = "all")]
    unique: bool,

    /// Judge only the last board of each file, as of a log or reasoning that ends in its answer
    #[arg(long, conflicts_with = "all")]
    last: bool,

    /// Lists count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Also hold each board to this puzzle; or answer i, a line or a file, to puzzle i of this batch
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<OsString>,

    #[command(flatten)]
    additions: Additions,

    /// Print a JSON object in place of each line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let run = self.run.start()?;
        let (names, mut options) = (self.names()?, self.boards.read_options(self.one_based));
        self.additions.note_base(options);
        let puzzles = self.puzzle.iter().flat_map(|it| self.additions.read_each(it, options));
        let mut puzzles = puzzles.map(|it| it.puzzle).collect::<Result<Vec<_>>>()?;
        (options.answers, options.last) = (true, self.last);
        if puzzles.len() > 1 && self.all {
            return Err(Error::Invalid("--all takes one puzzle, and this is a batch".to_owned()));
        } else if puzzles.len() > 1 {
            return answers::check(&names, &puzzles, options, self.json, &run);
        }
        let puzzle = puzzles.pop();
        options.size = options.size.or(puzzle.as_ref().map(Puzzle::size));
        if !self.all && self.more.is_empty() {
            let judge = |board: &Board| self.judge(board, puzzle.as_ref());
            return boards::check(&self.boards.board, options, self.json, puzzle.as_ref(), judge);
        }
        let files = Files::open(&names, options, self.json)?;
        let sized = || files.size().map(|size| self.additions.add_to_size(size));
        let puzzle = puzzle.map(Ok).or_else(sized).transpose()?;
        if !self.all {
            return files.check(puzzle.as_ref());
        }
        let marker = ferz::Marker::new(puzzle);
        let marker = if self.unique { marker.unique()? } else { marker };
        files.grade(marker, printed_base(self.one_based), &run)
    }

    fn names(&self) -> Result<Vec<&OsString>> {
        let names: Vec<_> = [&self.boards.board].into_iter().chain(&self.more).collect();
        let is_entry =
            |name: &&OsString| name.len() <= 4 && *name != "-" && !Path::new(name).exists();
        let reason = match names.iter().copied().chain(&self.puzzle).filter(|it| *it == "-").count()
        {
            2.. if self.puzzle.is_some() => {
                "standard input cannot hold both the boards and the puzzle; put one in a file"
            }
            2.. => "standard input can be read only once; name it once",
            _ if names.len() > 1 && names.iter().any(is_entry) => {
                "these are neither files nor whole boards; put quotes round a board with spaces in it"
            }
            _ => return Ok(names),
        };
        Err(Error::Invalid(reason.to_owned()))
    }

    fn judge(&self, board: &Board, puzzle: Option<&Puzzle>) -> Result<Report> {
        match puzzle {
            None if !self.additions.is_empty() => {
                board.check(Some(&self.additions.add_to_size(board.placement.size())?))
            }
            _ => board.check(puzzle),
        }
    }
}
