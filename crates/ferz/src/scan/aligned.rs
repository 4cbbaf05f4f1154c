//! Reads a drawing as the eye does, by where its queens stand on the page. Blanks, wide cells and
//! borders then need no cutting.

use std::ops::Range;

use super::Context;
use super::find::{TELLING, variety};
use super::grid::{Grid, is_board};
use super::rows::Row;
use super::symbol::is_queen;
use crate::Format;

/// The most characters from one column to the next, and the most empty columns on the left.
const WIDEST: usize = 8;

/// The grids of rows in which one symbol stands once in each line, and which rows those are.
pub fn grids(rows: &[Row], context: &Context) -> Option<(Range<usize>, Vec<Grid>)> {
    let middle =
        rows.get(rows.len() / 2..)?.iter().find(|it| !it.could_be_rule() && !it.is_numbers())?;
    let mut marks: Vec<_> = middle
        .text
        .chars()
        .filter(|&it| it != ' ' && place(middle, it).is_some())
        .take(40)
        .collect();
    marks.sort_by_key(|&it| !is_queen(it));
    marks
        .into_iter()
        .take(if middle.has_queen() { 1 } else { WIDEST })
        .find_map(|it| with_mark(rows, it, context))
}

/// How many characters come before a mark that stands once in its line, though perhaps doubled.
fn place(row: &Row, mark: char) -> Option<usize> {
    let (before, after) = row.text.split_once(mark)?;
    let is_once = !after.strip_prefix(mark).unwrap_or(after).contains(mark);
    is_once.then(|| before.chars().count())
}

fn with_mark(rows: &[Row], mark: char, context: &Context) -> Option<(Range<usize>, Vec<Grid>)> {
    let has_mark = |it: &Row| place(it, mark).is_some();
    let lines = rows.iter().position(has_mark)?..rows.iter().rposition(has_mark)? + 1;
    let (marked, others): (Vec<_>, Vec<_>) = rows.iter().partition(|it| has_mark(it));
    let places: Vec<_> = marked.iter().filter_map(|it| place(it, mark)).collect();
    let (least, most) = (*places.iter().min()?, *places.iter().max()?);
    let is_pitch = |&pitch: &usize| places.iter().all(|it| (it - least).is_multiple_of(pitch));
    let pitch = (1..=WIDEST).rev().find(is_pitch)?;
    let (span, count) = ((most - least) / pitch + 1, marked.len());
    let size = if span >= TELLING && count.is_multiple_of(span) { span } else { count };
    let is_bare = marked.iter().all(|it| it.width() == 1);
    let is_spread =
        span >= TELLING || span > 1 && is_bare || is_queen(mark) && (span > 1 || is_bare);
    let is_doubled = |it: &&Row| it.text.matches(mark).count() > pitch.min(2);
    let fits = size >= TELLING.max(span) && Format::Board.admit(size as u32).is_ok();
    if !is_spread || !fits || marked.iter().any(is_doubled) {
        return None;
    }
    // The cells of some rows, in so many columns from the one at `left`.
    let sample = |rows: &[&Row], left: usize, columns: usize| {
        let mut cells = Vec::new();
        for row in rows {
            let line = row.text.chars().chain(std::iter::repeat(' '));
            cells.extend(line.skip(left).step_by(pitch).take(columns));
        }
        cells
    };
    // A grid that was cut short has more of its symbols beside it.
    let fitted = |left: usize| {
        let inside = sample(&marked[..size.min(30)], left, size);
        let sides = [left.checked_sub(pitch), Some(left + size * pitch)].into_iter().flatten();
        let mut beside = sides.flat_map(|it| sample(&marked[..size.min(30)], it, 1));
        beside.all(|it| it == ' ' || !inside.contains(&it)).then_some((left, inside))
    };
    let lefts = (0..=(size - span).min(WIDEST)).map_while(|it| least.checked_sub(it * pitch));
    let (left, inside) =
        lefts.filter_map(fitted).min_by_key(|it| variety(it.1.iter().map(|&it| it.into())))?;
    let is_inside = |it: &char| inside.iter().take(999).any(|cell| cell == it);
    let has_blanks =
        inside.chunks(size).any(|it| it.iter().take_while(|&&it| it != mark).any(|&it| it == ' '));
    let is_ragged = inside.contains(&' ') && !has_blanks && span > 1;
    let is_row = |it: &&Row| {
        !it.could_be_rule() && it.width() > 1 && sample(&[it], left, size).iter().all(is_inside)
    };
    if is_ragged
        || others.iter().any(|it| is_row(it) || it.has_queen())
        || rows[lines.clone()].iter().any(|it| !has_mark(it) && !it.is_drawing())
    {
        return None;
    }
    let grid = |rows: &[&Row]| Grid {
        lines: [rows[0].line, rows[size - 1].line],
        cells: sample(rows, left, size),
    };
    let grids: Vec<_> = marked.chunks(size).map(grid).collect();
    grids.iter().all(|it| is_board(&it.cells, false, context)).then_some((lines, grids))
}
