//! Turns bytes, however they were saved, into plain text whose lines end in `\n`.

/// Decodes UTF-8 and UTF-16 a piece at a time. Bytes that are neither become U+FFFD, which does no
/// harm in a title or a comment and is an error anywhere else.
#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character that the last piece cut short.
    held: Vec<u8>,
    after_return: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    /// Adds the next piece to `text`. An empty piece is the end of the input.
    pub fn decode(&mut self, piece: &[u8], text: &mut String) {
        let is_last = piece.is_empty();
        let mut bytes = std::mem::take(&mut self.held);
        bytes.extend_from_slice(piece);
        if self.encoding.is_none() && (is_last || bytes.len() >= 2) {
            self.encoding = Some(match bytes[..] {
                [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Utf8,
            });
        }
        let used = match self.encoding {
            Some(Encoding::Utf8) => self.decode_utf8(&bytes, text),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(&bytes, unit, text),
            None => 0,
        };
        bytes.drain(..used);
        if is_last && !bytes.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.held = bytes;
    }

    fn decode_utf8(&mut self, bytes: &[u8], text: &mut String) -> usize {
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            self.push(chunk.valid(), text);
            if chunks.peek().is_none() {
                return bytes.len() - chunk.invalid().len();
            }
            self.push("\u{FFFD}", text);
        }
        0
    }

    fn decode_utf16(&mut self, bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
        let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|first_half| (0xD800..0xDC00).contains(first_half));
        self.push(&String::from_utf16_lossy(&units), text);
        2 * units.len()
    }

    /// Undoes what editors and word processors do to plain text.
    fn push(&mut self, piece: &str, text: &mut String) {
        if !self.after_return && piece.is_ascii() && !piece.contains('\r') {
            return text.push_str(piece);
        }
        for character in piece.chars() {
            let after_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\n' if after_return => {}
                '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}' => {}
                '\r' => text.push('\n'),
                '‘' | '’' => text.push('\''),
                '“' | '”' => text.push('"'),
                '−' | '–' | '—' => text.push('-'),
                '…' => text.push_str("..."),
                _ if !character.is_ascii() && character.is_whitespace() => text.push(' '),
                _ => text.push(character),
            }
        }
    }
}
