//! The marks on a board, on their way to the page and back to a picture.

use ferz::Line;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Pair, pairs};

/// A line as the page holds it: `{ row: 3 }` or `{ column: 3 }`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Line", rename_all = "lowercase")]
enum LineFields {
    Row(u32),
    Column(u32),
}

#[derive(Serialize, Deserialize)]
struct Total(#[serde(with = "LineFields")] Line, u32);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    crosses: Vec<Pair>,
    numbers: Vec<(Pair, u64)>,
    rings: Vec<Pair>,
    highlights: Vec<Pair>,
    /// A square, and the queen that attacks it.
    lines: Vec<[Pair; 2]>,
    totals: Vec<Total>,
}

impl From<ferz::Marks> for Marks {
    fn from(marks: ferz::Marks) -> Self {
        Self {
            crosses: pairs(&marks.crosses),
            numbers: marks.numbers.iter().map(|&(at, number)| (at.into(), number)).collect(),
            rings: pairs(&marks.rings),
            highlights: pairs(&marks.highlights),
            lines: marks.lines.iter().map(|&(by, square)| [square.into(), by.into()]).collect(),
            totals: marks.totals.iter().map(|&(line, safe)| Total(line, safe)).collect(),
        }
    }
}

impl From<Marks> for ferz::Marks {
    fn from(given: Marks) -> Self {
        let squares = |pairs: Vec<Pair>| pairs.into_iter().map(Into::into).collect();
        let mut marks = Self::default();
        marks.crosses = squares(given.crosses);
        marks.numbers = given.numbers.iter().map(|&(at, number)| (at.into(), number)).collect();
        marks.rings = squares(given.rings);
        marks.highlights = squares(given.highlights);
        marks.lines = given.lines.iter().map(|&[square, by]| (by.into(), square.into())).collect();
        marks.totals = given.totals.iter().map(|&Total(line, safe)| (line, safe)).collect();
        marks
    }
}
