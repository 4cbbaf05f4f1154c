//! Numbers as they were written, and whether they count from 0 or from 1.

use super::text::{Position, Token, Tokens, is_failed_number};
use crate::{Base, By, Error, Placement, Puzzle, Result, Square};

pub const NEVER_CLOSED: &str = "this bracket is never closed: finish it, or delete it";

/// The most queens, or numbers in one list, that a board may have.
pub const MAX_ENTRIES: usize = 100_000_000;

/// The entry for an empty row.
pub const EMPTY: u32 = u32::MAX;

/// Only the extremes can be off the board, so only they keep their place.
#[derive(Debug)]
pub struct Numbers {
    pub at: Position,
    pub values: Vec<u32>,
    pub zero: Option<Position>,
    pub largest: Option<(u32, Position)>,
}

impl Numbers {
    pub fn new(at: Position) -> Self {
        Self { at, values: Vec::with_capacity(32), zero: None, largest: None }
    }

    /// Values that stand a character apart.
    pub fn of(at: Position, values: impl IntoIterator<Item = u32>) -> Result<Self> {
        let mut numbers = Self::new(at);
        values
            .into_iter()
            .zip(0..)
            .try_for_each(|(it, index)| numbers.push(it, at.after(index)))?;
        Ok(numbers)
    }

    #[inline]
    pub fn push(&mut self, value: u32, at: Position) -> Result<()> {
        admit_one_more(self.values.len(), at)?;
        self.values.push(value);
        if value == 0 {
            self.zero.get_or_insert(at);
        }
        if value != EMPTY && self.largest.is_none_or(|(largest, _)| value > largest) {
            self.largest = Some((admit_value(value, at)?, at));
        }
        Ok(())
    }

    /// Reads a list in brackets, from its opening one.
    pub fn read_bracket(tokens: &mut Tokens) -> Result<Self> {
        let (mut numbers, closer) = (Self::new(tokens.at(0)), tokens.peek(0).closer());
        tokens.skip(1);
        if numbers.read_entries(tokens, true)? {
            return Ok(numbers);
        }
        match tokens.peek(0) {
            Token::Mark(mark) if Some(mark) == closer => tokens.skip(1),
            token if token == Token::End || tokens.starts_line() => {
                return Err(numbers.at.error(NEVER_CLOSED));
            }
            _ => return Err(bad_entry(tokens)),
        }
        Ok(numbers)
    }

    /// Adds entries for as long as they come, with only separators between them. Says whether
    /// another list comes straight after.
    pub fn read_entries(&mut self, tokens: &mut Tokens, crosses_lines: bool) -> Result<bool> {
        let (mut is_separated, mut missing, mut first_mark) = (true, None, None);
        loop {
            match tokens.peek(0) {
                Token::Mark('|') if self.values.is_empty() => {}
                // MATLAB and Julia write `[1 3 0 2; 2 0 3 1]`.
                Token::Mark(mark @ (';' | '|'))
                    if first_mark != Some(mark)
                        && self.values.len() >= 4
                        && self.reach() <= self.values.len()
                        && entry(tokens, 1).is_some() =>
                {
                    return Ok(true);
                }
                Token::Mark(mark @ (',' | ';' | '|')) => {
                    first_mark.get_or_insert(mark);
                    if std::mem::replace(&mut is_separated, true) {
                        missing.get_or_insert(tokens.at(0));
                    }
                }
                Token::Mark('"' | '\'') => {}
                // NumPy writes `3.` for 3.
                Token::Mark('.') if !is_separated && is_decimal_point(tokens, 0) => {}
                Token::LineEnd if crosses_lines => {}
                _ => {
                    let Some(value) = entry(tokens, 0) else { return Ok(false) };
                    if let Some(at) = missing {
                        return Err(missing_entry(at));
                    }
                    self.push(value, tokens.at(0))?;
                    is_separated = false;
                }
            }
            tokens.skip(1);
        }
    }

    pub fn top(&self) -> u32 {
        self.largest.map_or(0, |(largest, _)| largest)
    }

    /// The smallest size of board that holds these numbers.
    pub fn reach(&self) -> usize {
        self.top() as usize + usize::from(self.zero.is_some())
    }

    /// Whether this could be a row of a matrix.
    pub fn is_binary(&self) -> bool {
        self.top() <= 1 && self.values.len() >= 2 && !self.values.contains(&EMPTY)
    }

    pub fn counts_up(&self) -> bool {
        self.values.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
    }

