//! A board as SVG. Queens are paths, so the picture is the same whatever fonts its viewer has.

use super::{AttackedLine, Drawing, scatter};
use crate::{Attack, Diagonal, Square};

/// The side of a square, and the width of the margin that holds the coordinates.
const SQUARE: u32 = 40;
const MARGIN: u32 = 28;
/// The widest that a picture asks to be shown, in pixels.
const WIDEST: u32 = 1200;
/// The side of a scatter picture, and the most dots along it.
const PLOT: u32 = 600;
const DOTS: u32 = 300;

const LIGHT: &str = "#f0dfc0";
const DARK: &str = "#c39a6b";
const PAPER: &str = "#fbf7ef";
const INK: &str = "#26201c";
const GIVEN: &str = "#1d4f91";
const GREY: &str = "#6f6a66";
const RED: &str = "#c8252c";

/// A queen in a square of side 40: the crown, its five pearls, the collar and the foot.
pub(super) const QUEEN: &str = "M13.3 26 8.7 14l5.7 6-.4-9.2 3.9 8.1L20 9.1l2.1 9.8 3.9-8.1-.4 9.2\
    l5.7-6-4.6 12q-6.7-1.8-13.4 0zM6.8 13.3a1.6 1.6 0 1 1 0 .01zM12.2 10a1.6 1.6 0 1 1 0 .01z\
    M18.4 8.4a1.6 1.6 0 1 1 0 .01zM24.6 10a1.6 1.6 0 1 1 0 .01zM30 13.3a1.6 1.6 0 1 1 0 .01z\
    M13.3 27.4q6.7-1.8 13.4 0l.3 1.4q-7-1.6-14 0z\
    M12.6 30.2q7.4-1.6 14.8 0 1.4.4 1.4 1.8v.7H11.2V32q0-1.4 1.4-1.8z";

pub(super) fn board(drawing: &Drawing) -> String {
    let side = drawing.size() * SQUARE;
    let lines = drawing.attacked_lines();
    let rays = lines
        .iter()
        .map(|it| segment(it.squares[0], it.squares[it.squares.len() - 1], SQUARE.into()));
    let clashes = lines.iter().filter_map(|line| line.clash);
    let body = [
        format!("<rect width=\"{side}\" height=\"{side}\" fill=\"{LIGHT}\"/>\n"),
        dark_squares(drawing.size()),
        blocked_squares(drawing),
        stroke(rays, INK, 1.5, " stroke-opacity=\".35\""),
        clash_lines(clashes, SQUARE.into(), 4.0),
        queens(drawing, &lines),
        coordinates(drawing.size()),
    ];
    document(drawing, side, &body.concat())
}

pub(super) fn scatter(drawing: &Drawing) -> String {
    let (size, scale) = (drawing.size(), f64::from(PLOT) / f64::from(drawing.size()));
    let (blocks, diagonals) =
        drawing.puzzle.map(|it| (it.blocks(), it.diagonals())).unwrap_or_default();
    let attacks = drawing.shows_attacks.then(|| crate::check(drawing.placement).attacks);
    let caption = format!("size {size}, queens {}", drawing.placement.queens().len());
    let body = [
        format!("<rect width=\"{PLOT}\" height=\"{PLOT}\" fill=\"#fff\" stroke=\"{DARK}\"/>\n"),
        stroke(diagonals.iter().map(|&it| diagonal(it, size, scale)), DARK, 1.0, ""),
        dots(blocks, size, DARK),
        dots(drawing.placement.queens(), size, INK),
        clash_lines(attacks.into_iter().flatten(), scale, 3.0),
        label(PLOT as i32 / 2, (PLOT + MARGIN / 2) as i32, &caption),
    ];
    document(drawing, PLOT, &body.concat())
}

