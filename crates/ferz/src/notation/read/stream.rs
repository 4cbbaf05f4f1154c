//! Turns the items of a text into one board after another.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use super::cursor::{Cursor, Position};
use super::grid::Grid;
use super::list::Numbers;
use super::scan::Scanner;
use super::{Base, Board, Context, Found, Item, Notice, ReadOptions};
use crate::{Error, Placement, Result};

/// How many boards wait for a list that gives the stream's base away, and how many rows in all.
const PATIENCE: (usize, usize) = (10_000, 1_000_000);

/// Reads the boards of a text in any notation, one at a time and in linear time.
///
/// A text with no board is an error. After an error there are no more boards.
///
/// ```
/// use ferz::{BoardReader, ReadOptions};
///
/// let text = "My boards\n[2, 4, 1, 3]\n1Q2/3Q/Q3/2Q1\n";
/// let mut reader = BoardReader::new(text.as_bytes(), ReadOptions::default());
/// let boards = reader.by_ref().collect::<ferz::Result<Vec<_>>>()?;
/// assert_eq!(boards[0].placement, boards[1].placement);
/// assert_eq!(reader.take_notices()[0].to_string(), "line 1: skipped `My boards` as a title");
/// # Ok::<(), ferz::Error>(())
/// ```
pub struct BoardReader<'a> {
    pub(super) scanner: Scanner<'a>,
    context: Context,
    grid: Grid,
    found: VecDeque<Found>,
    waiting_rows: usize,
    /// The base of every list, and the line that settled it if the caller did not.
    base: Option<(Base, Option<u64>)>,
    /// A size, such as `n = 8`, that is an empty board unless a board follows it.
    bare_size: Option<(u32, Position)>,
    has_board: bool,
    has_ended: bool,
}

impl<'a> BoardReader<'a> {
    /// The most queens, or numbers in one list, that a board may have.
    #[doc(hidden)]
    pub const MAX_ENTRIES: usize = 100_000_000;
    /// The most brackets that may be open at once.
    pub(super) const MAX_DEPTH: usize = 8;
    /// The most lines of text that may be skipped between one board and the next.
    pub(super) const MAX_TITLES: usize = 1000;

    /// A reader of this text, in UTF-8 or UTF-16. It does its own buffering.
    pub fn new(source: impl Read + 'a, options: ReadOptions) -> Self {
        Self {
            scanner: Scanner::new(Cursor::new(source)),
            context: Context { options, ..Context::default() },
            grid: Grid::default(),
            found: VecDeque::new(),
            waiting_rows: 0,
            base: options.base.map(|base| (base, None)),
            bare_size: None,
            has_board: false,
            has_ended: false,
        }
    }

