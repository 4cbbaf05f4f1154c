//! The heading and the index of a table, as pandas and R print one. Its rows are left as lists.
//!
//! ```text
//!    0  1  2  3
//! 0  1  3  0  2
//! 1  2  0  3  1
//! ```

use std::ops::Range;

use crate::Result;
use crate::notation::read::item::{Context, Item};
use crate::notation::read::text::{Token, Tokens};

pub fn read(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    if tokens.line().iter().all(|it| it.is_separator()) {
        return Ok(None);
    }
    let first = usize::from(tokens.peek(0).is_quote());
    if let Some(index) = context.table_index.take()
        && tokens.peek(first) == Token::Number(index)
    {
        context.table_index = Some(index + 1);
        tokens.skip(2 * first + 1);
    } else if let [Token::Mark('['), Token::Mark(','), Token::Number(_), Token::Mark(']'), ..] =
        tokens.line()
    {
        tokens.skip(tokens.line().len());
    } else if let Some(index) = first_index(tokens) {
        context.table_index = Some(index);
        context.notices.once(
            tokens.at(0),
            "took this line as a table's heading, and its first column as an index".to_owned(),
        );
        tokens.skip(tokens.line().len());
    } else {
        return Ok(None);
    }
    Ok(Some(Item::Nothing))
}

/// The index of the first row, if this line is a heading with nothing above the index.
fn first_index(tokens: &Tokens) -> Option<u32> {
    let is_inset = tokens.peek(0).is_separator() || tokens.at(0).column > 1;
    let mut lines = is_inset.then(|| tokens.lines().map(|it| it.0).filter(|it| !it.is_empty()))?;
    let (heading, row) = (lines.next()?, lines.next()?);
    let starts_with_index =
        (row.start..row.start + 2).any(|it| matches!(tokens.peek(it), Token::Number(0 | 1)));
    let (heading, row) =
        starts_with_index.then(|| (fields(tokens, heading), fields(tokens, row)))?;
    let number = |&index: &usize| match tokens.peek(index) {
        Token::Number(value) if tokens.field_end(index) == index + 1 => Some(value),
        _ => None,
    };
    let index = number(row.first()?).filter(|&index| index <= 1)?;
    let counts_from =
        |base: u32| heading.iter().map(number).eq((base..).map(Some).take(heading.len()));
    let is_names = heading.iter().all(|&it| tokens.peek(it) == Token::Word);
    let is_heading = heading.len() >= 3
        && heading.len() + 1 == row.len()
        && row.iter().all(|it| number(it).is_some())
        && tokens.at(heading[0]).column > tokens.at(row[0]).column
        && (counts_from(0) || counts_from(1) || is_names);
    is_heading.then_some(index)
}

/// The first token of each field of a line.
fn fields(tokens: &Tokens, line: Range<usize>) -> Vec<usize> {
    let starts_field =
        |&it: &usize| !tokens.is_joined(it) || it > 0 && tokens.peek(it - 1).is_separator();
    line.filter(|&it| !tokens.peek(it).is_separator()).filter(starts_field).collect()
}
