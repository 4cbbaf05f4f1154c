//! Boards written as chess squares: `a2 b4 c1 d3`.

use super::comment::starts_comment;
use super::cursor::Cursor;
use super::{Board, BoardReader, Context};
use crate::notation::chess::{ChessName, has_piece_letter, off_board};
use crate::notation::quoted;
use crate::{Placement, Result, Square};

const DEFAULT_SIZE: u32 = 8;
/// No smaller board but the trivial one has a solution, and `a1` is more often a corner of eight.
const SMALLEST_WHOLE_BOARD: u32 = 4;
const LAST_THREE_LETTER_FILE: u32 = 26 + 26 * 26 + 26 * 26 * 26;

fn is_separator(byte: u8) -> bool {
    b" \t,;\"'[]()".contains(&byte)
}

fn names(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_ascii() && is_separator(it as u8)).filter(|it| !it.is_empty())
}

/// Whether this line starts with a square. More than three letters are a word, as in `Sheet1`.
pub(super) fn starts_with_square(line: &str) -> bool {
    let first = names(line).next().and_then(ChessName::parse);
    // With rank 0, `Q000` is a row of a grid.
    first.is_some_and(|name| name.file <= LAST_THREE_LETTER_FILE && name.rank > 0)
}

/// Whether this line is several squares of a board whose size is known, however long their names.
/// One alone may be a title, such as `test1`.
pub(super) fn fills_line(line: &str, size: Option<u32>) -> bool {
    names(line).nth(1).is_some() && names(line).all(|name| is_on_board(name, size))
}

/// Only in lower case, as Ferz writes squares and people seldom write titles.
fn is_on_board(name: &str, size: Option<u32>) -> bool {
    let square = ChessName::parse(name).zip(size).and_then(|(it, size)| it.on_board(size));
    square.is_some() && !name.contains(char::is_uppercase)
}

fn is_one_square(line: &str) -> bool {
    starts_with_square(line) && names(line).nth(1).is_none()
}

/// Reads a line of squares, or lines of one square each.
pub(super) fn read(cursor: &mut Cursor, context: &mut Context) -> Result<Board> {
    let (start, is_column) = (cursor.position(), is_one_square(cursor.head()));
    // Until the size is known, each square holds a rank and a file.
    let mut queens = Vec::new();
    let (mut reach, mut farthest) = (0, (String::new(), start));
    while has_more(cursor, is_column, context.size())? {
        let at = cursor.position();
        let text = cursor.take_while(|byte| !is_separator(byte) && byte != b'\n');
        let Some(name) = ChessName::parse(&text).filter(|name| name.rank > 0) else {
            return Err(at.error(format!("expected a square such as d5, found {}", quoted(&text))));
        };
        BoardReader::admit_one_more(queens.len(), at)?;
        queens.push(Square::new(name.rank, name.file));
        if name.rank.max(name.file) > reach {
            (reach, farthest) = (name.rank.max(name.file), (text, at));
        }
    }
    let named = queens.len();
    queens.sort_unstable();
    queens.dedup();
    if queens.len() < named {
        context.notices.once(start, "a square that is named twice holds one queen".to_owned());
    }
    let is_whole =
        [named, queens.len()].contains(&(reach as usize)) && reach >= SMALLEST_WHOLE_BOARD;
    if context.size().is_none() && is_whole && reach < DEFAULT_SIZE {
        let message = format!("took {reach} squares as a board of size {reach}");
        context.notices.once(start, message + &context.size_advice());
    }
    let size = context.size().unwrap_or(if is_whole { reach } else { DEFAULT_SIZE });
    if reach > size {
        let (name, at) = farthest;
        let advice = if has_piece_letter(&name) { String::new() } else { context.size_advice() };
        return Err(at.error(off_board(&name, size) + &advice));
    }
    queens.iter_mut().for_each(|it| *it = Square::new(size - it.row, it.column - 1));
    Board::new(start, Placement::from_squares(size, queens)?)
}

/// Moves to the next square of this board, if it has one.
fn has_more(cursor: &mut Cursor, is_column: bool, size: Option<u32>) -> Result<bool> {
    cursor.skip_while(is_separator);
    let is_comment =
        matches!(cursor.peek(), Some(b'%' | b'$' | b'#' | b'/')) && starts_comment(cursor.head());
    if !is_comment && !matches!(cursor.peek(), None | Some(b'\n')) {
        return Ok(true);
    }
    cursor.skip_line();
    if !is_column {
        return Ok(false);
    }
    cursor.skip_trivia()?;
    let line = cursor.head();
    let has_more = is_one_square(line) || is_on_board(line.trim(), size);
    cursor.skip_while(|byte| has_more && is_separator(byte));
    Ok(has_more)
}
