//! What stands beside lists and is no part of them: a heading that numbers their columns, a running
//! index, a score. Each is known across the lines.

use super::find::{BROKEN, EMPTY, Find, Key, List, Shape, TELLING, is_counting, variety};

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
            let counts = |it: &List| !it.is_certain && is_counting(it.values.iter().copied());
            let is_beside = |it: &Find| it.last_line == find.at.line && it.length() == Some(length);
            let may_be = find.list().is_some_and(counts) && !kept.last().is_some_and(is_beside);
            match all.peek().filter(|it| is_close(find.last_line, it.at.line)) {
                _ if !may_be => kept.push(find),
                Some(next) if is_over_index(&find, next) => headed.push(next.notation),
                Some(next) if is_heading(&find, next) => {}
                _ if self.is_footing(&find) => {}
                _ => kept.push(find),
            }
        }
        *finds = kept;
        headed
    }

    fn is_footing(&self, find: &Find) -> bool {
        let (line, size) = self.last_grid;
        let is_below = find.length() == Some(size) && is_close(line, find.at.line);
        is_below && is_bare(find) && !find.is_worded()
    }
}

fn is_close(above: u32, line: u32) -> bool {
    (above..=above.saturating_add(2)).contains(&line)
}

fn is_bare(find: &Find) -> bool {
    find.list().is_some_and(|it| !it.is_in_brackets)
}

/// Whether the next list starts with an index, which has no number above it or else 0.
fn is_over_index(find: &Find, next: &Find) -> bool {
    let (Some(heading), Some(list)) = (find.list(), next.list()) else { return false };
    let length = heading.values.len();
    let is_numbered = heading.values[0] == 0 && !find.is_worded() && next.at.line > find.at.line;
    let has_index = match &list.values[..] {
        [1, rest @ ..] if rest.len() + 1 == length && length > TELLING && is_numbered => {
            rest.iter().all(|&it| (1..length as u32).contains(&it))
        }
        values => values.len() == length + 1,
    };
    is_bare(find) && has_index
}

/// Whether these numbers are the columns of the next grid, or the rows of the next list.
fn is_heading(find: &Find, next: &Find) -> bool {
    let (length, next_length) = (find.length().unwrap_or(0), next.length().unwrap_or(0));
    let are_named = find.wording != next.wording && find.is_worded();
    let names_lines =
        find.wording.is_wording_of(&["row", "rows", "col", "cols", "column", "index", "array"]);
    // `col(1) col(2) ... queen(1,2) ...`
    let are_facts = are_named && find.notation == Key::of(b'(') && next.is_squares();
    match next.shape {
        Shape::Grid(_) => is_bare(find) && (next_length..=next_length + 1).contains(&length),
        _ if next_length != length => false,
        _ if next.at.line == find.at.line => is_bare(find) || names_lines || are_facts,
        Shape::List(_) => are_named && next.is_worded() && (is_bare(find) || names_lines),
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
        let is_whole =
            first.stated.is_none() && variety(list.numbers()) == length && list.misfits() == 0;
        // One line shows no column, but for the label of `Solution 1 2 4 1 3`.
        let is_known = rows.len() > 1 || first.stated.is_some();
        let is_told = is_headed || rows.len() > 1 + usize::from(is_whole);
        let is_labelled = first.wording.is_wording_of(&["solution", "no", "answer"])
            && !list.is_apart
            && first.notation == Key::default();
        let is_spare = |is_last: bool| {
            let column = || rows.iter().map(|it| it[if is_last { length - 1 } else { 0 }]);
            let rest = rows.iter().flat_map(|it| &it[usize::from(!is_last)..][..length - 1]);
            let rest = rest.copied().filter(|&it| it < BROKEN);
            let span = (rest.clone().max()? - rest.min()?.min(1)) as usize + 1;
            let has_room = first.stated.map_or(span < length, |it| it as usize + 1 == length);
            let is_index = !is_last
                && is_counting(column())
                && (is_told || is_labelled && !is_whole && span + 1 == length);
            let is_score = is_known && column().all(|it| it as usize > length && it != EMPTY);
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
