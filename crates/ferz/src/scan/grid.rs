//! Stacks rows into square grids. What is no part of a board, such as row numbers, borders and
//! rules, is known across the lines.

use super::Context;
use super::find::{Find, Key, Shape, TELLING, Weight};
use super::legend::{Legend, is_queen};
use super::rows::{Row, Style, number_of_symbol};
use crate::Format;

/// Grids with nothing between them are cut off after about this many rows.
const HELD: usize = 4096;

/// The rows that wait for the rest of their grid.
#[derive(Default)]
pub struct Stack {
    rows: Vec<Row>,
    legend: Legend,
}

/// The rows that one board lies in, and its cells.
struct Grid<'a> {
    rows: [&'a Row; 2],
    cells: Vec<char>,
}

impl Stack {
    /// Whether a grid of symbols is under way, which a row of this width would go on with.
    pub fn awaits(&self, width: usize) -> bool {
        let is_alike =
            |it: &Row| it.cells.len() == width && it.list.is_none() && !it.could_be_rule();
        self.rows.last().is_some_and(is_alike) && !self.is_whole()
    }

    pub fn is_of_symbols(&self) -> bool {
        self.rows.iter().rev().take(3).any(|it| it.list.is_none() && !it.could_be_rule())
    }

    fn is_whole(&self) -> bool {
        margins(&without_rules(&self.rows)).is_some()
    }

    pub fn push(&mut self, next: Row, context: &mut Context) {
        if let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) {
            let (width, is_rule) = (first.cells.len(), next.could_be_rule());
            let is_same_mark = !next.is_blanks() || first.cells == next.cells;
            let is_alike =
                width == next.cells.len() && first.is_blanks() == next.is_blanks() && is_same_mark;
            if is_rule && !is_alike && (self.rows.len() > 1 || !first.could_be_rule()) {
                return;
            }
            // A row that is a little too short or too long spoils its own grid, and no other.
            let is_ragged = || {
                (3..=width + 2).contains(&next.cells.len())
                    && width <= next.cells.len() + 2
                    && next.line == last.line + 1
                    && self.rows.len() < width
                    && next.list.is_none()
                    && self.awaits(last.cells.len())
            };
            if !is_alike && !is_ragged() {
                self.flush(context);
            }
        }
        let is_last = next.is_last;
        self.rows.push(next);
        let (count, width) = (self.rows.len(), self.rows[0].cells.len());
        let may_be_whole = (width.max(5) - 4..=width).any(|it| count.is_multiple_of(it));
        let is_due = (HELD..HELD + 2 * width).contains(&count) && may_be_whole && self.is_whole();
        if is_last || is_due || count > 8 * HELD {
            self.flush(context);
        }
    }

    /// A blank line ends a grid that is whole. One that is not may have blank lines between its rows.
    pub fn blank(&mut self, context: &mut Context) {
        let is_first =
            |it: &Row| !it.is_blanks() && !it.could_be_rule() && self.rows.len() <= it.cells.len();
        if self.rows.first().is_some_and(is_first) && self.is_whole() {
            self.flush(context);
        }
    }

    /// Makes boards of the rows that wait, or doubts, or the lists that they were.
    pub fn flush(&mut self, context: &mut Context) {
        let Self { rows, legend } = self;
        if rows.is_empty() {
            return;
        }
        // Rows that make no square are parted where they stand furthest apart.
        let spaces = || rows.windows(2).map(|it| it[1].line.saturating_sub(it[0].line));
        let closest = spaces().min().filter(|&it| Some(it) < spaces().max());
        let is_uneven = closest.is_some() && (rows[0].is_blanks() || grids(rows).is_none());
        let is_close =
            |a: &Row, b: &Row| !is_uneven || Some(b.line.saturating_sub(a.line)) <= closest;
        for part in rows.chunk_by_mut(is_close) {
            let Some(grids) = grids(part) else {
                misshapen(part, context);
                continue;
            };
            for Grid { rows: [first, last], cells } in grids {
                let (at, size) = (first.at(), cells.len().isqrt());
                let find = match legend.read(&cells, size, at, context) {
                    Ok((board, weight)) => Find::new(at, Shape::Grid(board.into()), weight),
                    Err((reason, weight)) => Find::doubt(at, size, weight, reason),
                };
                context.found(Find { last_line: last.line, notation: Key::of('G'), ..find });
            }
        }
        rows.clear();
    }
}

