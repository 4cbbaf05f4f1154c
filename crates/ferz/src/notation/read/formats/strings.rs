//! Rows in brackets: LeetCode's `[".Q..", "...Q", ...]`, or one row as `['.', 'Q', '.', '.']`.

use crate::notation::read::item::{Context, Item, Row};
use crate::notation::read::numbers::NEVER_CLOSED;
use crate::notation::read::symbols::is_settled;
use crate::notation::read::text::{Token, Tokens, distinct, is_prose};
use crate::{Format, Result};

/// A string, or a bare word as Java prints one.
struct Element<'a> {
    text: &'a str,
    is_quoted: bool,
    start: usize,
    end: usize,
}

pub fn read(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let Some(closer) = tokens.peek(0).closer() else { return Ok(None) };
    let Some(is_one_row) = layout(tokens, context) else { return Ok(None) };
    let (at, mut rows, mut squares) = (tokens.at(0), Vec::new(), String::new());
    tokens.skip(1);
    for count in 1.. {
        tokens.skip_while(is_between);
        let Some(Element { text, end, .. }) = element(tokens, 0) else { break };
        at.locate(Format::Board.admit(count))?;
        match is_one_row {
            true if symbol_count(text) > 1 => return Err(tokens.unexpected("one square")),
            true => squares.push(text.trim().chars().next().unwrap_or(' ')),
            false => rows.push(Row::new(tokens.at(0), row(text))),
        }
        tokens.skip(end);
    }
    match tokens.peek(0) {
        _ if tokens.eat(closer) => {}
        Token::End => return Err(at.error(NEVER_CLOSED)),
        _ => return Err(tokens.unexpected("a row of a board, or a closing bracket")),
    }
    Ok(Some(if is_one_row { Item::Row(Row::new(at, squares)) } else { Item::Rows(rows) }))
}

fn is_between(token: Token) -> bool {
    matches!(token, Token::Mark(',' | ';') | Token::LineEnd)
}

fn symbol_count(text: &str) -> usize {
    text.trim().chars().count()
}

/// Blanks set squares apart, unless they are the empty squares.
fn row(text: &str) -> String {
    let has_marks =
        distinct(text.chars().filter(|&it| it != ' '), 2).len() > 1 || text.contains('.');
    text.chars().filter(|&it| !has_marks || !matches!(it, ' ' | ',' | '|')).collect()
}

fn element<'a>(tokens: &'a Tokens, from: usize) -> Option<Element<'a>> {
    let start = (from..from + 8).find(|&it| !is_between(tokens.peek(it)))?;
    let first = tokens.peek(start);
    let is_edge = |it: Token| it.closer().is_some() || it.is_closer() || it.ends_line();
    if first.is_quote() {
        let close =
            (start + 1..).find(|&it| tokens.peek(it) == first || is_edge(tokens.peek(it)))?;
        let text = (tokens.peek(close) == first).then(|| tokens.text_between(start, close))?;
        return Some(Element { text, is_quoted: true, start, end: close + 1 });
    }
    let ends = |it: usize| {
        is_edge(tokens.peek(it))
            || is_between(tokens.peek(it))
            || it > start && !tokens.is_joined(it)
    };
    let end = (start..).find(|&it| ends(it)).filter(|&end| end > start)?;
    Some(Element { text: tokens.text_of(start..end), is_quoted: false, start, end })
}

/// If the bracket that opens here holds squares or rows, whether it is squares.
fn layout(tokens: &Tokens, context: &Context) -> Option<bool> {
    let is_entry =
        |it: &Token| it.is_separator() || matches!(it, Token::Number(_) | Token::Negative(_));
    if !tokens.peek(1).is_quote()
        && tokens.ahead().iter().skip(1).take(24).take_while(|it| !it.is_closer()).all(is_entry)
    {
        return None;
    }
    let elements = std::iter::successors(element(tokens, 1), |last| element(tokens, last.end));
    let sample: Vec<_> = elements.take(8).collect();
    let (first, last) = (sample.first()?, sample.last()?);
    let symbols =
        distinct(sample.iter().flat_map(|it| it.text.chars()).filter(|it| !" ,|".contains(*it)), 8);
    let is_digits = !symbols.is_empty() && symbols.iter().all(char::is_ascii_digit);
    let are_settled = symbols.iter().all(|&it| is_settled(it, context));
    if sample.iter().all(|it| {
        symbol_count(it.text) <= 1
            && it.text.len() <= 4
            && !(it.text.len() > 1 && sample.iter().all(|it| it.text.len() == sample.len()))
    }) {
        let is_row = match sample.len() {
            1 => {
                are_settled
                    && (first.is_quoted || first.text == "Q")
                    && tokens.stands_alone(last.end + 1)
            }
            // Lisp's pair, `(0 . 1)`.
            3 if matches!(
                tokens.ahead(),
                [_, Token::Number(_), Token::Mark('.'), Token::Number(_), ..]
            ) =>
            {
                false
            }
            count => {
                are_settled
                    || symbols.len() <= 3
                        && symbols.len() + 2 <= count + 1
                        && symbols.iter().filter(|it| it.is_ascii_digit()).count() <= 1
            }
        };
        return (is_row && !is_digits).then_some(true);
    }
    let width = first.text.chars().count();
    let are_even = sample.len() >= 2
        && width >= 3
        && sample.iter().filter(|it| it.text.chars().count() == width).count() * 2 > sample.len();
    let is_word = tokens.peek(first.start + usize::from(first.is_quoted)) == Token::Word
        && is_prose(first.text)
        && first.text.chars().all(char::is_alphabetic);
    let is_rows = match is_digits {
        true => first.is_quoted && are_even && symbols.iter().all(|it| matches!(it, '0' | '1')),
        false => {
            are_settled && (sample.len() >= 2 || first.is_quoted) && !symbols.contains(&'0')
                || are_even
                    && symbols.len() <= 3
                    && !is_word
                    && !first.text.contains(|it: char| it.is_ascii_digit() && it > '1')
        }
    };
    is_rows.then_some(false)
}
