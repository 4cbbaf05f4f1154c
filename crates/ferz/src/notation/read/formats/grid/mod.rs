//! One row of a grid: `.Q..`, `. Q . .`, `| |Q| | |`, `,Q,,` or `[ ][Q][ ][ ]`, in any symbols.
//!
//! A line of known symbols is a row. One with others is a row when its neighbour is as wide and has
//! much the same symbols. What they stand for is settled once the grid is whole.

mod cells;

use crate::Result;
use crate::notation::read::item::{Context, Item, Row};
use crate::notation::read::symbols::{Meaning, is_settled, known};
use crate::notation::read::text::{Token, Tokens, distinct};
use cells::{Line, is_border};

pub fn read(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let keeps_blanks = ends_in_empty_column(tokens, context);
    let has_digit_queen = context.options.symbols.is_some_and(|it| it.queen.is_ascii_digit());
    let could_be_row = keeps_blanks || has_digit_queen || !is_other_notation(tokens.line());
    let Some((_, text)) = could_be_row.then(|| tokens.lines().next()).flatten() else {
        return Ok(None);
    };
    let item = if text.is_empty() {
        Item::Blank
    } else if is_border(text) || is_lid(tokens, text) || is_banner(text, context) {
        Item::Nothing
    } else if let Some(row) = row(tokens, text, keeps_blanks, context) {
        Item::Row(row)
    } else if tokens.line().iter().all(|it| it.is_separator()) {
        Item::Blank
    } else {
        return Ok(None);
    };
    tokens.skip_line();
    Ok(Some(item))
}

/// Whether a glance shows this to be no row. Zeros and ones are left to be read as lists.
fn is_other_notation(line: &[Token]) -> bool {
    let (mut large, mut has_zero, mut is_numbers) = (0, false, true);
    for (index, token) in line.iter().enumerate() {
        match token {
            // A row may have its number at both ends.
            Token::Number(2..) if large == 2 => return true,
            Token::Number(2..) => large += 1,
            Token::Number(value) => has_zero |= *value == 0,
            Token::Mark('[' | '(' | '{') => {
                let is_next_box =
                    |pair: &[Token]| pair[0].is_closer() && pair[1].closer().is_some();
                return !line[index..].windows(2).take(5).any(is_next_box);
            }
            _ => is_numbers &= token.is_separator(),
        }
    }
    let is_numbered_row = large + u32::from(has_zero) == 1
        && line.get(1) == Some(&Token::Mark('|'))
        && line.get(2) == line.get(1);
    is_numbers
        && (large > 0 || has_zero || line.len() == 1 && !line[0].is_separator())
        && !is_numbered_row
}

/// Whether this is the `_ _ _ _` above a row with bars.
fn is_lid(tokens: &Tokens, text: &str) -> bool {
    let has_bars = |(_, next): (_, &str)| next.contains('|');
    text.chars().all(|it| matches!(it, '_' | '-' | ' '))
        && tokens.lines().nth(1).is_some_and(has_bars)
}

/// Whether this is the `****` between two answers.
fn is_banner(text: &str, context: &Context) -> bool {
    let is_between =
        context.options.answers && context.last_size.is_some() && context.open_width.is_none();
    let is_run = |mark| text.trim().trim_start_matches(mark).is_empty();
    is_between && text.trim().len() >= 4 && ['*', '#'].into_iter().any(is_run)
}

/// Whether the comma that ends this line has a square after it, as the number of such lines shows.
fn ends_in_empty_column(tokens: &Tokens, context: &Context) -> bool {
    let is_comma = |it: &Token| matches!(it, Token::Mark(',' | ';'));
    let width = |line: &[Token]| {
        let is_list = |it: &Token| matches!(it, Token::Number(2..)) || it.closer().is_some();
        let is_row = line.last().is_some_and(is_comma) && !line.iter().any(is_list);
        is_row.then(|| line.iter().filter(|it| is_comma(it)).count() + 1)
    };
    width(tokens.line()).is_some_and(|own| {
        let rows = tokens
            .lines()
            .take_while(|(line, _)| width(&tokens.ahead()[line.clone()]) == Some(own));
        context.open_width.unwrap_or_else(|| rows.take(own + 1).count()) == own
    })
}

/// One way to read a line as a row.
struct Reading {
    row: Row,
    /// Its first few different symbols.
    symbols: Vec<char>,
    is_known: bool,
    has_label: bool,
}

impl Reading {
    /// The line less what may be the row's name, if it has that, and then the whole of it.
    fn both(line: &Line, context: &Context) -> (Option<Self>, Self) {
        let reading = |row: Row| {
            let symbols = distinct(row.squares.chars(), 24);
            let is_known =
                symbols.iter().all(|&it| is_settled(it, context) || it == '1' && line.is_matrix);
            Self { row, symbols, is_known, has_label: line.has_label }
        };
        (line.unnamed_row().map(reading), reading(line.whole_row()))
    }

