//! JSON puzzles: one object, an object a line, or a list of them.

use std::collections::VecDeque;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{finish, size_of, unknown};
use crate::board::PuzzleForm;
use crate::text::{
    Board, Line, Lines, Notices, Position, ReadOptions, constraint_in_title, is_one_of, members,
    offset, parse_size, quoted, words,
};
use crate::{Base, Error, Puzzle, Result};

/// The keys that make the question.
const KEYS: [&str; 9] =
    ["n", "base", "queens", "blocks", "diags", "rules", "regions", "board", "solution"];
/// The keys that change nothing: labels, and what Ferz prints beside a solution.
const LABELS: [&str; 11] = [
    "id", "name", "comment", "source", "meta", "status", "nodes", "seconds", "file", "images",
    "level",
];

/// How many later puzzles of a batch may show what its squares count from.
const LOOK_AHEAD: usize = 1000;

/// The objects of a text. Each gives one puzzle or one error, and so does any other line among them.
#[derive(Default)]
pub struct Objects {
    /// The keys to let by.
    pub ignored: Vec<String>,
    /// The `id` of the last object, even if it was no puzzle.
    pub id: Option<Value>,
    whole: VecDeque<Result<(Position, String)>>,
    /// The object so far, and how many braces are open in it.
    open: Option<(Position, String, usize)>,
    has_begun: bool,
    /// What the squares have shown that they count from, where lists count from 1.
    base: Option<Base>,
    has_looked: bool,
    /// What came before the first object, and may have been meant as part of it.
    leftover: Option<Error>,
}

impl Objects {
    pub fn next(
        &mut self,
        lines: &mut Lines,
        options: ReadOptions,
        notices: &mut Notices,
    ) -> Option<Result<Board>> {
        self.id = None;
        while self.whole.is_empty() {
            match lines.next() {
                Some(Ok(line)) => self.add(&line, notices),
                Some(Err(error)) => return Some(Err(error)),
                None => return self.open.take().map(|it| Err(unclosed(it.0))),
            }
        }
        let board = self.whole.pop_front()?.and_then(|(at, text)| {
            if options.base == Some(Base::One) {
                self.settle_base(&text, lines);
            }
            let puzzle = self.puzzle(at, &text, options, notices)?;
            Ok(Board { line: at.line.into(), ..Board::from(&puzzle) })
        });
        Some(self.leftover.take().map_or(board, Err))
    }

    /// The first object that leaves its base in doubt looks to the next ones.
    fn settle_base(&mut self, object: &str, lines: &mut Lines) {
        self.base = shown_base(object).or(self.base);
        let has_squares = || squares_of(object).next().is_some() && !object.contains("\"base\"");
        if self.base.is_none() && has_squares() && !std::mem::replace(&mut self.has_looked, true) {
            let ahead = (0..LOOK_AHEAD).map_while(|it| lines.peek(it).map(shown_base));
            self.base = ahead.flatten().next();
        }
    }

    /// Cuts the objects out of a line. One that breaks off must not swallow the next line's.
    fn add(&mut self, line: &Line, notices: &mut Notices) {
        let text = line.text.as_str();
        if let Some((at, ..)) = self.open.take_if(|it| text.starts_with('{') && it.0.column == 1) {
            self.whole.push_back(Err(unclosed(at)));
        }
        let (mut rest, mut at) = (text, Position::start_of(line.number));
        loop {
            if self.open.is_none() {
                let start = rest.trim_start_matches([' ', '\t', ',', '[', ']']);
                let (stray, start) = start.split_at(start.find('{').unwrap_or(start.len()));
                self.stray(line, stray, notices);
                if start.is_empty() {
                    return;
                }
                at = at.after(&rest[..offset(rest, start)]);
                (self.open, self.has_begun, rest) = (Some((at, String::new(), 0)), true, start);
            }
            let Some((start, object, depth)) = &mut self.open else { return };
            let Some(end) = closing_brace(rest, depth) else { return object.extend([rest, "\n"]) };
            object.push_str(&rest[..end]);
            self.whole.push_back(Ok((*start, std::mem::take(object))));
            (self.open, at, rest) = (None, at.after(&rest[..end]), &rest[end..]);
        }
    }

