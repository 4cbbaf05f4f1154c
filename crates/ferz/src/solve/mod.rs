//! One solution, or a proof that there is none.

mod construct;
mod hint;
mod repair;

#[cfg(test)]
mod tests;

pub use construct::construct;
pub use hint::{Hint, hint};
use repair::{Repaired, repair};

use crate::board::FreeBoard;
use crate::error::Limit;
use crate::search::{self, Crew, Narrow, Position, Random, Search, Wide};
use crate::{Puzzle, Result, Run, Solution, memory};

/// The most free rows of a board that is searched, which takes 12 bytes for each.
const MAX_FREE_ROWS: u32 = 100_000_000;

/// A board below this size is solved sooner than the system could be asked about memory.
const SMALL: u64 = 100_000;

const FREE_ROWS: Limit = Limit {
    what: "the number of free rows to search",
    most: MAX_FREE_ROWS as u64,
    advice: "plain solve takes a larger board if it is empty",
};

/// Which solution is wanted. Each gives the same one on any platform and any number of threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// Whichever is quickest to find.
    #[default]
    Any,
    /// The lexicographically first, for up to 64 free rows. It is slow from about 36.
    First,
    /// One that the seed decides. Solutions are not all equally likely.
    Random {
        /// Any number.
        seed: u64,
    },
}

/// One solution, or `None` when it is proved that there is none. Hard puzzles use every core.
///
/// ```
/// use ferz::{Puzzle, Square};
///
/// let corner = Puzzle::new(1000)?.with_queens([Square::new(0, 0)])?;
/// assert_eq!(ferz::solve(&corner)?.unwrap().columns()[0], 0);
/// assert_eq!(ferz::solve(&Puzzle::new(3)?)?, None);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Option<Solution>> {
    solve_with(puzzle, Pick::Any, &Run::new())
}

/// As [`solve`], with a choice of solution, threads and time limit.
///
/// A run that is stopped gives [`Error::Stopped`](crate::Error::Stopped), never `None`.
///
/// ```
/// use ferz::{Pick, Puzzle, Run};
///
/// let first = ferz::solve_with(&Puzzle::new(8)?, Pick::First, &Run::new())?;
/// assert_eq!(first.unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn solve_with(puzzle: &Puzzle, pick: Pick, run: &Run) -> Result<Option<Solution>> {
    match pick {
        Pick::Any if puzzle.is_empty() => by_formula(puzzle.size(), run),
        Pick::Any => complete(puzzle, 0, run),
        Pick::Random { seed } => complete(puzzle, seed, run),
        Pick::First => crate::list::first(puzzle, run),
    }
}

/// Writing down a billion columns takes seconds, so even this looks at the run.
fn by_formula(size: u32, run: &Run) -> Result<Option<Solution>> {
    let Some(mut rest) = construct(size) else { return Ok(None) };
    if u64::from(size) >= SMALL {
        memory::require(4 * u64::from(size), "a solution of this size")?;
    }
    let mut columns = Vec::with_capacity(rest.len());
    loop {
        columns.extend(rest.by_ref().take(1 << 20));
        if rest.len() == 0 {
            return Ok(Some(Solution::trusted(columns)));
        }
        run.poll()?;
    }
}

fn complete(puzzle: &Puzzle, seed: u64, run: &Run) -> Result<Option<Solution>> {
    // Given queens that conflict are an answer, however large the board.
    admit(puzzle).or_else(|refusal| puzzle.conflict().map(drop).ok_or(refusal))?;
    let Some(board) = FreeBoard::new(puzzle, FREE_ROWS)? else { return Ok(None) };
    let (rows, poll) = (board.rows.len(), || run.poll());
    let crew = Crew { threads: run.threads(), poll: &poll };
    if rows <= search::MAX_FREE_ROWS as usize {
        return exactly(&board, Narrow::new(&board), seed, crew);
    }
    // Local search gets about as long as the exact search would need if it met no dead end.
    let spare = (rows <= Wide::MAX_FREE_ROWS).then(|| board.clone());
    let tries = if spare.is_some() { (1 << 20) + 4 * (rows as u64).pow(2) } else { u64::MAX };
    match (repair(board, seed, tries, &poll)?, spare) {
        (Repaired::Solved(solution), _) => Ok(Some(solution)),
        (Repaired::Impossible, _) => Ok(None),
        (Repaired::Unknown, Some(board)) => exactly(&board, Wide::new(&board), seed, crew),
        (Repaired::Unknown, None) => unreachable!("2^64 tries take centuries"),
    }
}

/// Refuses a board that is too large to search, at all or in the memory that there is.
fn admit(puzzle: &Puzzle) -> Result<()> {
    let (size, given) = (u64::from(puzzle.size()), puzzle.queens().len() as u64);
    let free = size.saturating_sub(given);
    FREE_ROWS.admit(free)?;
    if size < SMALL {
        return Ok(());
    }
    // The free rows and columns; the solution and the sets of diagonals; and the given queens.
    memory::require(8 * free + 11 * size / 2 + 24 * given, "solving this board")
}

fn exactly(
    board: &FreeBoard,
    position: impl Position,
    seed: u64,
    crew: Crew,
) -> Result<Option<Solution>> {
    let choices = search::find(&mut Search::new(position, Random::new(seed)), &[], crew)?;
    Ok(choices.map(|choices| board.solution(choices)))
}
