//! Answer-set programming facts: `num(1..4). block(1,1). queen(1,2).`

use super::cursor::{Cursor, Position};
use super::list::{Numbers, number};
use super::{Base, Board, BoardReader, Context};
use crate::notation::quoted;
use crate::{Placement, Puzzle, Result, Square};

const KNOWN: [&str; 4] = ["num", "board", "block", "queen"];

struct Facts {
    /// The value of `#const n`.
    constant: Option<u32>,
    /// The ranges of row numbers, which must come to 1..n.
    ranges: Vec<(u32, u32)>,
    queens: Numbers,
    blocks: Numbers,
}

/// The name of the fact that starts this line.
fn predicate(line: &str) -> Option<String> {
    let name = line.split_once('(')?.0.trim();
    let is_name = !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_');
    is_name.then(|| name.to_ascii_lowercase())
}

pub(super) fn starts_facts(line: &str) -> bool {
    line.trim_start().to_ascii_lowercase().starts_with("#const")
        || predicate(line).is_some_and(|it| KNOWN.contains(&&*it))
}

/// Reads facts for as long as they come.
pub(super) fn read(cursor: &mut Cursor, context: &Context) -> Result<Board> {
    cursor.skip_trivia()?;
    let start = cursor.position();
    let (queens, blocks) = (Numbers::new(start), Numbers::new(start));
    let mut facts = Facts { constant: None, ranges: Vec::new(), queens, blocks };
    loop {
        if cursor.eat_text("#const") {
            cursor.skip_trivia()?;
            if !cursor.eat_text("n") {
                return Err(cursor.unexpected("`n`"));
            }
            cursor.expect(b'=')?;
            facts.constant = Some(number(cursor)?);
        } else if let Some(name) = predicate(cursor.head()) {
            facts.read_one(&name, cursor)?;
        } else {
            return facts.finish(start, context);
        }
        cursor.skip_trivia()?;
        cursor.eat(b'.');
        cursor.skip_trivia()?;
    }
}

impl Facts {
    fn read_one(&mut self, name: &str, cursor: &mut Cursor) -> Result<()> {
        let at = cursor.position();
        if !KNOWN.contains(&name) {
            return Err(at.error(format!("{} is not one of {}", quoted(name), KNOWN.join(", "))));
        }
        cursor.advance(name.len());
        cursor.expect(b'(')?;
        let first = self.term(cursor)?;
        if let "queen" | "block" = name {
            cursor.expect(b',')?;
            let pair = [first, self.term(cursor)?];
            let list = if name == "queen" { &mut self.queens } else { &mut self.blocks };
            pair.into_iter().try_for_each(|number| list.push(number, at))?;
        } else {
            BoardReader::admit_one_more(self.ranges.len(), at)?;
            let alone = if name == "board" { (1, first) } else { (first, first) };
            let range = if cursor.eat_text("..") { (first, self.term(cursor)?) } else { alone };
            self.ranges.push(range);
        }
        cursor.expect(b')')
    }

    fn term(&self, cursor: &mut Cursor) -> Result<u32> {
        cursor.skip_trivia()?;
        let value = match self.constant {
            Some(constant) if cursor.eat_text("n") => constant,
            _ => number(cursor)?,
        };
        cursor.skip_trivia().map(|()| value)
    }

    fn size(&mut self, at: Position, context: &Context) -> Result<u32> {
        if self.ranges.is_empty() {
            let or =
                context.options.size_option.map(|it| format!(", or give {it}")).unwrap_or_default();
            let missing =
                || at.error(format!("the size is missing: add the fact `num(1..8).`{or}"));
            return self.constant.or(context.size()).ok_or_else(missing);
        }
        self.ranges.sort_unstable();
        self.ranges.iter().try_fold(0, |size, &(first, last)| match first {
            0 => Err(at.error("`num` counts from 1")),
            _ if first > size + 1 => Err(at.error(format!("num({}) is missing: add it", size + 1))),
            _ => Ok(size.max(last)),
        })
    }

    fn finish(mut self, at: Position, context: &Context) -> Result<Board> {
        let size = self.size(at, context)?;
        let empty = at.locate(Puzzle::new(size))?;
        let squares = |list: &Numbers| -> Result<Vec<Square>> {
            list.fit(size, Base::One, || "facts count from 1".to_owned())?;
            Ok(list.values.chunks(2).map(|pair| Square::new(pair[0] - 1, pair[1] - 1)).collect())
        };
        Ok(Board {
            line: at.line,
            placement: Placement::from_squares(size, squares(&self.queens)?)?,
            obstacles: empty.with_blocks(squares(&self.blocks)?)?,
        })
    }
}
