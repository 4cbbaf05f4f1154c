//! Is this board a solution, and if not, why not?

mod attacks;
mod grade;
mod mark;
mod marker;
mod omission;
mod repeats;
mod report;
mod totals;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Deserializer, de};

use crate::board::Queens;
use crate::{Board, Error, Placement, Puzzle, Result, Rules, Solution, Square};
pub use attacks::attacking_pairs;
pub use grade::Grade;
pub use mark::Mark;
pub use marker::{Marker, Sheet};
pub use omission::Omission;
pub use repeats::Repeats;
pub use report::{Attack, Report, Verdict};
pub use totals::{Totals, Wrong, common_size};

/// Judges a board, in time linear in its number of queens.
///
/// ```
/// use ferz::{Placement, Square, Verdict};
///
/// let report = ferz::check(&Placement::new(4, (0..4).map(|it| Square::new(it, it)))?);
/// assert_eq!((report.verdict, report.attacking_pairs), (Verdict::Invalid, 6));
/// assert_eq!(ferz::check(&[1, 3, 0, 2]).verdict, Verdict::Valid);
/// assert_eq!(ferz::check(&[2, 4, 1, 3]).off_board, [1], "columns count from 0");
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn check(board: &(impl Queens + ?Sized)) -> Report {
    let (placement, off_board) = board.placement();
    judge(&placement, off_board, None)
}

/// By the attacks of a puzzle's rules, or else of the classic ones.
fn judge(placement: &Placement, off_board: Vec<u32>, puzzle: Option<&Puzzle>) -> Report {
    let rules = puzzle.map(Puzzle::rules).unwrap_or_default();
    let (attacking_pairs, attacks) = match puzzle.filter(|it| !it.is_classic()) {
        Some(puzzle) => attacks::under_rules(placement, puzzle),
        None => attacks::attacks(placement, Report::NAMED),
    };
    let (size, queens) = (placement.size(), placement.queens().len() as u64);
    let verdict = match attacking_pairs {
        1.. => Verdict::Invalid,
        0 if !off_board.is_empty() => Verdict::Invalid,
        0 if queens < size.into() => Verdict::Incomplete,
        0 => Verdict::Valid,
    };
    let (blocked, missing) = (Vec::new(), Vec::new());
    Report { verdict, size, queens, attacking_pairs, attacks, blocked, missing, off_board, rules }
}

/// Judges a board as an answer to a puzzle, which must be of its size.
///
/// A board that lacks a given queen is incomplete while there is still room for that queen.
///
/// ```
/// let (puzzle, _) = ferz::Puzzle::parse(r#"{"n": 1, "blocks": [[0, 0]]}"#)?;
/// let board = ferz::Placement::new(1, [ferz::Square::new(0, 0)])?;
/// assert_eq!(ferz::check_against(&board, &puzzle)?.verdict, ferz::Verdict::Invalid);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn check_against(board: &(impl Queens + ?Sized), puzzle: &Puzzle) -> Result<Report> {
    let (placement, off_board) = board.placement();
    puzzle.require_size(placement.size())?;
    let (mut report, queens) = (judge(&placement, off_board, Some(puzzle)), placement.queens());
    if puzzle.is_empty() {
        return Ok(report);
    }
    report.blocked.extend(queens.iter().filter(|&&queen| puzzle.forbids(queen)));
    report.missing.extend(puzzle.queens().iter().filter(|it| queens.binary_search(it).is_err()));
    let leaves_room = report.missing.is_empty() || {
        let with_missing =
            Placement::new(report.size, queens.iter().chain(&report.missing).copied())?;
        judge(&with_missing, Vec::new(), Some(puzzle)).attacking_pairs == 0
    };
    if !report.blocked.is_empty() || !leaves_room {
        report.verdict = Verdict::Invalid;
    }
    Ok(report)
}

impl Board {
    /// Judges the queens by the board's own obstacles, and by any puzzle of its size.
    ///
    /// ```
    /// let (board, _) = ferz::Board::read_one("&".as_bytes(), Default::default())?;
    /// assert_eq!(board.check(None)?.blocked, [ferz::Square::new(0, 0)]);
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn check(&self, puzzle: Option<&Puzzle>) -> Result<Report> {
        match puzzle {
            None => check_against(&self.placement, &self.obstacles),
            Some(puzzle) if self.obstacles.is_empty() => check_against(&self.placement, puzzle),
            Some(_) => check_against(&self.placement, &self.rules(puzzle)?),
        }
    }
}

/// The checked way to a [`Solution`]. The error says what is wrong.
impl TryFrom<&Placement> for Solution {
    type Error = Error;

    fn try_from(placement: &Placement) -> Result<Self> {
        match check(placement) {
            Report { verdict: Verdict::Valid, .. } => {
                Ok(Self::trusted(placement.queens().iter().map(|queen| queen.column).collect()))
            }
            report => Err(Error::invalid(format!("the board is {report}"))),
        }
    }
}

impl Solution {
    /// From the column of each row, checked under these rules. Any regions are left to the caller.
    ///
    /// ```
    /// use ferz::{Rules, Solution};
    ///
    /// assert!(Solution::under(Rules::Regions, vec![0, 3, 1, 4, 2, 5]).is_ok());
    /// assert!(Solution::under(Rules::Classic, vec![0, 3, 1, 4, 2, 5]).is_err());
    /// # Ok::<(), ferz::Error>(())
    /// ```
    pub fn under(rules: Rules, columns: Vec<u32>) -> Result<Self> {
        if rules == Rules::Classic {
            return Self::try_from(columns);
        }
        Rules::SIZE.admit(columns.len() as u64)?;
        let board = Placement::from_columns(&columns)?;
        for (index, a) in board.queens().iter().enumerate() {
            let reaches = |b: &&Square| {
                rules.reaches(a.row - b.row, a.column.abs_diff(b.column), board.size())
            };
            if let Some(b) = board.queens()[..index].iter().find(reaches) {
                return Err(Error::invalid(format!("{b} and {a} attack each other")));
            }
        }
        Ok(Self::trusted(columns))
    }
}

/// From the column of each row, likewise.
impl TryFrom<Vec<u32>> for Solution {
    type Error = Error;

    fn try_from(columns: Vec<u32>) -> Result<Self> {
        Self::try_from(&Placement::from_columns(&columns)?)
    }
}

impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Vec::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
