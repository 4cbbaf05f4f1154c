//! ASP facts, which count from 1: `num(1..4).` or `board(4).`, then `block(1,1).` and `queen(1,2).`

use super::source::{Cursor, squares};
use super::{finish, size_of};
use crate::board::PuzzleForm;
use crate::text::ReadOptions;
use crate::{Puzzle, Result};

const NAMES: [&str; 4] = ["board", "num", "block", "queen"];

pub fn read(cursor: &mut Cursor, options: ReadOptions) -> Result<Puzzle> {
    let (start, mut constant, mut sizes) = (cursor.at, None, Vec::new());
    let (mut ranges, mut queens, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    while !cursor.is_done() {
        if cursor.eat("#const") {
            cursor.expect("n").and_then(|()| cursor.expect("="))?;
            constant = Some(cursor.size()?);
            cursor.eat(".");
            continue;
        }
        let (at, name) = cursor.known_name(&NAMES)?;
        let term = |cursor: &mut Cursor| {
            constant.filter(|_| cursor.eat("n")).map_or_else(|| cursor.number(), Ok)
        };
        cursor.expect("(")?;
        let first = term(cursor)?;
        match name {
            "board" => sizes.push(first),
            "num" => ranges.push((first, if cursor.eat("..") { term(cursor)? } else { first })),
            _ => {
                cursor.expect(",")?;
                if name == "queen" { &mut queens } else { &mut blocks }
                    .push((at, [first, term(cursor)?]));
            }
        }
        cursor.expect(")").and_then(|()| cursor.expect("."))?;
    }
    ranges.sort_unstable();
    let numbered = ranges.iter().try_fold(0u32, |last, &(first, end)| match first {
        0 => Err(start.error("num(0) is off the board: facts count from 1")),
        _ if first - 1 > last => Err(start.error(format!("num({}) is missing; add it", last + 1))),
        _ => Ok(last.max(end)),
    })?;
    sizes.extend((numbered > 0).then_some(numbered).into_iter().chain(constant));
    if let Some(other) = sizes.iter().find(|&&it| it != sizes[0]) {
        let reason = format!("the size is given as both {} and {other}; keep one", sizes[0]);
        return Err(start.error(reason));
    }
    let size = size_of(sizes.first().copied(), start, options)?;
    start.locate(Puzzle::new(size))?;
    let form = PuzzleForm {
        queens: squares(&queens, size, 1)?,
        blocks: squares(&blocks, size, 1)?,
        ..PuzzleForm::default()
    };
    finish(Some(size), form, start, options)
}
