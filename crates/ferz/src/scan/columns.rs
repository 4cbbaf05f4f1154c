//! A table whose heading says which columns are the board: `id,q3,q2,q1,q0`, a data frame's
//! `,0,1,2,3`, or `Queen | Row | Column`.

use super::find::{TELLING, is_counting};
use crate::text::{has_digit, is_one_of, starts_with_digit};

/// The longest heading.
const MAX_BYTES: usize = 10_000;

pub struct Columns {
    width: usize,
    /// The field that holds each row's entry, or else those of the row and the column.
    fields: Vec<usize>,
    /// Whether the heading is bare numbers, which are one only above an index.
    needs_index: bool,
}

impl Columns {
    /// A puzzle's table of squares is read whole, since its other columns may be constraints.
    pub fn of_heading(line: &str, is_puzzle: bool) -> Option<Self> {
        let names: Vec<_> = fields(Some(line).filter(|it| it.len() < MAX_BYTES)?).collect();
        let named = |known| names.iter().position(|it| is_one_of(it.trim_matches('*'), known));
        let pair =
            || Some(vec![named(&["row"]).filter(|_| !is_puzzle)?, named(&["col", "column"])?]);
        let fields = if has_digit(line) { numbered(&names) } else { pair() }?;
        let needs_index = starts_with_digit(names[fields[0]]);
        Some(Self { width: names.len(), fields, needs_index })
    }

    /// The board's entries in a line of this table, in brackets. A data frame's index has no heading.
    pub fn select(&self, line: &str) -> Option<String> {
        let all: Vec<_> = fields(line).take(self.width + 2).collect();
        let index = all.len().checked_sub(self.width).filter(|&it| it <= 1)?;
        all.first().filter(|it| !(self.needs_index && it.is_empty()))?;
        let entry =
            |&it: &usize| Some(all[it + index]).filter(|it| !it.is_empty()).unwrap_or("null");
        let entries: Vec<_> = self.fields.iter().map(entry).collect();
        let is_number = |it: &&str| it.trim_matches('*').parse::<f64>().is_ok();
        let [open, close] = if entries.len() == 2 { ['(', ')'] } else { ['[', ']'] };
        entries.iter().any(is_number).then(|| format!("{open}{}{close}", entries.join(", ")))
    }
}

/// The fields whose names count up, in that order. Bare numbers do only after a blank corner.
fn numbered(names: &[&str]) -> Option<Vec<usize>> {
    let has_corner = names.first() == Some(&"");
    let numbered = names.iter().enumerate().filter_map(|(field, name)| {
        let name = name.trim_end_matches([']', ')']);
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
        let is_name = stem.starts_with(char::is_alphabetic) && !stem.contains(['=', ':', '(']);
        let number = name[stem.len()..].parse::<u32>().ok()?;
        (is_name || has_corner && stem.is_empty()).then_some((number, field, stem))
    });
    let mut numbered: Vec<_> = numbered.collect();
    numbered.sort_unstable_by_key(|it| it.0);
    let is_heading = numbered.len() >= TELLING
        && numbered.iter().all(|it| it.2 == numbered[0].2)
        && is_counting(numbered.iter().map(|it| it.0));
    is_heading.then(|| numbered.iter().map(|it| it.1).collect())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fence = [',', ';', '\t', '|'].into_iter().find(|&it| line.contains(it)).unwrap_or(' ');
    let fields = line.split(fence).map(|it| it.trim_matches([' ', '"']));
    fields.filter(move |it| fence != ' ' || !it.is_empty())
}
