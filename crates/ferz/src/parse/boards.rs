//! Puzzles that are boards. The scanner finds them, and whatever it leaves over is accounted for here.

use std::collections::VecDeque;

use crate::scan::{Item, Scanner};
use crate::text::{
    Board, Line, Lines, Notice, Position, ReadOptions, constraint_in_title, has_digit,
    has_thousands, leftover, parse_size, quoted, words,
};
use crate::{Error, Placement, Puzzle, Result, Solution};

#[derive(Default)]
pub struct Boards {
    /// Items that were read to see whether the text is a batch.
    ahead: VecDeque<Item>,
    /// Whether the text has a line for each puzzle. Any other line then gets an error of its own.
    is_batch: Option<bool>,
    ready: VecDeque<Result<Board>>,
    /// The last puzzle, which what follows it may yet put in doubt.
    held: Option<Result<Board>>,
    /// What was left over since then, which the next puzzle answers for.
    leftover: Option<Error>,
    /// A size, and a number on its own, that no board has followed yet.
    heading: Option<(u32, u32)>,
    lone: Option<(u32, u32)>,
    has_headings: bool,
    /// The words of the line above the first puzzle, which may stand above each.
    title: Vec<String>,
    count: u32,
}

/// The one puzzle of a text that is a board.
pub fn one(text: &str, options: ReadOptions) -> Result<(Puzzle, Vec<Notice>)> {
    let (mut lines, mut scanner, mut boards) =
        (Lines::of_text(text, false), Scanner::new(options), Boards::default());
    scanner.context.is_puzzle = true;
    let board = Board::only(std::iter::from_fn(|| boards.next(&mut lines, &mut scanner)), "")?;
    Ok((board.into_puzzle()?, scanner.context.notices.waiting))
}

impl Boards {
    pub fn next(&mut self, lines: &mut Lines, scanner: &mut Scanner) -> Option<Result<Board>> {
        if self.is_batch.is_none()
            && let Some(size) = bare_size(lines, scanner)
        {
            self.is_batch = Some(false);
            lines.by_ref().for_each(drop);
            self.held = Some(size);
        }
        while self.is_batch.is_none() {
            let item = scanner.next(lines)?;
            let is_puzzle = |it: &Item| matches!(it, Item::Board(..) | Item::Lone(_, u32::MAX));
            let is_second = is_puzzle(&item) && self.ahead.iter().any(is_puzzle);
            let is_known = is_second || matches!(item, Item::End(_));
            self.ahead.push_back(item);
            let are_lines = || !self.ahead.iter().any(|it| matches!(it, Item::Board(_, false)));
            self.is_batch = is_known.then(|| is_second && are_lines());
        }
        while self.ready.is_empty() {
            let item = self.ahead.pop_front().or_else(|| scanner.next(lines))?;
            self.take(item, scanner);
        }
        self.ready.pop_front()
    }

    fn take(&mut self, item: Item, scanner: &mut Scanner) {
        match item {
            Item::Board(board, is_one_line) => {
                if let (Some((line, value)), Ok(board)) = (self.lone.take(), &board) {
                    let note = "took the number on its own as the size or the number of the board after it";
                    match self.is_frame(value, &board.placement, is_one_line) {
                        true => scanner.context.notices.once(line, note),
                        false => self.leave(column_of_sizes(line)),
                    }
                }
                self.heading = None;
                self.give(board);
            }
            Item::Size(line, size) => {
                self.give_heading();
                self.has_headings |= self.count == 0;
                self.heading = Some((line, size));
            }
            Item::Lone(line, u32::MAX) => self.give(Err(Position::start_of(line)
                .error("an empty row on its own is no puzzle; a size is {\"n\": 8}"))),
            Item::Lone(line, value) => match self.lone.replace((line, value)) {
                // The first of two counts the boards.
                Some(_) if self.count == 0 && !std::mem::replace(&mut self.has_headings, true) => {}
                Some((line, _)) => self.leave(column_of_sizes(line)),
                None => {}
            },
            Item::Words(line) => self.words(line, scanner),
            Item::Leftover(at) => self.leave(leftover(at, "this")),
            Item::Claim(..) => {}
            Item::End(_) => self.end(),
        }
    }

