//! Cuts a line of a grid into its squares, and tells borders from rows.

use crate::Square;
use crate::notation::read::item::Row;
use crate::notation::read::symbols::{Meaning, known};
use crate::notation::read::text::{Position, distinct, is_letter, is_prose};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// A line, cut at its strongest kind of separator.
pub struct Line<'a> {
    fields: Vec<&'a str>,
    /// Whether each field is one square, however wide, as between bars.
    is_ruled: bool,
    filler: Option<char>,
    boards: usize,
    /// Whether words stood beside it.
    pub has_label: bool,
    pub is_matrix: bool,
}

impl<'a> Line<'a> {
    /// `None` for a line with brackets, unless there is one around each square.
    pub fn new(text: &'a str, keeps_blanks: bool) -> Option<Self> {
        let (text, has_label) = without_label(text);
        let is_boxed = text.contains(['[', '(', '{']);
        let is_ruled = is_boxed || text.contains(BARS);
        let mut fields = if is_boxed { boxes(text)? } else { fields(text) };
        let is_matrix = fields.iter().all(|field| matches!(*field, "" | "0" | "1"));
        let has_marks = text.contains(['.', '_', '-']) || fields.contains(&"0");
        if has_marks && !is_ruled && !keeps_blanks {
            fields.retain(|field| !field.is_empty());
        }
        let filler = match fields[..] {
            _ if is_ruled => None,
            [only] => only.chars().find(|symbol| matches!(symbol, '-' | '_')),
            _ => fields.contains(&"").then_some(' '),
        };
        let is_ruled = is_ruled && fields.len() >= 3 && !fields.iter().any(|it| it.contains(' '));
        let boards = if is_ruled { 1 } else { boards_side_by_side(text) };
        Some(Self { fields, is_ruled, filler, boards, has_label, is_matrix })
    }

    /// Whether its only number is a 1.
    pub fn has_lone_one(&self) -> bool {
        self.fields.iter().filter(|it| is_digits(it)).eq([&"1"]) && !self.is_matrix
    }

    /// Its squares, with or without what may be the row's number or letter at either end.
    pub fn row(&self, at: Position, drops_names: bool) -> Row {
        let mut fields = &self.fields[..];
        let numbers = fields.iter().filter(|it| is_digits(it)).count();
        let is_name = |field: &str| match is_digits(field) {
            // Among other zeros, or queens alone, 0 is a square.
            true => field != "0" || numbers <= 2 && self.fields.iter().any(|it| is_empty_mark(it)),
            false => {
                is_row_letter(field)
                    && self.fields.iter().filter(|it| it.contains(field)).count() == 1
            }
        };
        let may_drop = drops_names && !self.is_matrix && numbers < fields.len() && fields.len() > 1;
        let is_numbered = may_drop && is_name(fields[0]);
        fields = &fields[usize::from(is_numbered)..];
        if let [rest @ .., last] = fields
            && may_drop
            && is_digits(last)
            && is_name(last)
        {
            fields = rest;
        }
        let mut squares = String::new();
        for field in fields {
            match self.is_ruled || field.is_empty() {
                true => squares.push(one_square(field)),
                false => squares.extend(field.chars().filter(|it| !it.is_whitespace())),
            }
        }
        Row { at, squares, filler: self.filler, is_numbered, boards: self.boards }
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
    let symbols: Vec<_> = field.chars().collect();
    let queen = symbols.iter().find(|&&it| known(it) == Some(Meaning::Queen));
    queen.or(symbols.get(symbols.len() / 2)).copied().unwrap_or(' ')
}

/// The longest stretch of a line between its words, and whether it has any.
fn without_label(text: &str) -> (&str, bool) {
    let is_word = |word: &&str| is_prose(word);
    let words = text.split(|it| !is_letter(it)).filter(is_word);
    let (mut longest, mut rest, mut has_label) = ("", text, false);
    for word in words {
        let (before, after) = rest.split_once(word).unwrap_or((rest, ""));
        let before = before.trim_end_matches(['<', '/', '(']);
        longest = if before.len() > longest.len() { before } else { longest };
        (rest, has_label) = (after, true);
    }
    // A label ends at its colon, as in `Row 1:`, and so does a number.
    let after_number = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let is_closed = has_label || after_number.len() < rest.trim_start().len();
    rest = after_number.strip_prefix([':', '=', '>', ')']).filter(|_| is_closed).unwrap_or(rest);
    (if rest.trim().len() >= longest.trim().len() { rest } else { longest }, has_label)
}

fn trim(field: &str) -> &str {
    field.trim_matches([' ', '\t', '"', '\''])
}

fn fields(line: &str) -> Vec<&str> {
    if line.contains(BARS) {
        let mut fields: Vec<_> = line.split(BARS).map(trim).collect();
        // Outside the bars there is nothing, or the row's number, unless it has no outer bars.
        fields.pop_if(|last| last.is_empty());
        fields.drain(..usize::from(fields[0].is_empty()));
        fields
    } else if line.contains([',', ';']) {
        line.split([',', ';']).map(trim).collect()
    } else if line.contains('\t') && !line.trim().contains(' ') {
        line.split('\t').map(trim).collect()
    } else {
        line.split([' ', '\t', '"', '\'']).filter(|it| !it.is_empty()).collect()
    }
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

/// How many equal parts a wide gap cuts this line into, if each has its own queen.
fn boards_side_by_side(line: &str) -> usize {
    let parts: Vec<_> = line
        .split("  ")
        .flat_map(|it| it.split('\t'))
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    let is_board = |part: &&str| {
        let symbols = || part.chars().filter(|&it| it != ' ');
        part.chars().count() == parts[0].chars().count()
            && symbols().count() >= 4
            && distinct(symbols(), 2).len() == 2
    };
    if parts.iter().all(is_board) { parts.len().max(1) } else { 1 }
}

/// Whether this line is a rule, such as `+---+---+`, a Markdown fence, or the letters of the files.
pub fn is_border(line: &str) -> bool {
    let is_drawn = |it: char| ('\u{2500}'..='\u{257F}').contains(&it) && !BARS.contains(&it);
    let line = line.trim();
    let is_rule =
        line.chars().all(|it| "-=_+:~ ".contains(it) || is_drawn(it) || BARS.contains(&it))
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