    fn stray(&mut self, line: &Line, rest: &str, notices: &mut Notices) {
        let is_title = !self.has_begun && words(rest).any(|it| it != "null");
        if rest.is_empty() || rest.starts_with("```") {
        } else if !is_title {
            let reason = format!(
                "expected a puzzle such as {{\"n\": 8}}, and found {}",
                quoted(rest.trim_end_matches([' ', ',']))
            );
            self.whole.push_back(Err(Position::start_of(line.number).error(reason)));
        } else if let Some(error) = constraint_in_title(line) {
            self.leftover = Some(error);
        } else {
            notices.skip(line.number, rest);
        }
    }

    fn puzzle(
        &mut self,
        at: Position,
        text: &str,
        mut options: ReadOptions,
        notices: &mut Notices,
    ) -> Result<Puzzle> {
        let mut members = members(text).map_err(|error| syntax(at, "", &error))?;
        let place = |value: &str| at.after(&text[..offset(text, value)]);
        self.id =
            members.iter().find(|it| it.0 == "id").and_then(|it| serde_json::from_str(it.1).ok());
        members.retain(|(key, _)| {
            !LABELS.contains(&&**key)
                && (KEYS.contains(&&**key)
                    || !self.ignored.iter().any(|it| it.eq_ignore_ascii_case(key)))
        });
        let (mut size, mut base, mut board) = (None, None, None);
        let mut form = PuzzleForm { id: self.id.clone(), ..PuzzleForm::default() };
        for (index, &(ref key, value)) in members.iter().enumerate() {
            if members[..index].iter().any(|it| it.0 == *key) {
                return Err(place(value).error(format!("`{key}` is given twice; keep one")));
            }
            let is_flat = || {
                !value.trim_start_matches('[').trim_start().starts_with(']')
                    && value.bytes().filter(|&it| it == b'[').count() == 1
            };
            match key.as_str() {
                // A data set's `solution` is the answer, and no part of the question.
                _ if is_one_of(key, &KEYS[7..])
                    && self.ignored.iter().any(|it| it.eq_ignore_ascii_case(key)) => {}
                "n" => size = Some(place(value).locate(parse_size(value.trim_matches('"')))?),
                "base" if value == "0" => base = Some(Base::Zero),
                "base" if value == "1" => base = Some(Base::One),
                "base" => return Err(place(value).error("`base` must be 0 or 1")),
                "queens" | "blocks" | "diags" | "rules" | "regions" if value == "null" => {}
                "rules" => form.rules = Some(place(value).locate(value.trim_matches('"').parse())?),
                "regions" => {
                    let rows = serde_json::from_str(value).ok();
                    let rows = rows.as_ref().and_then(super::regions::rows_of_json);
                    let advice = "`regions` must be a list of rows such as [\"AAB\", ...]";
                    form.regions = Some(rows.ok_or_else(|| place(value).error(advice))?);
                }
                "queens" if !is_flat() => form.queens = pairs(key, value, place(value))?,
                "blocks" => form.blocks = pairs(key, value, place(value))?,
                "diags" => form.diags = pairs(key, value, place(value))?,
                "queens" | "board" | "solution" if board.is_none() => board = Some((key, value)),
                "queens" | "board" | "solution" => {
                    return Err(place(value).error("this is a second board; keep one"));
                }
                "ferz_ledger" => {
                    return Err(at.error("this is a ledger, which keeps a count; give the puzzle"));
                }
                _ => {
                    let way = options.ignore_option.map_or("take it out".to_owned(), |it| {
                        format!("if it changes nothing, {it} lets it by")
                    });
                    return Err(place(value).error(format!("{}; {way}", unknown(key, &KEYS[..7]))));
                }
            }
        }
        let size = size.or(form.regions.as_ref().map(|it| it.len() as u32));
        if let Some((own, asked)) = form.rules.zip(options.rules).filter(|it| it.0 != it.1) {
            return Err(
                at.error(format!("the rules are given as both {own} and {asked}; keep one"))
            );
        }
        let may_be_shifted = options.base == Some(Base::One)
            && base.is_none()
            && form.queens.len() + form.blocks.len() > 0;
        if may_be_shifted {
            let doubt = r#"lists count from 1 here, and these squares could count from 0 or from 1; add "base": 0 or "base": 1"#;
            let shown = self.base.ok_or_else(|| at.error(doubt))?;
            notices
                .once(at.line, format!("counted the squares from {}, as they show", shown as u32));
        }
        options.base = base.or(options.base);
        let is_shifted = base.or(self.base) == Some(Base::One);
        let finish = |size, mut form: PuzzleForm| {
            for squares in [&mut form.queens, &mut form.blocks].into_iter().filter(|_| is_shifted) {
                let pairs: Vec<_> = squares.iter().map(|it| (at, [it.row, it.column])).collect();
                *squares = super::source::squares(&pairs, size_of(size, at, options)?, 1)?;
            }
            finish(size, form, at, options)
        };
        let Some((key, value)) = board else { return finish(size, form) };
        if key == "solution" && members.iter().any(|it| KEYS[2..8].contains(&&*it.0)) {
            let way =
                options.ignore_option.map(|it| format!("; {it} lets it by")).unwrap_or_default();
            return Err(place(value).error(format!(
                "`solution` beside a puzzle is its answer, and no part of it{way}"
            )));
        }
        let text = serde_json::from_str::<String>(value).unwrap_or_else(|_| value.to_owned());
        let inner = ReadOptions { size: size.or(options.size), diagonals: None, ..options };
        let (given, said) = super::boards::one(&text, inner).map_err(|error| match error {
            Error::Syntax { reason, .. } => place(value).error(format!("within `{key}`: {reason}")),
            error => place(value).error(format!("within `{key}`: {error}")),
        })?;
        said.into_iter().for_each(|it| notices.once(at.line, it.message));
        finish(Some(given.size()), form)?.with_all_of(&given)
    }
}

