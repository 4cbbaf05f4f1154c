//! A line of bare numbers: a list, a row of a matrix, a size, or a heading above a grid.

use super::comment::without_comment;
use super::cursor::{Cursor, WINDOW};
use super::list::{Numbers, is_digits, is_list, words};
use super::row::{Row, is_border};
use super::{Context, Item};
use crate::{Result, Square, parse_size};

/// Reads a line that holds only what a list can hold. A heading gives no item.
pub(super) fn read(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Item>> {
    let at = cursor.position();
    let Some(word) = lone_number(cursor.content().0).map(str::to_owned) else {
        let numbers = Numbers::read(cursor, at, None)?;
        cursor.skip_line();
        let counts_up =
            numbers.values.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
        let is_under = |row: Row| row.is_labelled && row.cells.len() == numbers.values.len();
        let is_heading = counts_up && next_row(cursor).is_some_and(is_under);
        return Ok((!is_heading).then_some(Item::List(numbers)));
    };
    if starts_column(cursor) {
        context.notices.once(at, "read one number a line as one list".to_owned());
        return Ok(Some(Item::List(read_column(cursor)?)));
    }
    let mut digits = Numbers::new(at);
    for (index, digit) in word.bytes().enumerate() {
        digits.push((digit - b'0').into(), at.after(&word[..index.min(10)]))?;
    }
    if word.len() > 10 && (!digits.is_binary() || cursor.content().1) {
        return Err(at.error("a list of more than ten rows needs commas or spaces"));
    }
    cursor.skip_line();
    let width = word.parse::<usize>().ok().filter(|&width| width > 1 && word.len() < 4);
    let is_size = width.is_some_and(|it| next_row(cursor).is_some_and(|row| row.cells.len() == it));
    Ok((!is_size).then_some(Item::List(digits)))
}

/// The digits that are all that this line holds.
fn lone_number(line: &str) -> Option<&str> {
    let mut words = words(line);
    words.next().filter(|first| is_digits(first) && words.next().is_none())
}

/// The row of a grid that comes next, under any rule or blank line.
fn next_row(cursor: &mut Cursor) -> Option<Row> {
    let at = cursor.position();
    let mut lines = cursor.lines(3, WINDOW).lines();
    Row::parse(lines.find(|line| !line.trim().is_empty() && !is_border(line))?, at).ok()
}

/// Whether four lines running each hold a number, not all of 0s and 1s, and are no lists of digits:
/// the first is too short for one, or one has a digit too large.
fn starts_column(cursor: &mut Cursor) -> bool {
    if lone_number(cursor.head()).is_none_or(|first| first.len() > 9) {
        return false;
    }
    let lines = cursor.lines(8, 240).lines().filter(|line| !line.trim().is_empty());
    let numbers: Vec<_> = lines.take(4).map_while(lone_number).collect();
    let is_no_list = |it: &&str| it.bytes().any(|digit| usize::from(digit - b'0') > it.len());
    numbers.len() == 4
        && numbers.concat().bytes().any(|digit| digit > b'1')
        && (numbers[0].len() <= 2 || numbers.iter().any(is_no_list))
}

/// Reads a number a line, as a spreadsheet's column is saved.
fn read_column(cursor: &mut Cursor) -> Result<Numbers> {
    let mut column = Numbers::new(cursor.position());
    while lone_number(cursor.content().0).is_some() {
        let at = cursor.position();
        let line = Numbers::read(cursor, at, None)?;
        line.values.into_iter().try_for_each(|value| column.push(value, at))?;
        cursor.skip_line();
        cursor.skip_trivia()?;
    }
    Ok(column)
}

/// Reads a number that is all the input as a size, unless its digits spell a board.
pub(super) fn size(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Item>> {
    let (at, line) = (cursor.position(), cursor.content().0.trim().to_owned());
    let is_number = line.replace('_', "").parse::<f64>().is_ok() || has_thousands(&line);
    if !is_number || line == "0" || !is_last_line(cursor) {
        return Ok(None);
    }
    if spells_board(&line) {
        let message = format!("read {line} as a list of digits; the size is written n={line}");
        context.notices.once(at, message);
        return Ok(None);
    }
    cursor.skip_line();
    Ok(Some(Item::Size(at.locate(parse_size(&line))?, at)))
}

/// Whether these are four or more digits that name each column once, and are no likely size: they
/// start with 0, or spell a solution.
fn spells_board(line: &str) -> bool {
    let mut digits = line.as_bytes().to_vec();
    digits.sort_unstable();
    let queens = || (0..).zip(line.bytes()).map(|(row, digit)| Square::new(row, digit.into()));
    digits.len() >= 4
        && [0, 1].iter().any(|&base| b"0123456789"[base..].starts_with(&digits))
        && (line.starts_with('0') || !queens().any(|a| queens().any(|b| a.attacks(b))))
}

/// `1,000` is meant as a size, and must not pass for the list `[1, 0]`.
fn has_thousands(line: &str) -> bool {
    let groups = words(line).skip(1);
    is_list(line)
        && (1..=3).contains(&groups.clone().count())
        && groups.into_iter().all(|it| it.len() == 3 && is_digits(it))
}

fn is_last_line(cursor: &mut Cursor) -> bool {
    let mut later = cursor.lines(usize::MAX, WINDOW).lines().skip(1);
    later.all(|line| without_comment(line).trim().is_empty())
}
