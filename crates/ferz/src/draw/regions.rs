//! Regions in a picture: a colour for each, and walls that tell them apart without colour.

use super::board::{SQUARE, WHOLE, on};
use super::colour::{Colour, GREY, INK};
use super::drawing::Drawing;
use super::shape::{Shape, fill, label, stroke};
use crate::Square;
use crate::board::Regions;

/// Pale enough for a dark queen, each with its nearest in a terminal's 256 colours.
const PALETTE: [(u32, u8); 16] = [
    (0xc3a8e6, 183),
    (0xffc78f, 222),
    (0x9cc2ff, 111),
    (0xb2e0a0, 151),
    (0xe2e2e2, 254),
    (0xff927c, 210),
    (0xeaf286, 228),
    (0xbdb49c, 144),
    (0xf3a9cb, 218),
    (0x8fd8d4, 116),
    (0x72c58f, 78),
    (0xe0b84f, 179),
    (0xcdeaff, 195),
    (0xc98fae, 175),
    (0xfff1d0, 230),
    (0x97a3bd, 110),
];

pub(super) fn terminal_colour(region: usize) -> u8 {
    PALETTE[region % PALETTE.len()].1
}

pub(super) fn colours(drawing: &Drawing, regions: &Regions) -> Vec<Shape> {
    let colour = |region: usize| {
        let squares = drawing.squares().filter(|&it| regions.of(it) == region);
        fill(on(squares, WHOLE), Colour(PALETTE[region % PALETTE.len()].0))
    };
    (0..regions.names().len()).map(colour).collect()
}

/// Each region's name, as explanations use it, in the corner of its first square. One that is long,
/// or an emoji, would not fit the corner or the font.
pub(super) fn names(drawing: &Drawing, regions: &Regions) -> impl Iterator<Item = Shape> {
    let fitting = regions.names().iter().enumerate().filter(|it| it.1.len() <= 2);
    fitting.filter_map(|(region, name)| {
        let first = drawing.squares().find(|&it| regions.of(it) == region)?;
        let across = 4 + 3 * name.chars().count() as u32;
        Some(label(first.column * SQUARE + across, first.row * SQUARE + 7, name, 9, INK))
    })
}

pub(super) fn walls(drawing: &Drawing, regions: &Regions) -> [Shape; 2] {
    let (size, side) = (drawing.size(), drawing.size() * SQUARE);
    let lines = (1..size).map(|it| format!("M{0} 0v{side}M0 {0}h{side}", it * SQUARE));
    let parted = |down: u32, across: u32| {
        drawing.squares().filter(move |it: &Square| {
            let next = Square::new(it.row + down, it.column + across);
            next.row < size && next.column < size && regions.of(next) != regions.of(*it)
        })
    };
    let walls = on(parted(0, 1), (SQUARE, 0, "v40")).chain(on(parted(1, 0), (0, SQUARE, "h40")));
    [stroke(lines, GREY, 0.6), stroke(walls.chain([format!("M0 0h{side}v{side}H0z")]), INK, 3.0)]
}