    /// A judge's file gives a size before a board. Before one of several lines it may also give the
    /// number of its queens, of its case, or of all the cases.
    fn is_frame(&self, value: u32, board: &Placement, is_one_line: bool) -> bool {
        let is_total = self.count == 0 && self.ahead.iter().any(|it| matches!(it, Item::Board(..)));
        let is_count = [board.queens().len() as u32, self.count + 1].contains(&value);
        value == board.size() || !is_one_line && (is_count || is_total)
    }

    fn words(&mut self, line: Line, scanner: &mut Scanner) {
        let wording = || words(&line.text).map(str::to_owned).collect::<Vec<_>>();
        if let Some(error) = constraint_in_title(&line) {
            self.leave(error);
        } else if self.is_batch == Some(true) && self.count > 0 && wording() != self.title {
            let reason = format!(
                "{} is no puzzle, and in a batch each line must be one",
                quoted(line.text.trim())
            );
            self.leave(Position::start_of(line.number).error(reason));
        } else {
            self.title = if self.count == 0 { wording() } else { std::mem::take(&mut self.title) };
            scanner.context.notices.skip(line.number, &line.text);
        }
    }

    fn give(&mut self, board: Result<Board>) {
        let board = board.and_then(|board| self.leftover.take().map_or(Ok(board), Err));
        self.ready.extend(self.held.replace(board));
        (self.count, self.leftover) = (self.count.saturating_add(1), None);
    }

    fn leave(&mut self, error: Error) {
        if self.is_batch == Some(true) && self.count > 0 {
            self.heading = None;
            return self.give(Err(error));
        }
        if let Some(held @ Ok(_)) = &mut self.held {
            *held = Err(Error::invalid(error.to_string()));
        }
        self.leftover.get_or_insert(error);
    }

    /// A size with no board after it is an empty board.
    fn give_heading(&mut self) {
        match self.heading.take() {
            Some((line, size)) if self.has_headings => self.give(empty(line, size)),
            Some((_, size)) if self.held.iter().flatten().any(|it| it.placement.size() == size) => {
            }
            Some((line, _)) => self.leave(
                Position::start_of(line).error("a size must come before its board; move it up"),
            ),
            None => {}
        }
    }

    fn end(&mut self) {
        self.give_heading();
        match self.lone.take() {
            Some((line, size)) if self.held.is_none() && !self.has_headings => {
                self.give(empty(line, size))
            }
            Some((line, value)) if self.held.is_none() || value != 0 && value != self.count => {
                self.leave(column_of_sizes(line))
            }
            _ => {}
        }
        let nothing =
            || Err(self.leftover.take().unwrap_or_else(|| Error::invalid("found no board")));
        self.ready.push_back(self.held.take().unwrap_or_else(nothing));
    }
}

fn empty(line: u32, size: u32) -> Result<Board> {
    Ok(Board::new(line, Position::start_of(line).locate(Placement::new(size, []))?))
}

fn column_of_sizes(line: u32) -> Error {
    Position::start_of(line)
        .error("this number belongs to no board; in a batch, write each size as {\"n\": 8}")
}

/// A text that is one number is a size, unless its digits start with 0 or spell a solution.
fn bare_size(lines: &mut Lines, scanner: &mut Scanner) -> Option<Result<Board>> {
    let mut only = None;
    for index in 0..100 {
        match lines.peek(index).map(str::trim) {
            Some("") => {}
            Some(text) if only.is_none() && text.len() < 40 => {
                only = Some((index as u32 + 1, text.to_owned()))
            }
            Some(_) => return None,
            None => break,
        }
    }
    let (line, text) = only.filter(|_| lines.is_done_within(100))?;
    let digits: Option<Vec<_>> = text.chars().map(|it| it.to_digit(10)).collect();
    let is_solution = |digits: &Vec<u32>| {
        let least = digits.iter().copied().min().unwrap_or(0).min(1);
        digits.len() >= 4
            && Solution::try_from(digits.iter().map(|it| it - least).collect::<Vec<_>>()).is_ok()
    };
    if text == "0" {
        return Some(Placement::from_columns(&[0]).map(|it| Board::new(line, it)));
    } else if digits.is_some_and(|it| is_solution(&it) || it[0] == 0) {
        let note = format!("took {text} as a list of digits; n={text} is a size");
        scanner.context.notices.once(line, note);
        return None;
    }
    let is_number = text.replace('_', "").parse::<f64>().is_ok() && has_digit(&text);
    let at = Position::start_of(line);
    let size = || super::size_of(Some(at.locate(parse_size(&text))?), at, scanner.context.options);
    (is_number || has_thousands(&text)).then(|| empty(line, size()?))
}
