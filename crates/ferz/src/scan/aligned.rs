//! Reads a drawing as the eye does, by where its queens stand on the page. Blanks, wide cells and
//! borders then need no cutting.

use std::ops::Range;

use super::Context;
use super::find::{TELLING, variety};
use super::grid::Grid;
use super::row::Row;
use super::symbol::{is_empty, is_queen};
use crate::Format;

/// The most characters from one column to the next, and the most empty columns on the left.
const WIDEST: usize = 8;

/// How many rows show which symbols a grid has.
const SAMPLE: usize = 30;

/// The rows in which one symbol stands once in each line, and their grids.
pub fn grids(rows: &[Row], context: &Context) -> Option<(Range<usize>, Vec<Grid>)> {
    let middle =
        rows[rows.len() / 2..].iter().find(|it| !it.could_be_rule() && !it.is_numbers())?;
    let has_queen = middle.has_queen();
    let could_be =
        |&it: &char| it != ' ' && is_queen(it) == has_queen && place(middle, it).is_some();
    middle.text.chars().take(1000).filter(could_be).take(WIDEST).find_map(|mark| {
        let has_mark = |it: &Row| place(it, mark).is_some();
        let lines = rows.iter().position(has_mark)?..rows.iter().rposition(has_mark)? + 1;
        let (marked, others): (Vec<_>, Vec<_>) = rows.iter().partition(|it| has_mark(it));
        let (columns, symbols) = Columns::of(&marked, mark)?;
        // No row may be left out, where a border or a rule may.
        let is_empty_row =
            |it: &Row| it.width() > 1 && columns.cells(&[it]).iter().all(|it| symbols.contains(it));
        let is_row = |it: &&Row| it.has_queen() || !it.could_be_rule() && is_empty_row(it);
        // Whatever else a puzzle shows may be a constraint.
        let is_plain = |&it: &char| it == mark || is_empty(it);
        let is_cut =
            |it: &&Row| context.is_puzzle && it.width() > 3 && !it.cells.iter().all(is_plain);
        let is_broken = marked.iter().any(is_cut)
            || rows[lines.clone()].iter().any(|it| !has_mark(it) && !it.is_drawing());
        let grid = |rows: &[&Row]| Grid {
            lines: [rows[0].line, rows[rows.len() - 1].line],
            cells: columns.cells(rows),
        };
        let grids: Vec<_> = marked.chunks(columns.count).map(grid).collect();
        let are_boards = grids.iter().all(|it| it.is_drawn(context) || it.has_queens(context));
        (are_boards && !is_broken && !others.iter().any(is_row)).then_some((lines, grids))
    })
}

/// How many characters come before a mark that stands once in its line, though perhaps doubled.
fn place(row: &Row, mark: char) -> Option<usize> {
    let (before, after) = row.text.split_once(mark)?;
    let is_once = !after.strip_prefix(mark).unwrap_or(after).contains(mark);
    is_once.then(|| before.chars().count())
}

/// Evenly spaced places in a line.
#[derive(Clone, Copy)]
struct Columns {
    left: usize,
    pitch: usize,
    count: usize,
}

impl Columns {
    /// Those that hold the marks of these rows and the fewest other symbols, with some of their cells.
    fn of(rows: &[&Row], mark: char) -> Option<(Self, Vec<char>)> {
        let places: Vec<_> = rows.iter().filter_map(|it| place(it, mark)).collect();
        let (least, most) = (*places.iter().min()?, *places.iter().max()?);
        let is_pitch = |&pitch: &usize| places.iter().all(|it| (it - least).is_multiple_of(pitch));
        let pitch = (1..=WIDEST).rev().find(is_pitch)?;
        let span = (most - least) / pitch + 1;
        let count =
            if span >= TELLING && rows.len().is_multiple_of(span) { span } else { rows.len() };
        // Marks in a few columns are a wrong board only if there is more to show that it is one.
        let signs = [is_queen(mark), span > 1, rows.iter().all(|it| it.width() == 1)];
        let is_board = span >= TELLING || signs.iter().filter(|&&it| it).count() > 1;
        let has_twins = pitch == 1 && rows.iter().any(|it| it.text.matches(mark).count() > 1);
        let most_rows = (2 * span).clamp(100, Format::MAX_GRID_SIZE as usize);
        let fits = (TELLING.max(span)..=most_rows).contains(&count);
        let head = rows.get(..count.min(SAMPLE)).filter(|_| is_board && fits && !has_twins)?;
        let lefts = (0..=(count - span).min(WIDEST)).map_while(|it| least.checked_sub(it * pitch));
        let choices = lefts.map(|left| Self { left, pitch, count }).map(|it| (it, it.cells(head)));
        let whole = choices.filter(|(columns, cells)| !columns.goes_on(head, cells));
        let (columns, cells) = whole.min_by_key(|it| variety(it.1.iter().copied()))?;
        // Blanks that only ever end a row are missing cells.
        let has_blanks =
            |row: &[char]| row.iter().take_while(|&&it| it != mark).any(|&it| it == ' ');
        let is_ragged = span > 1 && cells.contains(&' ') && !cells.chunks(count).any(has_blanks);
        (!is_ragged).then_some((columns, cells))
    }

    fn cells(self, rows: &[&Row]) -> Vec<char> {
        let mut cells = Vec::new();
        for row in rows {
            let line = row.text.chars().chain(std::iter::repeat(' '));
            cells.extend(line.skip(self.left).step_by(self.pitch).take(self.count));
        }
        cells
    }

    /// Whether more of these symbols stand beside the columns, as in a grid that was cut short.
    fn goes_on(self, rows: &[&Row], symbols: &[char]) -> bool {
        let sides = [self.left.checked_sub(self.pitch), Some(self.left + self.count * self.pitch)];
        let side = |left| Self { left, count: 1, ..self }.cells(rows);
        sides.into_iter().flatten().flat_map(side).any(|it| it != ' ' && symbols.contains(&it))
    }
}
