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
    let Some((_, text)) = tokens.lines().next().filter(|_| !is_list(tokens, context)) else {
        return Ok(None);
    };
    let item = match () {
        () if text.is_empty() => Item::Blank,
        () if is_border(text) => Item::Nothing,
        () => match row(tokens, text, context) {
            Some(row) => Item::Row(row),
            None if tokens.line().iter().all(|it| it.is_separator()) => Item::Blank,
            None => return Ok(None),
        },
    };
    tokens.skip_line();
    Ok(Some(item))
}

/// Lists come by the million, and need none of the tests below. In `,1,,` the blanks are squares.
fn is_list(tokens: &Tokens, context: &Context) -> bool {
    let is_plain =
        |it: &Token| matches!(it, Token::Number(_) | Token::Mark('[' | ']')) || it.is_separator();
    let line = tokens.line();
    let has_queen_digit = context.options.symbols.is_some_and(|it| it.queen.is_ascii_digit());
    !has_queen_digit
        && line.iter().all(is_plain)
        && (matches!(line, [Token::Number(_)])
            || line.iter().any(|it| matches!(it, Token::Number(0 | 2..))))
        && !ends_in_empty_column(tokens, context)
        && !(line.contains(&Token::Mark('|'))
            && line.iter().filter(|it| matches!(it, Token::Number(_))).count() == 1)
}

/// Whether the comma that ends this line has a square after it, as the number of such lines shows.
fn ends_in_empty_column(tokens: &Tokens, context: &Context) -> bool {
    let commas =
        |line: &[Token]| line.iter().filter(|it| matches!(it, Token::Mark(',' | ';'))).count();
    let is_open = |line: &[Token]| matches!(line.last(), Some(Token::Mark(',' | ';')));
    let is_row = |line: &[Token]| {
        is_open(line)
            && !line.iter().any(|it| matches!(it, Token::Number(2..)) || it.closer().is_some())
    };
    if !is_row(tokens.line()) {
        return false;
    }
    let width = commas(tokens.line()) + 1;
    let lines = tokens.lines().map(|(line, _)| &tokens.ahead()[line]);
    let rows = lines.take(width + 1).take_while(|line| is_row(line) && commas(line) + 1 == width);
    context.open_width.unwrap_or_else(|| rows.count()) == width
}

fn row(tokens: &Tokens, text: &str, context: &Context) -> Option<Row> {
    let keeps_blanks = ends_in_empty_column(tokens, context);
    let line = Line::new(text, keeps_blanks)?;
    let readings = |line: &Line| [true, false].map(|it| line.row(tokens.at(0), it));
    let [bare, whole] = readings(&line);
    let symbols = |row: &Row| distinct(row.squares.chars(), 6);
    let is_known = |row: &Row| {
        row.squares.chars().all(|it| is_settled(it, context) || it == '1' && line.is_matrix)
    };
    // Beside words, only a row with a queen in it is more than an ornament.
    let could_be = |row: &Row| {
        row.width() > 0
            && (!line.has_label || symbols(row).len() > 1)
            && (is_known(row) || symbols(row).len() <= 4 && row.width() >= 3)
    };
    if line.is_matrix
        && whole.filler.is_none()
        && !whole.squares.contains(' ')
        && !keeps_blanks
        && context.options.symbols.is_none()
    {
        return None;
    }
    if let Some(width) = context.open_width {
        let is_plain = is_known(&bare) && !line.has_label && bare.width() > 0;
        let fits = |row: &Row| row.width() == width && could_be(row);
        return match () {
            () if fits(&whole) && !fits(&bare) => Some(whole),
            () => (fits(&bare) || is_plain).then_some(bare),
        };
    }
    let later = tokens.lines().skip(1).take(4).map(|(_, text)| text);
    let next = later.into_iter().find(|text| !text.trim().is_empty() && !is_border(text));
    let next = next.and_then(|text| Line::new(text, keeps_blanks));
    let next_has_label = next.as_ref().is_some_and(|it| it.has_label);
    let [next_bare, next_whole] = next.as_ref().map_or([None, None], |it| readings(it).map(Some));
    let is_like = |row: &Row, next: &Option<Row>| {
        next.as_ref().is_some_and(|next| {
            let (own, theirs) = (symbols(row), symbols(next));
            let both = distinct(own.iter().chain(&theirs).copied().filter(|&it| it != ' '), 6);
            let has_queen = both.iter().any(|&it| known(it) == Some(Meaning::Queen));
            row.width() == next.width()
                && could_be(row)
                && !(line.has_label && row.squares == next.squares)
                && own.len() < row.width()
                && both.len() > 1
                && (line.has_label || !next_has_label)
                && both.len() <= 3 + usize::from(has_queen)
                && own.iter().filter(|it| theirs.contains(it)).count()
                    >= if line.has_label { own.len() } else { 1 }
                && (own.len().min(theirs.len()) > 1 || both.len() == 2)
        })
    };
    // Numbers that differ are the rows' own, but a 1 in each is a queen.
    let has_ones = line.has_lone_one() && next.as_ref().is_some_and(Line::has_lone_one);
    let is_even = next_bare.as_ref().is_some_and(|next| next.width() == bare.width());
    if !has_ones
        && (is_like(&bare, &next_bare)
            || is_known(&bare)
                && !line.has_label
                && (is_even || !is_like(&whole, &next_whole))
                && could_be(&bare))
    {
        return Some(bare);
    }
    (is_like(&whole, &next_whole) || is_flat(&whole)).then_some(whole)
}

/// Whether this is a whole board on one line, such as `oXoo oooX Xooo ooXo`.
fn is_flat(row: &Row) -> bool {
    let (symbols, side) = (distinct(row.squares.chars(), 4), row.width().isqrt());
    let is_about_once = |symbol: &char| row.squares.matches(*symbol).count().abs_diff(side) <= 1;
    side >= 4
        && side * side == row.width()
        && symbols.len() <= 3
        && symbols.iter().any(is_about_once)
}
