//! `ferz rank`: a solution's position in the list.

use std::ffi::OsString;
use std::io::Write;

use ferz::rank::{Answer, Request};
use ferz::{Board, Error, Puzzle, Result, Run};
use serde_json::json;

use crate::arguments::{Additions, BoardArgs};
use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::print_json;
use crate::output::{note, print, stream};
use crate::watch::{RunArgs, watch};

/// Print a solution's position in the list, counting from 0
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz rank '[4, 0, 3, 5, 7, 1, 6, 2]'        46 solutions come before this one
  ferz list 16 --skip 1000000 --limit 1 | ferz rank -
  ferz rank answer.txt --puzzle puzzle.param  its position among that puzzle's solutions

Each board gets a line. The first that is not a solution ends the command, with exit status 1.")]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    /// Lists count columns from 1
    #[arg(long)]
    one_based: bool,

    /// The puzzle whose solutions are listed [default: the empty board]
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
        if self.boards.board == "-" && self.puzzle.as_ref().is_some_and(|it| it == "-") {
            let reason =
                "standard input cannot hold both the board and the puzzle; put one in a file";
            return Err(Error::Invalid(reason.to_owned()));
        }
        let puzzle = self.puzzle.as_ref().map(|it| self.additions.read(it, options)).transpose()?;
        (options.size, options.answers) =
            (options.size.or(puzzle.as_ref().map(Puzzle::size)), true);
        for board in read_boards(&self.boards.board, options)? {
            let Some(rank) = self.rank(&board?, puzzle.as_ref(), &run)? else {
                return Ok(Exit::No);
            };
            if self.json { print_json(&json!({"rank": rank.to_string()})) } else { print(rank) }?;
            // The boards may have no end, so this stops once its reader has left.
            stream().flush()?;
        }
        Ok(Exit::Done)
    }

    /// `None`, and a note of why, if the board is not a solution.
    fn rank(&self, board: &Board, puzzle: Option<&Puzzle>, run: &Run) -> Result<Option<u128>> {
        let rules = match puzzle {
            None => board.rules(Some(&self.additions.add_to_size(board.placement.size())?))?,
            puzzle => board.rules(puzzle)?,
        };
        let request = Request { puzzle: rules };
        Ok(match watch(run, "counting", || request.answer(&board.placement, run))? {
            Answer::Position(position) => Some(position),
            Answer::NoSolution(report) => {
                let line = board.line;
                note(format_args!("the board on line {line} has no rank, since it is {report}"));
                None
            }
        })
    }
}
