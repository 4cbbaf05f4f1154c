//! Finds the boards in whatever a program printed. `docs/formats.md` has the rules.
//!
//! ```text
//! lines --finder--> finds --survey--> size, bases, index columns --settle--> boards
//! ```
//!
//! A find is anything with the shape of a board, and has a weight for how much it looks like one.
//! The weightiest finds give the size. What has no such shape, or another size and little weight,
//! is words. No step asks whether a board is a solution.

mod aligned;
mod blocks;
mod brackets;
mod cells;
mod columns;
mod entries;
mod find;
mod finder;
mod grid;
mod labels;
mod legend;
mod lists;
mod margins;
mod markup;
mod objects;
mod place;
mod row;
mod sequences;
mod settle;
mod solvers;
mod squares;
mod survey;
mod symbol;
mod tables;
mod wrapped;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use crate::text::{Board, Line, Lines, Notices, Position, ReadOptions, has_digit, words};
use crate::{Error, Result};
pub use find::{Claim, MAX_ENTRIES};
use find::{Find, Shape, Weight};
use finder::Finder;
use labels::Labels;
use row::Row;
use settle::Settler;
use survey::Window;

const REGIONS: &str = "this looks like a grid of regions, which must be the whole puzzle, with % before any title; \
                       boards need a line each, or Q for a queen and . for an empty square";

/// The most lines of words between two puzzles.
const MAX_WORDS: usize = 1000;

/// What a text turns out to hold, in order.
pub enum Item {
    /// A board or an error, with whether it stands on one line.
    Board(Result<Board>, bool),
    Claim(Claim),
    /// The end of a text or of an answer. If that had no board, why the likeliest thing was none.
    End(Option<Error>),
    /// What else a puzzle's text holds: a line of words.
    Words(Line),
    /// Likewise numbers or squares that make no board.
    Leftover(Position),
    /// Likewise a heading such as `n = 8`.
    Size(u32, u32),
    /// Likewise a number on a line of its own.
    Lone(u32, u32),
}

/// What every step may know.
#[derive(Default)]
pub struct Context {
    pub options: ReadOptions,
    pub notices: Notices,
    /// Whether the text is to hold puzzles, so that nothing in it may be passed over.
    pub is_puzzle: bool,
    /// Whether a board of another size than `options.size` is a board, and no error.
    pub takes_any_size: bool,
    /// Lines of words that may yet turn out to be part of a board.
    words: VecDeque<Line>,
    labels: Labels,
    /// The queen of an earlier grid, if her symbol had to be inferred.
    inferred_queen: Option<char>,
    /// Whether a solver speaks here, whose words need no mention.
    is_solver: bool,
    /// The size that the last heading gave.
    heading: Option<u32>,
    window: Window,
    /// Why the rest of the text is not worth reading.
    refusal: Option<Error>,
}

impl Context {
    fn size(&self) -> Option<u32> {
        self.options.size.or(self.heading)
    }

    fn found(&mut self, mut find: Find) {
        if find.length() > Some(MAX_ENTRIES) {
            let reason = format!("this board has too many entries: the limit is {MAX_ENTRIES}");
            find = Find::doubt(find.at, 0, Weight::Sure, reason);
        }
        self.window.push(Find { stated: self.size(), ..find });
    }

    fn note_words(&mut self, text: &str, number: u32) {
        let is_wanted =
            self.is_puzzle || !self.notices.has_enough_skips() && self.words.len() < 100;
        let is_new = self.words.back().is_none_or(|it| it.number != number);
        let has_numbers = self.is_puzzle && has_digit(text);
        if is_wanted
            && is_new
            && (has_numbers || words(text).next().is_some())
            && !text.starts_with("```")
        {
            let text = text[..text.floor_char_boundary(200)].to_owned();
            self.words.push_back(Line { number, text });
        }
        if self.is_puzzle && !has_numbers && self.words.len() > MAX_WORDS * (self.window.len() + 1)
        {
            let reason = format!("there are too many lines of words: the limit is {MAX_WORDS}");
            self.refusal = Some(Position::start_of(number).error(reason));
        }
    }

    /// Keeps the words of a line that may have a board too.
    fn note_label(&mut self, text: &str, number: u32) {
        if !self.is_puzzle {
            self.labels.note(text, number);
        } else if words(text).next().is_some() {
            self.note_words(text, number);
        }
    }

    fn size_advice(&self) -> &'static str {
        self.options.size_option.unwrap_or("a first line such as `n = 12`")
    }

    fn symbols_advice(&self) -> String {
        match self.options.symbols_option {
            Some(option) => format!(
                "{option} names the queen's symbol, the empty square's and the blocked one's"
            ),
            None => "write Q for a queen, . for an empty square and # for a blocked one".to_owned(),
        }
    }
}

