//! `ferz list`: every solution, in lexicographic order.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use ferz::list::{Answer, Listing, Request};
use ferz::{Result, Unranked};

use super::solution_writer::SolutionWriter;
use crate::arguments::{FormatArgs, PuzzleArgs};
use crate::exit::Exit;
use crate::input::read_board;
use crate::output::{aside, no_solution, note};
use crate::values::whole;
use crate::watch::{RunArgs, watch};

/// Print every solution, one a line, in lexicographic order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz list 8                           the 92 solutions of the eight queens
  ferz list 8 --unique --format board   the 12 that differ under symmetry, drawn
  ferz list 8 --queen b4 --queen d5     the ways to finish a board
  ferz list 16 --skip 999999 --limit 1  the millionth, without the others
  ferz list 20 --after so-far.txt       go on from the last line of a file")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Keep only the smallest solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = whole::<u64>, allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Start just after this board: a notation, or the last board of a file or of -
    #[arg(long, value_name = "BOARD")]
    after: Option<OsString>,

    /// Start at this position, counting from 0, without finding those before it
    #[arg(long, value_name = "K", value_parser = position, allow_negative_numbers = true)]
    skip: Option<u128>,

    #[command(flatten)]
    format: FormatArgs,

    /// Print a JSON object for each solution
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

fn position(text: &str) -> Result<u128, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 up, in at most 38 plain digits")
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let run = self.run.start()?;
        let puzzle = self.puzzle.read_for(&self.format)?;
        let read = |board| read_board(board, puzzle.size(), self.format.read_options());
        let after = self.after.as_ref().map(read).transpose()?;
        let request = Request { unique: self.unique, after, skip: self.skip, first: None };
        let Answer { mut listing, reason, skipped_to, .. } =
            watch(&run, "counting", || request.answer(&puzzle, &run))?;
        if reason.is_some() {
            note(no_solution(reason.as_ref(), puzzle.size()));
            return Ok(Exit::Done);
        }
        if let Some((Unranked::PastEnd { count }, skip)) = skipped_to.zip(self.skip) {
            note(format_args!("position {skip} is past the end: the count is {count}"));
            return Ok(Exit::Done);
        }
        if !io::stdout().is_terminal() {
            return watch(&run, "listing", || self.print(&mut listing));
        }
        // A spinner would draw over the list, so it shows only until there is a first line.
        if self.limit != Some(0) && watch(&run, "searching", || listing.fill_buffer())? == 0 {
            aside(if self.after.is_some() { "no more solutions" } else { "no solution" });
        }
        self.print(&mut listing)
    }

    fn print(&self, listing: &mut Listing) -> Result<Exit> {
        let mut writer = SolutionWriter::new(&self.format, self.json);
        for still_wanted in (0..self.limit.unwrap_or(u64::MAX)).rev() {
            let in_hand = listing
                .fill_buffer()
                .inspect_err(|_| aside("--after the last line goes on from there"))?;
            let Some(columns) = listing.next_columns()? else { break };
            writer.write(columns, in_hand == 1 || still_wanted == 0)?;
        }
        Ok(Exit::Done)
    }
}
