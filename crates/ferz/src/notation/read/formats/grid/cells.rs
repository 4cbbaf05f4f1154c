//! Cuts a line of a grid into its squares, and tells borders from rows.

use crate::Square;
use crate::notation::read::item::Row;
use crate::notation::read::symbols::{Meaning, known};
use crate::notation::read::text::{Position, distinct, is_letter, is_prose};

/// A line, cut at its strongest kind of separator.
pub struct Line<'a> {
    at: Position,
    text: &'a str,
    fields: Vec<&'a str>,
    /// Whether each field is one square, however wide, as between bars.
    is_ruled: bool,
    filler: Option<char>,
    /// Whether words stood beside it.
    pub has_label: bool,
    pub is_matrix: bool,
}

impl<'a> Line<'a> {
    /// `None` for a FEN, and for a line with brackets unless there is one around each square.
    pub fn new(text: &'a str, at: Position, keeps_blanks: bool) -> Option<Self> {
        let (text, has_label) = without_label(text);
        let present = text.bytes().fold(0u128, |set, byte| set | 1 << byte.min(127));
        let has = |marks: &str| marks.bytes().any(|mark| present >> mark & 1 == 1);
        let is_ruled = has("[({|");
        let mut fields = match () {
            () if has("[({") => boxes(text)?,
            () if has("|") => between_bars(text),
            () if has("/") && has("0123456789") => return None,
            () if has(",;") => text.split([',', ';']).map(trim).collect(),
            () if has("\t") && !text.trim().contains(' ') => text.split('\t').map(trim).collect(),
            () => text
                .split_ascii_whitespace()
                .map(trim)
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>(),
        };
        let is_matrix = fields.iter().all(|field| matches!(*field, "" | "0" | "1"));
        if has(",;\t") && (has("._-") || fields.contains(&"0")) && !is_ruled && !keeps_blanks {
            fields.retain(|field| !field.is_empty());
        }
        let filler = match fields[..] {
            _ if is_ruled => None,
            [only] => only.chars().find(|symbol| matches!(symbol, '-' | '_')),
            _ => (has(",;\t") && fields.contains(&"")).then_some(' '),
        };
        let is_ruled = is_ruled && fields.len() >= 3 && !fields.iter().any(|it| it.contains(' '));
        Some(Self { at, text, fields, is_ruled, filler, has_label, is_matrix })
    }

    /// Whether its only number is a 1.
    pub fn has_lone_one(&self) -> bool {
        self.fields.iter().filter(|it| is_digits(it)).eq([&"1"]) && !self.is_matrix
    }

    pub fn whole_row(&self) -> Row {
        self.row(&self.fields)
    }

    /// Its squares, less what may be the row's number or letter at either end, if it has that.
    pub fn unnamed_row(&self) -> Option<Row> {
        let [first, .., last] = self.fields[..] else { return None };
        let numbers = || self.fields.iter().filter(|it| is_digits(it)).count();
        // Among other zeros, or queens alone, 0 is a square.
        let has_marks = || self.fields.iter().any(|it| is_empty_mark(it));
        let is_number = |field| is_digits(field) && (field != "0" || numbers() <= 2 && has_marks());
        let is_only = |field| self.fields.iter().filter(|it| it.contains(field)).count() == 1;
        let is_numbered = is_number(first) || is_row_letter(first) && is_only(first);
        let squares = usize::from(is_numbered)..self.fields.len() - usize::from(is_number(last));
        let is_named = squares.len() < self.fields.len() && !self.is_matrix;
        is_named.then(|| Row { is_numbered, ..self.row(&self.fields[squares]) })
    }

    fn row(&self, fields: &[&str]) -> Row {
        let mut squares = String::with_capacity(fields.len());
        for field in fields {
            match self.is_ruled || field.is_empty() {
                true => squares.push(one_square(field)),
                false => squares.extend(field.chars().filter(|it| !matches!(it, ' ' | '\t'))),
            }
        }
        Row { filler: self.filler, ..Row::new(self.at, squares) }
    }

