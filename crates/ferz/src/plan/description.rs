//! A plan as one line of JSON: the header of a ledger, and what is sent to a worker elsewhere.
//!
//! It names the puzzle and the route, from which any release makes the same units. It also states
//! their number and a checksum, so that a release which would not, or a damaged line, is refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Plan;
use super::route::{Cut, Route};
use crate::{Diagonal, Error, Puzzle, Result, Square};

/// The version of the shape of a ledger's lines.
const FORMAT: u64 = 1;

/// What is counted, and how it is cut into units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Description {
    #[serde(flatten)]
    versions: Versions,
    n: u32,
    queens: Vec<[u32; 2]>,
    blocks: Vec<[u32; 2]>,
    rising: Vec<u32>,
    falling: Vec<u32>,
    unique: bool,
    #[serde(flatten)]
    route: Cut,
    pub units: u64,
    divisor: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crc: Option<u32>,
}

/// The part of a header that every format keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Versions {
    ferz_ledger: u64,
    #[serde(default)]
    plan: u64,
}

impl Description {
    /// How every description starts.
    pub const OPENING: &[u8] = br#"{"ferz_ledger""#;

    pub fn new(plan: &Plan) -> Self {
        let puzzle = plan.puzzle();
        let pairs = |squares: &[Square]| squares.iter().map(|it| [it.row, it.column]).collect();
        let mut header = Self {
            versions: Versions { ferz_ledger: FORMAT, plan: Plan::VERSION },
            n: puzzle.size(),
            queens: pairs(puzzle.queens()),
            blocks: pairs(puzzle.blocks()),
            rising: Vec::new(),
            falling: Vec::new(),
            unique: plan.is_unique(),
            route: plan.cut(),
            units: plan.units(),
            divisor: plan.divisor() as u64,
            crc: None,
        };
        for diagonal in puzzle.diagonals() {
            match *diagonal {
                Diagonal::Rising(index) => header.rising.push(index),
                Diagonal::Falling(index) => header.falling.push(index),
            }
        }
        header.crc = Some(header.checksum());
        header
    }

    /// `None` for a line that does not claim to be a header.
    pub fn parse(line: &[u8]) -> Option<Result<Self>> {
        let damaged = || {
            Error::invalid(
                "its header is damaged: put back the first line of a ledger of its count",
            )
        };
        let Ok(Versions { ferz_ledger: format, plan }) = serde_json::from_slice(line) else {
            return line.starts_with(Self::OPENING).then(|| Err(damaged()));
        };
        let header = serde_json::from_slice::<Self>(line).ok();
        Some(match header.filter(|it| it.crc == Some(it.checksum())) {
            _ if format > FORMAT => Err(Error::invalid(format!(
                "its format is version {format}, and this ferz reads {FORMAT}: use a newer ferz"
            ))),
            Some(header) if plan == Plan::VERSION => Ok(header),
            Some(_) => Err(Error::invalid(format!(
                "its plan of units is version {plan}, and this ferz has {}: use the same ferz \
                 throughout",
                Plan::VERSION
            ))),
            None => Err(damaged()),
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a header has only numbers and names")
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(Self { crc: None, ..self.clone() }.text().as_bytes())
    }

    /// The plan that this names, by its own route and not the one that looks cheapest today.
    pub fn plan(&self) -> Result<Plan> {
        let squares = |pairs: &[[u32; 2]]| -> Vec<_> {
            pairs.iter().map(|&[row, column]| Square::new(row, column)).collect()
        };
        let rising = self.rising.iter().copied().map(Diagonal::Rising);
        let puzzle = (Puzzle::new(self.n)?.with_queens(squares(&self.queens))?)
            .with_blocks(squares(&self.blocks))?
            .with_diagonals(rising.chain(self.falling.iter().copied().map(Diagonal::Falling)))?;
        let plan = Plan::by_cut(&puzzle, self.unique, self.route)?;
        if Self::new(&plan) != *self {
            return Err(Error::invalid(
                "its plan of units is not the one this ferz makes: use the same ferz throughout",
            ));
        }
        Ok(plan)
    }

    /// Refuses a header that counts something else than `wanted` does, by whatever route.
    pub fn require_count_of(&self, wanted: &Self) -> Result<()> {
        if self.count() == wanted.count() {
            return Ok(());
        }
        let (found, wanted) = (self.summary(), wanted.summary());
        let difference = match found == wanted {
            true => "but on other squares".to_owned(),
            false => format!("not of {wanted}"),
        };
        Err(Error::invalid(format!(
            "it is the ledger of {found}, {difference}; give the same puzzle, or another ledger"
        )))
    }

    /// Refuses a header whose records cannot be added to those under `wanted`.
    pub fn require_plan_of(&self, wanted: &Self) -> Result<()> {
        self.require_count_of(wanted)?;
        let mut routes = [self, wanted].map(|it| it.route.route());
        if routes[0] != routes[1] {
            // Fans are the newer route, so there is likely less of them to count again.
            routes.sort_by_key(|&route| route == Route::Fans);
            let reason = format!(
                "these ledgers cut the count by two routes, {} and {}, whose units differ: count \
                 the shards that took {1} again, into new ledgers, with",
                routes[0], routes[1]
            );
            return Err(Error::Advised { reason, option: "route", value: routes[0].to_string() });
        }
        if self != wanted {
            return Err(Error::invalid(
                "it cuts the same count into other units: finish it by itself",
            ));
        }
        Ok(())
    }

    fn count(&self) -> impl Eq {
        (self.n, self.unique, &self.queens, &self.blocks, &self.rising, &self.falling)
    }

    fn summary(&self) -> String {
        let mut summary = format!("n = {}{}", self.n, if self.unique { " (unique)" } else { "" });
        let mut joint = "with";
        for (number, thing) in [
            (self.queens.len(), "given queen"),
            (self.blocks.len(), "blocked square"),
            (self.rising.len() + self.falling.len(), "excluded diagonal"),
        ] {
            if number > 0 {
                summary +=
                    &format!(" {joint} {number} {thing}{}", if number > 1 { "s" } else { "" });
                joint = "and";
            }
        }
        summary
    }
}

/// What is counted, in a few words, such as `n = 24 with 1 given queen`.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Description::new(self).summary())
    }
}

impl Plan {
    /// The plan as one line of text, to send to another machine. It is a ledger's first line.
    pub fn description(&self) -> String {
        Description::new(self).text()
    }

    /// The plan that a [`description`](Self::description) names. It is refused if this release
    /// would cut the count into other units.
    ///
    /// ```
    /// use ferz::{Plan, Puzzle};
    ///
    /// let plan = Plan::new(&Puzzle::new(12)?)?;
    /// assert_eq!(Plan::from_description(&plan.description())?.units(), plan.units());
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn from_description(text: &str) -> Result<Self> {
        let header = Description::parse(text.as_bytes()).ok_or_else(|| {
            Error::invalid("that is not the description of a plan: give the first line of a ledger")
        })?;
        let refused = |error| Error::invalid(format!("the described count is refused: {error}"));
        header.and_then(|header| header.plan()).map_err(refused)
    }
}
