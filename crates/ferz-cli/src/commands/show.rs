//! `ferz show`: a board drawn, or written in another notation.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use ferz::{Board, Drawing, Error, Picture, Result};

use crate::arguments::{Additions, BoardArgs, printed_base};
use crate::exit::Exit;
use crate::export::to_folder;
use crate::input::read_boards;
use crate::notation::{Notation, notations};
use crate::output::{self, note};
use crate::picture_file::{PictureFile, picture_file};

const EXAMPLES: &str = "Examples:
  ferz show '[1, 3, 0, 2]'
  ferz show 'b4 d5' --attacks --output board.svg
  ferz list 8 --unique | ferz show - -o twelve.png
  ferz list 6 | ferz show - --format fen
  ferz show puzzle.param --format dimacs | cadical | ferz check - --puzzle puzzle.param";

/// Draw a board in the terminal or as a picture, or write it in another notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,

    /// Show each board on this puzzle, with its regions and blocked squares
    #[arg(conflicts_with = "folder")]
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<OsString>,

    #[command(flatten)]
    additions: Additions,

    /// The notation to print; dimacs and minizinc take one puzzle, or a size, for another solver
    #[arg(long, value_name = "F", value_parser = notations(), ignore_case = true)]
    format: Option<Notation>,

    /// Write each puzzle of a batch for another solver, to a numbered file in this folder
    #[arg(long, value_name = "DIR", requires = "format")]
    folder: Option<PathBuf>,

    /// Lists, read and printed, count columns from 1
    #[arg(long)]
    one_based: bool,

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
        let (name, options) = (&self.boards.board, self.boards.read_options(self.one_based));
        if let Some(folder) = &self.folder {
            let Some(Notation::Puzzle(export)) = self.format else {
                return Err(Error::Invalid(
                    "--folder takes --format dimacs, minizinc or json".into(),
                ));
            };
            let puzzles = self.additions.read_each(name, options).map(|entry| entry.puzzle);
            return to_folder(puzzles, export, folder).map(|()| Exit::Done);
        }
        if let Some(puzzle) = &self.puzzle {
            let (puzzle, mut options) = (self.additions.read(puzzle, options)?, options);
            (options.size, options.answers) = (Some(puzzle.size()), true);
            return self.show(read_boards(name, options)?.map(|board| {
                let mut board = board?;
                board.obstacles = board.rules(Some(&puzzle))?;
                Ok(board)
            }));
        }
        if self.format.is_some_and(Notation::is_for_solver) || self.additions.need_puzzle() {
            self.additions.note_base(options);
            let puzzle = self.additions.read(name, options)?;
            return self.show(std::iter::once(Ok(Board::from(&puzzle))));
        }
        self.show(read_boards(name, options)?)
    }

    fn show(&self, boards: impl Iterator<Item = Result<Board>>) -> Result<Exit> {
        match (&self.output, self.format.or(self.json.then_some(Notation::JSON))) {
            (Some(file), _) => self.save(boards, file),
            (None, Some(notation)) => self.convert(boards, notation),
            (None, None) => self.draw(boards),
        }?;
        Ok(Exit::Done)
    }

    fn drawing<'a>(&self, board: &'a Board) -> Result<Drawing<'a>> {
        Drawing::new(&board.placement).with_attacks(self.attacks).with_puzzle(&board.obstacles)
    }

    fn draw(&self, boards: impl Iterator<Item = Result<Board>>) -> Result<()> {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let mut out = output::stream();
        for (index, board) in boards.enumerate() {
            let board = board?;
            let drawing = self.drawing(&board)?;
            let text = if has_colour { drawing.ansi() } else { drawing.text() };
            write!(out, "{}{text}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(out.flush()?)
    }

    fn convert(&self, boards: impl Iterator<Item = Result<Board>>, to: Notation) -> Result<()> {
        let (mut printer, mut loss) = (to.printer(printed_base(self.one_based)), to.loss());
        let (mut boards, mut has_printed, mut needs_sizes) = (boards.peekable(), false, false);
        while let Some(board) = boards.next().transpose()? {
            let (has_obstacles, size) = (!board.obstacles.is_empty(), board.placement.size());
            // Among many, a few squares could belong to any board, or to the next line's.
            let is_full = size >= 4 && board.placement.queens().len() == size as usize;
            needs_sizes |= !is_full && (has_printed || boards.peek().is_some());
            has_printed = true;
            if needs_sizes {
                printer.print_size(size)?;
            }
            printer.print(board)?;
            loss.take_if(|_| has_obstacles).inspect(|loss| note(loss));
        }
        printer.flush()
    }

    fn save(&self, boards: impl Iterator<Item = Result<Board>>, file: &PictureFile) -> Result<()> {
        file.admit(&self.boards.board)?;
        file.save(&Picture::sheet(boards.map(|board| Ok(self.drawing(&board?)?.picture())))?)
    }
}
