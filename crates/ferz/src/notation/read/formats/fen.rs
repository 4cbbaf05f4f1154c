//! Forsyth-Edwards notation: `1Q2/3Q/Q3/2Q1`, with or without ` w - - 0 1`.

use crate::notation::read::board::Board;
use crate::notation::read::item::{Context, Item};
use crate::notation::read::numbers::{admit_one_more, number};
use crate::notation::read::text::{Token, Tokens};
use crate::{Placement, Puzzle, Result, Square};

pub fn read(tokens: &mut Tokens, _: &mut Context) -> Result<Option<Item>> {
    if !starts_here(tokens) {
        return Ok(None);
    }
    let (start, mut queens) = (tokens.at(0), Vec::new());
    let size = read_row(tokens, 0, &mut queens)?;
    let mut rows = 1;
    while rows <= size && tokens.eat('/') {
        let at = tokens.at(0);
        let width = read_row(tokens, rows, &mut queens)?;
        if width != size {
            return Err(at.error(format!(
                "this row has {width} squares, and the first has {size}; give each as many"
            )));
        }
        rows += 1;
    }
    if rows != size {
        let rows = if rows > size { "more".to_owned() } else { rows.to_string() };
        return Err(
            start.error(format!("this FEN has {size} columns but {rows} rows; make it square"))
        );
    }
    if tokens.is_word(0, "w") || tokens.is_word(0, "b") {
        tokens.skip(tokens.line().iter().take(8).take_while(|it| !it.is_separator()).count());
    }
    Ok(Some(Item::Board(Board::new(start.line, Placement::from_squares(size, queens)?))))
}

/// Whether rows of pieces and runs start here. A date is not that: its runs differ.
fn starts_here(tokens: &Tokens) -> bool {
    let is_inside = tokens.is_joined(0)
        && matches!(tokens.previous(), Token::Number(_) | Token::Word | Token::Mark('/'));
    if is_inside || !matches!(tokens.peek(0), Token::Number(_) | Token::Word) {
        return false;
    }
    let field = tokens.field(0);
    let Some((first, rest)) = field.split_once('/') else { return false };
    let is_row = |row: &str, pieces: &str| {
        !row.is_empty() && row.chars().all(|it| it.is_ascii_digit() || pieces.contains(it))
    };
    let has_queen = field.contains(['Q', 'q']);
    let is_position = rest.matches('/').count() >= 2
        && field.contains(char::is_alphabetic)
        && field.split('/').take(3).all(|row| is_row(row, "PNBRQKpnbrqk"));
    let is_empty = rest.split('/').next() == Some(first)
        && (rest.contains('/')
            || tokens.starts_fields()
                && first == "2"
                && tokens.peek(3) != Token::Mark(',')
                && tokens.peek(3) != Token::Mark(':'));
    is_position
        || is_row(first, "Qq")
            && (has_queen && is_row(&rest[..rest.ceil_char_boundary(1)], "Qq") || is_empty)
}

/// Returns the row's width.
fn read_row(tokens: &mut Tokens, row: u32, queens: &mut Vec<Square>) -> Result<u32> {
    let mut width = 0;
    while width == 0 || tokens.is_joined(0) {
        let at = tokens.at(0);
        match tokens.peek(0) {
            Token::Number(_) => width += number(tokens)?,
            Token::Word if tokens.text(0).bytes().all(|it| matches!(it, b'Q' | b'q')) => {
                for _ in 0..tokens.text(0).len() {
                    admit_one_more(queens.len(), at)?;
                    queens.push(Square::new(row, width));
                    width += 1;
                }
                tokens.skip(1);
            }
            Token::Word if tokens.text(0).is_ascii() => {
                return Err(tokens.unexpected("Q or a number: a board holds only queens"));
            }
            _ => break,
        }
        at.locate(Puzzle::new(width))?;
    }
    Ok(width)
}
