//! Each step of a search in plain English.

use super::words::some;
use crate::{Base, Event, Line, Solution, Square};

/// What a sentence goes by. It is made from a board's size, or from a size and the [`Base`] of lists.
#[derive(Clone, Copy, Debug)]
pub struct Wording(u32, Base);

impl From<u32> for Wording {
    fn from(size: u32) -> Self {
        Self(size, Base::Zero)
    }
}

impl From<(u32, Base)> for Wording {
    fn from((size, base): (u32, Base)) -> Self {
        Self(size, base)
    }
}

impl Event {
    /// The step in plain English, with the chess squares of a board of this size.
    ///
    /// ```
    /// use ferz::{Event, Square};
    ///
    /// assert_eq!(Event::Place(Square::new(0, 0)).sentence(8), "Place a queen on a8.");
    /// ```
    pub fn sentence(&self, size: impl Into<Wording>) -> String {
        let Wording(size, base) = size.into();
        let named = |square: Option<Square>| square.map(|it| it.chess_name(size));
        let [square, from, by] =
            [self.square(), self.from(), self.by()].map(|it| named(it).unwrap_or_default());
        let pairs = || some(self.pairs().unwrap_or(0), "attacking pair");
        match self {
            Self::Place(_) => format!("Place a queen on {square}."),
            Self::Move { from: start, to } => {
                let way = if start.column == to.column { "down" } else { "right" };
                format!("Slide the queen on {from} {way} to {square}.")
            }
            Self::Remove(_) => format!("Take the queen off {square}: it has no safe square left."),
            Self::DeadEnd(line) => format!("Dead end: {} has no safe square.", name(*line, size)),
            Self::Solution(solution) => solved(solution, size, base),
            Self::Attacked { .. } => format!("Skip {square}: the queen on {by} attacks it."),
            Self::Blocked(_) => format!("Skip {square}: it is blocked."),
            Self::CrossOut { squares, .. } => {
                format!("Look ahead: the queen on {by} crosses out {}.", few(squares, size))
            }
            Self::Choose { line, safe } => {
                format!("Choose {}: it has the fewest safe squares, {safe}.", name(*line, size))
            }
            Self::Start { queens, .. } => {
                format!("Start at random with {}, which has {}.", names(queens, size), pairs())
            }
            Self::Repair { attackers: [before, after], .. } => {
                let [before, after] = [before, after].map(|&it| some(it.into(), "attacker"));
                format!("Move the queen on {from}, with {before}, to {square}, with {after}.")
            }
            Self::Climb { gain: 0, .. } => {
                format!("Sideways move: {from} to {square}, which still leaves {}.", pairs())
            }
            Self::Climb { .. } => {
                format!("Best move: {from} to {square}, which leaves {}.", pairs())
            }
            Self::Stuck { .. } => format!("Stuck with {}: no better board was found.", pairs()),
        }
    }
}

fn name(line: Line, size: u32) -> String {
    match line {
        Line::Column(column) => format!("column {}", Square::file_name(column)),
        Line::Row(row) => format!("rank {}", size.saturating_sub(row)),
    }
}

fn names(queens: &[Square], size: u32) -> String {
    let names: Vec<_> = queens.iter().map(|it| it.chess_name(size)).collect();
    if names.is_empty() { "no queens".into() } else { names.join(" ") }
}

/// Up to three squares by name, and more by their number.
fn few(squares: &[Square], size: u32) -> String {
    let name = |square: &Square| square.chess_name(size);
    match squares {
        [only] => name(only),
        [first, last] => format!("{} and {}", name(first), name(last)),
        [first, second, last] => format!("{}, {} and {}", name(first), name(second), name(last)),
        _ => some(squares.len() as u64, "square"),
    }
}

fn solved(solution: &Solution, size: u32, base: Base) -> String {
    let mut queens: Vec<_> = solution.queens().collect();
    queens.sort_unstable_by_key(|queen| queen.column);
    let names = names(&queens, size);
    let list = solution.columns_from(base);
    format!("Solved with {names}, which is {list:?} as a list.")
}
