//! A puzzle file that is read whole, and a cursor in it.

use super::{Notation, assignments, facts, unknown};
use crate::text::{
    Lines, Notices, Position, ReadOptions, constraint_in_title, is_one_of, parse_size, quoted,
    words,
};
use crate::{Error, Puzzle, Result};

/// The one puzzle of a file of assignments or facts.
pub fn read_file(
    lines: &mut Lines,
    notation: Notation,
    options: ReadOptions,
    notices: &mut Notices,
) -> Result<Puzzle> {
    let mut text = String::new();
    for line in lines {
        let line = line?;
        let starts_with = |names| words(&line.text).next().map(|it| is_one_of(it, names));
        let is_fact = line.text.split_once('(').is_some_and(|it| !it.0.trim_start().contains(' '));
        let has_signs = line.text.contains(['=', '[', ']', ';', '#']) || line.text.contains(").");
        if starts_with(&["language"]) == Some(true) || line.text.starts_with("```") {
        } else if has_signs || is_fact || starts_with(&["letting", "be"]) != Some(false) {
            text.push_str(&line.text.to_ascii_lowercase());
        } else if let Some(error) = constraint_in_title(&line) {
            return Err(error);
        } else {
            notices.skip(line.number, &line.text);
        }
        text.push('\n');
    }
    let mut cursor = Cursor { rest: &text, at: Position::start_of(1) };
    cursor.advance(0);
    match notation {
        Notation::Facts => facts::read(&mut cursor, options),
        _ => assignments::read(&mut cursor, options, notices),
    }
}

/// It never stands on a blank.
pub struct Cursor<'a> {
    rest: &'a str,
    pub at: Position,
}

impl<'a> Cursor<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = (&self.rest[..length], self.rest[length..].trim_start());
        self.at = self.at.after(&self.rest[..self.rest.len() - rest.len()]);
        self.rest = rest;
        taken
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        let is_next = self.rest.starts_with(sign);
        self.advance(if is_next { sign.len() } else { 0 });
        is_next
    }

    pub fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected(&format!("`{sign}`"))) }
    }

    pub fn unexpected(&self, expected: &str) -> Error {
        let found =
            self.rest.split_whitespace().next().map_or("the end of the input".to_owned(), quoted);
        self.at.error(format!("expected {expected}, and found {found}"))
    }

    pub fn name(&mut self) -> Result<&'a str> {
        let is_in_name = |it: &u8| it.is_ascii_alphanumeric() || *it == b'_';
        let length = self.rest.bytes().take_while(is_in_name).count();
        if length == 0 { Err(self.unexpected("a name")) } else { Ok(self.advance(length)) }
    }

    /// A name that must be one of these.
    pub fn known_name(&mut self, known: &[&str]) -> Result<(Position, &'a str)> {
        let (at, name) = (self.at, self.name()?);
        let refuse = || at.error(format!("{}; rename it or take it out", unknown(name, known)));
        if known.contains(&name) { Ok((at, name)) } else { Err(refuse()) }
    }

    pub fn number(&mut self) -> Result<u32> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let number = self.rest[..length].parse().map_err(|_| self.unexpected("a whole number"))?;
        self.advance(length);
        Ok(number)
    }

    /// A number that may be written as `1e6`.
    pub fn size(&mut self) -> Result<u32> {
        let (at, length) =
            (self.at, self.rest.find([' ', '\t', '\n', ';']).unwrap_or(self.rest.len()));
        at.locate(parse_size(self.advance(length).trim_end_matches('.')))
    }

    /// The entries of a list in square brackets, which may end with a comma.
    pub fn list<T>(&mut self, mut entry: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut entries = Vec::new();
        self.expect("[")?;
        while !self.eat("]") {
            entries.push(entry(self)?);
            if !self.eat(",") && !self.rest.starts_with(']') {
                return Err(self.unexpected("`,` or `]`"));
            }
        }
        Ok(entries)
    }
}

/// Two numbers, and where they stand.
pub type Pair = (Position, [u32; 2]);

/// The squares of pairs that count from this base.
pub fn squares(pairs: &[Pair], size: u32, base: u32) -> Result<Vec<crate::Square>> {
    let square =
        |&(at, pair): &Pair| match pair.into_iter().find(|it| !(base..size + base).contains(it)) {
            Some(off) => Err(at.error(format!(
                "{off} is off a board of size {size}: in this format these count from {base}"
            ))),
            None => Ok(crate::Square::new(pair[0] - base, pair[1] - base)),
        };
    pairs.iter().map(square).collect()
}
