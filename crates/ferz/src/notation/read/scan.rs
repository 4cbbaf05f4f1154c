//! Tells by its content which notation comes next, and hands it to that notation's reader.

use super::brackets::Brackets;
use super::comment::starts_comment;
use super::cursor::Cursor;
use super::list::{Numbers, is_list, words};
use super::row::{Row, is_border};
use super::{BoardReader, Context, Item, bare, facts, fen, named, prose, squares};
use crate::notation::quoted;
use crate::{Error, Result};

pub(super) struct Scanner<'a> {
    pub cursor: Cursor<'a>,
    /// Whether a number with nothing after it is a size, as in a puzzle, and not a list of digits.
    pub takes_bare_size: bool,
    brackets: Brackets,
    titles_in_a_row: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(cursor: Cursor<'a>) -> Self {
        Self { cursor, takes_bare_size: false, brackets: Brackets::default(), titles_in_a_row: 0 }
    }

    /// The next item, or `None` at the end of the input.
    pub fn next(&mut self, context: &mut Context) -> Result<Option<Item>> {
        while self.brackets.is_open() || self.cursor.peek().is_some() {
            if let Some(item) = self.step(context)? {
                if !matches!(item, Item::Blank | Item::End) {
                    (self.titles_in_a_row, self.takes_bare_size) = (0, false);
                }
                return Ok(Some(item));
            }
        }
        Ok(None)
    }

    fn step(&mut self, context: &mut Context) -> Result<Option<Item>> {
        let cursor = &mut self.cursor;
        if self.brackets.is_open() {
            cursor.skip_trivia()?;
        } else if cursor.position().column > 1 {
            // What is left of a line after its board.
            cursor.skip_while(|byte| b" \t,;.".contains(&byte));
            if cursor.eat(b'\n') || cursor.peek().is_none() {
                return Ok(None);
            }
        } else {
            return self.line_start(context);
        }
        match cursor.peek() {
            Some(b'{') => named::read_object(cursor, context),
            _ if self.brackets.is_open() => self.brackets.step(cursor),
            _ => self.line_start(context),
        }
    }

    /// The notations that their first few characters give away. Several may share a line.
    fn line_start(&mut self, context: &mut Context) -> Result<Option<Item>> {
        let cursor = &mut self.cursor;
        cursor.skip_while(|byte| byte == b' ');
        // Leading tabs stay, since in a row they are a spreadsheet's empty squares.
        let indented = cursor.head();
        let head = indented.trim_ascii_start();
        let indent = indented.len() - head.len();
        if head.starts_with(['[', '(']) && !squares::starts_with_square(head) {
            cursor.advance(indent);
            self.brackets.step(cursor)
        } else if head.starts_with('{') {
            named::read_object(cursor, context)
        } else if head.starts_with("/*") || starts_comment(head) {
            cursor.advance(indent);
            cursor.skip_comment().map(|_| None)
        } else if head.bytes().all(|byte| byte < b':') {
            // Bare numbers come by the million, and need none of the tests for words below.
            self.whole_line(context)
        } else if named::starts_assignments(head) {
            named::read_assignments(cursor, context)
        } else if facts::starts_facts(head) {
            Ok(Some(Item::Board(facts::read(cursor, context)?)))
        } else {
            let label = prose::label_length(head).map_or(0, |length| indent + length);
            cursor.advance(label);
            self.after_label(label > 0, context)
        }
    }

    fn after_label(&mut self, has_label: bool, context: &mut Context) -> Result<Option<Item>> {
        let at = self.cursor.position();
        if named::skip_array1d(&mut self.cursor)? || self.cursor.eat_text("array(") {
            return self.brackets.enter(b')', at).map(|()| None);
        }
        match self.cursor.peek() {
            Some(b'[' | b'(') if has_label => Ok(None),
            _ => self.whole_line(context),
        }
    }

    /// The notations that take a line to themselves.
    fn whole_line(&mut self, context: &mut Context) -> Result<Option<Item>> {
        if self.takes_bare_size
            && let Some(size) = bare::size(&mut self.cursor, context)?
        {
            return Ok(Some(size));
        }
        let at = self.cursor.position();
        let (line, is_cut) = self.cursor.content();
        // In `,1,,` the blanks are empty squares.
        let is_sparse_row = || Row::parse(line, at).is_ok_and(|row| row.filler.is_some());
        let is_ones = || words(line).all(|word| word == "1");
        if is_list(line) && !(is_ones() && is_sparse_row()) {
            bare::read(&mut self.cursor, context)
        } else if fen::starts_fen(line) {
            Ok(Some(Item::Board(fen::read(&mut self.cursor)?)))
        } else if squares::starts_with_square(line) && !prose::is_title(line)
            || squares::fills_line(line, context.size())
        {
            Ok(Some(Item::Board(squares::read(&mut self.cursor, context)?)))
        } else if is_cut {
            Err(at.error(
                "this line is no list, and is past the limit on a row of a grid; \
                 write a board that large as a list",
            ))
        } else {
            let item = self.row_or_title(context)?;
            self.cursor.skip_line();
            Ok(item)
        }
    }

    fn row_or_title(&mut self, context: &mut Context) -> Result<Option<Item>> {
        let (at, line) = (self.cursor.position(), self.cursor.content().0);
        if is_border(line) || line.to_ascii_lowercase().starts_with("language essence") {
            return Ok(None);
        }
        match Row::parse(line, at) {
            Ok(row) => Ok(Some(Item::Row(row))),
            Err(_) if words(line).next().is_none() => Ok(Some(Item::Blank)),
            Err(_) if prose::is_title(line) => {
                self.titles_in_a_row += 1;
                if self.titles_in_a_row > BoardReader::MAX_TITLES {
                    let limit = BoardReader::MAX_TITLES;
                    return Err(at.error(format!(
                        "found no board in {limit} lines, the limit; cut the text between boards"
                    )));
                }
                let title = quoted(line.trim_matches([' ', '\t', ',', ';']));
                context.notices.add(at, format!("skipped {title} as a title"));
                Ok(None)
            }
            Err(symbol) => Err(self.broken_line(symbol)),
        }
    }

    /// Explains a line as the list or the row that it is closest to being.
    fn broken_line(&mut self, symbol: char) -> Error {
        let (at, line) = (self.cursor.position(), self.cursor.content().0);
        let as_row = at.after(line.split(symbol).next().unwrap_or("")).error(format!(
            "{} is no board: in a grid Q is a queen, . an empty square and # a blocked one",
            quoted(line.trim())
        ));
        if 2 * words(line).filter(|word| is_list(word)).count() < words(line).count() {
            return as_row;
        }
        Numbers::read(&mut self.cursor, at, None).err().unwrap_or(as_row)
    }
}
