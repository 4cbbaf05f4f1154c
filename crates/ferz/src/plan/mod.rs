//! A count cut into numbered units, whose values add up to the answer.
//!
//! **This folder is frozen.** Ledgers outlive releases, so a unit's value depends on the puzzle,
//! the route and the unit's number alone: never on the kernel, the threads, the memory or any
//! tuning. It imports nothing but the board and errors, and tests hold it to the first release.
//!
//! A count takes one of three [`route`]s. On an open board each unit is some [`terms`] of a sum: tiles
//! of the colour [`split`] for the join, or a [`slice`] of it for fans. On a crowded one, each unit is a [`prefix`] to search from.

mod description;
mod half;
mod prefix;
mod route;
mod shard;
mod slice;
mod split;
mod symmetric;
mod terms;

use std::sync::Arc;

pub(crate) use description::Description;
pub(crate) use half::{Half, deinterleave, interleave, members};
pub(crate) use prefix::{FreeSquare, OpenRows, PrefixTree};
pub(crate) use route::Cut;
pub use route::Route;
pub use shard::Shard;
#[cfg(test)]
pub(crate) use split::{SIZES, Split};
pub(crate) use symmetric::SymmetricShare;
pub(crate) use terms::{ColumnChoice, RowChoice, Terms};
#[cfg(test)]
pub(crate) use {slice::Slices, terms::Slice};

use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::{Error, Puzzle, Result, Square};

const EMPTY_SIZE: Limit = Limit {
    what: "the size of the board to count",
    most: Plan::MAX_SIZE as u64,
    advice: "a larger one can be estimated, or counted once most of its queens are given",
};

const FREE_ROWS: Limit = Limit {
    what: "the number of free rows to count",
    most: Plan::MAX_FREE_ROWS as u64,
    ..EMPTY_SIZE
};

/// A count cut into numbered units, which can be worked out in any order and on any machine.
///
/// ```
/// use ferz::{Counter, Plan, Puzzle, Run};
///
/// let plan = Plan::unique(&Puzzle::new(8)?)?;
/// let counter = Counter::new(plan.clone());
/// let values = (0..plan.units()).map(|unit| counter.unit(unit, &Run::new()));
/// assert_eq!(plan.total(values.sum::<Result<_, _>>()?)?, 12);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    puzzle: Puzzle,
    unique: bool,
    cut: Cut,
    contents: Arc<Units>,
}

#[derive(Debug)]
enum Units {
    Join {
        split: split::Split,
        open: Vec<u32>,
    },
    Fans {
        slices: slice::Slices,
        open: Vec<u32>,
    },
    Search {
        board: FreeBoard,
        prefixes: Vec<Vec<FreeSquare>>,
    },
    /// The given queens attack each other.
    None,
}

/// What one unit asks for.
pub(crate) enum Work<'a> {
    /// Terms of the colour split, on a board with these open columns in each row.
    Join { open: &'a [u32], terms: Terms },
    /// The solutions that have queens on these squares.
    Search { board: &'a FreeBoard, prefix: &'a [FreeSquare] },
}

impl Plan {
    /// Ledgers and workers refuse another version. Any change to a unit's value needs a new one.
    pub(crate) const VERSION: u64 = 1;

    /// The largest empty board that can be counted.
    pub const MAX_SIZE: u32 = split::MAX_SIZE;

    /// The most rows without a given queen, on a board that is not empty.
    pub const MAX_FREE_ROWS: u32 = u64::BITS;

