//! A board to be finished.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Regions, Rules};
use crate::error::Limit;
use crate::{Diagonal, Error, Result, Square};

/// A board to be finished: its size and rules, the queens given, and the squares that must stay empty.
///
/// ```
/// let nauck = ferz::Puzzle::new(8)?.with_queens([(3, 3), (4, 1)])?;
/// assert_eq!(nauck, "b4 d5".parse()?);
/// assert_eq!(nauck.to_string(), r#"{"n": 8, "queens": [[3, 3], [4, 1]], "blocks": []}"#);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    queens: Vec<Square>,
    blocks: Vec<Square>,
    diagonals: Vec<Diagonal>,
    rules: Rules,
    regions: Option<Arc<Regions>>,
    id: Id,
}

/// What a puzzle is called. It is no part of the question, so every one equals every other.
#[derive(Clone, Debug, Default, Eq)]
struct Id(Option<Box<Value>>);

impl PartialEq for Id {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Id {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Why the queens given with a puzzle rule out every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Conflict {
    /// Two given queens attack each other.
    Attack(Square, Square),
    /// A given queen stands on a blocked square or an excluded diagonal.
    Blocked(Square),
}

impl Puzzle {
    /// The largest board. Each question has a limit of its own on the rows left free.
    pub const MAX_SIZE: u32 = 1_000_000_000;

    pub(crate) const SIZE_LIMIT: Limit = Limit {
        what: "the board's size",
        most: Self::MAX_SIZE as u64,
        advice: "give a smaller one",
    };

    /// An empty board with this many rows and columns.
    pub fn new(size: u32) -> Result<Self> {
        Self::SIZE_LIMIT.admit(size.into())?;
        let (queens, blocks, diagonals, rules, regions, id) = Default::default();
        Ok(Self { size, queens, blocks, diagonals, rules, regions, id })
    }

    /// Puts a classic puzzle of up to 64 rows under other rules. Rules that it has are never replaced.
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        let reason = match rules {
            _ if rules == self.rules => return Ok(self),
            _ if !self.is_classic() => {
                format!("the rules are given as both {} and {rules}; keep one", self.rules)
            }
            Rules::Regions if self.regions.is_none() => {
                "the regions rules need a puzzle that has regions".to_owned()
            }
            _ => return Rules::SIZE.admit(self.size.into()).map(|()| Self { rules, ..self }),
        };
        Err(Error::invalid(reason))
    }

    /// Gives it regions, and so their rules.
    pub fn with_regions(self, regions: Regions) -> Result<Self> {
        self.require_size(regions.size())?;
        if self.regions().is_some_and(|own| *own != regions) {
            return Err(Error::invalid("two different sets of regions are given; keep one"));
        }
        Self { regions: Some(regions.into()), ..self }.with_rules(Rules::Regions)
    }

    /// The rules that it is under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its regions, under [`Rules::Regions`].
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_deref()
    }

    /// Whether queens on these two squares of the board attack each other, under its rules.
    pub fn attacks(&self, one: Square, other: Square) -> bool {
        let (down, across) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
        let shares_region = self.regions().is_some_and(|it| it.of(one) == it.of(other));
        one != other && (shares_region || self.rules.reaches(down, across, self.size))
    }

    /// Whether it is under the classic rules.
    pub fn is_classic(&self) -> bool {
        self.rules == Rules::Classic
    }

    /// Refuses any other rules, in the name of `what` was asked for.
    pub fn require_classic(&self, what: &str) -> Result<()> {
        if self.is_classic() {
            return Ok(());
        }
        let rules = self.rules;
        Err(Error::invalid(format!("{what} is for the classic rules only, and not for {rules}")))
    }