    /// Whether it needs no neighbour to show that it is a row.
    fn is_sure(&self) -> bool {
        self.is_known && !self.has_label && self.row.width > 0
    }

    /// Beside words, only a row with a queen in it is more than an ornament.
    fn is_possible(&self) -> bool {
        let is_few = self.symbols.len() <= 4 && self.row.width >= 3;
        self.is_sure() || (self.is_known || is_few) && (!self.has_label || self.symbols.len() > 1)
    }

    /// Whether this and the next could be the first two rows of one grid.
    fn is_like(&self, next: &Self) -> bool {
        let (own, theirs) = (&self.symbols, &next.symbols);
        let both = distinct(own.iter().chain(theirs).copied().filter(|&it| it != ' '), 6);
        let has_queen = both.iter().any(|&it| known(it) == Some(Meaning::Queen));
        let shared = own.iter().filter(|it| theirs.contains(it)).count();
        let are_akin = match (self.has_label, own.len().min(theirs.len())) {
            (true, _) => {
                shared == own.len() && (self.is_known || self.row.squares != next.row.squares)
            }
            (false, 1) => !next.has_label && shared == 1 && own.len() + theirs.len() == 3,
            (false, _) => !next.has_label && shared > 0,
        };
        let is_repetitive = own.len() < self.row.width && both.len() <= 3 + usize::from(has_queen);
        self.row.width == next.row.width && self.is_possible() && is_repetitive && are_akin
    }

    /// Whether this is a whole board on one line, such as `oXoo oooX Xooo ooXo`.
    fn is_flat(&self) -> bool {
        let side = self.row.width.isqrt();
        let is_about_once = |it: &char| self.row.squares.matches(*it).count().abs_diff(side) <= 1;
        side >= 4
            && side * side == self.row.width
            && self.symbols.len() <= 3
            && self.symbols.iter().any(is_about_once)
    }
}

fn row(tokens: &Tokens, text: &str, keeps_blanks: bool, context: &Context) -> Option<Row> {
    let line = Line::new(text, tokens.at(0), keeps_blanks)?;
    let (unnamed, whole) = Reading::both(&line, context);
    if line.is_matrix && !whole.symbols.contains(&' ') && context.options.symbols.is_none() {
        return None;
    }
    if let Some(width) = context.open_width {
        let mut readings: Vec<_> = unnamed.into_iter().chain([whole]).collect();
        let fitting = readings.iter().position(|it| it.row.width == width && it.is_possible());
        let chosen = fitting.or(readings[0].is_sure().then_some(0))?;
        return Some(readings.swap_remove(chosen).row);
    }
    let chosen = match unnamed {
        None if whole.is_sure() => whole,
        _ => first_row(&line, unnamed, whole, next_line(tokens, keeps_blanks), context)?,
    };
    Some(Row { boards: line.boards_side_by_side(), ..chosen.row })
}

/// The line after this one, under any rule or blank line.
fn next_line<'a>(tokens: &'a Tokens, keeps_blanks: bool) -> Option<Line<'a>> {
    let mut later = tokens.lines().skip(1).take(4);
    let (line, text) = later.find(|(line, text)| !line.is_empty() && !is_border(text))?;
    let is_list = matches!(tokens.peek(line.start), Token::Mark('[' | '{'))
        && is_other_notation(&tokens.ahead()[line]);
    Line::new(text, tokens.at(0), keeps_blanks).filter(|_| !is_list)
}

/// The reading of a grid's first row that the next line bears out.
fn first_row(
    line: &Line,
    unnamed: Option<Reading>,
    whole: Reading,
    next: Option<Line>,
    context: &Context,
) -> Option<Reading> {
    let Some(next) = next else {
        return unnamed.filter(Reading::is_sure).or(whole.is_flat().then_some(whole));
    };
    let (next_unnamed, next_whole) = Reading::both(&next, context);
    let is_whole = whole.is_like(&next_whole)
        || next_unnamed.as_ref().is_some_and(|it| unnamed.is_none() && whole.is_like(it));
    let next_unnamed = next_unnamed.unwrap_or(next_whole);
    // Numbers that differ are the rows' own, but a 1 in each is a queen.
    let has_names = !(line.has_lone_one() && next.has_lone_one());
    let is_named = |it: &Reading| {
        it.is_like(&next_unnamed)
            || it.is_sure() && (it.row.width == next_unnamed.row.width || !is_whole)
    };
    unnamed
        .filter(|it| has_names && is_named(it))
        .or((is_whole || whole.is_flat()).then_some(whole))
}
