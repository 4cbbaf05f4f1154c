//! A board too large for squares, as dots. The picture's size does not grow with the board's.

use super::drawing::Drawing;
use crate::Square;

/// Dots along a side of the text picture; a Braille character holds two by four.
const TEXT_DOTS: usize = 128;
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// How many of these squares fall in each of `side` by `side` equal parts of the board, row by row.
pub(super) fn bins(squares: &[Square], size: u32, side: usize) -> Vec<u32> {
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
