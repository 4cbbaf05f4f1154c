//! A board as a picture. Queens are paths, so they look the same whatever fonts a viewer has.

use super::colour::{BROWN, DARK, GIVEN, GOLD, GREEN, GREY, INK, LIGHT, PAPER, RED};
use super::drawing::{AttackedLine, Drawing};
use super::marks::Marks;
use super::picture::Picture;
use super::scatter;
use super::shapes::{fill, label, moved, stroke};
use crate::{Attack, Diagonal, Line, Square};

/// The side of a square, and the width of the margin that holds the coordinates.
const SQUARE: u32 = 40;
const MARGIN: u32 = 28;
const FONT: u32 = 14;
/// The side of a scatter picture, and the most dots along it.
const PLOT: u32 = 600;
const DOTS: u32 = 300;

/// Outlines, each from the top left corner of a square.
const WHOLE: &str = "h40v40h-40z";
const INSET: &str = "m2 2h36v36h-36z";
const CROSS: &str = "m14 14 12 12m0-12-12 12";
const RING: &str = "m5 20a15 15 0 0 1 30 0a15 15 0 0 1-30 0z";

impl Drawing<'_> {
    /// The outline of a queen as SVG path data, in a square of side 40: the crown, its five pearls,
    /// the collar and the foot.
    pub const QUEEN: &'static str = "M13.3 26 8.7 14l5.7 6-.4-9.2 3.9 8.1L20 9.1l2.1 9.8 3.9-8.1-.4 9.2\
        l5.7-6-4.6 12q-6.7-1.8-13.4 0zM6.8 13.3a1.6 1.6 0 1 1 0 .01zM12.2 10a1.6 1.6 0 1 1 0 .01z\
        M18.4 8.4a1.6 1.6 0 1 1 0 .01zM24.6 10a1.6 1.6 0 1 1 0 .01zM30 13.3a1.6 1.6 0 1 1 0 .01z\
        M13.3 27.4q6.7-1.8 13.4 0l.3 1.4q-7-1.6-14 0z\
        M12.6 30.2q7.4-1.6 14.8 0 1.4.4 1.4 1.8v.7H11.2V32q0-1.4 1.4-1.8z";

    /// As an SVG document. It has no script and no ids, so a page may hold any number of them.
    pub fn svg(&self) -> String {
        self.picture().svg()
    }

    /// As a picture, which can also go on a sheet.
    pub fn picture(&self) -> Picture {
        let (size, queens, marks) = (self.size(), self.placement.queens().len(), self.marks());
        let (side, inside, around) = if self.is_scatter() {
            let words = format!("size {size}, queens {queens}");
            let words = label(MARGIN + PLOT / 2, PLOT + MARGIN * 3 / 2, &words, FONT, GREY);
            (PLOT, plot(self), words)
        } else {
            (size * SQUARE, board(self, &marks), coordinates(size) + &totals(&marks, size))
        };
        let title = format!("A board of size {size}; queens: {queens}");
        let (whole, body) = (side + 2 * MARGIN, moved(MARGIN, MARGIN, &inside) + &around);
        let picture = Picture::new(whole, whole, title, body);
        if marks.caption.is_empty() { picture } else { picture.captioned(&marks.caption) }
    }
}

fn board(drawing: &Drawing, marks: &Marks) -> String {
    let (size, lines) = (drawing.size(), drawing.attacked_lines());
    let ends = lines.iter().map(|it| (it.squares[0], it.squares[it.squares.len() - 1]));
    let rays = ends.filter(|_| drawing.shows_rays).chain(marks.lines.iter().copied());
    // As on a chessboard, `a1` is dark.
    let dark = drawing.squares().filter(|it| (size + it.row + it.column) % 2 == 1);
    let blocked = || drawing.squares().filter(|&square| drawing.is_blocked(square));
    [
        format!("<rect width=\"{0}\" height=\"{0}\" fill=\"{LIGHT}\"/>\n", size * SQUARE),
        fill(on(dark, WHOLE), DARK),
        fill(on(marks.highlights.iter().copied(), INSET), GOLD),
        fill(on(blocked(), WHOLE), GREY),
        stroke(on(blocked(), CROSS), LIGHT, 2.0, ""),
        stroke(rays.map(|(from, to)| segment(from, to, SQUARE.into())), GREY, 1.2, ""),
        stroke(on(marks.crosses.iter().copied(), CROSS), BROWN, 2.0, " class=\"cross\""),
        stroke(on(marks.rings.iter().copied(), RING), GREEN, 2.5, ""),
        clash_lines(lines.iter().filter_map(|it| it.clash), SQUARE.into(), clash_width(marks)),
        drawing.placement.queens().iter().map(|&it| queen(drawing, it, &lines)).collect(),
        marks.numbers.iter().map(|&(square, it)| number(drawing, square, it)).collect(),
    ]
    .concat()
}

/// Thin where a thick line would hide numbers.
fn clash_width(marks: &Marks) -> f64 {
    if marks.numbers.is_empty() { 4.0 } else { 1.5 }
}

fn plot(drawing: &Drawing) -> String {
    let (size, scale) = (drawing.size(), f64::from(PLOT) / f64::from(drawing.size()));
    let (blocks, diagonals) =
        drawing.puzzle.map(|it| (it.blocks(), it.diagonals())).unwrap_or_default();
    let attacks = drawing.shows_clashes.then(|| crate::check(drawing.placement).attacks);
    [
        format!("<rect width=\"{PLOT}\" height=\"{PLOT}\" fill=\"#fff\" stroke=\"{DARK}\"/>\n"),
        stroke(diagonals.iter().map(|&it| diagonal(it, size, scale)), DARK, 1.0, ""),
        dots(blocks, size, DARK),
        dots(drawing.placement.queens(), size, INK),
        clash_lines(attacks.into_iter().flatten(), scale, 3.0),
    ]
    .concat()
}

