//! What stands beside lists and is no part of them: a heading that numbers their columns, a running
//! index, a score. Each is known across the lines.

use super::find::{BROKEN, EMPTY, Find, Key, Shape, TELLING, is_counting, variety};

#[derive(Default)]
pub struct Headings {
    /// The last line and the size of the last grid.
    last_grid: (u32, usize),
}

impl Headings {
    /// Takes out each `0 1 2 3` that numbers the columns of what is next to it. Returns the
    /// notations whose lists start with an index under such a heading.
    pub fn drop(&mut self, finds: &mut Vec<Find>) -> Vec<Key> {
        let (mut headed, mut kept) = (Vec::new(), Vec::<Find>::with_capacity(finds.len()));
        let mut all = std::mem::take(finds).into_iter().peekable();
        while let Some(find) = all.next() {
            let length = find.length().unwrap_or(0);
            if matches!(find.shape, Shape::Grid(_)) {
                self.last_grid = (find.last_line, length);
            }
            let counts = find
                .list()
                .is_some_and(|it| !it.is_certain && is_counting(it.values.iter().copied()));
            let starts_line = kept
                .last()
                .is_none_or(|it| it.last_line != find.at.line || it.length() != Some(length));
            let next = all
                .peek()
                .filter(|it| counts && starts_line && is_close(find.last_line, it.at.line));
            if let Some(next) = next.filter(|it| is_over_index(&find, it)) {
                headed.push(next.notation);
            } else if !(next.is_some_and(|it| is_heading(&find, it))
                || counts && self.is_footing(&find))
            {
                kept.push(find);
            }
        }
        *finds = kept;
        headed
    }

    fn is_footing(&self, find: &Find) -> bool {
        let (line, size) = self.last_grid;
        is_bare(find)
            && find.length() == Some(size)
            && is_close(line, find.at.line)
            && !is_worded(find)
    }
}

fn is_close(above: u32, line: u32) -> bool {
    (above..=above.saturating_add(2)).contains(&line)
}

fn is_bare(find: &Find) -> bool {
    find.list().is_some_and(|it| !it.is_in_brackets)
}

fn is_worded(find: &Find) -> bool {
    find.wording != Key::default()
}

/// Whether the next list has an index, with or without a number above that too.
fn is_over_index(find: &Find, next: &Find) -> bool {
    let (length, Some(list)) = (find.length().unwrap_or(0), next.list()) else { return false };
    let has_index = || {
        let (index, rest) = (list.values[0], &list.values[1..]);
        index == 1
            && rest.iter().all(|&it| (1..length as u32).contains(&it))
            && !is_worded(find)
            && find.list().is_some_and(|it| it.values[0] == 0)
            && next.at.line > find.at.line
    };
    is_bare(find)
        && (list.values.len() == length + 1
            || list.values.len() == length && length > TELLING && has_index())
}

/// Whether these numbers are the columns of the next grid, or the rows of the next list.
fn is_heading(find: &Find, next: &Find) -> bool {
    let (length, next_length) = (find.length().unwrap_or(0), next.length().unwrap_or(0));
    let are_named = find.wording != next.wording && is_worded(find);
    let names_lines =
        find.wording.is_wording_of(&["row", "rows", "col", "cols", "column", "index"]);
    match next.shape {
        Shape::Grid(_) => is_bare(find) && (next_length..=next_length + 1).contains(&length),
        _ if next_length != length => false,
        _ if next.at.line == find.at.line => is_bare(find) || are_named,
        Shape::List(_) => are_named && is_worded(next) && (is_bare(find) || names_lines),
        _ => false,
    }
}

/// A column at one end of the lists of some length.
#[derive(Clone, Copy)]
pub struct Spare {
    length: usize,
    is_last: bool,
}

impl Spare {
    pub fn may_be_in(find: &Find) -> bool {
        is_bare(find) && find.length() > Some(TELLING)
    }

    /// A column is spare if it counts the lines or is off the board in each, and the rest fit a board.
    pub fn of(first: &Find, finds: &[Find], is_headed: bool) -> Option<Self> {
        let (list, length) = (first.list()?, first.length()?);
        let is_alike = |it: &&Find| it.notation == first.notation && it.length() == Some(length);
        let rows: Vec<_> =
            finds.iter().filter(is_alike).filter_map(|it| Some(&it.list()?.values)).collect();
        let is_spare = |is_last: bool| {
            let column = || rows.iter().map(|it| it[if is_last { length - 1 } else { 0 }]);
            let rest = rows.iter().flat_map(|it| &it[usize::from(!is_last)..][..length - 1]);
            let rest = rest.copied().filter(|&it| it < BROKEN);
            let span = (rest.clone().max()? - rest.min()?.min(1)) as usize + 1;
            let has_room = first.stated.map_or(span < length, |it| it as usize + 1 == length);
            let is_whole =
                first.stated.is_none() && variety(list.numbers()) == length && list.misfits() == 0;
            // In `Solution 1 2 4 1 3` the label shows it.
            let is_labelled = first.wording.is_wording_of(&["solution", "no", "answer"])
                && !list.is_apart
                && span + 1 == length
                && !is_whole;
            let is_index = !is_last
                && is_counting(column())
                && (is_headed || is_labelled || rows.len() > 1 + usize::from(is_whole));
            let is_score = column().all(|it| it as usize > length && it != EMPTY)
                && (rows.len() > 1 || first.stated.is_some());
            (has_room && (is_index || is_score)).then_some(Self { length, is_last })
        };
        is_spare(false).or_else(|| is_spare(true))
    }

    pub fn drop_from(self, find: &mut Find) {
        if let Shape::List(list) = &mut find.shape
            && self.length.abs_diff(list.values.len()) <= 1
        {
            list.values.remove(if self.is_last { list.values.len() - 1 } else { 0 });
        }
    }
}
