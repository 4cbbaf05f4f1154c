//! Reads a line as rows of a grid, with one symbol for each cell.

use super::entries::number;
use super::find::{BROKEN, Find, List, TELLING, variety};
use super::legend::{is_known, is_queen};
use crate::Base;
use crate::text::{ChessName, Position, ReadOptions, offset, words};

/// Where the symbols for numbers from 10 up start, among Unicode's private ones.
const NUMBERS: u32 = 0xF_0000;
/// The symbol of a cell that is filled with one sign, such as `###`.
const SHADE: char = '░';
/// The symbol of `None`.
const NOTHING: char = '∅';
/// More than a row of the largest grid has.
const MAX_FIELDS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `.Q..` or `. Q . .`
    Open,
    /// `| |Q| | |` or `,Q,,`. The cells outside the first and the last fence are still there.
    Fenced(char),
    /// One symbol among blanks, with this many bytes before it.
    Blanks(usize),
}

pub struct Row {
    pub cells: Vec<char>,
    pub style: Style,
    /// Whether it is a grid's row only if a grid is waiting for one: a word, or only numbers.
    pub is_weak: bool,
    /// Whether a bracket closes its board after it.
    pub is_last: bool,
    pub line: u32,
    /// The list that it is, should it be in no matrix.
    pub list: Option<Box<Find>>,
}

impl Row {
    pub fn new(cells: Vec<char>, style: Style) -> Self {
        Self { cells, style, is_weak: false, is_last: false, line: 0, list: None }
    }

    /// A list of zeros and ones may be a row, after its index. So may an answer's with one entry
    /// that is not 0.
    pub fn of_list(list: &List, options: ReadOptions) -> Option<Self> {
        let values = &list.values;
        let has_index =
            values.len() > TELLING && options.base != Some(Base::One) && values[0] < BROKEN;
        let is_binary =
            values.len() > 1 && values[usize::from(has_index)..].iter().all(|&it| it <= 1);
        let mut marks = values.iter().filter(|&&it| it != 0);
        let has_one_mark =
            values.len() >= TELLING && marks.next() != Some(&BROKEN) && marks.next().is_none();
        let cells = values
            .iter()
            .map(|&it| symbol_of_number(it))
            .chain(list.has_spare_comma.then_some(' '));
        (is_binary || options.answers && has_one_mark)
            .then(|| Self::new(cells.collect(), Style::Open))
    }

    /// A run of the symbols that the user has named is a row, even if it looks like a number: `.1.`.
    /// So is each such run in quotes.
    pub fn of_named(line: &str, options: ReadOptions) -> Option<Vec<Self>> {
        let symbols = options.symbols?;
        let named = [Some(symbols.queen), symbols.empty, symbols.blocked];
        let is_filler = |text: &str| text.bytes().all(|it| b" ,[]".contains(&it));
        let is_quoted = line.contains('"') && line.split('"').step_by(2).all(is_filler);
        let runs: Vec<_> = match is_quoted {
            true => line.split('"').skip(1).step_by(2).collect(),
            false => vec![line.trim()],
        };
        let is_run = |run: &&str| {
            run.len() > 1 && run.chars().all(|it| it != ' ' && named.contains(&Some(it)))
        };
        let digits = || runs.iter().flat_map(|run| run.chars()).map(|it| it.is_ascii_digit());
        let is_mixed = digits().any(|it| it) && !digits().all(|it| it);
        let row = |run: &&str| Self::new(run.chars().collect(), Style::Open);
        (runs.iter().all(is_run) && is_mixed).then(|| runs.iter().map(row).collect())
    }

    pub fn at(&self) -> Position {
        Position::start_of(self.line)
    }

    pub fn is_blanks(&self) -> bool {
        matches!(self.style, Style::Blanks(_))
    }

    /// Whether it could as well be a line between rows, or an empty one of a spreadsheet.
    pub fn could_be_rule(&self) -> bool {
        self.cells
            .iter()
            .all(|it| matches!(it, ' ' | '-' | '_' | '=' | '+' | '~' | ':' | '─'..='╿'))
    }

    /// `a b c d`
    pub fn is_heading(&self) -> bool {
        let letters = self.cells.iter().filter(|it| !matches!(it, ' ' | '/' | '#'));
        letters.clone().zip('a'..).all(|(it, next)| it.eq_ignore_ascii_case(&next))
            && letters.count() > 1
    }
}

