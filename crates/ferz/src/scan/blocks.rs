//! Parts a run of rows into its grids, the near misses, and the lines that are neither.

use super::find::{Find, Key, Shape, TELLING, Weight};
use super::grid::{self, Grid};
use super::row::{APART, Row};
use super::{Context, aligned, legend};

/// Some rows and what they are. With no finds they are none of a grid's.
pub type Part<'a> = (&'a [Row], Vec<Find>);

/// Reads rows as one stack of grids, or else parts them where they stand apart.
pub fn read<'a>(rows: &'a [Row], context: &mut Context) -> Vec<Part<'a>> {
    if let Some(grids) = grid::stacked(rows, context) {
        return vec![(rows, legend::read(grids, context))];
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    for end in (1..=rows.len()).filter(|&it| it == rows.len() || starts_block(rows, it)) {
        let block = &rows[std::mem::replace(&mut start, end)..end];
        let whole = grid::stacked(block, context).map(|grids| (0..block.len(), grids));
        let (lines, grids) = whole.or_else(|| aligned::grids(block, context)).unwrap_or_default();
        by_width(&block[..lines.start], &mut parts, context);
        parts.push((&block[lines.clone()], legend::read(grids, context)));
        by_width(&block[lines.end..], &mut parts, context);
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
    let is_other = above.width() != row.width() || row.width() == 1 && indent(above) == indent(row);
    row.spacing == APART || row.spacing > 0 && (is_widest || is_other)
}

/// Parts rows where their width changes. Those that make no grid stay together, so that a ragged
/// grid is one mistake.
fn by_width<'a>(rows: &'a [Row], parts: &mut Vec<Part<'a>>, context: &mut Context) {
    let (kind, mut last) = (|it: &Row| (it.width(), it.is_numbers()), None);
    let is_alike = |above: &Row, row: &Row| {
        last = Some(kind(above)).filter(|_| !above.could_be_rule()).or(last);
        row.could_be_rule() || last.is_none_or(|it| it == kind(row))
    };
    let (mut start, mut end) = (0, 0);
    for run in rows.chunk_by(is_alike) {
        let grids = grid::stacked(run, context).or_else(|| grid::abreast(run));
        if let Some(grids) = grids.filter(|it: &Vec<Grid>| it[0].cells.len() > TELLING) {
            parts.push(misshapen(&rows[start..end], context));
            parts.push((run, legend::read(grids, context)));
            start = end + run.len();
        }
        end += run.len();
    }
    parts.push(misshapen(&rows[start..], context));
}

/// Rows that make no square are nearly a board, or else none of a grid's.
fn misshapen<'a>(part: &'a [Row], context: &Context) -> Part<'a> {
    let rows: Vec<_> = part.iter().filter(|it| !it.could_be_rule()).collect();
    let with_queen = rows.iter().find(|it| it.has_queen() && it.is_drawing());
    let Some(first) = with_queen.or(rows.first()) else { return (part, Vec::new()) };
    let (width, height) = (first.width(), rows.len());
    let is_binary = |it: &&Row| it.cells.iter().all(|&it| "01 ".contains(it));
    let is_near = height > 2 && height.abs_diff(width) == 1 || height > 1 && context.is_puzzle;
    // A line of which one board was read cannot be read again.
    let is_rest_of_line = part[0].text.is_empty();
    let weight = match (first.has_queen(), height) {
        _ if is_rest_of_line || is_near && width > 2 && rows.iter().all(is_binary) => Weight::Sure,
        _ if 2 * rows.iter().filter(|it| it.is_drawing()).count() <= height => Weight::Echo,
        (true, 2..) if width.max(height) > 2 && 2 * height >= width => Weight::Sure,
        (true, 1) if width < TELLING => Weight::Faint,
        (true, _) => Weight::Near,
        (false, 3..) if width > 2 => Weight::Near,
        (false, _) => Weight::Echo,
    };
    if weight == Weight::Echo {
        return (part, Vec::new());
    }
    let odd = rows.iter().find(|it| it.width() != first.width());
    let reason = match odd.map(|it| it.width()) {
        Some(own) => {
            format!("this row has {own} squares, and the first has {width}; make them equal")
        }
        None if width == 1 => {
            "these queens make no square board; write . for an empty square".into()
        }
        None => format!("this grid has {width} columns but {height} rows; make it square"),
    };
    let error = odd.unwrap_or(first).at().error(reason);
    let shape = Shape::Doubt(if width == 1 { height } else { width }, error.into());
    let doubt = Find::new(rows[0].at(), shape, weight);
    (part, vec![Find { last_line: rows[height - 1].line, notation: Key::of('G'), ..doubt }])
}
