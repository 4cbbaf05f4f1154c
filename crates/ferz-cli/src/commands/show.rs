//! `ferz show`: a board drawn, or written in another notation.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ferz::{Board, Diagonal, Drawing, Error, Format, Result, Square};
use serde::Serialize;

use crate::arguments::{BoardArgs, FormatArgs};
use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::{pair, write_json};
use crate::output::{self, note};

const EXAMPLES: &str = "Examples:
  ferz show '[1, 3, 0, 2]'
  ferz show 'b4 d5' --attacks --output board.svg
  ferz list 6 | ferz show - --format fen";

/// Draw a board in the terminal or as SVG, or write it in another notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    #[command(flatten)]
    format: FormatArgs,

    /// Draw the board in this file, or with - write the SVG to standard output
    #[arg(long, short, value_name = "FILE.svg", conflicts_with_all = ["format", "json"])]
    output: Option<PathBuf>,

    /// Draw the lines of attack: in text + is attacked, and ! lies between two queens
    #[arg(long, conflicts_with_all = ["format", "json"])]
    attacks: bool,

    /// Print each board as a JSON puzzle, whose squares count from 0
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let options = self.boards.read_options(self.format.one_based);
        let boards = read_boards(&self.boards.board, options)?;
        match (&self.output, self.format.format) {
            (Some(path), _) => self.save(boards, path),
            (None, Some(format)) => self.convert(boards, format),
            (None, None) => self.print(boards),
        }?;
        Ok(Exit::Done)
    }

    fn drawing<'a>(&self, board: &'a Board) -> Result<Drawing<'a>> {
        Drawing::new(&board.placement).with_attacks(self.attacks).with_puzzle(&board.obstacles)
    }

    fn print(&self, boards: impl Iterator<Item = Result<Board>>) -> Result<()> {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let has_colour = io::stdout().is_terminal() && !no_colour && !is_dumb;
        let mut out = output::stdout();
        for (index, board) in boards.enumerate() {
            let board = board?;
            if self.json {
                write_json(&mut out, &Json::from(&board))?;
                continue;
            }
            let drawing = self.drawing(&board)?;
            let text = if has_colour { drawing.ansi() } else { drawing.text() };
            write!(out, "{}{text}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(out.flush()?)
    }

    fn convert(&self, boards: impl Iterator<Item = Result<Board>>, format: Format) -> Result<()> {
        let (mut writer, mut has_warned) = (self.format.writer(output::stdout()), false);
        for board in boards {
            let board = board?;
            if board.obstacles.is_empty() {
                writer.write_placement(&board.placement)?;
                continue;
            }
            writer.write_puzzle(&board.into_puzzle()?)?;
            if format != Format::Board && !std::mem::replace(&mut has_warned, true) {
                note(format_args!(
                    "{format} leaves out blocked squares; --format board or --json keeps them"
                ));
            }
        }
        writer.flush()
    }

    fn save(&self, mut boards: impl Iterator<Item = Result<Board>>, path: &Path) -> Result<()> {
        let is_stdout = path == Path::new("-");
        if !is_stdout && !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")) {
            let reason = "--output writes SVG, so the file's name must end in .svg";
            return Err(Error::Invalid(reason.to_owned()));
        }
        let (Some(board), None) = (boards.next().transpose()?, boards.next().transpose()?) else {
            let reason = "a picture holds one board, and the input has more; give it only one";
            return Err(Error::Invalid(reason.to_owned()));
        };
        let svg = self.drawing(&board)?.svg();
        if is_stdout {
            return Ok(output::print(svg.trim_end())?);
        }
        let named = |error| format!("cannot write {}", Error::from(error).in_file(path));
        std::fs::write(path, svg).map_err(named).map_err(Error::Invalid)
    }
}

/// The JSON puzzle format, which reads back.
#[derive(Serialize)]
struct Json {
    n: u32,
    queens: Vec<[u32; 2]>,
    blocks: Vec<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    diags: Vec<[u32; 2]>,
}

impl From<&Board> for Json {
    fn from(board: &Board) -> Self {
        let pairs = |squares: &[Square]| squares.iter().map(pair).collect();
        let diagonal = |diagonal: &Diagonal| match *diagonal {
            Diagonal::Falling(index) => [index, 0],
            Diagonal::Rising(index) => [index, 1],
        };
        Self {
            n: board.placement.size(),
            queens: pairs(board.placement.queens()),
            blocks: pairs(board.obstacles.blocks()),
            diags: board.obstacles.diagonals().iter().map(diagonal).collect(),
        }
    }
}
