//! One character for each cell of a grid, whatever its width, its shading or its wording.

use super::entries::number;
use super::find::{BROKEN, Key};
use crate::text::starts_with_digit;

/// Numbers from 10 up, and words, get characters from Unicode's two private planes.
const NUMBERS: u32 = 0xF_0000;
const WORDS: u32 = 0x10_0000;
const PLANE: u32 = 0xFFFD;
/// A cell that is filled with one sign, such as `###`.
const SHADE: char = '░';
/// `None`, and `-1`.
pub const NOTHING: char = '∅';

pub fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | 'q' | '♛' | '♕' | '👑')
}

pub fn is_empty(symbol: char) -> bool {
    " 0._-+!·•□■▢◻◼⬜⬛░▒▓█∅⋅".contains(symbol)
}

/// Whether its meaning needs no inferring.
pub fn is_known(symbol: char) -> bool {
    is_queen(symbol) || is_empty(symbol) || matches!(symbol, '#' | '*' | '&')
}

/// Whether lines between rows are drawn with it.
pub fn is_rule(symbol: char) -> bool {
    matches!(symbol, ' ' | '-' | '_' | '=' | '+' | '~' | ':' | '─'..='╿')
}

pub fn is_word(symbol: char) -> bool {
    u32::from(symbol) >= WORDS
}

pub fn is_number(symbol: char) -> bool {
    value(symbol).is_some()
}

/// Whether it is at home in a list or a sentence, more than in a drawing.
pub fn is_text(symbol: char) -> bool {
    is_word(symbol) || symbol == NOTHING || value(symbol) > Some(1)
}

pub fn value(symbol: char) -> Option<u32> {
    symbol.to_digit(10).or(u32::from(symbol).checked_sub(NUMBERS).filter(|&it| it <= PLANE))
}

/// For a message.
pub fn name(symbol: char) -> String {
    match value(symbol) {
        Some(number) => format!("`{number}`"),
        None if is_word(symbol) => "a word".to_owned(),
        None => format!("`{symbol}`"),
    }
}

pub fn of_number(value: u32) -> char {
    char::from_digit(value, 10).or(char::from_u32(NUMBERS + value.min(PLANE))).unwrap_or('?')
}

pub fn of_word(word: &str) -> char {
    match word.trim_end_matches(|it: char| it.is_ascii_digit() || it == '_') {
        "Q" | "q" | "♛" | "♕" | "Queen" | "queen" | "QUEEN" => 'Q',
        "true" | "True" | "TRUE" => '1',
        "false" | "False" | "FALSE" => '0',
        "empty" | "Empty" | "EMPTY" => '.',
        "none" | "None" | "NONE" | "null" | "NULL" | "nil" | "NIL" => NOTHING,
        _ => char::from_u32(WORDS + u32::from(Key::from_iter(word.chars())) % PLANE).unwrap_or('?'),
    }
}

/// The symbol of a field, unless that is more than one cell.
pub fn of_field(field: &str) -> Option<char> {
    let quoted = field.split(['"', '\'']).nth(1).filter(|_| field.ends_with(['"', '\'']));
    let field = quoted.unwrap_or(field).trim_matches(|it| " \t[](){}|'\"".contains(it));
    let Some(first) = field.chars().next() else { return Some(' ') };
    // `###` is shading, and so are the sides of `/Q/` and `**X**`.
    let has_sides = !first.is_alphanumeric() && field.ends_with(first);
    let core = if has_sides { field.trim_matches(first) } else { field };
    let digits = core.strip_prefix('-').unwrap_or(core);
    if core.is_empty() {
        Some(if "#*".contains(first) && field.len() > 1 { SHADE } else { first })
    } else if let Ok(symbol) = core.parse() {
        Some(symbol)
    } else if starts_with_digit(digits) && !core.contains(' ') {
        let (value, length) = number(digits);
        let is_whole = value < BROKEN && matches!(&digits[length..], "" | "." | ":" | ",");
        Some(match value {
            _ if is_whole && (digits == core || value == 0) => of_number(value),
            1 if is_whole => NOTHING,
            _ => of_word(core),
        })
    } else {
        let is_word = core.starts_with(char::is_alphanumeric)
            || core.starts_with('#') && core.ends_with(|it: char| it.is_ascii_digit());
        (is_word && !core.contains(' ')).then(|| of_word(core))
    }
}

/// The commonest of the first few symbols, and how many of those it is.
pub fn commonest(symbols: impl Iterator<Item = char>) -> (char, usize) {
    let mut symbols: Vec<u32> = symbols.take(500).map(u32::from).collect();
    symbols.sort_unstable();
    let most = symbols.chunk_by(|a, b| a == b).max_by_key(|it| it.len());
    most.and_then(|it| Some((char::from_u32(it[0])?, it.len()))).unwrap_or((' ', 0))
}
