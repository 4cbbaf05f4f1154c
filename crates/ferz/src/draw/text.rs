//! A board in characters, which the grid reader reads back.

use super::Drawing;
use crate::Square;

/// What a square shows. A later mark covers an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Empty,
    Attacked,
    BetweenQueens,
    Blocked,
    Queen,
    AttackedQueen,
}

pub(super) fn plain(drawing: &Drawing) -> String {
    let width = if drawing.size() > 26 { 3 } else { 2 };
    let square = |_, mark| format!("{:>width$}", ['.', '+', '!', '#', 'Q', 'Q'][mark as usize]);
    framed(drawing, square, "", |file| format!("{file:>width$}"))
}

pub(super) fn coloured(drawing: &Drawing) -> String {
    let square = |square: Square, mark| {
        let dark = (square.row + square.column + drawing.size()) as usize % 2;
        // Numbers from the 256-colour palette, light square first.
        let (symbol, ink, paper) = match mark {
            Mark::Empty => ('·', [180, 137], [223, 180]),
            Mark::Attacked => ('+', [94; 2], [223, 180]),
            Mark::BetweenQueens => ('!', [160; 2], [217, 174]),
            Mark::Blocked => ('#', [250; 2], [241, 240]),
            Mark::Queen => ('♛', [16; 2], [223, 180]),
            Mark::AttackedQueen => ('♛', [231; 2], [160; 2]),
        };
        format!("\x1b[38;5;{};48;5;{}m {symbol} ", ink[1 - dark], paper[1 - dark])
    };
    framed(drawing, square, "\x1b[0m", |file| format!("{file:>2} "))
}

/// The squares, with ranks to their left and files beneath.
fn framed(
    drawing: &Drawing,
    square: impl Fn(Square, Mark) -> String,
    row_end: &str,
    file: impl Fn(String) -> String,
) -> String {
    let size = drawing.size();
    if size == 0 {
        return "[]\n".to_owned();
    }
    let (margin, mut text) = (size.to_string().len(), String::new());
    for (at, mark) in drawing.squares().zip(marks(drawing)) {
        if at.column == 0 {
            text += &format!("{:>margin$} ", size - at.row);
        }
        text += &square(at, mark);
        if at.column + 1 == size {
            text += &format!("{row_end}\n");
        }
    }
    let files: String = (0..size).map(|column| file(Square::file_name(column))).collect();
    text + &format!("{:margin$} {}\n", "", files.trim_end())
}

/// Row by row.
fn marks(drawing: &Drawing) -> Vec<Mark> {
    let holds_queen = |square| drawing.placement.queens().binary_search(&square).is_ok();
    let mark = |square| match (holds_queen(square), drawing.is_blocked(square)) {
        (true, _) => Mark::Queen,
        (false, true) => Mark::Blocked,
        (false, false) => Mark::Empty,
    };
    let mut marks: Vec<_> = drawing.squares().map(mark).collect();
    for line in drawing.attacked_lines() {
        for square in line.squares {
            let is_between = line.clash.is_some_and(|it| (it.first..=it.second).contains(&square));
            let mark = &mut marks[(square.row * drawing.size() + square.column) as usize];
            *mark = (*mark).max(match is_between {
                true if *mark >= Mark::Queen => Mark::AttackedQueen,
                true => Mark::BetweenQueens,
                false => Mark::Attacked,
            });
        }
    }
    marks
}
