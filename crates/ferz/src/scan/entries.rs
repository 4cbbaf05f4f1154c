//! Cuts a line into numbers and the gaps between them.
//!
//! No notation of numbers is known here by name. A list is a run of equal gaps, and pairs are a run
//! of gaps that alternate, whatever those gaps hold.

use super::find::{BROKEN, EMPTY, HUGE, Key};
use crate::text::{Position, is_one_of, starts_with_digit};

const NOTHING: &[&str] = &["null", "none", "nil", "nothing", "undefined"];
const FAILURES: &[&str] = &["nan", "inf", "na"];
/// Words that go with a queen's place. Those of one letter, and of other scripts, count too.
const PLACES: &[&str] = &[
    "row", "col", "column", "queen", "queens", "pos", "position", "board", "rank", "file", "int",
    "square", "line", "cols", "rows", "at",
];

/// What stands before an entry, back to the entry before.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// All but its spaces.
    pub key: Key,
    pub line_ends: u8,
    pub has_letters: bool,
    pub has_bracket: bool,
    pub has_space: bool,
    /// Whether it has `:` or `=` after its last letter.
    pub ends_label: bool,
    pub names_place: bool,
    pub names_row: bool,
    /// Its last sign, or 0.
    pub last: u8,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: u32,
    pub at: Position,
    /// The bytes of its line that it takes.
    pub start: u32,
    pub end: u32,
    pub gap: Gap,
}

/// Keeps the gap that is open from one line to the next.
#[derive(Default)]
pub struct Cutter {
    gap: Gap,
    /// The last name of one letter, as in `A=5, B=3`.
    letter: u8,
    /// The gap's key as it was before a line's end, if a comma came last.
    before_wrap: Option<Key>,
}

impl Cutter {
    pub fn end_line(&mut self) {
        self.before_wrap = (self.gap.last == b',').then_some(self.gap.key);
        self.gap.key = self.gap.key.with(b'\n');
        self.gap.line_ends = self.gap.line_ends.saturating_add(1);
    }

    pub fn cut(&mut self, line: &str, number: u32) -> Vec<Entry> {
        let (mut entries, mut index) = (Vec::<Entry>::new(), 0);
        let (mut at, mut counted, mut has_tab) = (Position::start_of(number), 0, false);
        while let Some(character) = line[index..].chars().next() {
            let Some((value, length)) = self.entry(line, index, entries.last()) else {
                has_tab |= character == '\t';
                index += self.pass(&line[index..], character, entries.last());
                continue;
            };
            at.column += line[counted..index].chars().count() as u32;
            counted = index;
            let mut gap = std::mem::take(&mut self.gap);
            if std::mem::take(&mut has_tab) && gap.key == Key::default() {
                gap.key = gap.key.with(b'\t');
            }
            let (start, end) = (index as u32, (index + length) as u32);
            entries.push(Entry { value, at, start, end, gap });
            index += length;
            if length == 0 {
                index += self.pass(&line[index..], character, None);
            }
        }
        self.end_line();
        entries
    }

    /// The value and the length of the entry that starts after this one, if one does.
    fn entry(&self, line: &str, index: usize, previous: Option<&Entry>) -> Option<(u32, usize)> {
        let (before, rest) = line.split_at(index);
        let follows_word = before.ends_with(|it: char| it.is_alphanumeric());
        let is_joined =
            || previous.is_some_and(|it| it.end as usize == index) || before.ends_with(['-', ')']);
        match rest.as_bytes() {
            [b'0'..=b'9', b'0'..=b'9', ..] if clock(rest) > 0 => None,
            [b'#' | b'0', b'x', b'0'..=b'9', ..] if !follows_word => {
                let length = 2 + rest[2..].bytes().take_while(u8::is_ascii_hexdigit).count();
                let value = u16::from_str_radix(&rest[2..length], 16);
                Some((value.map_or(HUGE, u32::from), length))
            }
            [b'0'..=b'9', ..] => Some(number(rest)),
            [b'-', b'0'..=b'9', ..] if !follows_word && !is_joined() => {
                let (value, length) = number(&rest[1..]);
                Some((*[0, EMPTY].get(value as usize).unwrap_or(&BROKEN), length + 1))
            }
            [b' ' | b'\t', ..] => None,
            _ if follows_word && !rest.starts_with([',', ';']) => None,
            _ => self.stand_in(rest, previous.is_some()),
        }
    }

