//! A place in a stream of text, with a bounded view of what lies ahead.

use std::io::{ErrorKind, Read};

use super::comment::{starts_comment, without_comment};
use super::decode::Decoder;
use crate::notation::quoted;
use crate::{Error, Result};

/// How far a reader can see ahead. It holds a row of the largest grid; longer lines are streamed.
pub(super) const WINDOW: usize = 1 << 18;

/// A line and a character within it, both from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub fn error(self, reason: impl Into<String>) -> Error {
        Error::Syntax { line: self.line, column: self.column, reason: reason.into() }
    }

    /// Gives a place to an error that has none.
    pub fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.error(error.to_string()))
    }

    /// The place after this text, which holds no line end.
    pub fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count() as u64, ..self }
    }
}

/// When reading fails the text seems to end, and [`Cursor::failure`] says why.
pub(super) struct Cursor<'a> {
    source: Option<Box<dyn Read + 'a>>,
    piece: Vec<u8>,
    decoder: Decoder,
    text: String,
    offset: usize,
    position: Position,
    failure: Option<Error>,
}

impl<'a> Cursor<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Some(Box::new(source)),
            piece: vec![0; 1 << 16],
            decoder: Decoder::default(),
            text: String::new(),
            offset: 0,
            position: Position { line: 1, column: 1 },
            failure: None,
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn failure(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The first byte of the next character.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        while self.offset == self.text.len() && self.refill() {}
        self.text.as_bytes().get(self.offset).copied()
    }

    /// Moves past the character that `peek` has seen.
    #[inline]
    pub fn bump(&mut self) {
        let Some(&first) = self.text.as_bytes().get(self.offset) else { return };
        self.offset += if first.is_ascii() { 1 } else { first.leading_ones() as usize };
        self.position.column += 1;
        if first == b'\n' {
            self.position = Position { line: self.position.line + 1, column: 1 };
        }
    }

    /// Moves past this many bytes of what `head` has shown.
    pub fn advance(&mut self, bytes: usize) {
        self.position = self.position.after(&self.text[self.offset..self.offset + bytes]);
        self.offset += bytes;
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        if found {
            self.bump();
        }
        found
    }

    /// Moves past this text, in any letter case, if it comes next.
    pub fn eat_text(&mut self, text: &str) -> bool {
        let found = self.lines(1, text.len()).eq_ignore_ascii_case(text);
        if found {
            self.advance(text.len());
        }
        found
    }

    /// Moves past this character and the trivia around it.
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        self.skip_trivia()?;
        if !self.eat(byte) {
            return Err(self.unexpected(&format!("`{}`", char::from(byte))));
        }
        self.skip_trivia()
    }

    #[inline]
    pub fn skip_while(&mut self, skip: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&skip) {
            self.bump();
        }
    }

    /// The text up to the first character that is refused. It is cut short at [`WINDOW`].
    pub fn take_while(&mut self, take: impl Fn(u8) -> bool) -> String {
        let mut taken = String::new();
        while taken.len() < WINDOW && self.peek().is_some_and(&take) {
            taken.extend(self.text[self.offset..].chars().next());
            self.bump();
        }
        taken
    }

    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        self.skip_while(|byte| byte != b'\n');
        self.bump();
    }

    /// Moves past spaces, line ends and comments.
    #[inline]
    pub fn skip_trivia(&mut self) -> Result<()> {
        loop {
            self.skip_while(|byte| byte.is_ascii_whitespace());
            if !matches!(self.peek(), Some(b'%' | b'$' | b'/' | b'#')) || !self.skip_comment()? {
                return Ok(());
            }
        }
    }

    /// Moves past a comment, if one starts here.
    pub fn skip_comment(&mut self) -> Result<bool> {
        let start = self.position;
        let Some(close) = [("/*", "*/"), ("%* ", "*%")].iter().find(|it| self.eat_text(it.0))
        else {
            let found = starts_comment(self.head());
            if found {
                self.skip_line();
            }
            return Ok(found);
        };
        while !self.eat_text(close.1) {
            self.peek()
                .ok_or_else(|| start.error("this comment is never closed: end it with */"))?;
            self.bump();
        }
        Ok(true)
    }

    /// The start of what is left of this line: enough to tell what it is.
    pub fn head(&mut self) -> &str {
        self.lines(1, 120)
    }

    /// What is left of this line before any comment, and whether [`WINDOW`] cut it short.
    pub fn content(&mut self) -> (&str, bool) {
        let line = self.lines(1, WINDOW);
        let is_cut = line.len() + 4 > WINDOW;
        // The cut may fall in the middle of a word.
        let words = if is_cut { line.trim_end_matches(char::is_alphanumeric) } else { line };
        (without_comment(words), is_cut)
    }

    /// This many lines, cut short at `limit` bytes. It waits for no more input than that.
    pub fn lines(&mut self, mut count: usize, limit: usize) -> &str {
        let mut length = 0;
        loop {
            let ahead = &self.text[self.offset..];
            let ahead = &ahead[..ahead.floor_char_boundary(limit)];
            match ahead[length..].find('\n') {
                Some(end) if count == 1 => break length += end,
                Some(end) => (length, count) = (length + end + 1, count - 1),
                None => {
                    length = ahead.len();
                    if self.text.len() - self.offset >= limit || !self.refill() {
                        break;
                    }
                }
            }
        }
        &self.text[self.offset..self.offset + length]
    }

    /// The error for finding what comes next in place of what was expected.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        let found = match self.peek() {
            None => "the end of the input".to_owned(),
            Some(b'\n') => "the end of the line".to_owned(),
            Some(_) => {
                let head = self.head();
                let mut ends = head.match_indices([' ', '\t', ',', ';', ']', ')']).map(|it| it.0);
                quoted(&head[..ends.find(|&end| end > 0).unwrap_or(head.len())])
            }
        };
        self.position.error(format!("expected {expected}, found {found}"))
    }

    #[cold]
    fn refill(&mut self) -> bool {
        let Some(source) = &mut self.source else { return false };
        if self.offset >= self.text.len() / 2 {
            self.text.drain(..std::mem::take(&mut self.offset));
        }
        let known = self.text.len();
        match source.read(&mut self.piece) {
            Ok(length) => {
                self.decoder.decode(&self.piece[..length], &mut self.text);
                self.source.take_if(|_| length == 0);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.source, self.failure) = (None, Some(error.into())),
        }
        if self.text[known..].contains('\0') {
            let binary = Error::invalid("this is not text; save it as plain text or CSV");
            (self.source, self.failure) = (None, Some(binary));
        }
        true
    }
}