/// All but the rules that are drawn in symbols which no other row has.
fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let others = || rows.iter().filter(|it| !it.could_be_rule()).take(3);
    let is_used = |symbol: &char| others().any(|it| it.cells.contains(symbol));
    let are_all_rules = others().next().is_none();
    rows.iter()
        .filter(|it| are_all_rules || !it.could_be_rule() || it.cells.iter().all(is_used))
        .collect()
}

fn grids(rows: &[Row]) -> Option<Vec<Grid<'_>>> {
    if rows[0].is_blanks() {
        return among_blanks(rows);
    }
    let all = without_rules(rows);
    let is_filled = |it: &&Row| !it.could_be_rule();
    let filled: Vec<_> = all.iter().copied().filter(is_filled).collect();
    if filled.is_empty() && (all[0].cells.len() < TELLING - 1 || all[0].cells.contains(&'=')) {
        return None;
    }
    // Empty rows may be a frame, or the blank lines of tall cells.
    let first = all.iter().position(is_filled).unwrap_or(0);
    let framed = &all[first.min(1)..all.len() - usize::from(!is_filled(all.last()?))];
    let height = all.len() / filled.len().max(1);
    let is_tall =
        all.len() == height * filled.len() && all[first..].iter().step_by(height).all(is_filled);
    let stacked = [if is_tall { &filled } else { &all }, &all, framed, &filled]
        .into_iter()
        .find_map(|rows| {
            let (left, size) = margins(rows)?;
            Some(rows.chunks(size).map(|grid| cut(grid, left)).collect())
        });
    stacked.or_else(|| abreast(&filled))
}

/// The square of cells that starts in this column.
fn cut<'a>(rows: &[&'a Row], left: usize) -> Grid<'a> {
    let mut cells = Vec::with_capacity(rows.len().pow(2));
    rows.iter().for_each(|it| cells.extend(&it.cells[left..left + rows.len()]));
    Grid { rows: [rows[0], rows[rows.len() - 1]], cells }
}

/// How many columns to leave off on the left, and how many then remain, for square grids.
/// Each side may have a blank outside a fence, and inside that a column of labels.
fn margins(rows: &[&Row]) -> Option<(usize, usize)> {
    let width = rows.first()?.cells.len();
    if rows.iter().any(|it| it.cells.len() != width) {
        return None;
    }
    let is_blank = |column: usize| rows.iter().all(|it| it.cells[column] == ' ');
    let blanks = match rows[0].style {
        Style::Fenced('|') => [(1, 1), (1, 0), (0, 1), (0, 0)],
        _ => [(0, 0), (0, 1), (1, 0), (1, 1)],
    };
    let mut choices = [(1, 1), (1, 0), (0, 1), (0, 0)]
        .into_iter()
        .flat_map(|labels| blanks.map(|it| (labels, it)));
    choices.find_map(|((left_label, right_label), (left_blank, right_blank))| {
        let (left, right) = (left_blank + left_label, right_blank + right_label);
        let size = width.checked_sub(left + right).filter(|&it| rows.len().is_multiple_of(it))?;
        let fits = (left_blank == 0 || is_blank(0))
            && (right_blank == 0 || is_blank(width - 1))
            && (left_label == 0 || is_labels(rows, left - 1, size))
            && (right_label == 0 || is_labels(rows, width - right, size));
        (fits && (size > 1 || width == 1 || rows.len() == 1 && left_blank + right_blank == 0))
            .then_some((left, size))
    })
}

/// Whether a column counts the rows in numbers or letters, or has numbers where the cells have none.
fn is_labels(rows: &[&Row], column: usize, size: usize) -> bool {
    let number = |it: &Row| number_of_symbol(it.cells[column]);
    let value = |it: &Row| number(it).or(it.cells[column].to_digit(36)).map(i64::from);
    let counts = |grid: &[&Row], step| {
        grid.windows(2)
            .all(|it| value(it[0]).is_some_and(|first| value(it[1]) == Some(first + step)))
    };
    let is_remark = |it: &&Row| {
        number(it).is_some()
            && it.cells.iter().filter_map(|&it| number_of_symbol(it)).nth(2).is_none()
    };
    let can_count = size > 2 || rows.iter().all(|it| it.list.is_none() && number(it).is_some());
    can_count && rows.chunks(size).all(|grid| counts(grid, 1) || counts(grid, -1))
        || size >= TELLING && rows.iter().all(is_remark)
}

