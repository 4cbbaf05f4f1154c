//! Forsyth-Edwards notation: `1Q2/3Q/Q3/2Q1`, with or without ` w - - 0 1`.

use super::cursor::Cursor;
use super::list::{is_digits, number, words};
use super::{Board, BoardReader};
use crate::{Placement, Result, Square};

/// Whether this line starts with rows of queens and runs. A date is not one: its runs differ.
pub(super) fn starts_fen(line: &str) -> bool {
    let Some((first, rest)) = words(line).next().and_then(|it| it.split_once('/')) else {
        return false;
    };
    let is_row = first.chars().all(|it| it.is_ascii_digit() || matches!(it, 'Q' | 'q'));
    let has_queen = [first, rest].iter().any(|it| it.contains(['Q', 'q']));
    is_row && (has_queen || (is_digits(first) && rest.split('/').next() == Some(first)))
}

pub(super) fn read(cursor: &mut Cursor) -> Result<Board> {
    cursor.skip_while(|byte| b" \t\"'".contains(&byte));
    let (start, mut queens) = (cursor.position(), Vec::new());
    let size = read_row(cursor, 0, &mut queens)?;
    let mut rows = 1;
    while rows <= size && cursor.eat(b'/') {
        let at = cursor.position();
        let width = read_row(cursor, rows, &mut queens)?;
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
    let fields: Vec<_> = words(cursor.content().0).take(7).collect();
    let is_side = |side: &&str| matches!(*side, "w" | "b" | "W" | "B");
    if !fields.first().is_none_or(is_side) || fields.len() > 6 {
        cursor.skip_while(|byte| byte == b' ');
        return Err(cursor.unexpected("`w - - 0 1` or the end of the line"));
    }
    cursor.skip_line();
    Board::new(start, Placement::from_squares(size, queens)?)
}

/// Returns the row's width.
fn read_row(cursor: &mut Cursor, row: u32, queens: &mut Vec<Square>) -> Result<u32> {
    let mut width = 0;
    loop {
        let at = cursor.position();
        match cursor.peek() {
            Some(b'0'..=b'9') => width += number(cursor)?,
            Some(b'Q' | b'q') => {
                BoardReader::admit_one_more(queens.len(), at)?;
                queens.push(Square::new(row, width));
                width += 1;
                cursor.bump();
            }
            Some(piece) if piece.is_ascii_alphabetic() => {
                return Err(cursor.unexpected("Q or a number: a board holds only queens"));
            }
            _ => return Ok(width),
        }
        at.locate(crate::Puzzle::new(width))?;
    }
}
