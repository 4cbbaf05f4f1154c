//! What the named values of a puzzle file mean, whatever its punctuation.

use super::cursor::Position;
use super::list::{EMPTY, Numbers};
use super::{Base, Board, Context, Item};
use crate::notation::quoted;
use crate::{Diagonal, Placement, Puzzle, Result, Square, parse_size};

pub(super) const PUZZLE_NAMES: [&str; 9] =
    ["n", "init", "queens", "blocks", "diags", "numdiags", "m", "row", "col"];
const SOLUTION_NAMES: [&str; 3] = ["solution", "q", "queens"];

pub(super) enum Value {
    Word(String),
    List(Numbers),
    /// The two numbers of each pair, one after the other.
    Pairs(Numbers),
}

/// The values of one puzzle, by name.
pub(super) struct Fields {
    at: Position,
    is_json: bool,
    values: Vec<(String, Position, Value)>,
    pub solution: Option<Numbers>,
}

impl Fields {
    pub fn new(at: Position, is_json: bool) -> Self {
        Self { at, is_json, values: Vec::new(), solution: None }
    }

    pub fn add(
        &mut self,
        name: String,
        at: Position,
        value: Value,
        context: &mut Context,
    ) -> Result<()> {
        let name = name.trim().to_ascii_lowercase();
        if name == "ferz_ledger" {
            return Err(at.error("this is a ledger, not a board: `ferz ledger status` reads it"));
        }
        let is_solution = SOLUTION_NAMES.contains(&&*name);
        if self.values.iter().any(|it| it.0 == name) || (is_solution && self.solution.is_some()) {
            return Err(at.error(format!("{} is given twice; keep one", quoted(&name))));
        }
        match value {
            // `"queens": []` is a puzzle with none given, and not the board of size 0.
            Value::List(list) if is_solution && (name != "queens" || !list.values.is_empty()) => {
                self.solution = Some(list);
            }
            Value::Word(word) if name == "status" || word == "null" => {}
            _ if PUZZLE_NAMES.contains(&&*name) => self.values.push((name, at, value)),
            Value::Word(_) => context.notices.add(at, format!("skipped {}", quoted(&name))),
            _ => {
                let known = PUZZLE_NAMES.join(", ");
                return Err(at.error(format!("{} is not one of {known}", quoted(&name))));
            }
        }
        Ok(())
    }

    fn take(&mut self, name: &str) -> Option<(Position, Value)> {
        let index = self.values.iter().position(|it| it.0 == name)?;
        let (_, at, value) = self.values.remove(index);
        Some((at, value))
    }

    fn number(&mut self, name: &str) -> Result<Option<(u32, Position)>> {
        match self.take(name) {
            Some((at, Value::Word(word))) => Ok(Some((at.locate(parse_size(&word))?, at))),
            Some((at, _)) => Err(at.error(format!("`{name}` must be a number"))),
            None => Ok(None),
        }
    }

    fn pairs(&mut self, name: &str) -> Result<Numbers> {
        match self.take(name) {
            Some((_, Value::Pairs(pairs))) => Ok(pairs),
            Some((_, Value::List(list))) if list.values.is_empty() => Ok(list),
            Some((at, _)) => Err(at.error(format!("`{name}` must be a list of pairs"))),
            None => Ok(Numbers::new(self.at)),
        }
    }

    fn list(&mut self, name: &str) -> Result<Numbers> {
        match self.take(name) {
            Some((_, Value::List(list))) if !list.values.contains(&EMPTY) => Ok(list),
            Some((at, _)) => Err(at.error(format!("`{name}` must be a list of numbers"))),
            None => Ok(Numbers::new(self.at)),
        }
    }

    /// A stated length that is wrong means that the file was cut short or badly edited.
    fn confirm_length(&mut self, name: &str, length: usize) -> Result<()> {
        match self.number(name)? {
            Some((stated, at)) if stated as usize != length => Err(at.error(format!(
                "`{name}` is {stated}, but the list holds {length}; check that the file is whole"
            ))),
            _ => Ok(()),
        }
    }

