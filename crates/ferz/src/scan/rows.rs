//! Reads a line as rows of a grid. Any line whose cells are mostly alike may be one, since what
//! makes no grid goes on to the other notations.

use super::find::{TELLING, variety};
use super::symbol::{self, NOTHING, commonest, is_known, is_number, is_queen, is_word};
use crate::text::{Position, Symbols, words};

/// More than a row of the largest grid has.
const MAX_FIELDS: usize = 1 << 16;

/// The spacing of a row that starts a board. Blank lines are counted to one short of it.
pub const APART: u8 = 3;

#[derive(Default)]
pub struct Row {
    /// With any labels and borders.
    pub cells: Vec<char>,
    pub line: u32,
    /// Its line, if it is the first row there.
    pub text: String,
    /// How many blank lines come before it.
    pub spacing: u8,
}

impl Row {
    pub fn new(cells: Vec<char>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn at(&self) -> Position {
        Position::start_of(self.line)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    fn filled(&self) -> impl Iterator<Item = char> + Clone {
        self.cells.iter().copied().filter(|&it| it != ' ')
    }

    pub fn has_queen(&self) -> bool {
        self.filled().any(is_queen)
    }

    /// Whether it could as well be a list.
    pub fn is_numbers(&self) -> bool {
        self.filled().all(|it| is_number(it) || it == NOTHING) && !self.could_be_rule()
    }

    /// Whether it could as well be a line between rows, or an empty one of a spreadsheet.
    pub fn could_be_rule(&self) -> bool {
        self.filled().all(symbol::is_rule)
    }

    /// Whether it can be nothing but part of a drawing, as `Q 1 3` and `Q1 -> 2` can.
    pub fn is_drawing(&self) -> bool {
        let numbers = self.filled().filter(|&it| it != '0' && is_number(it)).count();
        let has_background = commonest(self.filled().filter(|&it| !is_queen(it))).1 >= 3;
        let has_words = self.filled().any(is_word);
        let is_bare =
            numbers == 0 && !self.text.contains(|it: char| it.is_ascii_digit()) && !has_words;
        !self.is_numbers()
            && (is_bare && variety(self.filled().take(99).map(u32::from)) <= 5
                || has_background && numbers <= 2 && (!has_words || self.has_queen()))
    }

    /// `a b c d`
    pub fn is_heading(&self) -> bool {
        let letters = self.filled().filter(|it| !matches!(it, '/' | '#'));
        letters.clone().zip('a'..='z').all(|(it, next)| it.eq_ignore_ascii_case(&next))
            && letters.count() > 1
    }

    /// Whether its cells are alike enough for a row.
    pub fn is_likely(&self) -> bool {
        let (count, (usual, most)) = (self.filled().take(500).count(), commonest(self.filled()));
        match self.cells[..] {
            [only] => {
                is_known(only) && only != '0'
                    || "@Xx".contains(only)
                    || !only.is_ascii() && !only.is_alphanumeric() && !symbol::is_text(only)
            }
            _ if self.could_be_rule() || self.is_heading() => true,
            _ if self.cells.contains(&'=') => false,
            _ if count <= 2 && self.width() >= count + 3 => true,
            _ if self.filled().any(is_word) => {
                let is_title = "#*-".contains(usual);
                if self.has_queen() {
                    most >= 2
                } else {
                    most >= 3 && 3 * most >= count && !is_title
                }
            }
            _ if !self.filled().any(|it| it.is_alphanumeric() || is_number(it)) => {
                3 * most >= count
            }
            _ => 2 * most > count || self.has_queen() || few_symbols(self.filled()),
        }
    }
}

fn few_symbols(symbols: impl Iterator<Item = char>) -> bool {
    variety(symbols.take(99).map(u32::from)) <= 3
}

/// The rows of a line. `named` are the symbols that the user has given.
pub fn of(line: &str, named: Option<Symbols>) -> Option<Vec<Row>> {
    let cutter = Cutter { named };
    // A few numbers among words are no row.
    let is_telling = |rows: &Vec<Row>| rows[0].width() >= TELLING || !rows[0].is_numbers();
    let past_label = || {
        let label = line.rsplit_once([':', '=']).filter(|it| it.0.contains(char::is_alphanumeric));
        let rows = cutter.rows(label?.1).filter(is_telling)?;
        (rows[0].width() > 1 && !rows[0].could_be_rule()).then_some(rows)
    };
    let is_wordless = || words(line).all(|it| symbol::of_word(it) < NOTHING);
    plain(line)
        .or_else(past_label)
        .or_else(|| cutter.rows(line).filter(|it| is_telling(it) || is_wordless()))
}

/// Reads a row or a board as Ferz writes one, and as most programs do, with no fields to cut.
fn plain(line: &str) -> Option<Vec<Row>> {
    let row = |text: &str| {
        let text = text.trim_matches(' ').as_bytes();
        let step = if text.get(1) == Some(&b' ') { 2 } else { 1 };
        let is_of = |[empty, queen]: [u8; 2]| {
            let is_cell = |it: &[u8]| it[0] == empty || it[0] == queen;
            text.chunks(step).all(|it| is_cell(it) && it[1..].iter().all(|&it| it == b' '))
        };
        let cells = || text.chunks(step).map(|it| char::from(it[0])).collect();
        (text.len() > 3 * step && (is_of(*b".Q") || is_of(*b"01"))).then(|| Row::new(cells()))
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
    fn rows(&self, text: &str) -> Option<Vec<Row>> {
        self.in_brackets(text).or_else(|| self.split(text))
    }

    /// `[['.', 'Q'], ['Q', '.']]` or `[[".Q", "Q."], ...]`: each innermost bracket is read by itself.
    fn in_brackets(&self, text: &str) -> Option<Vec<Row>> {
        let mut groups = text.split(['[', '(', '{']);
        let (label, mut rows, mut is_nested) = (groups.next()?, Vec::new(), false);
        for group in groups {
            let Some((inner, _)) = group.split_once([']', ')', '}']) else {
                is_nested = true;
                continue;
            };
            if inner.trim_matches([' ', ',']).parse::<u16>().is_ok_and(|it| it < 100)
                && inner.len() < TELLING
            {
                continue;
            }
            match self.split(inner) {
                // `[Q]` is a cell, and `(2, 3)` a pair.
                Some(more) if more[0].width() == 1 && !inner.starts_with(['"', '\'']) => {
                    return None;
                }
                Some(more)
                    if more[0].width() < TELLING
                        && inner.contains(|it| ('2'..='9').contains(&it)) =>
                {
                    return None;
                }
                Some(more) if is_nested || more.len() > 1 || more[0].width() == 1 => {
                    rows.extend(starting_a_board(more))
                }
                Some(more) => rows.extend(more),
                None if words(inner).next().is_some() => {}
                None => return None,
            }
            is_nested = false;
        }
        // In `. Q . . (0, 1)` the brackets are a remark.
        let is_remark =
            || self.split(label).is_some_and(|it| it[0].width() >= TELLING && it[0].has_queen());
        Some(rows).filter(|it| !it.is_empty() && !is_remark())
    }

    /// Cuts a text at its quotes, at a fence, at its spaces, or else between its characters.
    fn split(&self, text: &str) -> Option<Vec<Row>> {
        let is_filler = |text: &str| text.bytes().all(|it| b" \t,;[](){}0123456789".contains(&it));
        let is_quote = |&it: &char| text.contains(it) && text.split(it).step_by(2).all(is_filler);
        if let Some(quote) = ['"', '\''].into_iter().find(is_quote) {
            let fields = fields(&mut text.split(quote).skip(1).step_by(2));
            return self.cells(&fields).or_else(|| self.row_each(&fields));
        }
        let fenced = |fence| {
            let fields = fields(&mut text.split(fence));
            let may_part_rows = matches!(fence, ',' | ';');
            self.cells(&fields).or_else(|| may_part_rows.then(|| self.row_each(&fields))?)
        };
        let has = |&fence: &char| text.matches(fence).nth("[(".contains(fence).into()).is_some();
        "|,;\t[(".chars().filter(has).find_map(fenced).or_else(|| {
            let fields =
                text.split([' ', '\t', '|']).map(|it| it.trim_matches(['[', ']', '\'', '"', '`']));
            let fields = self::fields(&mut fields.filter(|it| !it.is_empty()));
            self.cells(&fields).or_else(|| self.characters(&fields))
        })
    }

    /// Each field is a cell. A cell is narrower than its row is long, where `|....|` is a whole row.
    fn cells(&self, fields: &[&str]) -> Option<Vec<Row>> {
        let is_too_wide = |field: &str| {
            let field = field.trim();
            let field =
                field.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(field);
            let field = field.strip_prefix("b'").unwrap_or(field);
            self.is_run(field)
                && (field.chars().count() >= fields.len()
                    || is_binary(field)
                    || field.starts_with('Q'))
        };
        let symbol = |&it: &&str| match it.as_bytes() {
            &[only] if !b"[](){}".contains(&only) => Some(only.into()),
            _ => symbol::of_field(it).filter(|_| !is_too_wide(it)),
        };
        likely(fields.iter().map(symbol).collect::<Option<_>>()?, fields)
    }

    /// Each field is a row.
    fn row_each(&self, fields: &[&str]) -> Option<Vec<Row>> {
        let is_filled = |it: &&&str| !it.trim().is_empty();
        let row = |it: &&str| self.split(it)?.pop().filter(|it| it.width() > 1);
        fields
            .iter()
            .filter(is_filled)
            .map(row)
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty())
    }

    /// Each character is a cell, but for those of labels. `--- 1 ---` is a title.
    fn characters(&self, fields: &[&str]) -> Option<Vec<Row>> {
        if let [first, label, .., last] = fields
            && first == last
            && self.is_run(first)
            && !self.is_run(label)
        {
            return None;
        }
        let mut cells = Vec::new();
        for field in fields {
            let field = field.strip_prefix("0b").filter(|it| is_binary(it)).unwrap_or(field);
            match symbol::of_field(field).filter(|_| !self.is_run(field)) {
                Some(symbol) => cells.push(symbol),
                None if self.is_run(field) || field.len() < 6 => cells.extend(field.chars()),
                None => cells.push(symbol::of_word(field)),
            }
        }
        likely(cells, fields)
    }

    /// Whether a field is cells with nothing between them, and no word or number.
    fn is_run(&self, field: &str) -> bool {
        let is_named = |it| self.named.is_some_and(|named| named.contains(it));
        let is_number = field.trim_end_matches([',', ':']).parse::<f64>().is_ok()
            || field.starts_with("#x0")
            || field.contains(['(', ',', '\'', '"']) && field.contains(['0', '1']);
        let others = || field.chars().filter(|&it| !is_known(it));
        let is_repetitive = || {
            let letters = others().filter(|it| it.is_alphanumeric());
            commonest(field.chars()).1 > 1 && variety(letters.take(99).map(u32::from)) <= 2
        };
        match field.chars().count() {
            ..2 => false,
            _ if is_binary(field) => true,
            _ if field.chars().all(is_named) => !field.bytes().all(|it| it.is_ascii_digit()),
            _ => !is_number && (others().next().is_none() || is_repetitive()),
        }
    }
}

fn likely(cells: Vec<char>, fields: &[&str]) -> Option<Vec<Row>> {
    // `Queen {` is no row of two, nor `(Q1)` of one.
    let is_long = |it: &&str| it.trim_matches([' ', '"']).chars().count() > cells.len();
    let is_word =
        cells.len() < 3 && fields.iter().filter(|it| words(it).next().is_some()).any(is_long);
    Some(Row::new(cells))
        .filter(|it| it.width() > 0 && !is_word && it.is_likely())
        .map(|it| vec![it])
}

fn fields<'a>(fields: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    fields.take(MAX_FIELDS).collect()
}

/// `0100`
fn is_binary(field: &str) -> bool {
    field.len() >= TELLING && field.bytes().all(|it| matches!(it, b'0' | b'1'))
}
