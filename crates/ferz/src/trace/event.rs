//! One step of the search: as a value and as JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Line, Solution, Square};

/// One step of a [`Trace`](crate::Trace). It serializes as a line of `ferz trace --json`.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
// These give `Event::serialize` and `Event::deserialize`, a form that reads back, for pickles.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(remote = "Self")]
#[strum(serialize_all = "snake_case")]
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
    /// The next line has no safe square at all, or with a look ahead, any empty line has none.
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
    /// A look ahead finds squares of the empty lines that the latest queen has made unsafe.
    CrossOut {
        /// The latest queen.
        by: Square,
        /// The squares, line by line. There is at least one.
        squares: Vec<Square>,
    },
    /// The empty line with the fewest safe squares is to be filled next.
    Choose {
        /// That line.
        line: Line,
        /// Its number of safe squares.
        safe: u32,
    },
    /// A local search puts a queen on a random square of each line, in place of any that it had.
    Start {
        /// Those queens, line by line.
        queens: Vec<Square>,
        /// The pairs of them that attack each other.
        pairs: u64,
    },
    /// Min-conflicts moves an attacked queen to the least attacked square of its line.
    #[strum(serialize = "move")]
    Repair {
        /// Where it stood.
        from: Square,
        /// Where it stands now.
        to: Square,
        /// How many queens attacked it there, and how many do here.
        attackers: [u32; 2],
        /// The attacking pairs that are left.
        pairs: u64,
    },
    /// Hill climbing makes the best move on the board.
    #[strum(serialize = "move")]
    Climb {
        /// Where the queen stood.
        from: Square,
        /// Where it stands now.
        to: Square,
        /// By how much the attacking pairs fell: 0 for a sideways move.
        gain: u32,
        /// The attacking pairs that are left.
        pairs: u64,
    },
    /// A local search has found no way to a better board.
    Stuck {
        /// The attacking pairs that are left.
        pairs: u64,
    },
}

impl Event {
    /// The name of this kind of step, as in JSON: `place`, `dead_end` and so on. Any step that takes
    /// a queen from one square to another is a `move`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// The square that the step is about, if it is about one. For a move, where the queen lands.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Move { to, .. } | Self::Repair { to, .. } | Self::Climb { to, .. } => Some(to),
            Self::Place(square)
            | Self::Remove(square)
            | Self::Attacked { square, .. }
            | Self::Blocked(square) => Some(square),
            _ => None,
        }
    }

    /// The square that a move leaves.
    pub fn from(&self) -> Option<Square> {
        match *self {
            Self::Move { from, .. } | Self::Repair { from, .. } | Self::Climb { from, .. } => {
                Some(from)
            }
            _ => None,
        }
    }

    /// The queen that rules out a square that is passed over, or the squares that are crossed out.
    pub fn by(&self) -> Option<Square> {
        match *self {
            Self::Attacked { by, .. } | Self::CrossOut { by, .. } => Some(by),
            _ => None,
        }
    }

    /// The line that is a dead end, or is chosen.
    pub fn line(&self) -> Option<Line> {
        match *self {
            Self::DeadEnd(line) | Self::Choose { line, .. } => Some(line),
            _ => None,
        }
    }

    /// The attacking pairs on the board after a local search starts, moves or is stuck.
    pub fn pairs(&self) -> Option<u64> {
        match *self {
            Self::Start { pairs, .. }
            | Self::Repair { pairs, .. }
            | Self::Climb { pairs, .. }
            | Self::Stuck { pairs } => Some(pairs),
            _ => None,
        }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |square: &Square| [square.row, square.column];
        let list = |squares: &[Square]| squares.iter().map(pair).collect::<Vec<_>>();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("event", self.name())?;
        if let Some(square) = self.square() {
            map.serialize_entry("row", &square.row)?;
            map.serialize_entry("column", &square.column)?;
        }
        match self.line() {
            Some(Line::Row(row)) => map.serialize_entry("row", &row)?,
            Some(Line::Column(column)) => map.serialize_entry("column", &column)?,
            None => {}
        }
        for (key, square) in [("from", self.from()), ("by", self.by())] {
            square.map_or(Ok(()), |it| map.serialize_entry(key, &pair(&it)))?;
        }
        match self {
            Self::Solution(solution) => map.serialize_entry("solution", solution.columns())?,
            Self::CrossOut { squares, .. } => map.serialize_entry("squares", &list(squares))?,
            Self::Choose { safe, .. } => map.serialize_entry("safe", safe)?,
            Self::Start { queens, .. } => map.serialize_entry("queens", &list(queens))?,
            Self::Repair { attackers, .. } => map.serialize_entry("attackers", attackers)?,
            Self::Climb { gain, .. } => map.serialize_entry("gain", gain)?,
            _ => {}
        }
        if let Some(pairs) = self.pairs() {
            map.serialize_entry("pairs", &pairs)?;
        }
        map.end()
    }
}