fn document(drawing: &Drawing, side: u32, body: &str) -> String {
    let (size, queens) = (drawing.size(), drawing.placement.queens().len());
    let whole = side + 2 * MARGIN;
    let shown = whole.min(WIDEST);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{MARGIN} -{MARGIN} {whole} {whole}\" \
         width=\"{shown}\" height=\"{shown}\" role=\"img\" font-family=\"sans-serif\" \
         font-size=\"14\" text-anchor=\"middle\" fill=\"{GREY}\">\n\
         <title>A board of size {size}; queens: {queens}</title>\n\
         <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{whole}\" height=\"{whole}\" rx=\"6\" \
         fill=\"{PAPER}\"/>\n{body}</svg>\n"
    )
}

/// One dashed line for each row. As on a chessboard, `a1` is dark.
fn dark_squares(size: u32) -> String {
    let row = |row| {
        let start = (size - 1 - row) % 2 * SQUARE;
        format!("M{start} {}H{}", row * SQUARE + SQUARE / 2, size * SQUARE)
    };
    let path: String = (0..size).map(row).collect();
    format!(
        "<path d=\"{path}\" stroke=\"{DARK}\" stroke-width=\"{SQUARE}\" \
         stroke-dasharray=\"{SQUARE}\"/>\n"
    )
}

fn blocked_squares(drawing: &Drawing) -> String {
    let each = |shape: &str| -> Vec<_> {
        let blocked = drawing.squares().filter(|&square| drawing.is_blocked(square));
        blocked.map(|it| format!("M{} {}{shape}", it.column * SQUARE, it.row * SQUARE)).collect()
    };
    let squares = each("h40v40h-40z").concat();
    if squares.is_empty() {
        return squares;
    }
    let crosses = stroke(each("m14 14 12 12m0-12-12 12"), LIGHT, 2.0, "");
    format!("<path d=\"{squares}\" fill-opacity=\".85\"/>\n{crosses}")
}

fn queens(drawing: &Drawing, lines: &[AttackedLine]) -> String {
    let queen = |queen: &Square| {
        let is_on = |line: &AttackedLine| line.squares.binary_search(queen).is_ok();
        let is_attacked = lines.iter().any(|line| line.clash.is_some() && is_on(line));
        let is_given = drawing.puzzle.is_some_and(|it| it.queens().binary_search(queen).is_ok());
        let colour = match (is_attacked, is_given) {
            (true, _) => RED,
            (false, true) => GIVEN,
            (false, false) => INK,
        };
        format!(
            "<path class=\"queen\" transform=\"translate({} {})\" fill=\"{colour}\" d=\"{QUEEN}\">\
             <title>{}</title></path>\n",
            queen.column * SQUARE,
            queen.row * SQUARE,
            queen.chess_name(drawing.size())
        )
    };
    let queens: String = drawing.placement.queens().iter().map(queen).collect();
    format!(
        "<g stroke=\"{PAPER}\" stroke-width=\"1.6\" stroke-linejoin=\"round\" \
         paint-order=\"stroke\">\n{queens}</g>\n"
    )
}

fn coordinates(size: u32) -> String {
    let (outside, below) = (-(MARGIN as i32) / 2, (size * SQUARE + MARGIN / 2) as i32);
    let pair = |index: u32| {
        let middle = (index * SQUARE + SQUARE / 2) as i32;
        label(outside, middle, &(size - index).to_string())
            + &label(middle, below, &Square::file_name(index))
    };
    (0..size).map(pair).collect()
}

/// `text` is only ever this file's own words and numbers, so it needs no escaping.
fn label(x: i32, y: i32, text: &str) -> String {
    format!("<text x=\"{x}\" y=\"{}\">{text}</text>\n", y + 5)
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

fn stroke(path: impl IntoIterator<Item = String>, colour: &str, width: f64, more: &str) -> String {
    let path: String = path.into_iter().collect();
    if path.is_empty() {
        return path;
    }
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" \
         stroke-linecap=\"round\"{more}/>\n"
    )
}