fn symbol_of_number(value: u32) -> char {
    char::from_digit(value, 10).or(char::from_u32(NUMBERS + value.min(0xFFFD))).unwrap_or('?')
}

pub fn number_of_symbol(symbol: char) -> Option<u32> {
    symbol.to_digit(10).or(u32::from(symbol).checked_sub(NUMBERS))
}

/// Reads a row as Ferz writes one, or as most programs do, with no fields to cut.
pub fn plain(line: &str) -> Option<Row> {
    let line = line.trim_end_matches(' ').as_bytes();
    let step = if line.get(1) == Some(&b' ') { 2 } else { 1 };
    let is_cell = |it: &[u8]| matches!(it, [b'.' | b'Q'] | [b'.' | b'Q', b' ']);
    let cells = || line.chunks(step).map(|it| char::from(it[0])).collect();
    (line.len() > 3 * step && line.chunks(step).all(is_cell))
        .then(|| Row::new(cells(), Style::Open))
}

/// The same for a board such as `[".Q..","...Q","Q...","..Q."]`.
pub fn plain_strings(line: &str) -> Option<Vec<Row>> {
    let strings = line.strip_prefix('[')?.strip_suffix(']')?.split(',');
    let row = |it: &str| plain(it.trim_start().strip_prefix('"')?.strip_suffix('"')?);
    let mut rows: Vec<_> = strings.map(row).collect::<Option<_>>()?;
    rows.last_mut()?.is_last = rows.len() > 1;
    Some(rows)
}

/// The rows of a line, if that is all that it holds besides a label.
pub fn of(line: &str) -> Option<Vec<Row>> {
    if let Some(row) = among_blanks(line) {
        return Some(vec![row]);
    }
    in_brackets(line).or_else(|| split(line)).or_else(|| {
        let rest = unlabelled(line)?;
        split(rest).filter(|rows| rows[0].cells.len() >= 4)
    })
}

/// A queen with nothing but blanks around her, and perhaps her row's number.
fn among_blanks(line: &str) -> Option<Row> {
    let inner = line.trim_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let inner = inner
        .strip_prefix('|')
        .and_then(|it| it.strip_suffix('|'))
        .map_or(inner, |it| it.trim_matches(' '));
    let (symbol, place) = (inner.parse::<char>().ok()?, offset(line, inner));
    let mut numbers = line.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    // `#1` and `1 x 1` are no rows.
    let is_label =
        numbers.next().is_some() && (place == 0 && line.len() < 4 || numbers.next().is_some());
    let is_mark = "#*&@Xx".contains(symbol) || !symbol.is_ascii() && !symbol.is_alphabetic();
    let is_row = (is_queen(symbol) || is_mark) && !is_label || line.trim() == ".";
    is_row.then(|| Row::new(vec![symbol], Style::Blanks(place)))
}

/// What is left of a line without its label, and without a remark after it.
fn unlabelled(line: &str) -> Option<&str> {
    let first_word = |text| words(text).find(|it| cell(it).is_none()).map(|it| offset(text, it));
    let head = line.split("<-").next()?;
    let rest = match (head.rsplit_once([':', '=']), first_word(head)) {
        (Some((_, rest)), _) => rest,
        (None, Some(..4)) => head.rsplit(words(head).rfind(|it| cell(it).is_none())?).next()?,
        _ => head,
    };
    let rest = rest[..first_word(rest).unwrap_or(rest.len())].trim_end_matches(['(', '>', ' ']);
    Some(rest).filter(|it| it.len() < line.trim_end().len())
}

