//! Cuts a line into the cells of rows. Any line whose cells are mostly alike will do, since what
//! makes no grid goes on to the other notations.

use super::find::{TELLING, variety};
use super::row::{APART, Row};
use super::symbol::{self, commonest, is_known, is_text};
use crate::text::{Symbols, has_digit, words};

/// More than a row of the largest grid has.
const MAX_FIELDS: usize = 100_000;

/// What may stand around a row.
const WRAPPING: [char; 5] = ['[', ']', '\'', '"', '`'];

type Rows = Option<Vec<Row>>;

/// The rows of a line. `named` are the symbols that the user has given.
pub fn rows(line: &str, named: Option<Symbols>) -> Rows {
    let cut = |text| Cutter { named }.in_brackets(text).or_else(|| Cutter { named }.split(text));
    // A few numbers among words are no row.
    let is_telling = |row: &Row| row.width() >= TELLING || !row.is_numbers();
    let is_wordless = || !words(line).any(|it| is_text(symbol::of_word(it)));
    let past_label = || {
        let label = line.rsplit_once([':', '=']).filter(|it| it.0.contains(char::is_alphanumeric));
        cut(label?.1).filter(|it| is_telling(&it[0]) && it[0].width() > 1 && !it[0].could_be_rule())
    };
    let whole = || cut(line).filter(|it| is_telling(&it[0]) || is_wordless());
    plain(line).or_else(|| if is_varied_numbers(line) { None } else { past_label().or_else(whole) })
}

/// Whether a line is plainly a list or pairs, which is worth knowing before it is cut.
fn is_varied_numbers(line: &str) -> bool {
    let is_sign = |it: u8| matches!(it, b' ' | b',' | b'(' | b')' | b'[' | b']' | b'{' | b'}');
    let digits = || line.bytes().filter(u8::is_ascii_digit);
    let mostly = || 2 * digits().filter(|&it| it > b'1').count() > digits().count().max(8);
    line.bytes().all(|it| it.is_ascii_digit() || is_sign(it))
        && mostly()
        && variety(digits().take(30)) > 5
}

/// Reads a row or a board as Ferz writes one, and as most programs do, with no fields to cut.
fn plain(line: &str) -> Rows {
    let row = |text: &str| {
        let text = text.trim_matches(' ').as_bytes();
        let text = if let [b'[', inner @ .., b']'] = text { inner } else { text };
        let gap = text.get(1..)?.iter().take(2).take_while(|it| b", ".contains(it)).count();
        let cells = || text.iter().step_by(gap + 1).map(|&it| char::from(it));
        let is_even =
            || (1..=gap).all(|at| text[at..].iter().step_by(gap + 1).all(|&it| it == text[at]));
        let is_drawn = cells().all(|it| matches!(it, '.' | '_' | '-' | 'Q'));
        let is_row = (is_drawn || cells().all(|it| matches!(it, '0' | '1'))) && is_even();
        let is_whole = text.len() > 3 * (gap + 1) && (text.len() - 1).is_multiple_of(gap + 1);
        (is_row && is_whole).then(|| Row::new(cells().collect()))
    };
    let Some(strings) = line.strip_prefix("[\"") else { return Some(vec![row(line)?]) };
    let strings = strings.strip_suffix("\"]")?.split('"').step_by(2);
    strings.map(row).collect::<Option<_>>().map(starting_a_board)
}

fn starting_a_board(mut rows: Vec<Row>) -> Vec<Row> {
    rows[0].spacing = APART;
    rows
}

struct Cutter {
    named: Option<Symbols>,
}

impl Cutter {
    /// `[['.', 'Q'], ['Q', '.']]` or `[[".Q", "Q."], ...]`: each innermost bracket is read by itself.
    fn in_brackets(&self, text: &str) -> Rows {
        let mut groups = text.split(['[', '(', '{']);
        let (before, mut rows, mut is_nested) = (groups.next()?, Vec::new(), false);
        for group in groups {
            let Some((inner, _)) = group.split_once([']', ')', '}']) else {
                is_nested = true;
                continue;
            };
            let is_index = inner.len() < TELLING && inner.trim_matches(',').parse::<u32>().is_ok();
            match self.split(inner).filter(|_| !is_index) {
                Some(more) => {
                    let width = more[0].width();
                    let is_cell = width == 1 && !inner.starts_with(['"', '\'']);
                    let is_pair = width < TELLING
                        && more[0].cells.iter().any(|&it| symbol::value(it) > Some(1));
                    let is_board = std::mem::take(&mut is_nested) || more.len() > 1 || width == 1;
                    if is_cell || is_pair {
                        return None;
                    }
                    rows.extend(if is_board { starting_a_board(more) } else { more });
                }
                // A label may have brackets of its own.
                None if is_index || words(inner).next().is_some() => {}
                None => return None,
            }
        }
        // In `. Q . . (0, 1)` the brackets are a remark.
        let is_row = |it: Vec<Row>| it[0].width() >= TELLING && it[0].has_queen();
        Some(rows).filter(|it| !it.is_empty() && !self.split(before).is_some_and(is_row))
    }

