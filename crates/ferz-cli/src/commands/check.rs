//! `ferz check`: the verdict on one board, or on each of many.

use std::io::{self, Write};

use ferz::{Board, Error, Puzzle, ReadOptions, Repeats, Report, Result, Square, Verdict};
use serde::Serialize;

use crate::exit::Exit;
use crate::input::{Additions, BoardArgs, read_boards};
use crate::output::{self, note};

const EXAMPLES: &str = "Examples:
  ferz check '[1, 3, 0, 2]'
  ferz check 'b4 d5'
  my-solver | ferz check - --puzzle nauck.param";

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

/// A board's report, and its place in the stream.
struct Checked {
    report: Report,
    number: u64,
    line: u64,
    repeats: Option<u32>,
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
        let puzzle = self.puzzle(options)?;
        options.size = options.size.or(puzzle.as_ref().map(Puzzle::size));
        let mut boards = read_boards(&self.boards.board, options)?.peekable();
        let (mut repeats, mut totals) = (Repeats::default(), Totals::default());
        let mut out = Verdicts(Some(output::stdout()));
        let mut number = 0;
        while let Some(board) = boards.next().transpose()? {
            number += 1;
            let is_alone = number == 1 && boards.peek().is_none();
            let repeats = if is_alone { None } else { repeats.add(&board.placement)? };
            let report = self.judge(&board, puzzle.as_ref())?;
            let checked = Checked { report, number, line: board.line, repeats };
            totals.add(&checked);
            out.write(|out| match self.json {
                true => output::write_json(out, &checked.json()),
                false => checked.write(out, is_alone),
            })?;
        }
        out.write(Write::flush)?;
        if number > 1 && out.0.is_some() {
            let Totals { boards: [valid, incomplete, invalid], repeats } = totals;
            note(format_args!(
                "{number} boards: {valid} valid, {incomplete} incomplete, {invalid} invalid, {repeats} repeated"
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
        ferz::check_against(&board.placement, [&board.obstacles, puzzle])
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

impl Checked {
    fn write(&self, out: &mut impl Write, is_alone: bool) -> io::Result<()> {
        let Self { report, number, line, repeats } = self;
        match repeats {
            _ if is_alone => writeln!(out, "{report}"),
            None => writeln!(out, "{report} (board {number}, line {line})"),
            Some(first) => {
                writeln!(out, "{report}; repeats board {first} (board {number}, line {line})")
            }
        }
    }

    fn json(&self) -> Json {
        let pair = |square: &Square| [square.row, square.column];
        let report = &self.report;
        Json {
            verdict: report.verdict.name(),
            n: report.size,
            attacking_pairs: report.attacking_pairs.to_string(),
            attacks: report.attacks.iter().map(|it| [pair(&it.first), pair(&it.second)]).collect(),
            blocked: report.blocked.iter().map(pair).collect(),
            missing: report.missing.iter().map(pair).collect(),
            repeats: self.repeats,
        }
    }
}

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    n: u32,
    attacking_pairs: String,
    attacks: Vec<[[u32; 2]; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<u32>,
}
