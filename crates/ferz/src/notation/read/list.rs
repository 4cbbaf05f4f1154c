//! Lists of numbers, and whether they count from 0 or from 1.

use super::comment::starts_comment;
use super::cursor::{Cursor, Position};
use super::{Base, BoardReader};
use crate::{By, Error, Placement, Result, Square, parse_size};

pub(super) const NEVER_CLOSED: &str = "this bracket is never closed: finish it, or delete it";

/// The entry `null`.
pub(super) const EMPTY: u32 = u32::MAX;

/// Numbers as they were written. Only the extremes can be off the board, so only they keep a place.
#[derive(Debug)]
pub(super) struct Numbers {
    pub at: Position,
    pub values: Vec<u32>,
    pub zero: Option<Position>,
    pub largest: Option<(u32, Position)>,
}

impl Numbers {
    pub fn new(at: Position) -> Self {
        Self { at, values: Vec::with_capacity(32), zero: None, largest: None }
    }

    #[inline]
    pub fn push(&mut self, value: u32, at: Position) -> Result<()> {
        BoardReader::admit_one_more(self.values.len(), at)?;
        self.values.push(value);
        if value == 0 {
            self.zero.get_or_insert(at);
        }
        if value != EMPTY && self.largest.is_none_or(|(largest, _)| value > largest) {
            self.largest = Some((value, at));
        }
        Ok(())
    }

    /// Reads entries up to and past `closer`, or with none up to the end of the line.
    pub fn read(cursor: &mut Cursor, at: Position, closer: Option<u8>) -> Result<Self> {
        let mut numbers = Self::new(at);
        let (mut separated, mut missing) = (true, None);
        loop {
            cursor.skip_while(|byte| matches!(byte, b' ' | b'\t' | b'"' | b'\''));
            let here = cursor.position();
            match (cursor.peek(), closer) {
                (None | Some(b'\n'), None) => return Ok(numbers),
                (Some(b'%' | b'$' | b'#' | b'/'), None) if starts_comment(cursor.head()) => {
                    return Ok(numbers);
                }
                (None, Some(_)) => {
                    return Err(at.error(NEVER_CLOSED));
                }
                (next, _) if next == closer => {
                    cursor.bump();
                    return Ok(numbers);
                }
                (Some(b'\n'), _) => cursor.bump(),
                (Some(b'%' | b'$' | b'#' | b'/'), Some(_)) if cursor.skip_comment()? => {}
                (Some(b',' | b';' | b'|'), _) => {
                    missing = missing.or(separated.then_some(here));
                    separated = true;
                    cursor.bump();
                }
                _ => {
                    if let Some(at) = missing {
                        return Err(at.error("an entry is missing; an empty row is written null"));
                    }
                    numbers.push(entry(cursor)?, here)?;
                    separated = false;
                }
            }
        }
    }

    /// Whether this could be a row of a matrix.
    pub fn is_binary(&self) -> bool {
        self.values.len() >= 2 && self.values.iter().all(|&value| value <= 1)
    }

    /// The base that this list gives away, by holding 0 or its own length.
    pub fn base(&self) -> Result<Option<Base>> {
        let size = self.values.len() as u32;
        match (self.zero, self.largest) {
            (_, Some((largest, at))) if largest > size => {
                let hint = match size {
                    1 => "; a size is written n=8, and a count of solutions must be left out",
                    2 => r#"; pairs of row and column go in {"n": 8, "queens": [[0, 1]]}"#,
                    _ => "; a list has an entry for each row, and null for an empty one",
                };
                Err(at.error(format!("{largest} is off a board of size {size}{hint}")))
            }
            (Some(_), Some((largest, at))) if largest == size => Err(at.error(format!(
                "a list of {size} cannot hold both 0 and {size}: it counts from 0 or from 1"
            ))),
            (Some(_), _) => Ok(Some(Base::Zero)),
            (_, largest) => Ok(largest.is_some_and(|it| it.0 == size).then_some(Base::One)),
        }
    }

    /// Refuses a number that is off a board of this size. `why` says where the base came from.
    pub fn fit(&self, size: u32, base: Base, why: impl Fn() -> String) -> Result<()> {
        let low = self.zero.filter(|_| base == Base::One).map(|at| (0, at));
        match low.or(self.largest.filter(|&(largest, _)| largest >= size + base as u32)) {
            Some((value, at)) => {
                Err(at.error(format!("{value} is off a board of size {size}: {}", why())))
            }
            None => Ok(()),
        }
    }

    /// The queens of a list that is known to fit.
    pub fn placement(&self, base: Base, by: By) -> Result<Placement> {
        let entries = (0..).zip(&self.values).filter(|(_, value)| **value != EMPTY);
        let mut queens = Vec::with_capacity(self.values.len());
        queens.extend(entries.map(|(index, value)| match by {
            By::Rows => Square::new(index, value - base as u32),
            By::Columns => Square::new(value - base as u32, index),
        }));
        Placement::from_squares(self.values.len() as u32, queens)
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether this line holds only what a list without brackets can hold.
pub(super) fn is_list(line: &str) -> bool {
    let is_entry = |word: &str| {
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let is_signed = |it: &str| is_digits(it.strip_prefix(['-', '+']).unwrap_or(it));
        (is_signed(whole) && is_digits(fraction) && is_signed(exponent))
            || NULLS.iter().any(|null| word.eq_ignore_ascii_case(null))
    };
    words(line).next().is_some() && words(line).all(is_entry)
}

/// What stands between the separators of a line.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |it| matches!(it, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'');
    line.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) const NULLS: [&str; 2] = ["null", "none"];

#[inline]
fn entry(cursor: &mut Cursor) -> Result<u32> {
    let at = cursor.position();
    let value = match cursor.peek() {
        Some(b'0'..=b'9') => number(cursor)?,
        _ if NULLS.iter().any(|null| cursor.eat_text(null)) => EMPTY,
        _ => return Err(cursor.unexpected("a whole number from 0 up, or null for an empty row")),
    };
    let goes_on = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.';
    if !cursor.peek().is_some_and(goes_on) {
        return Ok(value);
    }
    // Spreadsheets and NumPy write 3.0, 3. and 3.000e+00 for 3.
    let rest = cursor.take_while(|byte| goes_on(byte) || byte == b'+');
    let exponent = if rest.contains(['e', 'E']) { "" } else { "e0" };
    parse_size(&format!("{value}{rest}{exponent}")).map_err(|_| {
        at.error("this is not a whole number that a board can hold; write one such as 3")
    })
}

/// Reads digits.
#[inline]
pub(super) fn number(cursor: &mut Cursor) -> Result<u32> {
    let at = cursor.position();
    let mut value = None;
    while let Some(digit @ b'0'..=b'9') = cursor.peek() {
        let more = value.unwrap_or(0) * 10 + u64::from(digit - b'0');
        if more > i32::MAX as u64 {
            return Err(too_large(at));
        }
        value = Some(more);
        cursor.bump();
    }
    value.map(|it| it as u32).ok_or_else(|| cursor.unexpected("a whole number from 0 up"))
}

fn too_large(at: Position) -> Error {
    let limit = crate::Puzzle::MAX_SIZE;
    at.error(format!(
        "this number is off every board: the limit on the size is {limit}; is a comma missing?"
    ))
}