    /// Cuts a text at its quotes, at a fence, at its spaces, or else between its characters.
    fn split(&self, text: &str) -> Rows {
        let is_filler = |text: &str| text.bytes().all(|it| b" \t,;[](){}0123456789".contains(&it));
        let is_quote = |&it: &char| text.contains(it) && text.split(it).step_by(2).all(is_filler);
        if let Some(quote) = ['"', '\''].into_iter().find(is_quote) {
            let fields = fields(&mut text.split(quote).skip(1).step_by(2));
            return self.cell_each(&fields).or_else(|| self.row_each(&fields));
        }
        // It takes two brackets to fence cells, as in `[ ][Q]`.
        let is_fence = |&it: &char| text.matches(it).nth("[(".contains(it).into()).is_some();
        let fenced = |fence| {
            // Beside a comma or a tab there is always a cell.
            let inner = if ",;\t".contains(fence) { text } else { unfenced(text, fence) };
            let fields = fields(&mut inner.split(fence));
            self.cell_each(&fields)
                .or_else(|| ",;".contains(fence).then(|| self.row_each(&fields))?)
        };
        "|,;\t[(".chars().filter(is_fence).find_map(fenced).or_else(|| {
            let parts = text.split([' ', '\t', '|']).map(|it| it.trim_matches(WRAPPING));
            let fields = fields(&mut parts.filter(|it| !it.is_empty()));
            self.cell_each(&fields).or_else(|| self.characters(&fields))
        })
    }

    fn cell_each(&self, fields: &[&str]) -> Rows {
        // A cell is narrower than its row is long, where `|....|` is a whole row.
        let is_row = |field: &str| {
            let field = field.trim().trim_start_matches("b'");
            let is_bold = field.starts_with("**") && !field.starts_with("***");
            let is_long = field.chars().count() >= fields.len() && !is_bold;
            (is_long || is_binary(field) || field.starts_with('Q')) && self.is_run(field)
        };
        let symbol = |&it: &&str| match it.as_bytes() {
            &[only] if !b"[](){}".contains(&only) => Some(only.into()),
            _ => symbol::of_field(it).filter(|_| !is_row(it)),
        };
        likely(fields.iter().map(symbol).collect::<Option<_>>()?, fields)
    }

    fn row_each(&self, fields: &[&str]) -> Rows {
        let row = |it: &&str| self.split(it)?.pop().filter(|it| it.width() > 1);
        let rows: Rows = fields.iter().filter(|it| !it.trim().is_empty()).map(row).collect();
        rows.filter(|it| !it.is_empty() && fields.len() < MAX_FIELDS)
    }

    /// Each character is a cell, but for those of labels.
    fn characters(&self, fields: &[&str]) -> Rows {
        let mut cells = Vec::new();
        for field in fields {
            let field = field.strip_prefix("0b").filter(|it| is_binary(it)).unwrap_or(field);
            match symbol::of_field(field) {
                _ if self.is_run(field) => cells.extend(field.chars()),
                None if field.len() < 6 => cells.extend(field.chars()),
                symbol => cells.push(symbol.unwrap_or_else(|| symbol::of_word(field))),
            }
        }
        // `--- 1 ---`
        let is_framed = fields.len() > 2 && fields.first() == fields.last();
        let is_title = is_framed && self.is_run(fields[0]) && !self.is_run(fields[1]);
        likely(cells, fields).filter(|_| !is_title)
    }

    /// Whether a field is cells with nothing between them, and no word or number.
    fn is_run(&self, field: &str) -> bool {
        let is_named = |it| self.named.is_some_and(|named| named.contains(it));
        let has_number = has_digit(field);
        let is_number =
            || field.trim_end_matches(':').parse::<f64>().is_ok() || field.starts_with("#x0");
        let letters = || field.chars().filter(|&it| it.is_alphanumeric() && !is_known(it));
        let is_repetitive = || variety(letters().take(99)) <= 2 && commonest(field.chars()).1 > 1;
        match field.chars().nth(1) {
            None => false,
            _ if is_binary(field) => true,
            _ if field.chars().all(is_named) => field.parse::<u64>().is_err(),
            _ if has_number && (field.contains(['(', ',', '\'', '"']) || is_number()) => false,
            _ => field.chars().all(is_known) || is_repetitive(),
        }
    }
}

fn unfenced(text: &str, fence: char) -> &str {
    let text = text.strip_prefix(fence).unwrap_or(text);
    text.strip_suffix(fence).unwrap_or(text)
}

fn likely(cells: Vec<char>, fields: &[&str]) -> Rows {
    // `Queen {` is no row of two, nor `(Q1)` of one.
    let is_long = |it: &str| it.trim_matches([' ', '"']).chars().count() > cells.len();
    let is_word = cells.len() < 3 && fields.iter().any(|it| is_long(it) && words(it).count() > 0);
    let row = Row::new(cells);
    ((1..MAX_FIELDS).contains(&row.width()) && !is_word && row.is_likely()).then(|| vec![row])
}

fn fields<'a>(fields: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    fields.take(MAX_FIELDS).collect()
}

/// `0100`
fn is_binary(field: &str) -> bool {
    field.len() >= TELLING && field.bytes().all(|it| matches!(it, b'0' | b'1'))
}
