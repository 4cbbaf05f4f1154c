//! `ferz show`: a board drawn, or written in another notation.

use std::io::{self, IsTerminal, Write};

use ferz::{Board, Diagonal, Drawing, Format, Picture, Result, Square};
use serde::Serialize;

use crate::arguments::{BoardArgs, FormatArgs};
use crate::exit::Exit;
use crate::input::read_boards;
use crate::json::{pair, write_json};
use crate::output::{self, note};
use crate::picture_file::{PictureFile, picture_file};

const EXAMPLES: &str = "Examples:
  ferz show '[1, 3, 0, 2]'
  ferz show 'b4 d5' --attacks --output board.svg
  ferz list 8 --unique | ferz show - -o twelve.png
  ferz list 6 | ferz show - --format fen";

/// Draw a board in the terminal or as a picture, or write it in another notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    #[command(flatten)]
    format: FormatArgs,

    /// Draw the board in an .svg or .png file, or with - print its SVG; up to 1000 boards make one sheet
    #[arg(long, short, value_name = "FILE", value_parser = picture_file(&["svg", "png"]))]
    #[arg(conflicts_with_all = ["format", "json"])]
    output: Option<PictureFile>,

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
            (Some(file), _) => self.save(boards, file),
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
        let mut out = output::stream();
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
        let (mut writer, mut has_warned) = (self.format.writer(output::stream()), false);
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

    fn save(&self, boards: impl Iterator<Item = Result<Board>>, file: &PictureFile) -> Result<()> {
        file.save(&Picture::sheet(boards.map(|board| Ok(self.drawing(&board?)?.picture())))?)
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
