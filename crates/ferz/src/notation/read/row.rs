//! One row of a grid: `.Q..`, `. Q . .`, `| |Q| | |`, `,Q,,`, with or without a label.

use super::cursor::Position;
use super::list::{Numbers, is_digits, words};
use crate::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Queen,
    Blocked,
}

#[derive(Debug)]
pub(super) struct Row {
    pub at: Position,
    pub cells: Vec<Cell>,
    /// How empty squares are written, if a whole row of them (`----`, `,,,`) could as well be a rule
    /// or a spreadsheet's blank line.
    pub filler: Option<char>,
    pub is_labelled: bool,
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const EMPTY_MARKS: &str = "._-+!·•□■▢◻◼⬜⬛";

fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        'Q' | 'q' | '♛' | '♕' | '👑' => Some(Cell::Queen),
        '#' | '*' => Some(Cell::Blocked),
        _ => (symbol == '0' || EMPTY_MARKS.contains(symbol)).then_some(Cell::Empty),
    }
}

pub(super) fn is_square(symbol: char) -> bool {
    cell(symbol).is_some()
}

impl Row {
    /// The row on this line, or else the first character that has no place in one.
    pub fn parse(line: &str, at: Position) -> Result<Self, char> {
        let is_ruled = line.contains(BARS);
        let mut fields = fields(line);
        let is_matrix = fields.iter().all(|field| matches!(*field, "" | "0" | "1"));
        let is_labelled = !is_matrix && drop_labels(&mut fields);
        let has_marks = line.contains(['.', '_', '-']) || fields.contains(&"0");
        if has_marks && !is_ruled {
            fields.retain(|field| !field.is_empty());
        }
        let filler = match fields[..] {
            _ if is_ruled => None,
            [only] => only.chars().find(|symbol| matches!(symbol, '-' | '_')),
            _ => fields.contains(&"").then_some(' '),
        };
        let mut cells = Vec::new();
        for field in fields {
            cells.extend(field.is_empty().then_some(Cell::Empty));
            for symbol in field.chars().filter(|symbol| !symbol.is_whitespace()) {
                let one = (is_matrix && symbol == '1').then_some(Cell::Queen);
                cells.push(one.or(cell(symbol)).ok_or(symbol)?);
            }
        }
        if cells.is_empty() { Err(' ') } else { Ok(Self { at, cells, filler, is_labelled }) }
    }

    /// Whether this may be no row at all.
    pub fn is_filler(&self) -> bool {
        self.filler.is_some() && self.cells.iter().all(|&cell| cell == Cell::Empty)
    }
}

impl From<&Numbers> for Row {
    fn from(binary: &Numbers) -> Self {
        let cell = |&value| if value == 1 { Cell::Queen } else { Cell::Empty };
        let cells = binary.values.iter().map(cell).collect();
        Self { at: binary.at, cells, filler: None, is_labelled: false }
    }
}

/// Splits a line at its strongest kind of separator.
fn fields(line: &str) -> Vec<&str> {
    fn trim(field: &str) -> &str {
        field.trim_matches([' ', '\t', '"', '\''])
    }
    if line.contains(BARS) {
        let mut fields: Vec<_> = line.split(BARS).map(trim).collect();
        // Outside the bars there is nothing, or a label, unless the row has no outer bars.
        let is_closed = fields.pop_if(|last| last.is_empty()).is_some();
        if fields[0].is_empty() || (is_closed && is_digits(fields[0])) {
            fields.remove(0);
        }
        fields
    } else if line.contains([',', ';']) {
        line.split([',', ';']).map(trim).collect()
    } else if line.contains('\t') && !line.trim().contains(' ') {
        line.split('\t').map(trim).collect()
    } else {
        words(line).collect()
    }
}

/// Drops the row's number from either end. Among other zeros, or queens alone, 0 is a square.
fn drop_labels(fields: &mut Vec<&str>) -> bool {
    let has_marks =
        fields.iter().any(|it| it.is_empty() || it.contains(|it| EMPTY_MARKS.contains(it)));
    let is_label = |field: &str| is_digits(field) && (has_marks || field != "0");
    let squares = fields.iter().filter(|field| !is_digits(field)).count();
    if squares == 0 || fields.len() - squares > 2 {
        return false;
    }
    fields.pop_if(|last| is_label(last));
    let is_labelled = is_label(fields[0]);
    fields.drain(..usize::from(is_labelled));
    is_labelled
}

/// Whether this line is a rule, such as `+---+---+`, a Markdown fence, or the letters of the files.
pub(super) fn is_border(line: &str) -> bool {
    let is_drawn = |it: char| ('\u{2500}'..='\u{257F}').contains(&it) && !BARS.contains(&it);
    let line = line.trim();
    let is_rule =
        line.chars().all(|it| "-=_+:~ ".contains(it) || is_drawn(it) || BARS.contains(&it))
            && (line.contains(is_drawn)
                || ["--", "==", "__", "~~", "+-"].iter().any(|it| line.contains(it)));
    // A bare run of dashes may be an empty row, which the grid decides.
    let is_run = line.chars().all(|it| it == '-') || line.chars().all(|it| it == '_');
    let is_file =
        |(word, column): (&str, u32)| word.eq_ignore_ascii_case(&Square::file_name(column));
    let is_fence = line.strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    is_fence
        || (is_rule && !is_run)
        || (words(line).next().is_some() && words(line).zip(0..).all(is_file))
}