/// One outline on each of these squares.
fn on(squares: impl Iterator<Item = Square>, outline: &str) -> impl Iterator<Item = String> {
    squares.map(move |it| format!("M{} {}{outline}", it.column * SQUARE, it.row * SQUARE))
}

/// A pale edge sets it off from the lines and the blocked square that it may stand on.
fn queen(drawing: &Drawing, queen: Square, lines: &[AttackedLine]) -> String {
    let is_on = |line: &AttackedLine| line.squares.binary_search(&queen).is_ok();
    let is_attacked = lines.iter().any(|line| line.clash.is_some() && is_on(line));
    let is_given = drawing.puzzle.is_some_and(|it| it.queens().binary_search(&queen).is_ok());
    let colour = match (is_attacked, is_given) {
        (true, _) => RED,
        (false, true) => GIVEN,
        (false, false) => INK,
    };
    format!(
        "<g class=\"queen\" transform=\"translate({} {})\" fill=\"{colour}\"><title>{}</title>\
         <path d=\"{outline}\" stroke=\"{PAPER}\" stroke-width=\"1.6\" stroke-linejoin=\"round\"/>\
         <path d=\"{outline}\"/></g>\n",
        queen.column * SQUARE,
        queen.row * SQUARE,
        queen.chess_name(drawing.size()),
        outline = Drawing::QUEEN
    )
}

/// In the middle of its square, or in the corner beside a queen. A long one is smaller.
fn number(drawing: &Drawing, square: Square, number: u64) -> String {
    let (text, left, top) = (number.to_string(), square.column * SQUARE, square.row * SQUARE);
    if drawing.holds_queen(square) {
        return label(left + SQUARE - 6, top + SQUARE - 8, &text, 11, INK);
    }
    label(left + SQUARE / 2, top + SQUARE / 2, &text, (56 / text.len() as u32).min(16), INK)
}

/// How far the middle of a row or column is from the picture's edge.
fn middle(index: u32) -> u32 {
    MARGIN + index * SQUARE + SQUARE / 2
}

fn coordinates(size: u32) -> String {
    let below = size * SQUARE + MARGIN * 3 / 2;
    let pair = |index: u32| {
        label(MARGIN / 2, middle(index), &(size - index).to_string(), FONT, GREY)
            + &label(middle(index), below, &Square::file_name(index), FONT, GREY)
    };
    (0..size).map(pair).collect()
}

/// Above the columns and to the right of the rows, where there are no coordinates.
fn totals(marks: &Marks, size: u32) -> String {
    let total = |&(line, safe): &(Line, u32)| {
        let (x, y) = match line {
            Line::Column(column) => (middle(column), MARGIN / 2),
            Line::Row(row) => (size * SQUARE + MARGIN * 3 / 2, middle(row)),
        };
        label(x, y, &safe.to_string(), 16, if safe == 0 { RED } else { GREEN })
    };
    marks.totals.iter().map(total).collect()
}

/// Where many squares share a dot, the fuller dots are darker.
fn dots(squares: &[Square], size: u32, colour: &str) -> String {
    const SHADES: u32 = 4;
    let side = size.min(DOTS) as usize;
    let bins = scatter::bins(squares, size, side);
    let fullest = bins.iter().copied().max().unwrap_or(0).max(1);
    let filled = bins.iter().filter(|&&count| count > 0).count();
    // Wide enough to see when they are few, and no wider than their spacing when they are many.
    let width = (side as f64 / (filled as f64).sqrt() / 2.0).clamp(1.0, side as f64 / 120.0 + 1.0);
    let shade = |shade: u32| {
        let is_shade = |&(_, count): &(usize, &u32)| (count * SHADES).div_ceil(fullest) == shade;
        let path = bins.iter().enumerate().filter(is_shade);
        let opacity =
            format!(" stroke-opacity=\"{}\"", f64::from(shade + 2) / f64::from(SHADES + 2));
        stroke(
            path.map(|(it, _)| format!("M{} {}h0", it % side, it / side)),
            colour,
            width,
            &opacity,
        )
    };
    let (scale, shades): (_, String) =
        (f64::from(PLOT) / side as f64, (1..=SHADES).map(shade).collect());
    format!("<g transform=\"scale({scale:.4}) translate(.5 .5)\">\n{shades}</g>\n")
}

fn clash_lines(attacks: impl Iterator<Item = Attack>, scale: f64, width: f64) -> String {
    stroke(attacks.map(|it| segment(it.first, it.second, scale)), RED, width, " class=\"attack\"")
}

fn diagonal(diagonal: Diagonal, size: u32, scale: f64) -> String {
    let (Diagonal::Rising(index) | Diagonal::Falling(index)) = diagonal;
    let square = |row: u32| match diagonal {
        Diagonal::Rising(_) => Square::new(row, index - row),
        Diagonal::Falling(_) => Square::new(row, row + size - 1 - index),
    };
    segment(square(index.saturating_sub(size - 1)), square(index.min(size - 1)), scale)
}

/// From the middle of one square to the middle of another.
fn segment(from: Square, to: Square, scale: f64) -> String {
    let middle = |index: u32| ((f64::from(index) + 0.5) * scale * 10.0).round() / 10.0;
    format!(
        "M{} {}L{} {}",
        middle(from.column),
        middle(from.row),
        middle(to.column),
        middle(to.row)
    )
}