    fn squares(&mut self, name: &str, size: u32, base: Base) -> Result<Vec<Square>> {
        let (pairs, base_value) = (self.pairs(name)?, base as u32);
        pairs.fit(size, base, || format!("in this format `{name}` counts from {base_value}"))?;
        let square = |&[row, column]: &[u32; 2]| Square::new(row - base_value, column - base_value);
        Ok(pairs.values.as_chunks().0.iter().map(square).collect())
    }

    /// MiniZinc's blocked squares.
    fn rows_and_columns(&mut self, size: u32) -> Result<Vec<Square>> {
        let (rows, columns) = (self.list("row")?, self.list("col")?);
        for list in [&rows, &columns] {
            list.fit(size, Base::One, || "`row` and `col` count from 1".to_owned())?;
        }
        if rows.values.len() != columns.values.len() {
            return Err(columns.at.error("`row` and `col` must have the same length"));
        }
        self.confirm_length("m", rows.values.len())?;
        Ok(rows
            .values
            .iter()
            .zip(&columns.values)
            .map(|(r, c)| Square::new(r - 1, c - 1))
            .collect())
    }

    fn exclude_diagonals(&mut self, puzzle: Puzzle, context: &mut Context) -> Result<Puzzle> {
        let pairs = self.pairs("diags")?;
        let diagonal = |&[index, direction]: &[u32; 2]| match direction {
            0 => Ok(Diagonal::Falling(index)),
            1 => Ok(Diagonal::Rising(index)),
            _ => Err(pairs.at.error(format!("[{index}, {direction}] must end in 0 or 1"))),
        };
        let all = pairs.values.as_chunks().0.iter().map(diagonal).collect::<Result<Vec<_>>>()?;
        self.confirm_length("numdiags", all.len())?;
        context.diagonals_seen = all.len();
        let wanted = context.options.diagonals.unwrap_or(all.len());
        let at = pairs.largest.map_or(pairs.at, |(_, at)| at);
        at.locate(puzzle.with_diagonals(all.into_iter().take(wanted)))
    }

    pub fn finish(mut self, context: &mut Context) -> Result<Option<Item>> {
        let size = self.number("n")?.map(|(size, _)| size);
        if let Some(solution) = self.solution.take() {
            if let Some((name, at, _)) = self.values.first() {
                return Err(at.error(format!(
                    "`{name}` belongs in a puzzle, not beside a list; give the queens as pairs"
                )));
            }
            let length = solution.values.len();
            return match size.filter(|&size| size as usize != length) {
                Some(size) => {
                    let hint = if length == 2 {
                        "; squares are pairs, as in [[0, 4]]"
                    } else {
                        "; make them agree"
                    };
                    Err(solution
                        .at
                        .error(format!("`n` is {size}, but the list holds {length}{hint}")))
                }
                None => Ok(Some(Item::List(solution))),
            };
        }
        if self.values.is_empty() && (size.is_none() || !self.is_json) {
            return Ok(size.map(|size| Item::Size(size, self.at)));
        }
        let size = size
            .or(context.size())
            .ok_or_else(|| self.at.error("the size, `n`, is missing: add it"))?;
        let mut queens = self.squares("init", size, Base::Zero)?;
        queens.extend(self.squares("queens", size, Base::Zero)?);
        let base = if self.is_json { Base::Zero } else { Base::One };
        let blocks = self.squares("blocks", size, base)?;
        if base == Base::One && !queens.is_empty() && !blocks.is_empty() {
            let message = "counted the queens from 0 and `blocks` from 1, as CSPLib's files do";
            context.notices.once(self.at, message.to_owned());
        }
        let obstacles =
            Puzzle::new(size)?.with_blocks(blocks)?.with_blocks(self.rows_and_columns(size)?)?;
        Ok(Some(Item::Board(Board {
            line: self.at.line,
            placement: Placement::from_squares(size, queens)?,
            obstacles: self.exclude_diagonals(obstacles, context)?,
        })))
    }
}