    /// The plan for counting every solution.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Self::by_route(puzzle, false, None)
    }

    /// The plan for counting classes under rotation and reflection. The board must be empty.
    pub fn unique(puzzle: &Puzzle) -> Result<Self> {
        Self::by_route(puzzle, true, None)
    }

    /// The plan for solutions, or for classes if it is `unique`, by this route or else by the quickest.
    ///
    /// ```
    /// use ferz::count::Route;
    /// use ferz::{Counter, Plan, Puzzle, Run};
    ///
    /// let plan = Plan::by_route(&Puzzle::new(12)?, false, Some(Route::Fans))?;
    /// assert_eq!(Counter::new(plan).count(&Run::new())?, 14_200);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn by_route(puzzle: &Puzzle, unique: bool, route: Option<Route>) -> Result<Self> {
        Self::build(puzzle, unique, |board| Ok(Cut::choose(board, route)))
    }

    /// The plan that a ledger names.
    pub(crate) fn by_cut(puzzle: &Puzzle, unique: bool, cut: Cut) -> Result<Self> {
        Self::build(puzzle, unique, |board| {
            // It may name any depth: level by level, one too deep is found out soon.
            if let (Some(board), Cut::Search { depth }) = (board, cut) {
                let (tree, depth) = (PrefixTree::new(board), depth.min(board.rows.len() as u32));
                (0..depth).try_for_each(|level| tree.prefixes(level).map(drop))?;
            }
            Ok(cut)
        })
    }

    /// The same count by the join, if this is by fans. That suits whatever works on whole tables.
    pub(crate) fn without_fans(self) -> Result<Self> {
        if self.cut == Cut::Fans {
            Self::by_cut(&self.puzzle, self.unique, Cut::Join)
        } else {
            Ok(self)
        }
    }

    fn build(
        puzzle: &Puzzle,
        unique: bool,
        cut: impl FnOnce(Option<&FreeBoard>) -> Result<Cut>,
    ) -> Result<Self> {
        if unique {
            puzzle.require_classes()?;
        }
        if puzzle.is_empty() {
            EMPTY_SIZE.admit(puzzle.size().into())?;
        }
        let board = FreeBoard::new(
            Classic::new(
                puzzle,
                "a count in units, as for a ledger, a route, a dry run or a GPU,",
            )?,
            FREE_ROWS,
        )?;
        let cut = cut(board.as_ref())?;
        let contents = match (board, cut) {
            (None, _) => Units::None,
            (Some(board), Cut::Join) if split::SIZES.contains(&puzzle.size()) => Units::Join {
                split: split::Split::new(puzzle.size(), puzzle.is_empty()),
                open: open_columns(&board),
            },
            (Some(board), Cut::Fans) if split::SIZES.contains(&puzzle.size()) => Units::Fans {
                slices: slice::Slices::new(puzzle.size(), puzzle.is_empty()),
                open: open_columns(&board),
            },
            (Some(board), Cut::Search { depth }) => {
                let prefixes =
                    PrefixTree::new(&board).prefixes(depth.min(board.rows.len() as u32))?;
                Units::Search { prefixes, board }
            }
            _ => {
                let (route, (least, most)) = (cut.route(), split::SIZES.into_inner());
                return Err(Error::invalid(format!(
                    "the {route} route is for boards of size {least} to {most}, and a search for any"
                )));
            }
        };
        Ok(Self { puzzle: puzzle.clone(), unique, cut, contents: Arc::new(contents) })
    }

    /// The puzzle that is counted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether classes under symmetry are counted, and not solutions.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// How many units there are. They are numbered from 0.
    pub fn units(&self) -> u64 {
        self.contents.len()
    }

    /// The answer, from the sum of every unit's value.
    pub fn total(&self, sum: u128) -> Result<u128> {
        if !sum.is_multiple_of(self.divisor()) {
            return Err(Error::invalid(
                "the units' values cannot be right: they leave a remainder; \
                 verifying the ledger finds a wrong one",
            ));
        }
        Ok(sum / self.divisor())
    }

    /// By Burnside's lemma, the classes are the mean of what each symmetry leaves unchanged.
    pub(crate) fn divisor(&self) -> u128 {
        if self.symmetric_share(0).is_some() { 8 } else { 1 }
    }

    /// A count of classes adds to each unit a share of the solutions that a turn leaves unchanged.
    pub(crate) fn symmetric_share(&self, unit: u64) -> Option<SymmetricShare> {
        let size = self.puzzle.size();
        (self.unique && size > 1).then_some(SymmetricShare { size, index: unit, of: self.units() })
    }

    /// The way that it is cut into units.
    pub fn route(&self) -> Route {
        self.cut.route()
    }

    pub(crate) fn cut(&self) -> Cut {
        self.cut
    }

    /// The tiles of each bundle, or none for a search.
    #[cfg(test)]
    pub(crate) fn bundles(&self) -> Vec<&[[u16; 2]]> {
        let Units::Join { split, .. } = &*self.contents else { return Vec::new() };
        (0..split.bundle_count()).map(|index| split.bundle(index)).collect()
    }

    pub(crate) fn require_unit(&self, unit: u64) -> Result<()> {
        match self.units() {
            units if unit < units => Ok(()),
            units => Err(Error::invalid(format!(
                "there is no unit {unit} in a plan of {units} units, which count from 0"
            ))),
        }
    }

    pub(crate) fn work(&self, unit: u64) -> Result<Work<'_>> {
        self.require_unit(unit)?;
        let place = scattered(unit, self.units());
        Ok(match &*self.contents {
            Units::Join { split, open } => Work::Join { open, terms: split.terms(place) },
            Units::Fans { slices, open } => Work::Join { open, terms: slices.terms(place) },
            Units::Search { board, prefixes } => {
                Work::Search { board, prefix: &prefixes[place as usize] }
            }
            Units::None => unreachable!("such a plan has no units"),
        })
    }
}

impl Units {
    fn len(&self) -> u64 {
        match self {
            Self::Join { split, .. } => split.units(),
            Self::Fans { slices, .. } => slices.units(),
            Self::Search { prefixes, .. } => prefixes.len() as u64,
            Self::None => 0,
        }
    }
}

/// For each row of the whole board, the columns where a solution may have its queen.
fn open_columns(board: &FreeBoard) -> Vec<u32> {
    let free = board.rows.len();
    let cells = (0..free).flat_map(|row| (0..free).map(move |column| (row, column)));
    let squares = cells.filter(|&(row, column)| board.is_open(row, column));
    let squares = squares.map(|(row, column)| board.square(row, column));
    let mut open = vec![0; board.puzzle().size() as usize];
    for Square { row, column } in squares.chain(board.puzzle().queens().iter().copied()) {
        open[row as usize] |= 1 << column;
    }
    open
}

/// A unit's place in the order in which its route made them. The even places are numbered before
/// the odd ones, and so on within each of those. Neighbouring places cost about the same, so any
/// range of units is a fair sample of the work.
fn scattered(mut unit: u64, mut units: u64) -> u64 {
    let (mut place, mut step) = (0, 1);
    while units > 1 {
        let evens = units.div_ceil(2);
        if unit < evens {
            units = evens;
        } else {
            (unit, units, place) = (unit - evens, units - evens, place + step);
        }
        step *= 2;
    }
    place
}
