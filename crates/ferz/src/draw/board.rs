//! A board as a picture. Queens are paths, so they look the same whatever fonts a viewer has.

use super::colour::{BROWN, DARK, GIVEN, GOLD, GREEN, GREY, INK, LIGHT, PAPER, RED};
use super::drawing::{AttackedLine, Drawing};
use super::marks::Marks;
use super::picture::Picture;
use super::regions;
use super::scatter::{self, PLOT};
use super::shape::{Shape, classed, fill, label, moved, segment, stroke};
use crate::{Line, Square};

/// The side of a square, and the width of the margin that holds the coordinates.
pub(super) const SQUARE: u32 = 40;
pub(super) const MARGIN: u32 = 28;
const FONT: u32 = 14;

/// How far right and down in a square an outline starts, and how it goes on.
type Sign = (u32, u32, &'static str);
pub(super) const WHOLE: Sign = (0, 0, "h40v40h-40z");
const INSET: Sign = (2, 2, "h36v36h-36z");
const CROSS: Sign = (14, 14, "l12 12m0-12l-12 12");
const RING: Sign = (5, 20, "a15 15 0 0 1 30 0a15 15 0 0 1-30 0z");

impl Drawing<'_> {
    /// The outline of a queen as SVG path data, in a square of side 40: the crown, its five pearls,
    /// the collar and the foot.
    pub const QUEEN: &'static str = "M13.3 26L8.7 14l5.7 6-.4-9.2 3.9 8.1L20 9.1l2.1 9.8 3.9-8.1-.4 9.2\
        l5.7-6-4.6 12q-6.7-1.8-13.4 0zM6.8 13.3a1.6 1.6 0 1 1 0 .01zM12.2 10a1.6 1.6 0 1 1 0 .01z\
        M18.4 8.4a1.6 1.6 0 1 1 0 .01zM24.6 10a1.6 1.6 0 1 1 0 .01zM30 13.3a1.6 1.6 0 1 1 0 .01z\
        M13.3 27.4q6.7-1.8 13.4 0l.3 1.4q-7-1.6-14 0z\
        M12.6 30.2q7.4-1.6 14.8 0 1.4.4 1.4 1.8v.7H11.2V32q0-1.4 1.4-1.8z";

    /// As an SVG document. It has no script and no ids, so a page may hold any number of them.
    pub fn svg(&self) -> String {
        self.picture().svg()
    }

    /// As a picture, which can also be a PNG or go on a sheet.
    pub fn picture(&self) -> Picture {
        let (size, queens, marks) = (self.size(), self.placement.queens().len(), self.marks());
        let (side, inside, mut shapes) = if self.is_scatter() {
            let words = format!("size {size}, queens {queens}");
            let words = label(MARGIN + PLOT / 2, PLOT + MARGIN * 3 / 2, words, FONT, GREY);
            (PLOT, scatter::shapes(self), vec![words])
        } else {
            let around = coordinates(size).chain(totals(&marks, size));
            (size * SQUARE, board(self, &marks), around.collect())
        };
        shapes.push(moved(MARGIN, MARGIN, inside));
        let title = format!("A board of size {size}; queens: {queens}");
        let picture = Picture::new(side + 2 * MARGIN, side + 2 * MARGIN, title, shapes);
        if marks.caption.is_empty() { picture } else { picture.captioned(&marks.caption) }
    }
}