    /// Every square, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
    }

    /// Gives it a name or a number to stand beside its answer. No comparison looks at it.
    pub fn with_id(self, id: Option<Value>) -> Self {
        Self { id: Id(id.map(Box::new)), ..self }
    }

    /// What it is called, as by `id` in JSON.
    pub fn id(&self) -> Option<&Value> {
        self.id.0.as_deref()
    }

    /// Adds queens that every solution must hold, as [`Square`]s or as `(row, column)`.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item: Into<Square>>) -> Result<Self> {
        add_squares(&mut self.queens, queens.into_iter().map(Into::into), self.size)?;
        Ok(self)
    }

    /// Adds squares that hold no queen. Attacks pass through them.
    pub fn with_blocks(mut self, blocks: impl IntoIterator<Item: Into<Square>>) -> Result<Self> {
        add_squares(&mut self.blocks, blocks.into_iter().map(Into::into), self.size)?;
        Ok(self)
    }

    /// Adds whole diagonals that hold no queen.
    pub fn with_diagonals(mut self, excluded: impl IntoIterator<Item = Diagonal>) -> Result<Self> {
        for diagonal in excluded {
            let (Diagonal::Rising(index) | Diagonal::Falling(index)) = diagonal;
            if index >= (2 * self.size).saturating_sub(1) {
                let size = self.size;
                return Err(Error::invalid(format!(
                    "diagonal {index} is off a board of size {size} (diagonals run from 0 to 2n - 2)"
                )));
            }
            self.diagonals.push(diagonal);
        }
        self.diagonals.sort_unstable();
        self.diagonals.dedup();
        Ok(self)
    }

    /// Adds all that another puzzle of the same size gives, blocks and excludes, and any
    /// rules of its own.
    pub fn with_all_of(self, other: &Self) -> Result<Self> {
        other.require_size(self.size)?;
        let ruled = match other.regions() {
            Some(regions) => self.with_regions(regions.clone())?,
            None if other.is_classic() => self,
            None => self.with_rules(other.rules)?,
        };
        (ruled.with_queens(other.queens.iter().copied())?)
            .with_blocks(other.blocks.iter().copied())?
            .with_diagonals(other.diagonals.iter().copied())
    }

    /// The same rules, blocked squares and excluded diagonals, with no queen given.
    pub fn without_queens(&self) -> Self {
        let (blocks, diagonals) = (self.blocks.clone(), self.diagonals.clone());
        let (regions, id) = (self.regions.clone(), self.id.clone());
        Self { queens: Vec::new(), blocks, diagonals, regions, id, ..*self }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The given queens, in order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, in order.
    pub fn blocks(&self) -> &[Square] {
        &self.blocks
    }

    /// The excluded diagonals, in order.
    pub fn diagonals(&self) -> &[Diagonal] {
        &self.diagonals
    }

    /// The number of each excluded [`Diagonal::Rising`], in order.
    pub fn rising(&self) -> impl Iterator<Item = u32> {
        self.diagonals
            .iter()
            .filter_map(|&it| if let Diagonal::Rising(it) = it { Some(it) } else { None })
    }

    /// The number of each excluded [`Diagonal::Falling`], in order.
    pub fn falling(&self) -> impl Iterator<Item = u32> {
        self.diagonals
            .iter()
            .filter_map(|&it| if let Diagonal::Falling(it) = it { Some(it) } else { None })
    }

    /// Whether it is the plain n-queens problem: classic, with nothing given, blocked or excluded.
    pub fn is_empty(&self) -> bool {
        self.is_classic() && self.is_bare()
    }

    /// Whether no square is marked, under any rules, so that the board has all eight symmetries.
    pub(crate) fn is_bare(&self) -> bool {
        let has_no_obstacles = self.blocks.is_empty() && self.diagonals.is_empty();
        self.queens.is_empty() && has_no_obstacles && self.regions.is_none()
    }

    /// Whether this square is off the board, blocked, or on an excluded diagonal.
    pub fn forbids(&self, square: Square) -> bool {
        let excluded = |diagonal| self.diagonals.binary_search(diagonal).is_ok();
        square.row.max(square.column) >= self.size
            || self.blocks.binary_search(&square).is_ok()
            || square.diagonals(self.size).iter().any(excluded)
    }

    /// The first reason, if any, why the given queens cannot all stand.
    pub fn conflict(&self) -> Option<Conflict> {
        let clash = if self.is_classic() {
            (0..4).filter_map(|it| self.first_clash(it)).min_by_key(|&(_, later)| later)
        } else {
            let attacker =
                |later| self.queens.iter().find(|&&it| it < later && self.attacks(it, later));
            self.queens.iter().find_map(|&later| Some((*attacker(later)?, later)))
        };
        let blocked = self.queens.iter().copied().find(|&queen| self.forbids(queen));
        let is_first = |queen: &Square| clash.is_none_or(|(_, later)| *queen <= later);
        let attack = clash.map(|(earlier, later)| Conflict::Attack(earlier, later));
        blocked.filter(is_first).map(Conflict::Blocked).or(attack)
    }

    /// The first given queen to share a line of one direction with an earlier one, after that one.
    /// On millions of queens, sorting takes a fraction of the time and memory of a hash table.
    fn first_clash(&self, direction: usize) -> Option<(Square, Square)> {
        let key = |(queen, index): (&Square, u64)| {
            u64::from(queen.lines(self.size)[direction]) << 32 | index
        };
        let mut keys: Vec<_> = self.queens.iter().zip(0..).map(key).collect();
        keys.sort_unstable();
        let queen = |key: u64| self.queens[key as u32 as usize];
        let sharing = keys.windows(2).filter(|pair| pair[0] >> 32 == pair[1] >> 32);
        sharing.map(|pair| (queen(pair[0]), queen(pair[1]))).min_by_key(|&(_, later)| later)
    }

    /// Refuses to be laid over a board of another size.
    pub(crate) fn require_size(&self, board: u32) -> Result<()> {
        if self.size == board {
            return Ok(());
        }
        let size = self.size;
        Err(Error::invalid(format!(
            "the board has size {board}, and the puzzle {size}; give both one size"
        )))
    }

    /// Refuses to speak of classes under symmetry where turning the board changes the puzzle.
    pub(crate) fn require_classes(&self) -> Result<()> {
        if self.is_bare() {
            return Ok(());
        }
        Err(Error::invalid(
            "unique solutions are defined for an empty board only: turning the board would move \
             its regions, given queens and blocked squares; ask for all solutions instead",
        ))
    }
}

/// Keeps `squares` sorted and free of repeats.
pub(super) fn add_squares(
    squares: &mut Vec<Square>,
    more: impl IntoIterator<Item = Square>,
    size: u32,
) -> Result<()> {
    let more = more.into_iter();
    squares.reserve(more.size_hint().0);
    for square in more {
        squares.push(square.on_board(size)?);
    }
    squares.sort_unstable();
    squares.dedup();
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::oracle;

    proptest! {
        #![proptest_config(oracle::seeded(1000))]

        #[test]
        fn a_conflict_names_the_first_queen_that_cannot_stand(puzzle in oracle::puzzles(20)) {
            let queens = puzzle.queens();
            let is_attacked = |queen| queens.iter().any(|&it| it < queen && it.attacks(queen));
            let first = queens.iter().copied().find(|&it| puzzle.forbids(it) || is_attacked(it));
            let named = puzzle.conflict().map(|conflict| match conflict {
                Conflict::Attack(earlier, later) => (later, earlier < later && earlier.attacks(later)),
                Conflict::Blocked(queen) => (queen, puzzle.forbids(queen)),
            });
            prop_assert_eq!(named, first.map(|queen| (queen, true)));
        }
    }
}
