//! Turns bytes into lines of plain text: ASCII digits and punctuation in place of their twins in
//! other scripts, nothing invisible, and no comments.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Position;
use super::comments::Comments;
use crate::{Error, Result};

/// The longest line. It holds the longest list.
const MAX_BYTES: usize = 2_000_000_000;
/// The longest stretch of a line with no separator. It holds a row of the largest grid.
const MAX_UNBROKEN: usize = 1 << 16;

pub struct Line {
    /// From 1.
    pub number: u32,
    pub text: String,
}

pub struct Lines<'a> {
    source: Option<Box<dyn BufRead + 'a>>,
    number: u32,
    is_after_return: bool,
    comments: Comments,
    /// Lines that were looked at and put back.
    ahead: VecDeque<Result<Line>>,
}

impl<'a> Lines<'a> {
    /// UTF-8, or what a byte-order mark names. Other bytes become U+FFFD.
    pub fn new(source: impl Read + 'a, is_output: bool) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        let decoded = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
        Self::of(Box::new(BufReader::new(decoded)), is_output)
    }

    /// Text that needs no decoding.
    pub fn of_text(text: &'a str, is_output: bool) -> Self {
        Self::of(Box::new(text.as_bytes()), is_output)
    }

    fn of(source: Box<dyn BufRead + 'a>, is_output: bool) -> Self {
        let (comments, ahead) = (Comments::new(is_output), VecDeque::new());
        Self { source: Some(source), number: 0, is_after_return: false, comments, ahead }
    }

    /// A line that is still to come, from 0, unless the text ends or fails before it.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        while self.ahead.len() <= index {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead[index].as_ref().ok().map(|line| &*line.text)
    }

    /// Whether the text has been seen to end well, after fewer lines than this.
    pub fn is_done_within(&self, lines: usize) -> bool {
        self.source.is_none() && self.ahead.len() < lines && self.ahead.iter().all(Result::is_ok)
    }

    fn read(&mut self) -> Option<Result<Line>> {
        let line = self.read_bytes().and_then(|bytes| match bytes {
            Some(bytes) => {
                self.number = self.number.saturating_add(1);
                let mut text = decoded(bytes)?;
                self.comments.strip(&mut text, self.number);
                Ok(Some(Line { number: self.number, text }))
            }
            None => self.comments.finish().map(|()| None),
        });
        if !matches!(line, Ok(Some(_))) {
            (self.source, self.comments) = (None, Comments::new(false));
        }
        line.transpose()
    }

    fn read_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let Some(source) = &mut self.source else { return Ok(None) };
        let mut line = Vec::new();
        loop {
            let piece = match source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                piece => piece?,
            };
            if piece.is_empty() {
                return Ok(Some(line).filter(|it| !it.is_empty()));
            }
            if std::mem::take(&mut self.is_after_return) && piece[0] == b'\n' {
                source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', piece);
            let length = end.unwrap_or(piece.len());
            line.extend_from_slice(&piece[..length]);
            self.is_after_return = piece.get(length) == Some(&b'\r');
            source.consume(length + usize::from(end.is_some()));
            admit(&line, self.number)?;
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    /// An error is the last item.
    fn next(&mut self) -> Option<Result<Line>> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}

/// Refuses an endless line, as soon as that shows.
fn admit(line: &[u8], before: u32) -> Result<()> {
    let is_unbroken = |tail: &[u8]| !tail.iter().rev().any(|it| b" ,;\t/".contains(it));
    let reason = match line.len() {
        MAX_BYTES.. => "this line is too long: the limit is 2 GB",
        MAX_UNBROKEN.. if line[line.len() - 1] == 0 => return Err(not_text()),
        length @ MAX_UNBROKEN.. if is_unbroken(&line[length - MAX_UNBROKEN..]) => {
            "this line goes on with no space or comma: the limit is 64 KiB"
        }
        _ => return Ok(()),
    };
    Err(Position::start_of(before.saturating_add(1)).error(reason))
}

fn not_text() -> Error {
    Error::invalid("this is not text in UTF-8; save it as plain text or CSV")
}

fn decoded(bytes: Vec<u8>) -> Result<String> {
    let is_plain = bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t'));
    let text = String::from_utf8(bytes).expect("the decoder writes UTF-8");
    match () {
        () if is_plain => Ok(text),
        () if text.contains('\0') => Err(not_text()),
        () => Ok(plain(&text)),
    }
}

/// A line as it comes out of [`Lines`], but with its comments.
pub fn plain(text: &str) -> String {
    let (mut out, mut characters) = (String::with_capacity(text.len()), text.chars());
    while let Some(character) = characters.next() {
        match character {
            ' '..='~' | '\t' => out.push(character),
            // A terminal's colour code, such as `ESC [ 3 1 m`.
            '\x1B' => _ = characters.find(|it| !matches!(it, ' '..='?' | '[')),
            _ => out.extend(nfkc(character).filter_map(plain_twin)),
        }
    }
    out
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn nfkc(character: char) -> impl Iterator<Item = char> {
    unicode_normalization::UnicodeNormalization::nfkc(character)
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn nfkc(character: char) -> impl Iterator<Item = char> {
    let folded = String::from(js_sys::JsString::from(character).normalize("NFKC"));
    folded.chars().collect::<Vec<_>>().into_iter()
}

/// What Unicode's own folding, NFKC, leaves undone.
fn plain_twin(character: char) -> Option<char> {
    Some(match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => return None,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => return None,
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '–' | '—' => '-',
        '、' | '،' => ',',
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '⎡'..='⎦' => '|',
        '【' => '[',
        '】' => ']',
        // Unicode keeps each script's digits together, from its zero up.
        _ if character.is_numeric() => {
            let before = ('\0'..character).rev().take_while(|it| it.is_numeric()).count();
            char::from(b'0' + (before % 10) as u8)
        }
        _ => character,
    })
}