    /// What was skipped or assumed since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.context.notices.waiting)
    }

    #[inline]
    pub(super) fn admit_one_more(count: usize, at: Position) -> Result<()> {
        if count < Self::MAX_ENTRIES {
            return Ok(());
        }
        let limit = Self::MAX_ENTRIES;
        Err(at.error(format!(
            "this board has too many entries: the limit is {limit}; give a smaller one"
        )))
    }

    fn next_board(&mut self) -> Result<Option<Board>> {
        while !self.has_ended && !self.is_ready() {
            let item = self.scanner.next(&mut self.context);
            // A failed read looks like the end of the text, so it outranks what was made of that.
            self.scanner.cursor.failure()?;
            match item? {
                Some(item) => self.take(item)?,
                None => self.end()?,
            }
        }
        match self.found.pop_front() {
            Some(Found::Board(board)) => Ok(Some(board)),
            Some(Found::List(list)) => self.place(&list).map(Some),
            None => Ok(None),
        }
    }

    fn is_ready(&self) -> bool {
        let is_impatient = self.found.len() > PATIENCE.0 || self.waiting_rows > PATIENCE.1;
        match self.found.front() {
            Some(Found::List(_)) => self.base.is_some() || is_impatient,
            front => front.is_some(),
        }
    }

    fn take(&mut self, item: Item) -> Result<()> {
        let is_next_row = matches!(&item, Item::List(numbers) if self.grid.takes(numbers));
        if !is_next_row && !matches!(item, Item::Row(_) | Item::Blank) {
            self.end_grid()?;
        }
        let board = match item {
            Item::List(numbers) if self.grid.takes(&numbers) => self.grid.push_numbers(&numbers)?,
            Item::List(numbers) => return self.add(Found::List(numbers)),
            Item::Row(row) => self.grid.push(row)?,
            Item::Blank => self.grid.push_blank()?,
            Item::Board(board) => Some(board),
            Item::End => None,
            Item::Size(size, at) => {
                self.add_bare_size()?;
                (self.bare_size, self.context.stated_size) = (Some((size, at)), Some(size));
                None
            }
        };
        board.map_or(Ok(()), |board| self.add(Found::Board(board)))
    }

    fn end_grid(&mut self) -> Result<()> {
        self.grid.end(&mut self.context.notices)?.into_iter().try_for_each(|found| self.add(found))
    }

    fn add_bare_size(&mut self) -> Result<()> {
        let Some((size, at)) = self.bare_size else { return Ok(()) };
        self.add(Found::Board(Board::new(at, Placement::new(size, [])?)?))
    }

    fn add(&mut self, found: Found) -> Result<()> {
        let (size, at) = match &found {
            Found::Board(board) => {
                (board.placement.size(), Position { line: board.line, column: 1 })
            }
            Found::List(list) => {
                let base = list.base()?;
                self.base = self.base.or(base.map(|base| (base, Some(list.at.line))));
                (list.values.len() as u32, list.at)
            }
        };
        let mut stated =
            [self.context.options.size, self.context.stated_size].into_iter().flatten();
        if let Some(stated) = stated.find(|&stated| stated != size) {
            return Err(at.error(format!(
                "this board has size {size}, where {stated} was expected from the size or the puzzle \
                 that was given; change one to match"
            )));
        }
        self.waiting_rows = self.waiting_rows.saturating_add(size as usize);
        (self.has_board, self.bare_size) = (true, None);
        self.found.push_back(found);
        Ok(())
    }

    fn end(&mut self) -> Result<()> {
        self.has_ended = true;
        self.bare_size = self.bare_size.or(self.grid.blank().filter(|_| !self.has_board));
        self.end_grid()?;
        self.add_bare_size()?;
        if !self.has_board {
            return Err(Error::invalid(
                "found no board; write one as [1, 3, 0, 2], as a2 b4 c1 d3, or as a grid of Q and .",
            ));
        }
        match (self.context.options.diagonals, self.context.diagonals_seen) {
            (Some(wanted), seen) if wanted > seen => Err(Error::invalid(format!(
                "the puzzle has {seen} excluded diagonals, so its first {wanted} cannot be taken; \
                 ask for fewer"
            ))),
            _ => Ok(()),
        }
    }

    fn place(&mut self, list: &Numbers) -> Result<Board> {
        let size = list.values.len() as u32;
        if self.base.is_none() && list.largest.is_some() {
            self.base = Some((Base::Zero, Some(list.at.line)));
            let message = format!("took the list as 0-based, since it holds neither 0 nor {size}");
            self.context.notices.once(list.at, message + &self.context.base_advice());
        }
        let (base, settled) = self.base.unwrap_or((Base::Zero, None));
        list.fit(size, base, || match settled {
            Some(line) => format!(
                "a stream has one base, and line {line} counts from {}; write all its lists one way",
                base as u32
            ),
            None => format!("lists were to count from {}", base as u32),
        })?;
        Board::new(list.at, list.placement(base, self.context.options.by)?)
    }
}

impl fmt::Debug for BoardReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("BoardReader");
        fields.field("line", &self.scanner.cursor.position().line).finish_non_exhaustive()
    }
}

impl Iterator for BoardReader<'_> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let board = self.next_board();
        if board.is_err() {
            self.has_ended = true;
            self.found.clear();
        }
        board.transpose()
    }
}
