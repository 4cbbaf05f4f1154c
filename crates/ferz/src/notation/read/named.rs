//! Puzzle files made of named values: CSPLib's `.param`, MiniZinc data and JSON.
//!
//! They differ in little but punctuation, and one reader lets each error keep its line and column.

use super::cursor::{Cursor, Position};
use super::fields::{Fields, PUZZLE_NAMES, Value};
use super::list::{EMPTY, Numbers};
use super::{Context, Item};
use crate::Result;

/// The name that this line gives a value to, as in `letting n = 8` or `n = 8;`.
fn assigned_name(line: &str) -> Option<String> {
    let line = line.trim_start().to_ascii_lowercase();
    let (name, rest) = line.split_at(line.find(|it: char| !it.is_ascii() || !is_name(it as u8))?);
    let is_letting = name == "letting" && rest.starts_with([' ', '\t']);
    let is_assigned = !name.is_empty() && rest.trim_start().starts_with('=');
    (is_letting || is_assigned).then(|| name.to_owned())
}

pub(super) fn starts_assignments(line: &str) -> bool {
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

/// Reads one JSON object, or one array of numbers as C and Java write it.
pub(super) fn read_object(cursor: &mut Cursor, context: &mut Context) -> Result<Option<Item>> {
    let at = cursor.position();
    cursor.expect(b'{')?;
    if cursor.peek().is_some_and(|byte| byte.is_ascii_digit()) {
        return Ok(Some(Item::List(Numbers::read(cursor, at, Some(b'}'))?)));
    }
    let mut fields = Fields::new(at, true);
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