    /// The base that this list gives away, by holding 0 or its own length.
    pub fn base(&self) -> Result<Option<Base>> {
        let size = self.values.len();
        match self.largest {
            Some((largest, at)) if self.reach() > size => Err(at.error(self.misfit(largest))),
            _ if self.zero.is_some() => Ok(Some(Base::Zero)),
            largest => Ok(largest.is_some_and(|it| it.0 as usize == size).then_some(Base::One)),
        }
    }

    /// Why this list does not fit a board of its own length.
    fn misfit(&self, largest: u32) -> String {
        let (size, lacking) = (self.values.len(), self.reach() - self.values.len());
        let fault = match largest as usize == size {
            true => format!("a list of {size} cannot hold both 0 and {size}"),
            false => format!("{largest} is off a board of size {size}"),
        };
        let is_short = size >= 3 && lacking <= size.div_ceil(2) && are_distinct(&self.values);
        let cause = match lacking {
            1 if is_short => ": it is probably one entry short".to_owned(),
            _ if is_short => format!(": it is probably {lacking} entries short"),
            _ if largest as usize == size => ": it counts from 0 or from 1".to_owned(),
            _ => String::new(),
        };
        let rule = match size {
            1 => "a size is written n=8",
            2 => "squares are pairs, as in [[0, 4]]",
            _ => "a list has an entry for each row, and null for an empty one",
        };
        format!("{fault}{cause}; {rule}")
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
        queens.extend(entries.map(|(index, value)| square(index, value - base as u32, by)));
        Placement::from_squares(self.values.len() as u32, queens)
    }

    /// The squares of pairs that are known to fit.
    pub fn squares(&self, base: Base, by: By) -> Vec<Square> {
        let pairs = self.values.as_chunks().0.iter();
        pairs
            .map(|&[first, second]| square(first - base as u32, second - base as u32, by))
            .collect()
    }
}

fn square(first: u32, second: u32, by: By) -> Square {
    match by {
        By::Rows => Square::new(first, second),
        By::Columns => Square::new(second, first),
    }
}

pub fn are_distinct(values: &[u32]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] != pair[1])
}

/// The value of this token in a list or a matrix.
#[inline]
pub fn entry(tokens: &Tokens, index: usize) -> Option<u32> {
    const WORDS: [(&str, u32); 5] =
        [("null", EMPTY), ("none", EMPTY), ("nil", EMPTY), ("false", 0), ("true", 1)];
    match tokens.peek(index) {
        Token::Number(value) => Some(value),
        Token::Negative(1) => Some(EMPTY),
        Token::Word => WORDS.iter().find(|it| tokens.is_word(index, it.0)).map(|it| it.1),
        _ => None,
    }
}

/// Whether this field stands where an entry should, and is none: `2.5`, `-3`, `?`, `x` or `NaN`.
pub fn is_broken_entry(tokens: &Tokens, index: usize) -> bool {
    match tokens.peek(index) {
        Token::Fraction | Token::Negative(_) => true,
        Token::Word | Token::Mark('_' | '?' | '#') => {
            let field = tokens.field(index);
            is_failed_number(field) || field.len() == 1 && field != "#"
        }
        _ => false,
    }
}

/// Whether this token is a point that ends a number, and not the start of `..`.
pub fn is_decimal_point(tokens: &Tokens, index: usize) -> bool {
    tokens.peek(index) == Token::Mark('.')
        && tokens.is_joined(index)
        && tokens.field_end(index) == index + 1
}

pub fn bad_entry(tokens: &Tokens) -> Error {
    match tokens.peek(0) {
        Token::Fraction => tokens
            .at(0)
            .error("this is not a whole number that a board can hold; write one such as 3"),
        _ => tokens.unexpected("a whole number from 0 up, or null for an empty row"),
    }
}

pub fn missing_entry(at: Position) -> Error {
    at.error("an entry is missing; an empty row is written null")
}

/// Reads a number.
pub fn number(tokens: &mut Tokens) -> Result<u32> {
    let (Token::Number(value), at) = (tokens.peek(0), tokens.at(0)) else {
        return Err(tokens.unexpected("a whole number from 0 up"));
    };
    tokens.skip(1);
    admit_value(value, at)
}

#[inline]
fn admit_value(value: u32, at: Position) -> Result<u32> {
    if value < Token::HUGE {
        return Ok(value);
    }
    let limit = Puzzle::MAX_SIZE;
    Err(at.error(format!(
        "this number is off every board: the limit on the size is {limit}; is a comma missing?"
    )))
}

#[inline]
pub fn admit_one_more(count: usize, at: Position) -> Result<()> {
    if count < MAX_ENTRIES {
        return Ok(());
    }
    Err(at.error(format!(
        "this board has too many entries: the limit is {MAX_ENTRIES}; give a smaller one"
    )))
}
