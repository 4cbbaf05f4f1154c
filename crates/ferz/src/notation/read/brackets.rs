//! Lists and LeetCode boards in brackets, a row at a time, however they are nested.

use super::cursor::{Cursor, Position, WINDOW};
use super::list::{NEVER_CLOSED, NULLS, Numbers};
use super::row::Row;
use super::{BoardReader, Item};
use crate::Result;
use crate::notation::quoted;

/// The brackets that are open, each with its closer.
#[derive(Default)]
pub(super) struct Brackets {
    open: Vec<(u8, Position)>,
}

impl Brackets {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Notes a bracket that the cursor has passed.
    pub fn enter(&mut self, closer: u8, at: Position) -> Result<()> {
        if self.open.len() == BoardReader::MAX_DEPTH {
            let limit = BoardReader::MAX_DEPTH;
            return Err(at.error(format!(
                "brackets are nested too deeply: the limit is {limit}; leave out the outer ones"
            )));
        }
        self.open.push((closer, at));
        Ok(())
    }

    /// Reads a bracket, or what stands in one. The cursor is at an opener, or one is open.
    pub fn step(&mut self, cursor: &mut Cursor) -> Result<Option<Item>> {
        let at = cursor.position();
        match (cursor.peek(), self.open.last()) {
            (Some(b'['), _) => self.open(cursor, b']'),
            (Some(b'('), _) => self.open(cursor, b')'),
            (Some(b',' | b';'), _) => {
                cursor.bump();
                Ok(None)
            }
            (Some(byte), Some(&(closer, _))) if byte == closer => {
                cursor.bump();
                self.open.pop();
                Ok(Some(Item::End))
            }
            (None, Some((_, opened))) => Err(opened.error(NEVER_CLOSED)),
            _ => row(&word(cursor)?, at),
        }
    }

    fn open(&mut self, cursor: &mut Cursor, closer: u8) -> Result<Option<Item>> {
        let at = cursor.position();
        self.enter(closer, at)?;
        cursor.bump();
        cursor.skip_trivia()?;
        if matches!(cursor.peek(), Some(b'[' | b'(' | b'{')) {
            return Ok(None);
        }
        if cursor.peek() == Some(closer) || starts_list(cursor) {
            self.open.pop();
            return Ok(Some(Item::List(Numbers::read(cursor, at, Some(closer))?)));
        }
        let first_at = cursor.position();
        let first = word(cursor)?;
        if first.chars().nth(1).is_some() {
            return row(&first, first_at);
        }
        self.open.pop();
        row(&squares(cursor, first, closer)?, at)
    }
}

fn starts_list(cursor: &mut Cursor) -> bool {
    if cursor.peek().is_some_and(|byte| byte.is_ascii_digit()) {
        return true;
    }
    let head = cursor.head().trim_start_matches(['"', '\'']).to_ascii_lowercase();
    head.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit())
        || NULLS.iter().any(|null| head.starts_with(null))
}

/// The rest of a row such as `['.', 'Q', '.', '.']`, with commas between its squares.
fn squares(cursor: &mut Cursor, mut squares: String, closer: u8) -> Result<String> {
    loop {
        cursor.skip_while(|byte| byte == b',' || byte.is_ascii_whitespace());
        if cursor.eat(closer) {
            return Ok(squares);
        } else if squares.len() > WINDOW {
            return Err(cursor.unexpected("the end of this row, which is past the limit on a grid"));
        }
        squares.push(',');
        squares.push_str(&word(cursor)?);
    }
}

/// Reads a string, or a bare word as Java prints one.
fn word(cursor: &mut Cursor) -> Result<String> {
    let at = cursor.position();
    let Some(quote @ (b'"' | b'\'')) = cursor.peek() else {
        let word = cursor.take_while(|it| !b",;[]()".contains(&it) && !it.is_ascii_whitespace());
        return if word.is_empty() { Err(cursor.unexpected("a row of a board")) } else { Ok(word) };
    };
    cursor.bump();
    let word = cursor.take_while(|byte| byte != quote && byte != b'\n');
    if cursor.eat(quote) {
        Ok(word)
    } else {
        Err(at.error("this quote is never closed: finish it, or delete it"))
    }
}

fn row(text: &str, at: Position) -> Result<Option<Item>> {
    match Row::parse(text, at) {
        Ok(row) => Ok(Some(Item::Row(Row { filler: None, ..row }))),
        Err(_) => Err(at.error(format!(
            "expected numbers, or a row of Q and . such as \".Q..\", found {}",
            quoted(text)
        ))),
    }
}
