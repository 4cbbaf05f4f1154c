//! Why a puzzle has no solution, where a person could see it.
//!
//! A solution gives each row a column of its own, and a diagonal of its own in each direction. By
//! Hall's theorem, rows can be matched with columns unless some k of them have open squares in only
//! k - 1 columns, and a search for the matching that fails ends on just such a set. The same holds
//! with diagonals in place of columns, and with columns in place of rows.

mod matching;
mod open;
mod words;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::board::Conflict;
use crate::{By, Diagonal, Line, Puzzle, Result, Run};
use matching::{Shortage, shortage};
use open::{Direction, OpenSquares};

/// A short proof that a puzzle has no solution. [`Reason::describe`] puts it in words.
///
/// A square is *open* if it is not blocked, on an excluded diagonal, or attacked by a given queen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The given queens cannot all stand.
    Conflict(Conflict),
    /// A row or a column has no queen and no open square.
    EmptyLine(Line),
    /// Some rows have their open squares in fewer columns, or some columns in fewer rows.
    FewLines {
        /// The lines that each need a queen, in order.
        lines: Vec<Line>,
        /// The lines across them that hold their open squares: one too few.
        crossing: Vec<Line>,
    },
    /// Some rows, or some columns, have their open squares on fewer diagonals of one direction.
    FewDiagonals {
        /// The lines that each need a queen, in order.
        lines: Vec<Line>,
        /// The diagonals that hold their open squares: one too few.
        diagonals: Vec<Diagonal>,
    },
    /// The region of this name has no open square.
    EmptyRegion(String),
    /// The board is toroidal, and 2 or 3 divides its size (Pólya, 1918).
    TorusSize,
}

impl Reason {
    /// The rows or columns that cannot all get a queen. A conflict has none.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Conflict(_) | Self::EmptyRegion(_) | Self::TorusSize => &[],
            Self::EmptyLine(line) => std::slice::from_ref(line),
            Self::FewLines { lines, .. } | Self::FewDiagonals { lines, .. } => lines,
        }
    }
}

/// Why a puzzle of any size has no solution, if that can be seen without a search.
///
/// `None` proves nothing: [`solve`](crate::solve()) settles the rest.
///
/// ```
/// use ferz::{Line, Puzzle, Reason, Run};
///
/// let puzzle: Puzzle = "n = 4\na4 c3".parse()?;
/// let reason = ferz::reason(&puzzle, &Run::new())?.unwrap();
/// assert_eq!(reason, Reason::EmptyLine(Line::Row(2)));
/// assert_eq!(reason.describe(4), "row 2 (rank 2) has no open square");
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn reason(puzzle: &Puzzle, run: &Run) -> Result<Option<Reason>> {
    match puzzle.conflict() {
        Some(conflict) => Ok(Some(Reason::Conflict(conflict))),
        None if puzzle.is_classic() => lack_of_room(puzzle, run),
        None => Ok(crate::rules::reason(puzzle)),
    }
}

/// The same, for a puzzle whose given queens do not conflict.
pub(super) fn lack_of_room(puzzle: &Puzzle, run: &Run) -> Result<Option<Reason>> {
    if is_roomy(puzzle) {
        return Ok(None);
    }
    let views = [By::Rows, By::Columns].map(|by| OpenSquares::new(puzzle, by));
    // Each line of a set of k that lacks room has fewer than k open squares. Trying such lines
    // first finds a small reason before its mirror image, which takes in nearly the whole board.
    for fewer_than in [Some(1), Some(256), None] {
        let mut smallest: Option<Reason> = None;
        for view in &views {
            let lines = view.lines_with(fewer_than, &|| run.poll())?;
            for direction in [Direction::Across, Direction::Rising, Direction::Falling] {
                let found = shortage(view, &lines, direction, &|| run.poll())?;
                let found = found.map(|it| as_reason(it, view, direction));
                smallest = smallest.into_iter().chain(found).min_by_key(|it| it.lines().len());
            }
        }
        if smallest.is_some() || fewer_than > Some(puzzle.size() - puzzle.queens().len() as u32) {
            return Ok(smallest);
        }
    }
    Ok(None)
}

/// Whether too little is closed for any set of lines to lack room. This spares a huge, nearly empty
/// board the matchings, and so keeps their memory in proportion to what a puzzle lists.
///
/// Among m free columns, the top row and the last column of any k free rows have k + m - 1 squares
/// on different diagonals. A blocked square or a closed diagonal takes at most two of them, so k
/// are left. Every line also keeps over half its squares, which is enough to match rows and columns.
fn is_roomy(puzzle: &Puzzle) -> bool {
    let given = puzzle.queens().len();
    let obstacles = 2 * given + puzzle.blocks().len() + puzzle.diagonals().len();
    2 * obstacles < puzzle.size() as usize - given
}

fn as_reason(shortage: Shortage, view: &OpenSquares, direction: Direction) -> Reason {
    let lines: Vec<_> = shortage.lines.iter().map(|&it| view.line(it)).collect();
    let targets = shortage.targets.into_iter();
    match direction {
        _ if lines.len() == 1 => Reason::EmptyLine(lines[0]),
        Direction::Across => {
            Reason::FewLines { lines, crossing: targets.map(|it| view.crossing_line(it)).collect() }
        }
        Direction::Rising => {
            Reason::FewDiagonals { lines, diagonals: targets.map(Diagonal::Rising).collect() }
        }
        Direction::Falling => {
            let mut diagonals: Vec<_> =
                targets.map(|it| Diagonal::Falling(view.renumber_falling(it))).collect();
            if view.by == By::Rows {
                diagonals.reverse();
            }
            Reason::FewDiagonals { lines, diagonals }
        }
    }
}
