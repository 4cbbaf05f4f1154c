//! Files of named values: CSPLib's `letting n = 8`, and MiniZinc's `n = 8;`.

use super::source::{Cursor, Pair, squares};
use super::{finish, size_of};
use crate::board::PuzzleForm;
use crate::text::{Notices, Position, ReadOptions};
use crate::{Base, Diagonal, Puzzle, Result};

const NAMES: [&str; 9] = ["n", "init", "queens", "blocks", "diags", "numdiags", "m", "row", "col"];

#[derive(Default)]
struct Values {
    n: Option<u32>,
    queens: Vec<Pair>,
    blocks: Vec<Pair>,
    diags: Vec<Pair>,
    numdiags: Option<(Position, u32)>,
    m: Option<(Position, u32)>,
    row: Vec<(Position, u32)>,
    col: Vec<(Position, u32)>,
}

pub fn read(cursor: &mut Cursor, options: ReadOptions, notices: &mut Notices) -> Result<Puzzle> {
    let (start, mut values, mut given) = (cursor.at, Values::default(), Vec::new());
    while !cursor.is_done() {
        cursor.eat("letting ");
        let (at, name) = cursor.known_name(&NAMES)?;
        if given.contains(&name) {
            return Err(at.error(format!("`{name}` is given twice; keep one")));
        } else if !cursor.eat("be") {
            cursor.expect("=")?;
        }
        given.push(name);
        match name {
            "n" => values.n = Some(cursor.size()?),
            "init" | "queens" => values.queens.extend(cursor.list(pair)?),
            "blocks" => values.blocks = cursor.list(pair)?,
            "diags" => values.diags = cursor.list(pair)?,
            "numdiags" => values.numdiags = Some(number(cursor)?),
            "m" => values.m = Some(number(cursor)?),
            "row" => values.row = array(cursor)?,
            _ => values.col = array(cursor)?,
        }
        cursor.eat(";");
    }
    let is_surprising = !values.blocks.is_empty() || options.base == Some(Base::One);
    if !values.queens.is_empty() && is_surprising {
        notices.once(
            start.line,
            "counted the queens from 0 and `blocks` from 1, as CSPLib's files do",
        );
    }
    let size = size_of(values.n, start, options)?;
    finish(Some(size), values.form(size, start)?, start, options)
}

impl Values {
    fn form(mut self, size: u32, start: Position) -> Result<PuzzleForm> {
        if self.row.len() != self.col.len() {
            return Err(start.error("`row` and `col` must have the same length"));
        }
        // A stated length that is wrong means that the file was cut short or badly edited.
        for (name, stated, length) in
            [("m", self.m, self.row.len()), ("numdiags", self.numdiags, self.diags.len())]
        {
            if let Some((at, stated)) = stated.filter(|it| it.1 as usize != length) {
                return Err(at.error(format!("`{name}` is {stated}, but the list holds {length}; check that the file is whole")));
            }
        }
        self.blocks
            .extend(self.row.iter().zip(&self.col).map(|(row, column)| (row.0, [row.1, column.1])));
        let diagonal = |&(at, [index, direction]): &Pair| match direction {
            0 => Ok(Diagonal::Falling(index)),
            1 => Ok(Diagonal::Rising(index)),
            _ => Err(at.error(format!("[{index}, {direction}] must end in 0 or 1"))),
        };
        Ok(PuzzleForm {
            queens: squares(&self.queens, size, 0)?,
            blocks: squares(&self.blocks, size, 1)?,
            diags: self.diags.iter().map(diagonal).collect::<Result<_>>()?,
            ..PuzzleForm::default()
        })
    }
}

fn number(cursor: &mut Cursor) -> Result<(Position, u32)> {
    Ok((cursor.at, cursor.number()?))
}

fn pair(cursor: &mut Cursor) -> Result<Pair> {
    let at = cursor.at;
    let closer = [("[", "]"), ("(", ")")].into_iter().find(|it| cursor.eat(it.0));
    let (_, closer) = closer.ok_or_else(|| cursor.unexpected("a pair such as [1, 2]"))?;
    let row = cursor.number()?;
    cursor.expect(",")?;
    let column = cursor.number()?;
    cursor.expect(closer).map(|()| (at, [row, column]))
}

/// `[1, 2]`, or `array1d(1..2, [1, 2])`.
fn array(cursor: &mut Cursor) -> Result<Vec<(Position, u32)>> {
    if !cursor.eat("array1d(") {
        return cursor.list(number);
    }
    cursor.name()?;
    cursor.expect("..")?;
    cursor.name()?;
    cursor.expect(",")?;
    let numbers = cursor.list(number)?;
    cursor.expect(")").map(|()| numbers)
}
