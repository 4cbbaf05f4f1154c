//! Boards that come one at a time, as the values of another language do.

use super::boards::no_board;
use crate::Result;
use crate::scan::{Item, Scanner};
use crate::text::{Board, Lines, Notice, ReadOptions};

/// Makes boards of lists of numbers, by the rules for a text: they all have one base.
///
/// One row is a list, in which `None` is an empty row, and several are a matrix or pairs. In an
/// [`Error::Syntax`](crate::Error::Syntax), the line and the column are the row and the entry, from 1.
#[derive(Debug)]
pub struct ListReader {
    scanner: Scanner,
    /// The boards of the value that is being taken.
    boards: Vec<Result<Board>>,
}

impl ListReader {
    /// A reader with no lists yet. A board of another size than `options.size` is no error here.
    pub fn new(options: ReadOptions) -> Self {
        let mut scanner = Scanner::new(options);
        scanner.context.takes_any_size = true;
        Self { scanner, boards: Vec::new() }
    }

    /// Adds one board's numbers.
    pub fn add(&mut self, rows: &[Vec<Option<u32>>]) {
        self.scanner.numbers(rows);
        self.scanner.end();
    }

    /// Adds one board's text.
    pub fn add_text(&mut self, text: &str) {
        Lines::of_text(text, true).flatten().for_each(|line| self.scanner.line(&line));
        self.scanner.end();
    }

    /// The next board in order. Those that were added before the first call settle the base.
    pub fn take(&mut self) -> Option<Result<Board>> {
        loop {
            match self.scanner.take(true)? {
                Item::Board(board, _) => self.boards.push(board),
                Item::End(doubt) if self.boards.is_empty() => {
                    let nothing = || no_board(None, self.scanner.context.options);
                    return Some(Err(doubt.unwrap_or_else(nothing)));
                }
                Item::End(_) => return Some(Board::only(self.boards.drain(..), "")),
                _ => {}
            }
        }
    }

    /// What was assumed since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.scanner.context.notices.waiting)
    }
}

impl Board {
    /// Makes one board of numbers, as a [`ListReader`] does.
    ///
    /// ```
    /// let board = |rows: &[Vec<_>]| ferz::Board::from_numbers(rows, Default::default());
    /// let list = board(&[vec![Some(2), None, Some(3)]])?.0;
    /// assert_eq!(list.placement.queens(), [ferz::Square::new(0, 1), ferz::Square::new(2, 2)]);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn from_numbers(
        rows: &[Vec<Option<u32>>],
        options: ReadOptions,
    ) -> Result<(Self, Vec<Notice>)> {
        let mut reader = ListReader::new(options);
        reader.scanner.context.takes_any_size = false;
        reader.add(rows);
        Self::only(reader.take().into_iter(), "").map(|board| (board, reader.take_notices()))
    }
}