fn board(drawing: &Drawing, marks: &Marks) -> Vec<Shape> {
    let (size, lines) = (drawing.size(), drawing.attacked_lines());
    let between = |(from, to)| segment(from, to, SQUARE.into());
    let ends = lines.iter().map(|it| (it.squares[0], it.squares[it.squares.len() - 1]));
    let rays = ends.filter(|_| drawing.shows_rays).chain(marks.lines.iter().copied());
    let clashes = lines.iter().filter_map(|it| it.clash).map(|it| (it.first, it.second));
    // A thick line would hide the numbers.
    let clash_width = if marks.numbers.is_empty() { 4.0 } else { 1.5 };
    // As on a chessboard, `a1` is dark.
    let dark = drawing.squares().filter(|it| (size + it.row + it.column) % 2 == 1);
    let blocked = || drawing.squares().filter(|&square| drawing.is_blocked(square));
    let mut shapes = match drawing.regions() {
        Some(it) => regions::colours(drawing, it),
        None => vec![
            fill([format!("M0 0h{0}v{0}H0z", size * SQUARE)], LIGHT),
            fill(on(dark, WHOLE), DARK),
        ],
    };
    shapes.extend([
        fill(on(marks.highlights.iter().copied(), INSET), GOLD),
        fill(on(blocked(), WHOLE), GREY),
        stroke(on(blocked(), CROSS), LIGHT, 2.0),
        stroke(rays.map(between), GREY, 1.2),
        classed("cross", [stroke(on(marks.crosses.iter().copied(), CROSS), BROWN, 2.0)]),
        stroke(on(marks.rings.iter().copied(), RING), GREEN, 2.5),
        classed("attack", [stroke(clashes.map(between), RED, clash_width)]),
    ]);
    if let Some(it) = drawing.regions() {
        shapes.extend(regions::walls(drawing, it).into_iter().chain(regions::names(drawing, it)));
    }
    shapes.extend(drawing.placement.queens().iter().map(|&it| queen(drawing, it, &lines)));
    shapes.extend(marks.numbers.iter().map(|&(square, it)| number(drawing, square, it)));
    shapes
}

/// One sign on each of these squares.
pub(super) fn on(
    squares: impl Iterator<Item = Square>,
    sign: Sign,
) -> impl Iterator<Item = String> {
    let (x, y, rest) = sign;
    squares.map(move |it| format!("M{} {}{rest}", it.column * SQUARE + x, it.row * SQUARE + y))
}

/// A pale edge sets it off from the lines and the blocked square that it may stand on.
fn queen(drawing: &Drawing, queen: Square, lines: &[AttackedLine]) -> Shape {
    let is_on = |line: &AttackedLine| line.squares.binary_search(&queen).is_ok();
    let is_attacked = lines.iter().any(|line| line.clash.is_some() && is_on(line));
    let is_given = drawing.puzzle.is_some_and(|it| it.queens().binary_search(&queen).is_ok());
    let colour = match (is_attacked, is_given) {
        (true, _) => RED,
        (false, true) => GIVEN,
        (false, false) => INK,
    };
    let outline = || [Drawing::QUEEN.to_owned()];
    Shape::Group {
        right: queen.column * SQUARE,
        down: queen.row * SQUARE,
        class: "queen",
        title: queen.chess_name(drawing.size()),
        shapes: vec![stroke(outline(), PAPER, 1.6), fill(outline(), colour)],
    }
}

/// In the middle of its square, or in the corner beside a queen. A long one is smaller.
fn number(drawing: &Drawing, square: Square, number: u64) -> Shape {
    let (left, top) = (square.column * SQUARE, square.row * SQUARE);
    if drawing.holds_queen(square) {
        return label(left + SQUARE - 6, top + SQUARE - 8, number, 11, INK);
    }
    let font_size = (56 / number.to_string().len() as u32).min(16);
    label(left + SQUARE / 2, top + SQUARE / 2, number, font_size, INK)
}

/// How far the middle of a row or column is from the picture's edge.
fn middle(index: u32) -> u32 {
    MARGIN + index * SQUARE + SQUARE / 2
}

pub(super) fn coordinates(size: u32) -> impl Iterator<Item = Shape> {
    let below = size * SQUARE + MARGIN * 3 / 2;
    (0..size).flat_map(move |index| {
        let rank = label(MARGIN / 2, middle(index), size - index, FONT, GREY);
        [rank, label(middle(index), below, Square::file_name(index), FONT, GREY)]
    })
}

/// Above the columns and to the right of the rows, where there are no coordinates.
fn totals(marks: &Marks, size: u32) -> impl Iterator<Item = Shape> {
    marks.totals.iter().map(move |&(line, safe)| {
        let (x, y) = match line {
            Line::Column(column) => (middle(column), MARGIN / 2),
            Line::Row(row) => (size * SQUARE + MARGIN * 3 / 2, middle(row)),
        };
        label(x, y, safe, 16, if safe == 0 { RED } else { GREEN })
    })
}
