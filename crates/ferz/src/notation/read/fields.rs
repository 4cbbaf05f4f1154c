//! Puzzle files made of named values: CSPLib's `.param`, MiniZinc data and JSON.
//!
//! They differ in little but punctuation, and one reader lets each error keep its line and column.

use super::cursor::{Cursor, Position};
use super::list::{EMPTY, Numbers};
use super::{Base, Board, Context, Item};
use crate::notation::quoted;
use crate::{Diagonal, Placement, Puzzle, Result, Square, parse_size};

const PUZZLE_NAMES: [&str; 9] =
    ["n", "init", "queens", "blocks", "diags", "numdiags", "m", "row", "col"];
const SOLUTION_NAMES: [&str; 3] = ["solution", "q", "queens"];

enum Value {
    Word(String),
    List(Numbers),
    /// The two numbers of each pair, one after the other.
    Pairs(Numbers),
}

/// The values of one puzzle, by name.
struct Fields {
    at: Position,
    is_json: bool,
    values: Vec<(String, Position, Value)>,
    solution: Option<Numbers>,
}

/// The name that this line gives a value to, as in `letting n = 8` or `n = 8;`.
fn assigned_name(line: &str) -> Option<String> {
    let line = line.trim_start().to_ascii_lowercase();
    let (name, rest) = line.split_at(line.find(|it: char| !it.is_ascii() || !is_name(it as u8))?);
    let is_letting = name == "letting" && rest.starts_with([' ', '\t']);
    let is_assigned = !name.is_empty() && rest.trim_start().starts_with('=');
    (is_letting || is_assigned).then(|| name.to_owned())
}

pub(super) fn starts_fields(line: &str) -> bool {
    assigned_name(line).is_some_and(|name| name == "letting" || PUZZLE_NAMES.contains(&&*name))
}

fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Reads assignments for as long as they come.
pub(super) fn read_assignments(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Item>> {
    cursor.skip_trivia()?;
    let mut fields = Fields::new(cursor.position(), false);
    while let Some(first) = assigned_name(cursor.head()).filter(|_| fields.solution.is_none()) {
        if first == "letting" {
            cursor.advance(first.len());
            cursor.skip_trivia()?;
        }
        let (at, name) = (cursor.position(), cursor.take_while(is_name));
        cursor.skip_trivia()?;
        if !cursor.eat_text("be ") {
            cursor.expect(b'=')?;
        }
        fields.add(name, at, value(cursor)?, context)?;
        cursor.skip_trivia()?;
        cursor.eat(b';');
        cursor.skip_trivia()?;
    }
    fields.finish(context)
}

/// Reads one JSON object.
pub(super) fn read_object(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Item>> {
    let mut fields = Fields::new(cursor.position(), true);
    cursor.expect(b'{')?;
    while !cursor.eat(b'}') {
        let (at, name) = (cursor.position(), word(cursor, "a name in quotes, or `}`")?);
        cursor.expect(b':')?;
        fields.add(name, at, value(cursor)?, context)?;
        cursor.skip_trivia()?;
        if cursor.peek() != Some(b'}') {
            cursor.expect(b',')?;
        }
    }
    fields.finish(context)
}

/// Moves past MiniZinc's `array1d(1..4,` and says whether it was there.
pub(super) fn skip_array1d(cursor: &mut Cursor) -> Result<bool> {
    if !cursor.eat_text("array1d") {
        return Ok(false);
    }
    cursor.expect(b'(')?;
    cursor.skip_while(|byte| byte.is_ascii_digit() || b". n".contains(&byte));
    cursor.expect(b',').map(|()| true)
}

fn value(cursor: &mut Cursor) -> Result<Value> {
    cursor.skip_trivia()?;
    let (is_wrapped, at) = (skip_array1d(cursor)?, cursor.position());
    if !is_wrapped && cursor.peek() != Some(b'[') {
        return word(cursor, "a number or a list").map(Value::Word);
    }
    cursor.expect(b'[')?;
    let value = match cursor.peek() {
        Some(b'[' | b'(') => Value::Pairs(pairs(cursor, at)?),
        _ => Value::List(Numbers::read(cursor, at, Some(b']'))?),
    };
    if is_wrapped {
        cursor.expect(b')')?;
    }
    Ok(value)
}

/// Reads a string, or a bare word or number.
fn word(cursor: &mut Cursor, expected: &str) -> Result<String> {
    let Some(quote @ (b'"' | b'\'')) = cursor.peek() else {
        let word = cursor.take_while(|byte| is_name(byte) || b"+-.".contains(&byte));
        return if word.is_empty() { Err(cursor.unexpected(expected)) } else { Ok(word) };
    };
    cursor.bump();
    let word = cursor.take_while(|byte| ![quote, b'\\', b'\n'].contains(&byte));
    // No name or number that matters holds an escape, so the rest is only passed over.
    let is_cut = cursor.peek() == Some(b'\\');
    while cursor.eat(b'\\') {
        cursor.peek();
        cursor.bump();
        cursor.skip_while(|byte| ![quote, b'\\', b'\n'].contains(&byte));
    }
    cursor.expect(quote)?;
    Ok(if is_cut { word + "..." } else { word })
}

fn pairs(cursor: &mut Cursor, at: Position) -> Result<Numbers> {
    let mut numbers = Numbers::new(at);
    while !cursor.eat(b']') {
        let at = cursor.position();
        let closer = match cursor.peek() {
            Some(b'[') => b']',
            Some(b'(') => b')',
            _ => return Err(cursor.unexpected("a pair such as [1, 2], or `]`")),
        };
        cursor.bump();
        let pair = Numbers::read(cursor, at, Some(closer))?.values;
        if pair.len() != 2 || pair.contains(&EMPTY) {
            return Err(at.error("expected a pair of numbers, such as [1, 2]"));
        }
        pair.into_iter().try_for_each(|number| numbers.push(number, at))?;
        cursor.skip_trivia()?;
        cursor.eat(b',');
        cursor.skip_trivia()?;
    }
    Ok(numbers)
}

impl Fields {
    fn new(at: Position, is_json: bool) -> Self {
        Self { at, is_json, values: Vec::new(), solution: None }
    }

    fn add(
        &mut self,
        name: String,
        at: Position,
        value: Value,
        context: &mut Context,
    ) -> Result<()> {
        let name = name.trim().to_ascii_lowercase();
        let is_solution = SOLUTION_NAMES.contains(&&*name);
        if self.values.iter().any(|it| it.0 == name) || (is_solution && self.solution.is_some()) {
            return Err(at.error(format!("{} is given twice", quoted(&name))));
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
            Some((stated, at)) if stated as usize != length => {
                Err(at.error(format!("`{name}` is {stated}, but the list holds {length}")))
            }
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

    fn finish(mut self, context: &mut Context) -> Result<Option<Item>> {
        let size = self.number("n")?.map(|(size, _)| size);
        if let Some(solution) = self.solution.take() {
            if let Some((name, at, _)) = self.values.first() {
                return Err(at.error(format!("`{name}` belongs in a puzzle, not beside a list")));
            }
            let length = solution.values.len();
            return match size.filter(|&size| size as usize != length) {
                Some(size) => {
                    Err(solution.at.error(format!("`n` is {size}, but the list holds {length}")))
                }
                None => Ok(Some(Item::List(solution))),
            };
        }
        if self.values.is_empty() && (size.is_none() || !self.is_json) {
            return Ok(size.map(|size| Item::Size(size, self.at)));
        }
        let size =
            size.or(context.size()).ok_or_else(|| self.at.error("the size, `n`, is missing"))?;
        let mut queens = self.squares("init", size, Base::Zero)?;
        queens.extend(self.squares("queens", size, Base::Zero)?);
        let base = if self.is_json { Base::Zero } else { Base::One };
        let obstacles = (Puzzle::new(size)?.with_blocks(self.squares("blocks", size, base)?)?)
            .with_blocks(self.rows_and_columns(size)?)?;
        Ok(Some(Item::Board(Board {
            line: self.at.line,
            placement: Placement::from_squares(size, queens)?,
            obstacles: self.exclude_diagonals(obstacles, context)?,
        })))
    }
}
