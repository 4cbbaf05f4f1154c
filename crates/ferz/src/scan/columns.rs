//! A table whose heading numbers its columns, as in `id,q3,q2,q1,q0`.

use super::entries::number;
use super::find::{BROKEN, EMPTY, Find, Key, List, Shape, TELLING, Weight, is_counting};
use crate::text::{Position, words};

/// The longest heading.
const MAX_BYTES: usize = 10_000;

pub struct Columns {
    width: usize,
    /// The field that holds each row's entry.
    fields: Vec<usize>,
}

impl Columns {
    pub fn of_heading(line: &str) -> Option<Self> {
        let first = line.find(|it: char| it.is_ascii_digit()).filter(|_| line.len() < MAX_BYTES)?;
        words(&line[first..]).nth(TELLING - 2)?;
        let numbered = fields(line).enumerate().filter_map(|(field, name)| {
            let name = name.trim_end_matches([']', ')']);
            let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
            let is_name = stem.starts_with(char::is_alphabetic) && !stem.contains(['=', ':', '(']);
            Some((name[stem.len()..].parse::<u32>().ok().filter(|_| is_name)?, stem, field))
        });
        let mut numbered: Vec<_> = numbered.collect();
        numbered.sort_unstable();
        let is_heading = numbered.len() >= TELLING
            && numbered.iter().all(|it| it.1 == numbered[0].1)
            && is_counting(numbered.iter().map(|it| it.0));
        is_heading.then(|| Self {
            width: fields(line).count(),
            fields: numbered.iter().map(|it| it.2).collect(),
        })
    }

    /// The list in a line of this table. A data frame's index has no heading.
    pub fn list(&self, line: &str, line_number: u32) -> Option<Find> {
        let all: Vec<_> = fields(line).take(self.width + 2).collect();
        let index = all.len().checked_sub(self.width).filter(|&it| it <= 1)?;
        let value = |&field: &usize| match all[field + index] {
            "" | "null" | "None" | "-1" => EMPTY,
            text if text.starts_with(|it: char| it.is_ascii_digit()) => number(text).0,
            _ => BROKEN,
        };
        let at = Position::start_of(line_number);
        let list = List::apart(self.fields.iter().map(value).collect(), at);
        list.numbers().next()?;
        Some(Find { notation: Key::of('T'), ..Find::new(at, Shape::List(list), Weight::Sure) })
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fence = [',', ';', '\t', '|'].into_iter().find(|&it| line.contains(it)).unwrap_or(' ');
    let fields = line.split(fence).map(|it| it.trim_matches([' ', '"']));
    fields.filter(move |it| fence != ' ' || !it.is_empty())
}
