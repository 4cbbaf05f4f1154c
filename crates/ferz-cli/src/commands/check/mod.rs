//! `ferz check`: the verdict on one board, on each of many, or on each of many files.

mod checked;
mod files;
mod sizes;
mod totals;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use ferz::{Board, Error, Puzzle, ReadOptions, Repeats, Report, Result};

use crate::arguments::{Additions, BoardArgs, printed_base};
use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::write_json;
use crate::output::{self, note};
use crate::watch::RunArgs;
use checked::Checked;
use files::Files;
use sizes::Sizes;
use totals::Totals;

const EXAMPLES: &str = "Examples:
  ferz check '[1, 3, 0, 2]'
  ferz check 'b4 d5'
  my-solver | ferz check - --puzzle puzzle.param
  ferz check --all --size 8 class/*.txt";

/// Say whether a board is a solution, or whether a program printed them all
///
/// Each board gets a line that starts with valid, incomplete or invalid. Squares are (row,column),
/// from 0 at the top left. The exit status is 0 only when every board is valid and none repeats.
/// With --all, or with several files, each file gets a line instead.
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

    /// Lists count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Also hold each board to this puzzle's given queens and blocked squares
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
        let mut options = self.boards.read_options(self.one_based);
        self.additions.note_base(options);
        let names = self.names()?;
        let puzzle = self.puzzle.as_ref().map(|it| self.additions.read(it, options)).transpose()?;
        options.size = options.size.or(puzzle.as_ref().map(Puzzle::size));
        options.answers = true;
        let files = Files { names, options, json: self.json };
        let judge = |board: &Board| self.judge(board, puzzle.as_ref());
        match self.all {
            true => files.grade(self.marker(puzzle, options)?, printed_base(self.one_based), &run),
            false if self.more.is_empty() => self.check_boards(options, judge),
            false => files.check(judge),
        }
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

    fn marker(&self, puzzle: Option<Puzzle>, options: ReadOptions) -> Result<ferz::Marker> {
        let puzzle = match (puzzle, options.size) {
            (Some(puzzle), Some(size)) => Some(puzzle.with_all_of(&Puzzle::new(size)?)?),
            (_, Some(size)) => Some(self.additions.add_to_size(size)?),
            _ if self.additions.is_empty() => None,
            _ => {
                return Err(Error::Invalid(
                    "with --all, --queen and --block need --size or --puzzle".to_owned(),
                ));
            }
        };
        let marker = ferz::Marker::new(puzzle);
        if self.unique { marker.unique() } else { Ok(marker) }
    }

    fn judge(&self, board: &Board, puzzle: Option<&Puzzle>) -> Result<Report> {
        match puzzle {
            None if !self.additions.is_empty() => {
                board.check(Some(&self.additions.add_to_size(board.placement.size())?))
            }
            _ => board.check(puzzle),
        }
    }

    fn check_boards(
        &self,
        options: ReadOptions,
        judge: impl Fn(&Board) -> Result<Report>,
    ) -> Result<Exit> {
        let mut boards = read_boards(&self.boards.board, options)?.peekable();
        let (mut repeats, mut totals, mut sizes) =
            (Repeats::default(), Totals::default(), Sizes::default());
        let mut out = output::stdout();
        while let Some(board) = boards.next().transpose()? {
            let number = totals.boards + 1;
            let is_alone = number == 1 && boards.peek().is_none();
            let repeats = if is_alone { None } else { repeats.add(&board.placement)? };
            let checked = Checked { report: judge(&board)?, number, line: board.line, repeats };
            if options.size.is_none() {
                sizes.watch(&board);
            }
            totals.add(checked.report.verdict, repeats.is_some());
            match self.json {
                true => write_json(&mut out, &checked.json()),
                false => checked.write(&mut out, is_alone),
            }?;
        }
        out.flush()?;
        if totals.boards > 1 && !output::is_closed() {
            note(&totals);
        }
        Ok(if totals.is_sound() { Exit::Done } else { Exit::No })
    }
}
