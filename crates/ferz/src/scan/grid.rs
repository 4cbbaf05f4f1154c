//! Cuts square grids out of rows of one width. What is no part of a board, such as row numbers,
//! borders and rules, is known across the lines.

use super::Context;
use super::find::TELLING;
use super::row::Row;
use super::symbol::{self, commonest, is_empty, is_known, is_number, is_queen, is_text};

/// The most columns of labels and borders beside a grid.
const MAX_MARGINS: usize = 12;

/// The cells of one board, and the lines that it lies between.
pub struct Grid {
    pub lines: [u32; 2],
    pub cells: Vec<char>,
}

impl Grid {
    /// The square of cells that starts in this column.
    fn of(rows: &[&Row], left: usize) -> Self {
        let mut cells = Vec::with_capacity(rows.len().pow(2));
        rows.iter().for_each(|it| cells.extend(&it.cells[left..left + rows.len()]));
        Self { lines: [rows[0].line, rows[rows.len() - 1].line], cells }
    }

    /// Whether it has only what drawings have. A tiny one could be anything else too.
    pub fn is_drawn(&self, context: &Context) -> bool {
        let (size, named) = (self.cells.len().isqrt(), context.options.symbols);
        let is_usual = |it| !is_text(it) && (size > 2 || it == '1' || is_known(it));
        let is_other_size = size < TELLING && context.size().is_some_and(|it| it as usize != size);
        let are_pairs = is_other_size && self.cells.iter().all(|&it| is_number(it));
        !are_pairs
            && self
                .cells
                .iter()
                .all(|&it| is_usual(it) || named.is_some_and(|named| named.contains(it)))
    }

    /// Whether queens stand out in it, whatever the other cells hold: about one in each row differs.
    pub fn has_queens(&self, context: &Context) -> bool {
        let (cells, size) = (&self.cells, self.cells.len().isqrt());
        let background = commonest(cells.iter().copied()).0;
        let marks = || cells.iter().copied().filter(|&it| it != background);
        let columns: Vec<_> =
            (0..cells.len()).filter(|&it| is_queen(cells[it])).map(|it| it % size).collect();
        let are_spread = (size / 2..=2 * size).contains(&columns.len())
            && columns.iter().any(|&it| it != columns[0]);
        let are_alone = !columns.is_empty() && marks().all(is_queen);
        // To a puzzle, lines with one number each are a batch.
        let is_batch = context.is_puzzle && marks().any(|it| it != '1' && is_number(it));
        let is_sparse = marks().count().abs_diff(size) <= size.div_ceil(4) && !is_batch;
        size >= TELLING && (are_spread || are_alone || is_sparse)
    }
}

/// Programs also rule lines with the signs that block a puzzle's squares.
fn is_rule(row: &Row, context: &Context) -> bool {
    let is_all = |sign| row.cells.iter().all(|&it| it == sign);
    row.could_be_rule() || context.options.answers && (is_all('#') || is_all('*'))
}

/// One grid or a stack of them, with any rules between the rows.
pub fn stacked(rows: &[Row], context: &Context) -> Option<Vec<Grid>> {
    let is_filled = |it: &&Row| !is_rule(it, context);
    let filled: Vec<_> = rows.iter().filter(is_filled).collect();
    let width = filled.first().copied().or(rows.last())?.width();
    // A rule that is drawn in the symbols of the other rows may be an empty row.
    let is_used = |symbol: &char| filled.iter().take(9).any(|it| it.cells.contains(symbol));
    let is_row = |it: &&Row| match filled.len() {
        0 => width > 2 && !it.cells.contains(&'='),
        _ => is_filled(it) || it.width() == width && it.cells.iter().all(is_used),
    };
    let all: Vec<_> = rows.iter().filter(is_row).collect();
    if all.iter().any(|it| it.width() != width) {
        return None;
    } else if all.len() == width && filled.len() == width {
        return squares(&all, context);
    }
    // Empty rows may also be a frame, or the blank lines of tall cells.
    let [top, bottom] = [all.first()?, all.last()?].map(|it| usize::from(!is_filled(it)));
    let framed = all.get(top..all.len() - bottom).unwrap_or_default();
    let first = all.iter().position(is_filled).unwrap_or(0);
    let height = all.len().div_ceil(filled.len().max(1));
    let is_tall = filled.len() >= TELLING && all[first..].iter().step_by(height).all(is_filled);
    // Or they may part the grids of a stack.
    let are_parted = context.options.answers
        && filled.len() > width
        && all.windows(2).all(|it| it.iter().any(is_filled));
    let choices = [if is_tall || are_parted { &filled } else { &all }, &all, framed, &filled];
    choices.into_iter().find_map(|it| squares(it, context))
}