    /// The same for what stands in place of a number.
    fn stand_in(&self, rest: &str, is_later: bool) -> Option<(u32, usize)> {
        let is_number_next = |text: &str| starts_with_digit(text);
        let reach = &rest[..rest.floor_char_boundary(24)];
        let token = reach.split([',', ';', ' ', '\t', '|', ']', ')', '}', '"', '\'']).next()?;
        let after = rest[token.len()..].trim_start_matches(' ');
        let is_after = |gap: Key| is_later && self.gap.key == gap;
        // Whatever has a place of its own in a list is an entry of it.
        let has_place = match after.chars().next().unwrap_or(' ') {
            ',' => {
                is_after(Key::of(b','))
                    || self.gap.last == b'[' && is_number_next(after[1..].trim_start())
            }
            ']' => is_after(Key::of(b',')),
            ';' => is_after(Key::of(b';')),
            '0'..='9' => is_after(Key::default()) && matches!(token, "x" | "X" | "?" | "_"),
            _ => false,
        };
        let is_named = self.gap.ends_label || self.gap.has_letters;
        let is_nested = |it: char| it.is_ascii_digit() || "([{=:".contains(it);
        // Spare commas at a line's end are counted there.
        let is_spare = || after.starts_with(']') || after.bytes().all(|it| b",; ".contains(&it));
        let value = match token {
            _ if is_one_of(token, NOTHING) => EMPTY,
            _ if is_one_of(token, FAILURES) => BROKEN,
            _ if is_named && is_one_of(token, &["true", "false"]) => (token.len() == 4).into(),
            _ if token.starts_with('#') && token.ends_with(['!', '?', 'A']) => BROKEN,
            _ if !has_place || token.contains(is_nested) => return None,
            "" if is_spare() => return None,
            "" | "_" | "?" | "-" | "." => EMPTY,
            _ => BROKEN,
        };
        Some((value, token.len()))
    }

    /// Adds a word or a sign to the gap, and returns its length.
    fn pass(&mut self, rest: &str, first: char, previous: Option<&Entry>) -> usize {
        let gap = &mut self.gap;
        if !first.is_alphabetic() {
            if matches!(first, ' ' | '\t') {
                gap.has_space = true;
            } else {
                (gap.key, gap.last) = (gap.key.with(first), first.try_into().unwrap_or(b'?'));
                gap.has_bracket |= "[](){}".contains(first);
                gap.ends_label |= matches!(first, ':' | '=');
            }
            return if first.is_ascii_digit() { clock(rest) } else { first.len_utf8() };
        }
        let word = &rest[..rest.find(|it: char| !it.is_alphabetic()).unwrap_or(rest.len())];
        let after = &rest[word.len()..];
        let is_ordinal = matches!(word, "st" | "nd" | "rd" | "th") && gap.key == Key::default();
        if is_ordinal {
            return word.len();
        } else if word == "and"
            && let Some(previous) = previous
        {
            // `1, 3, 0 and 2` has a comma's gap throughout.
            if gap.key == Key::default() && previous.gap.last == b',' {
                gap.key = gap.key.with(b',');
            }
            return word.len();
        }
        let is_named = after.trim_start_matches([' ', '\'', '"']).starts_with(['=', ':']);
        let is_name = word.len() == 1 && is_named;
        // Names may be wrapped after any comma.
        gap.key = self.before_wrap.take().filter(|it| it.with(b'\n') == gap.key).unwrap_or(gap.key);
        let letter = if is_name { word.as_bytes()[0] } else { 0 };
        let is_next_name = is_name && std::mem::replace(&mut self.letter, letter) + 1 == letter;
        gap.key =
            if is_next_name { gap.key.with(b'@') } else { word.chars().fold(gap.key, Key::with) };
        (gap.has_letters, gap.ends_label, gap.last) = (true, false, 0);
        gap.names_place |= word.len() == 1 || !word.is_ascii() || is_one_of(word, PLACES);
        gap.names_row |= word.eq_ignore_ascii_case("row");
        // The digits of `int64(` and `array1d(` are part of a name.
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_type = word.ends_with("int") || word.ends_with("float") || word == "array";
        word.len() + if is_type || word.ends_with("Int") { digits } else { 0 }
    }
}

/// The length of the date or the time, such as `10:15:30`, that a text starts with, or 0.
fn clock(text: &str) -> usize {
    let is_like = |pattern: &&str| {
        let fits =
            |(wanted, byte): (u8, u8)| byte == wanted || wanted == b'0' && byte.is_ascii_digit();
        text.len() >= pattern.len() && pattern.bytes().zip(text.bytes()).all(fits)
    };
    let length =
        ["00:00:00", "2000-00-00", "2000/00/00"].into_iter().find(is_like).map_or(0, str::len);
    let digits = text.bytes().skip(length + 1).take_while(u8::is_ascii_digit).count();
    let has_fraction = length > 0 && digits >= 3 && text[length..].starts_with(['.', ',']);
    if has_fraction { length + 1 + digits } else { length }
}

/// The number that a text starts with, and its length.
pub fn number(text: &str) -> (u32, usize) {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes.iter().skip(from).take_while(|it| it.is_ascii_digit()).count();
    let whole = digits(0);
    let mut end = whole;
    if bytes.get(end) == Some(&b'.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    // Without a point or a sign, `1e4` may be a number and a square.
    let has_sign = matches!(bytes.get(end + 1), Some(b'+' | b'-'));
    if matches!(bytes.get(end), Some(b'e' | b'E')) && (has_sign || end > whole) {
        let start = end + 1 + usize::from(has_sign);
        end = if digits(start) > 0 { start + digits(start) } else { end };
    }
    let value = match text[..end].parse::<u32>() {
        Ok(value) => value.min(HUGE),
        Err(_) => match text[..end].parse::<f64>() {
            // A solver's floats are whole only to within its tolerance.
            Ok(value) if (value - value.round()).abs() < 1e-6 => (value.round() as u32).min(HUGE),
            _ => BROKEN,
        },
    };
    (value, end)
}
