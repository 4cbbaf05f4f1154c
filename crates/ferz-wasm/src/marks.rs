//! The marks on a board, on their way to the page and back to a picture.

use ferz::{Line, Square};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    crosses: Vec<Square>,
    numbers: Vec<(Square, u64)>,
    rings: Vec<Square>,
    highlights: Vec<Square>,
    /// A square, and the queen that attacks it.
    lines: Vec<(Square, Square)>,
    totals: Vec<(Line, u32)>,
}

impl From<ferz::draw::Marks> for Marks {
    fn from(marks: ferz::draw::Marks) -> Self {
        let ferz::draw::Marks { crosses, numbers, rings, highlights, lines, totals, .. } = marks;
        Self { crosses, numbers, rings, highlights, lines: reversed(lines), totals }
    }
}

impl From<Marks> for ferz::draw::Marks {
    fn from(given: Marks) -> Self {
        let mut marks = Self::default();
        marks.crosses = given.crosses;
        marks.numbers = given.numbers;
        marks.rings = given.rings;
        marks.highlights = given.highlights;
        marks.lines = reversed(given.lines);
        marks.totals = given.totals;
        marks
    }
}

/// The library's lines start at the queen.
fn reversed(lines: Vec<(Square, Square)>) -> Vec<(Square, Square)> {
    lines.into_iter().map(|(from, to)| (to, from)).collect()
}
