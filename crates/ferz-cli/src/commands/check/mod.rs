//! `ferz check`: the verdict on one board, or on each of many.

mod checked;
mod repeats;
mod sizes;

use std::io::{self, Write};

use ferz::{Board, Error, Puzzle, ReadOptions, Report, Result, Verdict};

use crate::arguments::{Additions, BoardArgs};
use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::write_json;
use crate::output::{self, note};
use checked::Checked;
use repeats::Repeats;
use sizes::Sizes;

const EXAMPLES: &str = "Examples:
  ferz check '[1, 3, 0, 2]'
  ferz check 'b4 d5'
  my-solver | ferz check - --puzzle puzzle.param";

/// Say whether a board is a solution, and name the queens that attack each other
///
/// Each board gets a line that starts with valid, incomplete or invalid. Squares are (row,column),
/// from 0 at the top left. The exit status is 0 only when every board is valid and none repeats.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    /// Lists count columns from 1
    #[arg(long)]
    one_based: bool,

    /// Also hold each board to this puzzle's given queens and blocked squares
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<String>,

    #[command(flatten)]
    additions: Additions,

    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

/// Output that goes quiet when its reader leaves: the exit status must still speak for every board.
struct Verdicts<W>(Option<W>);

#[derive(Default)]
struct Totals {
    /// By verdict.
    boards: [u64; 3],
    repeats: u64,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut options = self.boards.read_options(self.one_based);
        self.additions.note_base(options);
        let puzzle = self.puzzle(options)?;
        options.size = options.size.or(puzzle.as_ref().map(Puzzle::size));
        let mut boards = read_boards(&self.boards.board, options)?.peekable();
        let (mut repeats, mut totals) = (Repeats::default(), Totals::default());
        let mut out = Verdicts(Some(output::stdout()));
        let (mut sizes, mut number) = (Sizes::default(), 0);
        while let Some(board) = boards.next().transpose()? {
            number += 1;
            let is_alone = number == 1 && boards.peek().is_none();
            let repeats = if is_alone { None } else { repeats.add(&board.placement)? };
            let report = self.judge(&board, puzzle.as_ref())?;
            let checked = Checked { report, number, line: board.line, repeats };
            if options.size.is_none() {
                sizes.watch(&board);
            }
            totals.add(&checked);
            out.write(|out| match self.json {
                true => write_json(out, &checked.json()),
                false => checked.write(out, is_alone),
            })?;
        }
        out.write(Write::flush)?;
        if number > 1 && out.0.is_some() {
            let Totals { boards: [valid, incomplete, invalid], repeats } = totals;
            note(format_args!(
                "{number} boards: {valid} valid, {incomplete} incomplete, {invalid} invalid, \
                 {repeats} repeated"
            ));
        }
        Ok(totals.exit())
    }

    fn puzzle(&self, options: ReadOptions) -> Result<Option<Puzzle>> {
        if self.puzzle.as_deref() == Some("-") && self.boards.board == "-" {
            let reason =
                "standard input cannot hold both the boards and the puzzle; put one in a file";
            return Err(Error::Invalid(reason.to_owned()));
        }
        self.puzzle.as_ref().map(|puzzle| self.additions.read(puzzle, options)).transpose()
    }

    fn judge(&self, board: &Board, puzzle: Option<&Puzzle>) -> Result<Report> {
        let puzzle = match puzzle {
            Some(puzzle) => puzzle,
            None => &self.additions.add_to_size(board.placement.size())?,
        };
        if board.obstacles.is_empty() {
            return ferz::check_against(&board.placement, puzzle);
        }
        ferz::check_against(&board.placement, &board.obstacles.clone().with_all_of(puzzle)?)
    }
}

impl<W> Verdicts<W> {
    fn write(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        match self.0.as_mut().map_or(Ok(()), write) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            other => other?,
        }
        Ok(())
    }
}

impl Totals {
    fn add(&mut self, checked: &Checked) {
        self.boards[checked.report.verdict as usize] += 1;
        self.repeats += u64::from(checked.repeats.is_some());
    }

    fn exit(&self) -> Exit {
        let is_sound = self.boards[Verdict::Valid as usize] == self.boards.iter().sum::<u64>();
        if is_sound && self.repeats == 0 { Exit::Done } else { Exit::No }
    }
}
