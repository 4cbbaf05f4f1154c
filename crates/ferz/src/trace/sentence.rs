//! Each step of a search in plain English.

use super::words::some;
use crate::trace::{Attempt, Birth};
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
            Self::Start { queens, chosen, .. } => {
                let how = if *chosen { "" } else { " at random" };
                format!("Start{how} with {}, which has {}.", names(queens, size), pairs())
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
            Self::Accept(attempt) | Self::Refuse(attempt) => {
                let (verb, outcome) = match self {
                    Self::Accept(_) => ("accept", "which leaves"),
                    _ => ("refuse", "and keep"),
                };
                let (temperature, odds, pairs) = (attempt.temperature, odds(attempt), pairs());
                let way = format!("{from} to {square} ({odds})");
                format!("At temperature {temperature:.3}, {verb} {way}, {outcome} {pairs}.")
            }
            Self::Frozen { .. } => format!("Frozen with {}: it is too cold to go on.", pairs()),
            Self::Populate { fitnesses, pairs, .. } => {
                let (count, best) = (fitnesses.len(), fitnesses.iter().max().unwrap_or(&0));
                format!(
                    "Start with {count} boards. The fittest has fitness {best} of {}.",
                    best + pairs
                )
            }
            Self::Child(birth) => born(birth, size),
            Self::Stuck { .. } => format!("Stuck with {}: no better board was found.", pairs()),
        }
    }
}

fn odds(&Attempt { gain, chance, .. }: &Attempt) -> String {
    match (gain, (chance * 100.0).round() as u32) {
        (1.., _) => format!("better by {gain}"),
        (0, _) => "no worse".into(),
        (_, 0) => format!("worse by {}, with a chance below 1%", -gain),
        (_, percent) => format!("worse by {}, with a chance of {}%", -gain, percent.min(99)),
    }
}

fn born(birth: &Birth, size: u32) -> String {
    let ([first, second], cut) = (birth.parents.map(|it| it + 1), name(birth.cut, size));
    let mutation = birth.mutation.map_or(String::new(), |[from, to]| {
        format!(", and mutate {} to {}", from.chess_name(size), to.chess_name(size))
    });
    let fate = birth
        .replaces
        .map_or("is dropped as a copy".into(), |it| format!("replaces board {}", it + 1));
    let fitness = birth.fitness;
    format!(
        "Cross boards {first} and {second} at {cut}{mutation}: the child, of fitness {fitness}, {fate}."
    )
}

pub(super) fn name(line: Line, size: u32) -> String {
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
    solution.queens().for_each(|queen| queens[queen.column as usize] = queen);
    let names = names(&queens, size);
    let list = solution.columns_from(base);
    format!("Solved with {names}, which is {list:?} as a list.")
}
