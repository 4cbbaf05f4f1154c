//! A board too large for squares, as dots. The picture's size does not grow with the board's.

use super::colour::{Colour, DARK, INK, RED, WHITE};
use super::drawing::Drawing;
use super::shape::{Shape, classed, fill, segment, stroke};
use crate::{Diagonal, Square};

/// The side of the picture in shapes, and the most dots along it.
pub(super) const PLOT: u32 = 600;
const DOTS: u32 = 300;
/// Dots along a side of the text picture; a Braille character holds two by four.
const TEXT_DOTS: usize = 128;
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// How many of these squares fall in each of `side` by `side` equal parts of the board, row by row.
fn bins(squares: &[Square], size: u32, side: usize) -> Vec<u32> {
    let part =
        |index: u32| ((2 * u64::from(index) + 1) * side as u64 / (2 * u64::from(size))) as usize;
    let mut bins = vec![0; side * side];
    squares.iter().for_each(|square| bins[part(square.row) * side + part(square.column)] += 1);
    bins
}

pub(super) fn text(drawing: &Drawing) -> String {
    let (size, queens) = (drawing.size(), drawing.placement.queens());
    let bins = bins(queens, size, TEXT_DOTS);
    let character = |line: usize, across: usize| {
        let dot = |index: usize| {
            let (down, right) = (index / 2, index % 2);
            let is_set = bins[(4 * line + down) * TEXT_DOTS + 2 * across + right] > 0;
            u32::from(is_set) * BRAILLE_BITS[down][right]
        };
        char::from_u32(0x2800 + (0..8).map(dot).sum::<u32>())
    };
    let rule = "─".repeat(TEXT_DOTS / 2);
    let mut text = format!("┌{rule}┐\n");
    for line in 0..TEXT_DOTS / 4 {
        let dots: String =
            (0..TEXT_DOTS / 2).filter_map(|across| character(line, across)).collect();
        text += &format!("│{dots}│\n");
    }
    text += &format!("└{rule}┘\nsize {size}, queens {}: a dot is one or more\n", queens.len());
    if drawing.shows_clashes {
        text += &format!("{}\n", crate::check(drawing.placement));
    }
    text
}

pub(super) fn shapes(drawing: &Drawing) -> Vec<Shape> {
    let (size, scale) = (drawing.size(), f64::from(PLOT) / f64::from(drawing.size()));
    let (blocks, diagonals) =
        drawing.puzzle.map(|it| (it.blocks(), it.diagonals())).unwrap_or_default();
    let attacks = drawing.shows_clashes.then(|| crate::check(drawing.placement).attacks);
    let attacks = attacks.into_iter().flatten().map(|it| segment(it.first, it.second, scale));
    let frame = || [format!("M0 0h{PLOT}v{PLOT}H0z")];
    vec![
        fill(frame(), WHITE),
        stroke(frame(), DARK, 1.0),
        stroke(diagonals.iter().map(|&it| diagonal(it, size, scale)), DARK, 1.0),
        classed("blocks", dots(blocks, size, DARK)),
        classed("queens", dots(drawing.placement.queens(), size, INK)),
        classed("attack", [stroke(attacks, RED, 3.0)]),
    ]
}

/// Where many squares share a dot, the fuller dots are darker.
fn dots(squares: &[Square], size: u32, colour: Colour) -> impl Iterator<Item = Shape> {
    const SHADES: u32 = 4;
    let side = size.min(DOTS) as usize;
    let (bins, step) = (bins(squares, size, side), f64::from(PLOT) / side as f64);
    let fullest = bins.iter().copied().max().unwrap_or(0).max(1);
    let filled = bins.iter().filter(|&&count| count > 0).count();
    // Wide enough to see when they are few, and no wider than their spacing when they are many.
    let width = (side as f64 / (filled as f64).sqrt() / 2.0).clamp(1.0, side as f64 / 120.0 + 1.0);
    let dot = move |index: usize| {
        let corner = |part: usize| ((part as f64 + (1.0 - width) / 2.0) * step).round();
        format!(
            "M{} {}h{2}v{2}h-{2}z",
            corner(index % side),
            corner(index / side),
            (width * step).round()
        )
    };
    (1..=SHADES).map(move |shade| {
        let is_shade = |&(_, count): &(usize, &u32)| (count * SHADES).div_ceil(fullest) == shade;
        let dots = bins.iter().enumerate().filter(is_shade).map(|(index, _)| dot(index));
        fill(dots, colour.tint(shade + 2, SHADES + 2))
    })
}

fn diagonal(diagonal: Diagonal, size: u32, scale: f64) -> String {
    let (Diagonal::Rising(index) | Diagonal::Falling(index)) = diagonal;
    let square = |row: u32| match diagonal {
        Diagonal::Rising(_) => Square::new(row, index - row),
        Diagonal::Falling(_) => Square::new(row, row + size - 1 - index),
    };
    segment(square(index.saturating_sub(size - 1)), square(index.min(size - 1)), scale)
}
