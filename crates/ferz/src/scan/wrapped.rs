//! Joins a long list with no brackets that was printed a few entries to a line.

use super::find::{Find, Key, List, Shape, TELLING, variety};

/// Lists that are too short for their entries, and so may be the parts of one.
#[derive(Default)]
pub struct Wrapped {
    parts: Vec<Find>,
    length: usize,
    largest: usize,
    has_zero: bool,
}

impl Wrapped {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether this could be the next part, or else the first.
    pub fn takes(&self, find: &Find) -> bool {
        let Some(list) = find.list().filter(|it| !it.is_in_brackets) else { return false };
        let length = list.values.len();
        match self.parts.last().map(|last| find.at.line.wrapping_sub(last.at.line)) {
            Some(0) => true,
            Some(lines) => {
                lines == 1 && find.wording == Key::default() && self.parts.len() < 1 << 20
            }
            None => length >= TELLING && list.misfits() > 0 && find.stated != Some(length as u32),
        }
    }

    /// Adds a part, and says whether there are now entries enough for the largest.
    pub fn add(&mut self, find: Find) -> bool {
        for value in find.list().into_iter().flat_map(List::numbers) {
            (self.largest, self.has_zero) =
                (self.largest.max(value as usize), self.has_zero || value == 0);
        }
        self.length += find.length().unwrap_or(0);
        self.parts.push(find);
        self.length >= self.largest + usize::from(self.has_zero)
    }

    /// The parts as one list if they make about a board's worth of different columns, or else as they were.
    pub fn take(&mut self) -> Vec<Find> {
        let Self { mut parts, length, largest, .. } = std::mem::take(self);
        let values =
            || parts.iter().filter_map(Find::list).flat_map(|it| it.values.iter().copied());
        if parts.len() > 1 && length.abs_diff(largest) <= 1 && 4 * variety(values()) > 3 * length {
            let (list, last_line) =
                (List::apart(values().collect(), parts[0].at), parts[parts.len() - 1].last_line);
            parts.truncate(1);
            (parts[0].shape, parts[0].last_line) = (Shape::List(list), last_line);
        }
        parts
    }
}
