//! One step of the search: as a value, as a sentence and as JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Base, Line, Solution, Square};

/// One step of a [`Trace`](crate::Trace). It serializes as a line of `ferz trace --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new queen goes on the first safe square of its line.
    Place(Square),
    /// The latest queen slides to its next safe square.
    Move {
        /// Where it stood.
        from: Square,
        /// Where it stands now.
        to: Square,
    },
    /// The latest queen has no safe square left to slide to, and comes off the board.
    Remove(Square),
    /// The next line has no safe square at all.
    DeadEnd(Line),
    /// Every line has its queen.
    Solution(Solution),
    /// A square is passed over. Only [`Trace::with_squares`](crate::Trace::with_squares) tells.
    Attacked {
        /// The square that was tried.
        square: Square,
        /// Of the queens that attack it, the one that has stood longest.
        by: Square,
    },
    /// A blocked square is passed over. It is told only along with [`Event::Attacked`].
    Blocked(Square),
}

impl Event {
    /// The step in plain English, with the chess squares of a board of this size.
    ///
    /// ```
    /// use ferz::{Event, Square};
    ///
    /// assert_eq!(Event::Place(Square::new(0, 0)).sentence(8), "Place a queen on a8.");
    /// ```
    pub fn sentence(&self, size: u32) -> String {
        self.sentence_with_base(size, Base::Zero)
    }

    /// The same, where a solution's list counts from this base.
    #[doc(hidden)]
    pub fn sentence_with_base(&self, size: u32, base: Base) -> String {
        let name = |square: &Square| square.chess_name(size);
        match self {
            Self::Place(square) => format!("Place a queen on {}.", name(square)),
            Self::Move { from, to } => {
                let way = if from.column == to.column { "down" } else { "right" };
                format!("Slide the queen on {} {way} to {}.", name(from), name(to))
            }
            Self::Remove(square) => {
                format!("Take the queen off {}: it has no safe square left.", name(square))
            }
            Self::DeadEnd(Line::Column(column)) => {
                let file = Square::file_name(*column);
                format!("Dead end: column {file} has no safe square.")
            }
            Self::DeadEnd(Line::Row(row)) => {
                format!("Dead end: rank {} has no safe square.", size.saturating_sub(*row))
            }
            Self::Solution(solution) => {
                let mut queens: Vec<_> = solution.queens().collect();
                queens.sort_unstable_by_key(|queen| queen.column);
                let names: Vec<_> = queens.iter().map(name).collect();
                let names = if names.is_empty() { "no queens".into() } else { names.join(" ") };
                let list: Vec<_> = solution.columns().iter().map(|it| it + base as u32).collect();
                format!("Solved with {names}, which is {list:?} as a list.")
            }
            Self::Attacked { square, by } => {
                format!("Skip {}: the queen on {} attacks it.", name(square), name(by))
            }
            Self::Blocked(square) => format!("Skip {}: it is blocked.", name(square)),
        }
    }

    /// The name of this kind of step, as in JSON: `place`, `dead_end` and so on.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Move { .. } => "move",
            Self::Remove(_) => "remove",
            Self::DeadEnd(_) => "dead_end",
            Self::Solution(_) => "solution",
            Self::Attacked { .. } => "attacked",
            Self::Blocked(_) => "blocked",
        }
    }

    /// The square that the step is about, if it is about one. For a move, where the queen lands.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Place(square)
            | Self::Move { to: square, .. }
            | Self::Remove(square)
            | Self::Attacked { square, .. }
            | Self::Blocked(square) => Some(square),
            Self::DeadEnd(_) | Self::Solution(_) => None,
        }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("event", self.name())?;
        if let Some(square) = self.square() {
            map.serialize_entry("row", &square.row)?;
            map.serialize_entry("column", &square.column)?;
        }
        match self {
            Self::Move { from, .. } => map.serialize_entry("from", &[from.row, from.column])?,
            Self::Attacked { by, .. } => map.serialize_entry("by", &[by.row, by.column])?,
            Self::DeadEnd(Line::Row(row)) => map.serialize_entry("row", row)?,
            Self::DeadEnd(Line::Column(column)) => map.serialize_entry("column", column)?,
            Self::Solution(solution) => map.serialize_entry("solution", solution.columns())?,
            Self::Place(_) | Self::Remove(_) | Self::Blocked(_) => {}
        }
        map.end()
    }
}