/// The numbers in an object's pairs of rows and columns.
fn squares_of(object: &str) -> impl Iterator<Item = u32> {
    let is_pairs = |(key, value): &(String, &str)| {
        is_one_of(key, &["queens", "blocks"]) && value.matches('[').count() > 1
    };
    let lists = members(object).unwrap_or_default().into_iter().filter(is_pairs);
    lists.flat_map(|it| it.1.split(['[', ']', ','])).filter_map(|it| parse_size(it).ok())
}

/// The base that an object's squares show, by holding 0 or n. Whoever has lists count from 1 may
/// or may not mean them too.
fn shown_base(line: &str) -> Option<Base> {
    let object = line.trim_matches([' ', ',', '[', ']']);
    let size = || parse_size(members(object).ok()?.iter().find(|it| it.0 == "n")?.1).ok();
    match squares_of(object).min()? {
        0 => Some(Base::Zero),
        _ => (squares_of(object).max()? == size()?).then_some(Base::One),
    }
}

/// Where an object ends, if it does in this text. A string ends with its line.
fn closing_brace(text: &str, depth: &mut usize) -> Option<usize> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let closes = |byte| {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            b'{' if !is_quoted => *depth += 1,
            b'}' if !is_quoted => *depth -= 1,
            _ => {}
        }
        *depth == 0
    };
    text.bytes().position(closes).map(|it| it + 1)
}

fn unclosed(at: Position) -> Error {
    at.error("this object is never closed: finish it, or delete it")
}

fn pairs<T: DeserializeOwned>(key: &str, value: &str, at: Position) -> Result<Vec<T>> {
    let context = format!("`{key}` must be a list of pairs such as [[0, 4]]: ");
    serde_json::from_str(value).or_else(|error| {
        // A data frame writes whole numbers as `3.0`.
        let floats: Vec<[f64; 2]> = serde_json::from_str(value).unwrap_or_default();
        let whole: Vec<_> = floats.iter().map(|it| it.map(|it| it as u32)).collect();
        let is_exact = !whole.is_empty() && whole.iter().map(|it| it.map(f64::from)).eq(floats);
        let pairs = serde_json::from_value(serde_json::json!(whole)).ok().filter(|_| is_exact);
        pairs.ok_or_else(|| syntax(at, &context, &error))
    })
}

/// An error of `serde_json` in a text that starts here.
fn syntax(start: Position, context: &str, error: &serde_json::Error) -> Error {
    let (line, column) = (error.line().max(1) as u32, error.column().max(1) as u32);
    let at = Position {
        line: start.line + line - 1,
        column: if line == 1 { start.column + column - 1 } else { column },
    };
    let reason = error.to_string();
    at.error(format!("{context}{}", reason.rsplit_once(" at line ").map_or(&*reason, |it| it.0)))
}
