//! Finds the square grids among rows. What is no part of a board, such as row numbers, borders and
//! rules, is known across the lines.

use super::find::{Find, Key, Shape, TELLING, Weight};
use super::legend::Legend;
use super::rows::{APART, Row};
use super::symbol::{self, commonest, is_queen, is_text};
use super::{Context, aligned};

/// The most columns of labels and borders beside a grid.
const MAX_MARGINS: usize = 12;

/// The cells of one board, and the lines that it lies between.
pub struct Grid {
    pub lines: [u32; 2],
    pub cells: Vec<char>,
}

/// Some rows and what they are. With no finds they are none of a grid's.
pub type Part<'a> = (&'a [Row], Vec<Find>);

/// Reads rows as one stack of grids, or else parts them where they stand apart.
pub fn read<'a>(rows: &'a [Row], legend: &mut Legend, context: &mut Context) -> Vec<Part<'a>> {
    if let Some(grids) = by_cells(rows, context) {
        return vec![(rows, legend.read_all(grids, context))];
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    for end in (1..=rows.len()).filter(|&it| it == rows.len() || starts_block(rows, it)) {
        let block = &rows[std::mem::replace(&mut start, end)..end];
        let whole = by_cells(block, context).map(|grids| (0..block.len(), grids));
        let (lines, grids) = whole.or_else(|| aligned::grids(block, context)).unwrap_or_default();
        by_width(&block[..lines.start], &mut parts, legend, context);
        parts.push((&block[lines.clone()], legend.read_all(grids, context)));
        by_width(&block[lines.end..], &mut parts, legend, context);
    }
    parts
}

/// Whether the blank lines before a row part two things, where some grids have them throughout.
fn starts_block(rows: &[Row], index: usize) -> bool {
    let (above, row) = (&rows[index - 1], &rows[index]);
    let neighbours = [rows.get(index + 1), Some(above).filter(|_| index > 1)];
    let is_widest = neighbours.into_iter().flatten().all(|it| it.spacing < row.spacing);
    // Boards of size 1 stand under each other, where queens on blanks do not.
    let indent = |it: &Row| it.text.len() - it.text.trim_start().len();
    let is_tiny = row.width() == 1 && indent(above) == indent(row);
    row.spacing == APART
        || row.spacing > 0 && (is_widest || is_tiny || above.width() != row.width())
}

/// Parts rows where their width changes. Those that make no grid stay together, so that a ragged
/// grid is one mistake.
fn by_width<'a>(
    rows: &'a [Row],
    parts: &mut Vec<Part<'a>>,
    legend: &mut Legend,
    context: &mut Context,
) {
    let (kind, mut last) = (|it: &Row| (it.width(), it.is_numbers()), None);
    let is_alike = |above: &Row, row: &Row| {
        last = Some(kind(above)).filter(|_| !above.could_be_rule()).or(last);
        row.could_be_rule() || last.is_none_or(|it| it == kind(row))
    };
    let (mut start, mut end) = (0, 0);
    for run in rows.chunk_by(is_alike) {
        let is_telling = |grids: &Vec<Grid>| grids[0].cells.len() > TELLING;
        if let Some(grids) = by_cells(run, context).or_else(|| abreast(run)).filter(is_telling) {
            parts.push(misshapen(&rows[start..end], context));
            parts.push((run, legend.read_all(grids, context)));
            start = end + run.len();
        }
        end += run.len();
    }
    parts.push(misshapen(&rows[start..], context));
}

/// Whether a square of cells is a board. Numbers and words are one only if each row has about one
/// that differs, and so is anything that had to be cut out of `is_loose` rows.
pub fn is_board(cells: &[char], is_loose: bool, context: &Context) -> bool {
    let (size, named) = (cells.len().isqrt(), context.options.symbols);
    let is_usual = |it| {
        if size > 2 { !is_text(it) } else { it == '1' || symbol::is_known(it) && !is_text(it) }
    };
    let is_drawn = |&it: &char| is_usual(it) || named.is_some_and(|named| named.contains(it));
    if size < TELLING || !is_loose && cells.iter().all(is_drawn) {
        let may_be_pairs = cells.iter().all(|&it| symbol::is_number(it))
            && context.size().is_some_and(|it| it as usize != size);
        return cells.iter().all(is_drawn) && (size >= TELLING || !may_be_pairs);
    }
    let background = commonest(cells.iter().copied()).0;
    let marks = || cells.iter().filter(|&&it| it != background);
    let queens = || (0..cells.len()).filter(|&it| is_queen(cells[it]));
    let has_queens = (size / 2..=2 * size).contains(&queens().count())
        && queens().any(|it| Some(it % size) != queens().next().map(|it| it % size));
    let is_sparse = marks().count().abs_diff(size) <= size.div_ceil(4);
    // To a puzzle, lines with one number each are a batch.
    let is_batch = context.is_puzzle && marks().any(|&it| it != '1' && symbol::is_number(it));
    has_queens || is_sparse && !is_batch || marks().all(|&it| is_queen(it)) && queens().count() > 0
}

