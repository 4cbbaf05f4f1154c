//! Reads a ledger a line at a time, and tells sound records from damaged and torn ones.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use super::record::Record;
use crate::plan::Description;
use crate::{Error, Result};

/// The longest line, in bytes: room for a header with three million given queens.
pub(super) const MAX_LINE: u64 = 64 << 20;

/// `cat` leaves each file's byte-order mark at the start of a line, where it is only a blank.
const ZERO_WIDTH_SPACE: &[u8] = "\u{FEFF}".as_bytes();

/// A ledger's text, even if an editor saved it as UTF-16. UTF-8 comes through byte for byte, sound
/// or not, so that a torn line has the same length here as in the file.
pub(super) fn decoded(file: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file))
}

/// What follows a header.
pub(super) enum Entry {
    Sound(Record),
    Damaged,
    /// The last line, which its writer never finished. It has this many bytes.
    Torn(u64),
}

pub(super) struct Reader<R> {
    input: R,
    line: Vec<u8>,
    /// The number of the line last read, from 1.
    pub number: u64,
    /// Whether that line has its line ending.
    pub ended: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { input, line: Vec::new(), number: 0, ended: true }
    }

    /// `None` if the file ends before its header does.
    pub fn header(&mut self) -> Result<Option<Description>> {
        if !self.advance()? || self.is_torn_header() {
            return Ok(None);
        }
        if self.text().windows(3).any(|it| it == b"}\r{") {
            return Err(Error::invalid("its lines end in CR alone: convert them to LF or CRLF"));
        }
        let other =
            "it is not a ledger: its first line is not a ledger's header; name another file";
        Description::parse(self.text()).ok_or_else(|| Error::invalid(other))?.map(Some)
    }

    /// A full disk leaves the start of a header, and a power cut may leave zeros for the rest.
    fn is_torn_header(&self) -> bool {
        let text = self.text();
        let written = &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        !self.ended
            && (self.line.len() as u64) < MAX_LINE
            && written.iter().zip(Description::OPENING).all(|(found, expected)| found == expected)
            && serde_json::from_slice::<IgnoredAny>(written).is_err_and(|error| error.is_eof())
    }

    /// The next entry under this header, or `None` at the end.
    pub fn entry(&mut self, header: &Description) -> Result<Option<Entry>> {
        while self.advance()? {
            if let Some(record) = Record::parse(self.text(), header) {
                return Ok(Some(Entry::Sound(record)));
            }
            // Ledgers that were joined by `cat` repeat their header.
            if let Some(Ok(other)) = Description::parse(self.text()) {
                let joined = |error| format!("line {} starts another ledger: {error}", self.number);
                other.require_plan_of(header).map_err(|error| Error::invalid(joined(error)))?;
            } else if self.ended {
                return Ok(Some(Entry::Damaged));
            } else {
                let torn = self.line.len() as u64;
                if torn < MAX_LINE {
                    return Ok(Some(Entry::Torn(torn)));
                }
                self.input.skip_until(b'\n')?;
                return Ok(Some(Entry::Damaged));
            }
        }
        Ok(None)
    }

    /// Moves to the next line that is not blank, if there is one.
    fn advance(&mut self) -> io::Result<bool> {
        loop {
            self.line.clear();
            if self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut self.line)? == 0 {
                return Ok(false);
            }
            self.number += 1;
            self.ended = self.line.ends_with(b"\n");
            if !self.text().is_empty() {
                return Ok(true);
            }
        }
    }

    fn text(&self) -> &[u8] {
        self.line.strip_prefix(ZERO_WIDTH_SPACE).unwrap_or(&self.line).trim_ascii()
    }
}
