//! Holds one answer to one puzzle. An answer may also be that there is no solution.

use std::fmt;

use serde_json::Value;

use crate::read::Reply;
use crate::{Pick, Puzzle, Report, Result, Run, Verdict};

/// How one answer fared against its puzzle. It prints as one line that starts with the verdict.
///
/// ```
/// use ferz::check::Mark;
/// use ferz::read::Reply;
/// use ferz::{Puzzle, Run, Verdict};
///
/// let puzzles = [Puzzle::new(3)?, Puzzle::new(4)?];
/// let replies = Reply::read_each("no solution\nno solution".as_bytes(), &puzzles, Default::default())?;
/// let mark = |index: usize| Mark::new(&replies[index], &puzzles[index], &Run::new());
/// assert_eq!([mark(0)?.verdict, mark(1)?.verdict], [Verdict::Valid, Verdict::Invalid]);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Valid if the answer is right. One that gives up is incomplete.
    pub verdict: Verdict,
    /// The puzzle's `id`.
    pub id: Option<Value>,
    /// The report on its board, or on the worst of several. Without one, what it is instead.
    pub report: Result<Report, String>,
}

impl Mark {
    /// Marks an answer. One that says "no solution" takes a search, within the run's time limit.
    pub fn new(reply: &Reply, puzzle: &Puzzle, run: &Run) -> Result<Self> {
        let (verdict, report) = match reply {
            Reply::Boards(boards) => {
                let reports =
                    boards.iter().map(|it| it.check(Some(puzzle)).map_err(|it| it.to_string()));
                let verdict =
                    |it: &Result<Report, _>| it.as_ref().map_or(Verdict::Invalid, |it| it.verdict);
                let worst = reports
                    .rev()
                    .max_by_key(verdict)
                    .unwrap_or_else(|| Err("found no board".to_owned()));
                (verdict(&worst), worst)
            }
            Reply::Impossible => match crate::solve_with(puzzle, Pick::Any, run)? {
                None => (
                    Verdict::Valid,
                    Err("it says that there is no solution, and there is none".to_owned()),
                ),
                Some(_) => (
                    Verdict::Invalid,
                    Err("it says that there is no solution, but there is one".to_owned()),
                ),
            },
            Reply::GaveUp => (Verdict::Incomplete, Err("it gave up".to_owned())),
            Reply::Unreadable(reason) => (Verdict::Invalid, Err(reason.clone())),
        };
        Ok(Self { verdict, id: puzzle.id().cloned(), report })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.report {
            Ok(report) => report.fmt(f),
            Err(instead) => write!(f, "{} - {instead}", self.verdict),
        }
    }
}