/// The grids of rows that are all one width.
fn by_cells(rows: &[Row], context: &Context) -> Option<Vec<Grid>> {
    let is_filled = |it: &&Row| !it.could_be_rule();
    let filled: Vec<_> = rows.iter().filter(is_filled).collect();
    let width = filled.first().copied().or(rows.last())?.width();
    // A rule that is drawn in the symbols of the other rows may be an empty row.
    let is_used = |symbol: &char| filled.iter().take(9).any(|it| it.cells.contains(symbol));
    let is_row = |it: &&Row| match filled.len() {
        0 => width >= TELLING - 1 && !it.cells.contains(&'='),
        _ => is_filled(it) || it.width() == width && it.cells.iter().all(is_used),
    };
    let all: Vec<_> = rows.iter().filter(is_row).collect();
    if all.iter().any(|it| it.width() != width) {
        return None;
    }
    // Empty rows may also be a frame, or the blank lines of tall cells.
    let is_frame = |it: &&Row| {
        it.could_be_rule()
            || it.cells.iter().all(|cell| {
                width > TELLING
                    && *cell == it.cells[0]
                    && !symbol::is_empty(*cell)
                    && !is_queen(*cell)
            })
    };
    let framed = all
        .get(usize::from(is_frame(all.first()?))..all.len() - usize::from(is_frame(all.last()?)))
        .unwrap_or_default();
    let first = all.iter().position(is_filled).unwrap_or(0);
    let height = all.len().div_ceil(filled.len().max(1));
    let is_tall = filled.len() >= TELLING && all[first..].iter().step_by(height).all(is_filled);
    let choices = [if is_tall { &filled } else { &all }, &all, framed, &filled];
    choices.into_iter().find_map(|it| stacked(it, context))
}

/// One square or a stack of them, once the margins are off.
fn stacked(rows: &[&Row], context: &Context) -> Option<Vec<Grid>> {
    let (width, height) = (rows.first()?.width(), rows.len());
    let cut = |size: usize, left: usize| {
        let is_loose = size < height.min(width);
        let grids: Vec<_> = rows.chunks(size).map(|it| square(it, left)).collect();
        grids.iter().all(|it| is_board(&it.cells, is_loose, context)).then_some(grids)
    };
    if width == height {
        return cut(width, 0);
    }
    let background = commonest(
        rows.iter().take(9).flat_map(|it| it.cells.iter().copied()).filter(|&it| it != ' '),
    )
    .0;
    let stacks = (TELLING.max(width.saturating_sub(MAX_MARGINS))..=width).filter(|&it| it < height);
    let sizes = [height].into_iter().chain(stacks.filter(|&it| height.is_multiple_of(it)));
    sizes.filter(|&it| it <= width && width - it <= MAX_MARGINS).find_map(|size| {
        let is_margin = |column: usize| {
            let cells = || rows.iter().map(|it| it.cells[column]);
            let is_label = |it| it == rows[0].cells[column] || is_text(it) || symbol::is_number(it);
            let is_foreign = |it| it != background && it != ' ' && !is_queen(it) && is_label(it);
            let is_outside_fence =
                (column == 0 || column == width - 1) && cells().all(|it| it == ' ');
            is_outside_fence
                || size > 2 && cells().all(is_foreign)
                || rows.chunks(size).all(|it| counts(it, column))
        };
        let fits = |&left: &usize| (0..left).chain(left + size..width).all(is_margin);
        let is_numbered = size > 2 && rows.chunks(size).all(|it| counts(it, 0));
        cut(size, (is_numbered.into()..=width - size).find(fits)?)
    })
}

