//! `ferz trace`: the backtracking search, a step a line.

use std::io::Write;

use ferz::{BoardWriter, By, Event, Format, Result, Tally, Trace};
use serde::Serialize;

use crate::arguments::{PuzzleArgs, printed_base, read_options};
use crate::exit::Exit;
use crate::json::{JsonList, write_json};
use crate::output::{note_conflict, stdout};
use crate::values::rows_or_columns;

/// Tell the backtracking search, a step a line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz trace 4 --boards      every step on a small board, drawn
  ferz trace 8 --play        watch the search in the terminal
  ferz trace 8 --all --json  the whole search, for a program")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Fill columns from the left, or rows from the top (the order of `ferz list`)
    #[arg(long, value_parser = rows_or_columns(), default_value = "columns", ignore_case = true)]
    by: By,

    /// Go on past the first solution
    #[arg(long)]
    all: bool,

    /// Also tell each square that is passed over, and why
    #[arg(long)]
    squares: bool,

    /// Draw the board after each step
    #[arg(long, conflicts_with = "json")]
    boards: bool,

    /// Animate the search in the terminal
    #[arg(long, conflicts_with_all = ["json", "boards"])]
    play: bool,

    /// Lists, read and printed, count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Print a JSON object for each step, then a summary
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "summary")]
struct Summary {
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "solution")]
struct Solved<List> {
    solution: List,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let puzzle = self.puzzle.read(read_options(self.one_based))?;
        let trace = Trace::new(&puzzle, self.by)?.with_squares(self.squares);
        if self.boards {
            Format::Board.admit(puzzle.size())?;
        }
        if !note_conflict(&puzzle) && self.play {
            return crate::play::play(trace, self.all, printed_base(self.one_based));
        }
        let tally = self.print(trace)?;
        Ok(if tally.solutions > 0 { Exit::Done } else { Exit::No })
    }

    fn print(&self, mut trace: Trace) -> Result<Tally> {
        let (mut out, base) = (stdout(), printed_base(self.one_based));
        while let Some(event) = trace.next() {
            match &event {
                Event::Solution(solution) if self.json => {
                    let solution = JsonList::new(solution.columns().iter().copied(), base);
                    write_json(&mut out, &Solved { solution })?;
                }
                _ if self.json => write_json(&mut out, &event)?,
                _ => writeln!(out, "{}", event.sentence_with_base(trace.puzzle().size(), base))?,
            }
            if self.boards {
                draw(&mut out, &trace)?;
            }
            if !self.all && matches!(event, Event::Solution(_)) {
                break;
            }
        }
        let tally = trace.tally();
        if self.json {
            write_json(&mut out, &Summary { tally })?;
        } else {
            writeln!(out, "In all: {tally}.")?;
        }
        out.flush()?;
        Ok(tally)
    }
}

fn draw(out: &mut impl Write, trace: &Trace) -> Result<()> {
    let board = trace.puzzle().clone().with_queens(trace.queens().iter().copied())?;
    BoardWriter::new(&mut *out, Format::Board).write_puzzle(&board)?;
    Ok(writeln!(out)?)
}