/// `[['.', 'Q'], ['Q', '.']]` or `[[".Q", "Q."], ...]`: each innermost bracket is read by itself.
fn in_brackets(line: &str) -> Option<Vec<Row>> {
    let (mut rows, mut opened) = (Vec::<Row>::new(), None);
    for (index, byte) in line.bytes().enumerate().filter(|it| b"[({})]".contains(&it.1)) {
        let is_opener = b"[({".contains(&byte);
        let start = std::mem::replace(&mut opened, is_opener.then_some(index + 1));
        let inner = start.map(|it| &line[it..index]).filter(|it| it.len() >= 4);
        let is_word = |it: &str| {
            it.bytes().all(|it| it.is_ascii_alphabetic())
                && rows.is_empty()
                && !line.starts_with("[[")
        };
        match inner.filter(|it| !is_opener && !is_word(it)).map(split) {
            Some(Some(mut more)) => {
                more.last_mut()?.is_last = more.len() > 1;
                rows.append(&mut more);
            }
            // A label may have brackets of its own.
            Some(None) if rows.is_empty() && words(inner?).next().is_some() => {}
            Some(None) => return None,
            None if is_opener || start.is_some() => {}
            None => rows.last_mut().into_iter().for_each(|it| it.is_last = true),
        }
    }
    let are_weak = rows.iter().all(|it| it.is_weak);
    rows.iter_mut().for_each(|it| it.is_weak = are_weak);
    Some(rows).filter(|it| !it.is_empty() && opened.is_none())
}

/// Cuts a text into fields: at quotes, at brackets around each cell, at a fence, or at spaces.
fn split(text: &str) -> Option<Vec<Row>> {
    let is_filler = |text: &str| text.bytes().all(|it| b" \t,;[](){}0123456789".contains(&it));
    let quoted = |quote| text.contains(quote) && text.split(quote).step_by(2).all(is_filler);
    if let Some(quote) = ['"', '\''].into_iter().find(|&it| quoted(it)) {
        return of_fields(text.split(quote).skip(1).step_by(2), Style::Open, true);
    } else if ["][", "] [", ")(", ") ("].iter().any(|it| text.contains(it)) {
        return of_fields(text.split(['[', '(']).skip(1), Style::Open, false);
    }
    let mut fences = ['|', ',', ';', '\t'].into_iter().filter(|&it| text.contains(it));
    fences.find_map(|it| of_fields(text.split(it), Style::Fenced(it), false)).or_else(|| {
        let fields = text.split([' ', '\t', '|']).map(|it| it.trim_matches(['[', ']', ',', '\'']));
        of_fields(fields.filter(|it| !it.is_empty()), Style::Open, false)
    })
}

/// Each field is a whole row, or else each is a cell.
fn of_fields<'a>(
    fields: impl Iterator<Item = &'a str>,
    style: Style,
    is_quoted: bool,
) -> Option<Vec<Row>> {
    let mut fields = fields.map(|it| if is_quoted { it } else { it.trim() }).take(MAX_FIELDS);
    // Most lines are words, and show it at once.
    let first =
        fields.next().filter(|it| cell(it).is_some() || whole_row(it, is_quoted).is_some())?;
    let fields: Vec<_> = [first].into_iter().chain(fields).collect();
    match whole_rows(&fields, is_quoted) {
        Some(rows)
            if is_quoted
                || rows.len().is_multiple_of(rows[0].cells.len())
                || style == Style::Fenced(',') =>
        {
            Some(rows)
        }
        // Boards side by side, which the grid's shape will part.
        Some(rows) => {
            let is_weak = rows.iter().all(|it| it.is_weak);
            Some(vec![Row {
                is_weak,
                ..Row::new(rows.into_iter().flat_map(|it| it.cells).collect(), Style::Open)
            }])
        }
        None => of_cells(&fields, style)
            .filter(|it| is_quoted && is_known(it.cells[0]) || it.cells.len() > 1)
            .map(|it| vec![it]),
    }
}

fn whole_rows(fields: &[&str], is_quoted: bool) -> Option<Vec<Row>> {
    let is_margin = |it: &&str| it.len() < 4 && it.bytes().all(|it| it.is_ascii_digit());
    let inner = &fields[usize::from(is_margin(fields.first()?))..];
    let inner = &inner[..inner.len() - usize::from(is_margin(inner.last()?))];
    let width = inner.first()?.chars().count();
    // `-- Q1 -- -- --` has wide cells.
    let is_wide = width >= 4 || width >= 2 && (is_quoted || [1, width].contains(&inner.len()));
    let rows =
        inner.iter().map(|it| whole_row(it, is_quoted).filter(|_| it.chars().count() == width));
    is_wide.then(|| rows.collect())?
}