/// Whether a column counts the rows, up or down, in numbers or letters.
fn counts(rows: &[&Row], column: usize) -> bool {
    let value = |it: &Row| symbol::value(it.cells[column]).or(it.cells[column].to_digit(36));
    let steps_by = |step| {
        let next = |it| value(it)?.checked_add_signed(step);
        rows.windows(2).all(|it| next(it[0]).is_some() && next(it[0]) == value(it[1]))
    };
    let is_label = |it: &&Row| symbol::is_number(it.cells[column]) && !it.is_numbers();
    (rows.len() > 2 || column == 0 && rows.iter().all(is_label)) && (steps_by(1) || steps_by(-1))
}

/// The square of cells that starts in this column.
fn square(rows: &[&Row], left: usize) -> Grid {
    let mut cells = Vec::with_capacity(rows.len().pow(2));
    rows.iter().for_each(|it| cells.extend(&it.cells[left..left + rows.len()]));
    Grid { lines: [rows[0].line, rows[rows.len() - 1].line], cells }
}

/// Rows that hold more than a board's row: a whole board each, or several boards side by side.
fn abreast(rows: &[Row]) -> Option<Vec<Grid>> {
    let rows: Vec<_> = rows.iter().filter(|it| !it.could_be_rule()).collect();
    let (width, height) = (rows.first()?.width(), rows.len());
    let cells = || rows.iter().flat_map(|it| it.cells.iter().copied());
    let background = commonest(cells()).0;
    let is_mark = |&it: &char| it != background && (is_queen(it) || !symbol::is_empty(it));
    let (marks, size) = (cells().filter(is_mark).count() / height, width.isqrt());
    // The queens in a line tell which: a board's worth, or one for each board.
    let is_flat = marks > 1 && marks.abs_diff(size) <= marks.abs_diff(width / height);
    if rows.iter().any(|it| it.width() != width) || cells().any(is_text) {
        None
    } else if size >= TELLING && size * size == width && is_flat {
        Some(rows.iter().map(|it| Grid { lines: [it.line; 2], cells: it.cells.clone() }).collect())
    } else {
        let is_abreast = height >= TELLING && width.is_multiple_of(height) && marks > 1;
        let grids = || (0..width).step_by(height).map(|left| square(&rows, left)).collect();
        is_abreast.then(grids)
    }
}

/// Rows that make no square are nearly a board, or else none of a grid's.
fn misshapen<'a>(part: &'a [Row], context: &Context) -> Part<'a> {
    let rows: Vec<_> = part.iter().filter(|it| !it.could_be_rule()).collect();
    let Some(first) = rows.iter().find(|it| it.has_queen() && it.is_drawing()).or(rows.first())
    else {
        return (part, Vec::new());
    };
    let is_fenced = first.cells[0] == ' ' && first.text.trim_start().starts_with('|');
    let (width, height) = (first.width() - if is_fenced { 2 } else { 0 }, rows.len());
    let is_binary = |it: &&Row| it.cells.iter().all(|&it| "01 ".contains(it));
    let is_near =
        height >= TELLING - 1 && height.abs_diff(width) == 1 || height > 1 && context.is_puzzle;
    // A line of which one board was read cannot be read again.
    let is_cut_off = part[0].text.is_empty();
    let drawn = rows.iter().filter(|it| it.is_drawing()).count();
    let weight = match (first.has_queen(), height) {
        _ if is_cut_off || is_near && width > 2 && rows.iter().all(is_binary) => Weight::Sure,
        _ if 2 * drawn <= height => return (part, Vec::new()),
        (true, 2..) if width.max(height) > 2 && 2 * height >= width => Weight::Sure,
        (true, 1) if width < TELLING => Weight::Faint,
        (true, _) => Weight::Near,
        (false, 3..) if width > 2 => Weight::Near,
        (false, _) => return (part, Vec::new()),
    };
    let error = match rows.iter().find(|it| it.width() != first.width()) {
        Some(odd) => odd.at().error(format!(
            "this row has {} squares, and the first has {width}; make them equal",
            odd.width() + width - first.width()
        )),
        None if width == 1 => first
            .at()
            .error("these queens on blanks make no square board; write . for an empty square"),
        None => first
            .at()
            .error(format!("this grid has {width} columns but {height} rows; make it square")),
    };
    let size = if width == 1 { height } else { width };
    let doubt = Find::new(rows[0].at(), Shape::Doubt(size, error.into()), weight);
    (part, vec![Find { last_line: rows[height - 1].line, notation: Key::of('G'), ..doubt }])
}
