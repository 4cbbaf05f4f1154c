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
    /// A local search puts a queen on each line, in place of any that it had.
    Start {
        /// Those queens, line by line.
        queens: Vec<Square>,
        /// The pairs of them that attack each other.
        pairs: u64,
        /// Whether it is the [start](crate::Trace::with_start) that was asked for, and not random.
        chosen: bool,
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
    /// Annealing tries a move, and makes it.
    #[strum(serialize = "move")]
    Accept(Attempt),
    /// Annealing tries a move for the worse, and does not make it.
    Refuse(Attempt),
    /// Annealing has cooled too far to go on.
    #[strum(serialize = "stuck")]
    Frozen {
        /// The attacking pairs that are left.
        pairs: u64,
    },
    /// The genetic algorithm makes its first boards, and stands the fittest.
    #[strum(serialize = "population")]
    Populate {
        /// The queens of each, line by line, less those that are given.
        boards: Vec<Vec<Square>>,
        /// For each, the pairs of queens that do not attack each other.
        fitnesses: Vec<u64>,
        /// The attacking pairs on the fittest.
        pairs: u64,
    },
    /// The genetic algorithm makes a board of two others, and stands it.
    Child(Box<Birth>),
    /// A local search has found no way to a better board.
    Stuck {
        /// The attacking pairs that are left.
        pairs: u64,
    },
}

/// A move that annealing tries. Its fractions are rounded to four places.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// Where the queen stood.
    pub from: Square,
    /// Where it was to go.
    pub to: Square,
    /// By how much the move lowers the attacking pairs: below 0 for a worse one.
    pub gain: i32,
    /// The temperature at which it was tried.
    pub temperature: f64,
    /// The chance that it had: e^(gain / temperature) for a worse move, and otherwise 1.
    pub chance: f64,
    /// The attacking pairs afterwards.
    pub pairs: u64,
}

/// Its fractions are never NaN.
impl Eq for Attempt {}

/// How a child of the genetic algorithm came about, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Birth {
    /// Its parents' places in the population, from 0.
    pub parents: [usize; 2],
    /// The lines before this one are the first parent's, and the rest the second's.
    pub cut: Line,
    /// The squares from and to which a queen then moved, if one did.
    pub mutation: Option<[Square; 2]>,
    /// Its queens, line by line, less those that are given.
    pub queens: Vec<Square>,
    /// The pairs of queens that do not attack each other.
    pub fitness: u64,
    /// The pairs that do.
    pub pairs: u64,
    /// The place that it takes in the population. A copy of a board that is there takes none.
    pub replaces: Option<usize>,
}

impl Event {
    /// The name of this kind of step, as in JSON: `place`, `dead_end` and so on. Any step that takes
    /// a queen from one square to another is a `move`.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// The square that the step is about, if it is about one. For a move or a mutation, where the
    /// queen lands, or would have.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Move { to, .. } | Self::Repair { to, .. } | Self::Climb { to, .. } => Some(to),
            Self::Accept(attempt) | Self::Refuse(attempt) => Some(attempt.to),
            Self::Child(ref birth) => birth.mutation.map(|[_, to]| to),
            Self::Place(square)
            | Self::Remove(square)
            | Self::Attacked { square, .. }
            | Self::Blocked(square) => Some(square),
            _ => None,
        }
    }

    /// The square that a move or a mutation leaves, or would have.
    pub fn from(&self) -> Option<Square> {
        match *self {
            Self::Move { from, .. } | Self::Repair { from, .. } | Self::Climb { from, .. } => {
                Some(from)
            }
            Self::Accept(attempt) | Self::Refuse(attempt) => Some(attempt.from),
            Self::Child(ref birth) => birth.mutation.map(|[from, _]| from),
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

    /// The attacking pairs on the board after any step of a local search but its solution.
    pub fn pairs(&self) -> Option<u64> {
        match *self {
            Self::Start { pairs, .. }
            | Self::Repair { pairs, .. }
            | Self::Climb { pairs, .. }
            | Self::Accept(Attempt { pairs, .. })
            | Self::Refuse(Attempt { pairs, .. })
            | Self::Populate { pairs, .. }
            | Self::Frozen { pairs }
            | Self::Stuck { pairs } => Some(pairs),
            Self::Child(ref birth) => Some(birth.pairs),
            _ => None,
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
        match self.line() {
            Some(Line::Row(row)) => map.serialize_entry("row", &row)?,
            Some(Line::Column(column)) => map.serialize_entry("column", &column)?,
            None => {}
        }
        for (key, square) in [("from", self.from()), ("by", self.by())] {
            square.map_or(Ok(()), |it| map.serialize_entry(key, &it))?;
        }
        match self {
            Self::Solution(solution) => map.serialize_entry("solution", solution.columns())?,
            Self::CrossOut { squares, .. } => map.serialize_entry("squares", squares)?,
            Self::Choose { safe, .. } => map.serialize_entry("safe", safe)?,
            Self::Start { queens, chosen, .. } => {
                map.serialize_entry("queens", queens)?;
                chosen.then(|| map.serialize_entry("chosen", chosen)).transpose()?;
            }
            Self::Repair { attackers, .. } => map.serialize_entry("attackers", attackers)?,
            Self::Climb { gain, .. } => map.serialize_entry("gain", gain)?,
            Self::Accept(attempt) | Self::Refuse(attempt) => {
                map.serialize_entry("gain", &attempt.gain)?;
                map.serialize_entry("temperature", &attempt.temperature)?;
                map.serialize_entry("chance", &attempt.chance)?;
            }
            Self::Frozen { .. } => map.serialize_entry("frozen", &true)?,
            Self::Populate { boards, fitnesses, .. } => {
                map.serialize_entry("boards", boards)?;
                map.serialize_entry("fitnesses", fitnesses)?;
            }
            Self::Child(birth) => {
                let (Line::Row(cut) | Line::Column(cut)) = birth.cut;
                map.serialize_entry("parents", &birth.parents)?;
                map.serialize_entry("cut", &cut)?;
                map.serialize_entry("queens", &birth.queens)?;
                map.serialize_entry("fitness", &birth.fitness)?;
                birth.replaces.map(|it| map.serialize_entry("replaces", &it)).transpose()?;
            }
            _ => {}
        }
        if let Some(pairs) = self.pairs() {
            map.serialize_entry("pairs", &pairs)?;
        }
        map.end()
    }
}