/// Rows that hold more than a board's row: a whole board each, or several boards side by side.
fn abreast<'a>(rows: &[&'a Row]) -> Option<Vec<Grid<'a>>> {
    let (width, height) = (rows.first()?.cells.len(), rows.len());
    let marks =
        rows.iter().flat_map(|it| &it.cells).filter(|&&it| is_queen(it) || "1X*#".contains(it));
    let (marks, size) = (marks.count() / height, width.isqrt());
    // The queens in a line tell which: a board's worth, or one for each board.
    let is_flat = marks > 1 && marks.abs_diff(size) <= marks.abs_diff(width / height)
        || height == 1 && rows[0].list.is_some();
    if rows.iter().any(|it| it.cells.len() != width) {
        None
    } else if size >= TELLING && size * size == width && is_flat {
        Some(rows.iter().map(|&it| Grid { rows: [it; 2], cells: it.cells.clone() }).collect())
    } else {
        let is_abreast = height >= TELLING && width.is_multiple_of(height) && marks > 1;
        is_abreast.then(|| (0..width).step_by(height).map(|left| cut(rows, left)).collect())
    }
}

/// Queens on blanks, whose columns are told by their spacing.
fn among_blanks(rows: &[Row]) -> Option<Vec<Grid<'_>>> {
    let place = |it: &Row| if let Style::Blanks(place) = it.style { place } else { 0 };
    let least = rows.iter().map(place).min()?;
    let pitch = (1..=8)
        .rev()
        .find(|&pitch| rows.iter().all(|it| (place(it) - least).is_multiple_of(pitch)))?;
    let span = (rows.iter().map(place).max()? - least) / pitch + 1;
    let size = match rows.len() {
        // Boards of size 1 have blank lines between them.
        _ if span == 1 && rows.windows(2).all(|it| it[0].line + 1 < it[1].line) => 1,
        count if span >= TELLING && count.is_multiple_of(span) => span,
        count if count >= TELLING.max(span) && (span > 1 || is_queen(rows[0].cells[0])) => count,
        _ => return None,
    };
    Format::Board.admit(size as u32).ok()?;
    let grids = rows.chunks(size).map(|rows| {
        let mut cells = vec![' '; size * size];
        for (line, it) in cells.chunks_mut(size).zip(rows) {
            line[(place(it) - least) / pitch] = it.cells[0];
        }
        Grid { rows: [&rows[0], &rows[size - 1]], cells }
    });
    Some(grids.collect())
}

/// Rows that make no square are lists after all, or nearly a board, or nothing.
fn misshapen(part: &mut [Row], context: &mut Context) {
    let rows: Vec<_> = part.iter().filter(|it| !it.could_be_rule()).collect();
    let Some(first) = rows.first() else { return };
    let (width, height) = (first.cells.len(), rows.len());
    let cells = || rows.iter().flat_map(|it| &it.cells);
    let is_near =
        height >= TELLING - 1 && height.abs_diff(width) == 1 || height > 1 && context.is_puzzle;
    let is_matrix = is_near && cells().all(|&it| "01 ".contains(it));
    if rows.iter().all(|it| it.list.is_some()) && !is_matrix {
        return part.iter_mut().filter_map(|it| it.list.take()).for_each(|it| context.found(*it));
    }
    let has_queen = cells().any(|&it| is_queen(it));
    let weight = match (has_queen, height) {
        _ if is_matrix => Weight::Sure,
        (true, 2..) if width > 2 && 2 * height >= width => Weight::Sure,
        (true, 2..) => Weight::Near,
        (true, _) => {
            if width >= TELLING {
                Weight::Near
            } else {
                Weight::Faint
            }
        }
        (false, _)
            if height < 3
                && !first.cells[0].is_ascii_digit()
                && cells().all(|&it| it == first.cells[0]) =>
        {
            return;
        }
        (false, 2..) if width > 2 => Weight::Near,
        (false, _) => Weight::Echo,
    };
    let borders = if first.style == Style::Fenced('|') { 2 } else { 0 };
    let size = if first.is_blanks() { height } else { width.saturating_sub(borders) };
    let error = match rows.iter().find(|it| it.cells.len() != width) {
        Some(odd) => odd.at().error(format!(
            "this row has {} squares, and the first has {width}; make them equal",
            odd.cells.len()
        )),
        None if first.is_blanks() => first
            .at()
            .error("these queens on blanks make no square board; write . for an empty square"),
        None => first
            .at()
            .error(format!("this grid has {size} columns but {} rows; make it square", part.len())),
    };
    let doubt = Find::new(first.at(), Shape::Doubt(size, error.into()), weight);
    // Among lists such as `2413`, a row such as `0000` is one more.
    context.found(Find { last_line: rows[height - 1].line, notation: Key::of(b'9'), ..doubt });
}