/// `.Q..`, or in quotes or between fences also `. Q . .`.
fn whole_row(text: &str, is_quoted: bool) -> Option<Row> {
    let is_spaced = text.len() > 4 && text.split(' ').all(|it| it.chars().count() == 1);
    let cells: Vec<_> = text.chars().filter(|&it| !is_spaced || it != ' ').collect();
    let is_foreign = |&it: &char| "[](){}`'\"23456789".contains(it) || it == ' ' && !is_quoted;
    let is_binary = cells.len() >= 4 && cells.iter().all(|it| matches!(it, '0' | '1'));
    // `0-0-0-0`, `1.00` and `-0.` are numbers.
    let digits = cells.iter().filter(|it| it.is_ascii_digit()).count();
    let is_numbers = digits > usize::from(cells.len() >= 4)
        && !is_binary
        && !text.contains(|it: char| it.is_alphabetic() || is_queen(it));
    // `a11` is a square, and `ooo1` a row.
    let is_square = ChessName::parse(text).is_some_and(|it| it.file <= 26 * 27)
        && text.trim_start_matches(char::is_alphabetic).starts_with('1');
    if is_numbers || is_square || cells.iter().any(is_foreign) || named(text).is_some() {
        return None;
    }
    let symbols = variety(cells.iter().take(99).map(|&it| it.into()));
    let is_word = symbols > 3 || symbols == cells.len() && !cells.iter().all(|&it| is_known(it));
    Some(Row { is_weak: is_word, ..Row::new(cells, Style::Open) })
}

fn of_cells(fields: &[&str], style: Style) -> Option<Row> {
    let cells: Vec<_> =
        fields.iter().map(|it| cell(it).filter(|&it| it != '=')).collect::<Option<_>>()?;
    let numbers = || cells.iter().filter_map(|&it| number_of_symbol(it));
    let is_list = match cells.len() {
        // `Q 1 3` and `1 - 3` are pairs, and `1 -` is a label.
        ..4 => {
            numbers().next().is_some()
                && cells[1..].iter().any(|&it| !is_known(it) || "0-".contains(it))
        }
        _ => variety(numbers().take(99)) > 2,
    };
    // `True False` and `,1,,` are rows, where `0 1 0 0` and `null,1,null` may be lists.
    let is_entry = |it: &&str| {
        it.is_empty()
            || cell(it) == Some(NOTHING)
            || it
                .trim_start_matches(['-', '[', '(', '"', '\''])
                .starts_with(|it: char| it.is_ascii_digit())
    };
    let is_sparse = 2 * fields.iter().filter(|it| it.is_empty()).count() > cells.len()
        && numbers().all(|it| it == 1);
    let is_weak = fields.iter().all(is_entry) && !is_sparse && cells.iter().any(|&it| it != ' ');
    (!is_list).then(|| Row { is_weak, ..Row::new(cells, style) })
}

/// The symbol of a cell that is a word.
fn named(word: &str) -> Option<char> {
    let names = [
        ("true", '1'),
        ("false", '0'),
        ("queen", 'Q'),
        ("empty", '.'),
        ("none", NOTHING),
        ("null", NOTHING),
        ("nil", NOTHING),
    ];
    names.iter().find(|it| it.0.eq_ignore_ascii_case(word)).map(|it| it.1)
}

/// The symbol of one cell, whatever its width and its shading.
fn cell(field: &str) -> Option<char> {
    if let [symbol] = field.as_bytes()
        && !b"[](){}".contains(symbol)
    {
        return Some(char::from(*symbol));
    }
    let field = field.trim_matches(|it| " \t[](){}<>,'\"".contains(it));
    let Some(first) = field.chars().next() else { return Some(' ') };
    // `###` is shading, and so are the sides of `/Q/` and `**X**`.
    let core = if first.is_alphanumeric() { field } else { field.trim_matches(first) };
    let unnumbered = core.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches('_');
    if core.is_empty() {
        Some(if "#*".contains(first) && field.len() > 1 { SHADE } else { first })
    } else if core.starts_with(|it: char| it.is_ascii_digit()) {
        let (value, length) = number(core);
        let is_whole = matches!(&core[length..], "" | "." | ":") && (first != '-' || value == 0);
        is_whole.then(|| symbol_of_number(value))
    } else if unnumbered.parse().is_ok_and(is_queen) && (unnumbered == core || unnumbered != "q") {
        Some('Q')
    } else {
        named(core).or(core.parse().ok().filter(|_| field.ends_with(first)))
    }
}