    /// How many equal parts wide gaps cut this line into, if each has its own queen.
    pub fn boards_side_by_side(&self) -> usize {
        let parts = self.text.split("  ").flat_map(|it| it.split('\t')).map(str::trim);
        let parts: Vec<_> = parts.filter(|it| !it.is_empty()).collect();
        let is_board = |part: &&str| {
            let symbols = || part.chars().filter(|&it| it != ' ');
            let is_as_wide = part.chars().count() == parts[0].chars().count();
            is_as_wide && symbols().count() >= 4 && distinct(symbols(), 2).len() == 2
        };
        if parts.len() > 1 && !self.is_ruled && parts.iter().all(is_board) {
            parts.len()
        } else {
            1
        }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_empty_mark(field: &str) -> bool {
    field.is_empty() || field.chars().any(|it| it != '0' && known(it) == Some(Meaning::Empty))
}

fn is_row_letter(field: &str) -> bool {
    matches!(field.as_bytes(), [b'a'..=b'n' | b'A'..=b'N'])
}

/// The symbol of a wide square: `###`, `_Q_`, `<Q>`.
fn one_square(field: &str) -> char {
    let queen = field.chars().find(|&it| known(it) == Some(Meaning::Queen));
    queen.or(field.chars().nth(field.chars().count() / 2)).unwrap_or(' ')
}

/// The longest stretch of a line between its words, and whether it has any.
fn without_label(text: &str) -> (&str, bool) {
    let words = text.split(|it| !is_letter(it)).filter(|word| is_prose(word));
    let (mut longest, mut rest, mut has_label) = ("", text, false);
    for word in words {
        let (before, after) = rest.split_once(word).unwrap_or((rest, ""));
        let before = before.trim_end_matches(['<', '/', '(']);
        longest = if before.len() > longest.len() { before } else { longest };
        (rest, has_label) = (after, true);
    }
    // A label ends at its colon, as in `Row 1:`, and so does a number.
    let is_label = |it: char| it.is_ascii_digit() || it == ' ' || has_label && "nN()".contains(it);
    let after_number = rest.trim_start_matches(is_label);
    let is_closed = has_label || after_number.len() < rest.trim_start().len();
    let closed = after_number.strip_prefix([':', '=', '>', ')', '?']);
    let has_point =
        rest[..rest.len() - after_number.len()].ends_with(|it: char| it.is_ascii_digit());
    rest = closed
        .or(after_number.strip_prefix(". ").filter(|_| has_point))
        .filter(|_| is_closed)
        .unwrap_or(rest);
    (if rest.trim().len() >= longest.trim().len() { rest } else { longest }, has_label)
}

fn trim(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\''])
}

/// Outside the bars there is nothing, or the row's number, unless it has no outer bars.
fn between_bars(line: &str) -> Vec<&str> {
    let mut fields: Vec<_> = line.split('|').map(trim).collect();
    fields.pop_if(|last| last.is_empty());
    fields.drain(..usize::from(fields[0].is_empty()));
    fields
}

/// What is inside each of `[ ][Q][ ]`.
fn boxes(line: &str) -> Option<Vec<&str>> {
    let line = line.trim_start_matches(|it: char| it.is_ascii_digit() || it == ' ').trim_end();
    let inside = |it: &'_ str| {
        it.trim_start()
            .strip_prefix(['[', '('])
            .is_some_and(|it| (1..=3).contains(&it.chars().count()))
    };
    let boxes: Vec<_> = line.strip_suffix([']', ')'])?.split([']', ')']).collect();
    let is_row = boxes.len() >= 3
        && boxes.iter().all(|it| {
            inside(it) && !it.contains(|it: char| it == ',' || ('2'..='9').contains(&it))
        });
    is_row.then(|| boxes.iter().map(|it| trim(&it.trim_start()[1..])).collect())
}

/// Whether this line is a rule, such as `+---+---+`, a Markdown fence, or the letters of the files.
pub fn is_border(line: &str) -> bool {
    let is_drawn = |it: char| ('\u{2500}'..='\u{257F}').contains(&it);
    let line = line.trim();
    if line.starts_with(['.', 'Q']) {
        return false;
    }
    let is_rule = line.chars().all(|it| "-=_+:~| ".contains(it) || is_drawn(it))
        && (line.contains(is_drawn)
            || ["--", "==", "__", "~~", "+-"].iter().any(|it| line.contains(it)));
    // A bare run of dashes may be an empty row, which the grid decides.
    let is_run = line.chars().all(|it| it == '-') || line.chars().all(|it| it == '_');
    let words = || line.split([' ', '\t', ',', ';', '|', '"']).filter(|it| !it.is_empty());
    let is_file =
        |(word, column): (&str, u32)| word.eq_ignore_ascii_case(&Square::file_name(column));
    let is_fence = line.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    is_fence || (is_rule && !is_run) || (words().next().is_some() && words().zip(0..).all(is_file))
}
