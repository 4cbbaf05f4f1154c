//! A board in characters, which the grid reader reads back.

use super::drawing::Drawing;
use super::marks::Marks;
use super::{regions, scatter};
use crate::board::Regions;
use crate::{Line, Square};

/// The plain symbol of each [`Mark`].
const SYMBOLS: [char; 7] = ['.', '+', '!', '#', 'Q', 'Q', '&'];

/// What a square shows. A later mark covers an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Empty,
    Attacked,
    BetweenQueens,
    Blocked,
    Queen,
    AttackedQueen,
    /// A queen on a blocked square.
    BlockedQueen,
}

impl Drawing<'_> {
    /// As plain text.
    pub fn text(&self) -> String {
        match self.regions() {
            Some(regions) => in_regions(self, regions, false),
            None if self.is_scatter() => scatter::text(self),
            None => plain(self),
        }
    }

    /// As text with a terminal's colours.
    pub fn ansi(&self) -> String {
        match self.regions() {
            Some(regions) => in_regions(self, regions, true),
            None if self.is_scatter() => scatter::text(self),
            None => coloured(self),
        }
    }
}

fn plain(drawing: &Drawing) -> String {
    let width = if drawing.size() > 26 { 3 } else { 2 };
    let square = |_, mark| format!("{:>width$}", SYMBOLS[mark as usize]);
    framed(drawing, square, "", |file| format!("{file:>width$}"))
}

/// Each square is its region's name and then its mark. The reader does not take these back.
fn in_regions(drawing: &Drawing, regions: &Regions, has_colour: bool) -> String {
    let width = regions.names().iter().map(|it| it.chars().count()).max().unwrap_or(0) + 1;
    let square = |square, mark: Mark| {
        let (region, symbol) = (regions.of(square), SYMBOLS[mark as usize]);
        let (name, paper) = (&regions.names()[region], regions::terminal_colour(region));
        match symbol {
            _ if !has_colour => format!("{name:>width$}{symbol}"),
            'Q' => format!("\x1b[38;5;16;48;5;{paper}m{:>width$} ", '♛'),
            '.' => format!("\x1b[38;5;242;48;5;{paper}m{name:>width$} "),
            _ => format!("\x1b[38;5;16;48;5;{paper}m{symbol:>width$} "),
        }
    };
    framed(drawing, square, if has_colour { "\x1b[0m" } else { "" }, |file| {
        format!("{file:>width$} ")
    })
}

fn coloured(drawing: &Drawing) -> String {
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
            Mark::BlockedQueen => ('&', [231; 2], [241, 240]),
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
    let added = drawing.marks();
    for (at, mark) in drawing.squares().zip(marks(drawing, &added.crosses)) {
        if at.column == 0 {
            text += &format!("{:>margin$} ", size - at.row);
        }
        text += &square(at, mark);
        if at.column + 1 == size {
            text += &format!("{row_end}{}\n", numbers(&added, at.row, size));
        }
    }
    let files: String = (0..size).map(|column| file(Square::file_name(column))).collect();
    text + &format!("{:margin$} {}\n{}", "", files.trim_end(), totals(&added, size))
}

/// A comment with the numbers on one row's squares.
fn numbers(marks: &Marks, row: u32, size: u32) -> String {
    let Some(largest) = marks.numbers.iter().map(|it| it.1).max() else { return String::new() };
    let mut cells = vec![".".to_owned(); size as usize];
    for (square, number) in marks.numbers.iter().filter(|it| it.0.row == row) {
        cells[square.column as usize] = number.to_string();
    }
    let width = largest.to_string().len();
    cells.iter().fold("   %".to_owned(), |line, cell| format!("{line} {cell:>width$}"))
}

/// A line of comment with the lines' totals.
fn totals(marks: &Marks, size: u32) -> String {
    let total = |&(line, safe): &(Line, u32)| match line {
        Line::Column(column) => format!("{safe} in {}", Square::file_name(column)),
        Line::Row(row) => format!("{safe} in rank {}", size - row),
    };
    let totals: Vec<_> = marks.totals.iter().map(total).collect();
    if totals.is_empty() {
        String::new()
    } else {
        format!("% Safe squares: {}\n", totals.join(", "))
    }
}

/// Row by row.
fn marks(drawing: &Drawing, crosses: &[Square]) -> Vec<Mark> {
    let index = |square: Square| (square.row * drawing.size() + square.column) as usize;
    let mark = |square| match (drawing.holds_queen(square), drawing.is_blocked(square)) {
        (true, true) => Mark::BlockedQueen,
        (true, false) => Mark::Queen,
        (false, true) => Mark::Blocked,
        (false, false) => Mark::Empty,
    };
    let mut marks: Vec<_> = drawing.squares().map(mark).collect();
    for &square in crosses {
        marks[index(square)] = marks[index(square)].max(Mark::Attacked);
    }
    for line in drawing.attacked_lines() {
        for square in line.squares {
            let is_between = line.clash.is_some_and(|it| (it.first..=it.second).contains(&square));
            let mark = &mut marks[index(square)];
            *mark = (*mark).max(match is_between {
                true if *mark >= Mark::Queen => Mark::AttackedQueen,
                true => Mark::BetweenQueens,
                false if drawing.shows_rays => Mark::Attacked,
                false => Mark::Empty,
            });
        }
    }
    marks
}