/// Takes lines or lists, and gives [`Item`]s. It holds back enough of them to settle the notation.
#[derive(Default)]
pub struct Scanner {
    pub context: Context,
    finder: Finder,
    settler: Settler,
    has_ended: bool,
    /// How many more square brackets a puzzle has opened than closed.
    depth: isize,
}

impl std::fmt::Debug for Scanner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scanner").finish_non_exhaustive()
    }
}

impl Scanner {
    pub fn new(options: ReadOptions) -> Self {
        Self { context: Context { options, ..Context::default() }, ..Self::default() }
    }

    pub fn line(&mut self, line: &Line) {
        if self.context.is_puzzle {
            let count =
                |bracket| memchr::memchr_iter(bracket, line.text.as_bytes()).count() as isize;
            self.depth += count(b'[') - count(b']');
        }
        self.finder.line(&line.text, line.number, &mut self.context);
    }

    /// Takes the numbers of one board: a list, or the rows of a matrix, or pairs. Each row is a line.
    pub fn numbers(&mut self, rows: &[Vec<Option<u32>>]) {
        let cell = |it: &Option<u32>| it.map_or(symbol::NOTHING, symbol::of_number);
        let row = |(row, line): (&Vec<_>, u32)| Row {
            cells: row.iter().map(cell).collect(),
            line,
            text: " ".into(),
            spacing: 0,
        };
        let matrix = (rows.len() > 1 && rows.iter().all(|it| it.len() > 1))
            .then(|| rows.iter().zip(1..).map(row));
        let matrix: Vec<_> = matrix.into_iter().flatten().collect();
        let parts = blocks::read(&matrix, &mut self.context);
        let grids: Vec<_> = parts.into_iter().flat_map(|it| it.1).collect();
        let pair =
            |row: &Vec<_>| if let [Some(a), Some(b)] = row[..] { Some([a, b]) } else { None };
        let finds = match rows.iter().map(pair).collect::<Option<_>>().filter(|_| rows.len() > 1) {
            _ if !grids.is_empty() => grids,
            Some(pairs) => {
                vec![Find::new(Position::start_of(1), Shape::Pairs(pairs), Weight::Sure)]
            }
            None => rows.iter().zip(1..).map(|(row, line)| lists::of_values(row, line)).collect(),
        };
        finds.into_iter().for_each(|find| self.context.found(find));
    }

    /// Ends a text or one answer. The next has the same bases.
    pub fn end(&mut self) {
        let context = &mut self.context;
        self.finder.close(context);
        if std::mem::take(&mut self.depth) > 0 {
            context
                .window
                .doubt_last("a bracket around this is never closed; check that the text is whole");
        }
        context.found(Find::other(Position::start_of(u32::MAX), Shape::End));
        context.heading = None;
    }

    /// The next item, if enough is known. With `is_all` it waits for no more text.
    pub fn take(&mut self, is_all: bool) -> Option<Item> {
        if self.settler.items.is_empty() && (is_all || self.context.window.is_enough()) {
            self.settler.settle(self.context.window.take(is_all), &mut self.context);
        }
        self.settler.items.pop_front()
    }

    /// The next item of a text. A failure to read it is the last.
    pub fn next(&mut self, lines: &mut Lines) -> Option<Item> {
        loop {
            let item = self.take(self.has_ended);
            if item.is_some() || self.has_ended {
                return item;
            }
            self.read_line(lines);
        }
    }

    fn read_line(&mut self, lines: &mut Lines) {
        match self.context.refusal.take().map(Err).or_else(|| lines.next()) {
            Some(Ok(line)) => return self.line(&line),
            Some(Err(error)) => {
                // What was under way may be cut short, so it is dropped.
                (self.finder, self.depth) = Default::default();
                self.context.words.clear();
                let failure = Shape::Doubt(0, error.into());
                self.context.found(Find::new(Position::start_of(u32::MAX), failure, Weight::Sure));
            }
            None => {}
        }
        self.end();
        self.has_ended = true;
    }

    /// The commonest sizes among the first boards of a text, other than 0 and 1.
    pub fn sizes(mut self, lines: &mut Lines) -> Vec<u32> {
        while !self.has_ended && !self.context.window.is_full() {
            self.read_line(lines);
        }
        let mut sizes = Vec::new();
        while let Some(item) = self.take(true) {
            if let Item::Board(Ok(board), _) = item {
                sizes.extend(Some(board.placement.size()).filter(|&it| it > 1));
            }
        }
        sizes.sort_unstable();
        let alike = || sizes.chunk_by(|a, b| a == b);
        let most = alike().map(<[u32]>::len).max();
        alike().filter(|it| Some(it.len()) == most).map(|it| it[0]).collect()
    }
}
