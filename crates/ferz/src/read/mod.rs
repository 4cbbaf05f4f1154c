//! Text in, by two doors. A [`PuzzleReader`] parses puzzles, and drops or guesses nothing. A
//! [`BoardReader`] scans boards out of whatever a program printed.

mod boards;
mod lists;
mod puzzles;
mod replies;

use crate::Rules;
use crate::parse::{self, Boards, Notation, Objects};
use crate::scan::{Item, Scanner};
use crate::text::Lines;
pub use crate::text::{Board, Notice, ReadOptions, Symbols, parse_size};
pub use boards::{BoardReader, peek_sizes};
pub use lists::ListReader;
pub use puzzles::PuzzleReader;
pub use replies::Reply;

/// A text, and the parser or the scanner that it is read by.
struct Reader<'a> {
    lines: Lines<'a>,
    /// It is told when the first board is asked for, since that takes reading.
    notation: Option<Notation>,
    scanner: Scanner,
    objects: Objects,
    boards: Boards,
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.scanner.fmt(f)
    }
}

impl<'a> Reader<'a> {
    fn new(lines: Lines<'a>, options: ReadOptions, is_puzzle: bool) -> Self {
        let mut scanner = Scanner::new(options);
        scanner.context.is_puzzle = is_puzzle;
        Self {
            lines,
            notation: None,
            scanner,
            objects: Objects::default(),
            boards: Boards::default(),
        }
    }

    fn notation(&mut self) -> Notation {
        let context = &self.scanner.context;
        let (lines, options) = (&mut self.lines, context.options);
        *self.notation.get_or_insert_with(|| {
            let notation = match context.is_puzzle {
                true => Notation::of_puzzles(lines),
                false => Notation::of_boards(lines, options.answers),
            };
            let mut has_regions = || match options.rules {
                Some(rules) => rules == Rules::Regions,
                None => options.symbols.is_none() && parse::regions::starts(lines),
            };
            let is_open = notation == Notation::Boards && !options.answers;
            if is_open && has_regions() { Notation::Regions } else { notation }
        })
    }

    fn next(&mut self) -> Option<Item> {
        let (notation, options) = (self.notation(), self.scanner.context.options);
        let notices = &mut self.scanner.context.notices;
        let board = match notation {
            Notation::Json => self.objects.next(&mut self.lines, options, notices)?,
            Notation::Regions => parse::regions::next(&mut self.lines, options, notices)?,
            Notation::Boards if self.scanner.context.is_puzzle => {
                let board = self.boards.next(&mut self.lines, &mut self.scanner)?;
                board.and_then(|board| parse::require_diagonals(0, options).map(|()| board))
            }
            Notation::Boards => return self.scanner.next(&mut self.lines),
            Notation::Assignments | Notation::Facts => {
                self.lines.peek(0)?;
                let puzzle = parse::read_file(&mut self.lines, notation, options, notices);
                self.lines = Lines::of_text("", false);
                puzzle.map(|it| Board::from(&it))
            }
        };
        let under_rules = |board: Board| {
            let obstacles =
                options.rules.into_iter().try_fold(board.obstacles, crate::Puzzle::with_rules)?;
            Ok(Board { obstacles, ..board })
        };
        Some(Item::Board(board.and_then(under_rules), true))
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.scanner.context.notices.waiting)
    }
}