/// Whether a long stack can be cut here: it has a whole number of grids like its first three, or only pairs.
pub fn end_whole(rows: &[Row], context: &Context) -> bool {
    let filled: Vec<_> = rows.iter().filter(|it| !is_rule(it, context)).collect();
    let width = filled.first().map_or(0, |it| it.width());
    let is_size = |size: usize| {
        let first = filled.get(..3 * size).filter(|it| it.iter().all(|it| it.width() == width));
        first.and_then(|it| squares(it, context)).is_some_and(|it| it.len() == 3)
    };
    let sizes = TELLING.max(width.saturating_sub(MAX_MARGINS))..=width;
    let are_pairs = width < TELLING && filled.iter().all(|it| it.is_numbers());
    are_pairs || sizes.filter(|&it| filled.len().is_multiple_of(it)).any(is_size)
}

/// The squares that these rows make once their margins are off: one if they can, or else the smallest.
fn squares(rows: &[&Row], context: &Context) -> Option<Vec<Grid>> {
    let (width, height) = (rows.first()?.width(), rows.len());
    let widths = width.saturating_sub(MAX_MARGINS)..=width;
    let stacks =
        widths.clone().filter(|&it| it >= TELLING && it < height && height.is_multiple_of(it));
    widths.contains(&height).then_some(height).into_iter().chain(stacks).find_map(|size| {
        let left = if size == width { 0 } else { left_margin(rows, size)? };
        let grids: Vec<_> = rows.chunks(size).map(|it| Grid::of(it, left)).collect();
        // Any long table has a stack of squares in it.
        let is_plain = size == height || size == width && context.is_puzzle;
        let is_board = |it: &Grid| is_plain && it.is_drawn(context) || it.has_queens(context);
        grids.iter().all(is_board).then_some(grids)
    })
}

/// Where grids of this size start, if the other columns are labels, borders, or blanks outside a fence.
fn left_margin(rows: &[&Row], size: usize) -> Option<usize> {
    let (width, head) = (rows[0].width(), rows.iter().take(9).flat_map(|it| &it.cells));
    let background = commonest(head.copied().filter(|&it| it != ' ')).0;
    let is_numbering = |column| rows.chunks(size).all(|it| counts(it, column));
    let is_margin = |column: usize| {
        let cells = || rows.iter().map(|it| it.cells[column]);
        let is_label = |it| it == rows[0].cells[column] || is_text(it) || is_number(it);
        let is_foreign = |it| it != background && it != ' ' && !is_queen(it) && is_label(it);
        let is_outside = [0, width - 1].contains(&column) && cells().all(|it| it == ' ');
        is_outside || size > 2 && cells().all(is_foreign) || is_numbering(column)
    };
    let fits = |&left: &usize| (0..left).chain(left + size..width).all(is_margin);
    (usize::from(size > 2 && is_numbering(0))..=width - size).find(fits)
}

/// Whether a column counts the rows, up or down, in numbers or letters.
fn counts(rows: &[&Row], column: usize) -> bool {
    let value = |it: &Row| symbol::value(it.cells[column]).or(it.cells[column].to_digit(36));
    let steps_by = |step| {
        let next = |it| value(it)?.checked_add_signed(step);
        rows.windows(2).all(|it| next(it[0]).is_some() && next(it[0]) == value(it[1]))
    };
    let is_label = |it: &&Row| {
        column == 0
            && symbol::value(it.cells[0]).is_some_and(|it| it as usize <= rows.len())
            && !it.is_numbers()
    };
    (rows.len() > 2 || rows.iter().all(is_label)) && (steps_by(1) || steps_by(-1))
}

/// Rows of one width that each hold a whole board, or several boards side by side.
pub fn abreast(rows: &[Row]) -> Option<Vec<Grid>> {
    let rows: Vec<_> = rows.iter().filter(|it| !it.could_be_rule()).collect();
    let (width, height) = (rows.first()?.width(), rows.len());
    let cells = || rows.iter().flat_map(|it| it.cells.iter().copied());
    let background = commonest(cells()).0;
    let marks = cells().filter(|&it| it != background && !is_empty(it)).count() / height;
    // The queens in a line tell which: a board's worth, or one for each board.
    let size = width.isqrt();
    let is_flat = size * size == width && marks.abs_diff(size) <= marks.abs_diff(width / height);
    if marks <= 1 || cells().any(is_text) {
        None
    } else if is_flat && size >= TELLING {
        Some(rows.iter().map(|it| Grid { lines: [it.line; 2], cells: it.cells.clone() }).collect())
    } else {
        let grids = || (0..width).step_by(height).map(|left| Grid::of(&rows, left)).collect();
        (height >= TELLING && width.is_multiple_of(height)).then(grids)
    }
}
