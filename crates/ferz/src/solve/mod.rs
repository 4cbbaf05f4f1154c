//! One solution, or a proof that there is none.

mod advice;
mod construct;
mod explain;
mod first;
mod hint;
mod proof;
mod reason;
mod repair;
mod request;

#[cfg(test)]
mod tests;

pub use crate::rules::{Grounds, Level, Sets};
pub use advice::{Advice, advise};
pub use construct::construct;
pub use explain::{Explanation, Step, explain};
pub use hint::{Hint, hint};
pub use proof::Proof;
use reason::lack_of_room;
pub use reason::{Reason, reason};
use repair::{Repair, Repaired};
pub use request::{Answer, Request, Spent};

use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::rules::{Open, linear_solution};
use crate::search::{self, Narrow, Position, Random, Search, Wide};
use crate::threads::Control;
use crate::{Puzzle, Result, Rules, Run, Solution, Stop, memory};

/// The most free rows of a board that is searched, which takes 12 bytes for each.
const MAX_FREE_ROWS: u32 = 100_000_000;

/// A board below this size is solved sooner than the system could be asked about memory.
const SMALL: u64 = 100_000;

const FREE_ROWS: Limit = Limit {
    what: "the number of free rows to search",
    most: MAX_FREE_ROWS as u64,
    advice: "a larger board is solved if it is empty and any solution will do",
};

const FREE_ROWS_FOR_FIRST: Limit = Limit {
    what: "the number of free rows for the first solution",
    most: search::MAX_FREE_ROWS as u64,
    advice: "a larger board is solved if any solution will do",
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

/// What was found, which is the same on any platform and any number of threads.
#[derive(Debug, Default)]
struct Decision {
    solution: Option<Solution>,
    reason: Option<Reason>,
}

/// The nodes that a solve has spent, even if it is stopped, and the most that it may.
#[derive(Debug)]
struct Nodes {
    spent: u64,
    most: u64,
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

/// As [`solve()`], with a choice of solution, threads and time limit.
///
/// A run that is stopped gives [`Error::Stopped`](crate::Error::Stopped), never `None`.
/// A [`Request`] also tells why there is no solution, and how hard that was to find out.
///
/// ```
/// use ferz::{Pick, Puzzle, Run};
///
/// let first = ferz::solve_with(&Puzzle::new(8)?, Pick::First, &Run::new())?;
/// assert_eq!(first.unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn solve_with(puzzle: &Puzzle, pick: Pick, run: &Run) -> Result<Option<Solution>> {
    Ok(decide(puzzle, pick, &mut Nodes { spent: 0, most: u64::MAX }, run)?.solution)
}

fn decide(puzzle: &Puzzle, pick: Pick, nodes: &mut Nodes, run: &Run) -> Result<Decision> {
    if pick == Pick::Any && puzzle.is_empty() {
        return Ok(Decision { solution: by_formula(puzzle.size(), run)?, ..Decision::default() });
    }
    let Some(classic) = Classic::of(puzzle) else { return under_rules(puzzle, pick, nodes, run) };
    let limit = if pick == Pick::First { FREE_ROWS_FOR_FIRST } else { FREE_ROWS };
    let board = match admit(puzzle, limit).and_then(|()| FreeBoard::new(classic, limit)) {
        Ok(Some(board)) => board,
        Ok(None) => return Ok(impossible(puzzle.conflict().map(Reason::Conflict))),
        // A reason is an answer, however large the board.
        Err(refusal) => return Ok(impossible(Some(reason(puzzle, run)?.ok_or(refusal)?))),
    };
    let seed = if let Pick::Random { seed } = pick { seed } else { 0 };
    if board.rows.len() > search::MAX_FREE_ROWS as usize {
        return locally(puzzle, board, seed, nodes, run);
    }
    if let Some(reason) = lack_of_room(puzzle, run)? {
        return Ok(impossible(Some(reason)));
    }
    exactly(&board, Narrow::new(&board), seed, nodes, run, |search, control| match pick {
        Pick::First => first::first(search, control),
        _ => search::find(search, &[], control),
    })
}

fn under_rules(puzzle: &Puzzle, pick: Pick, nodes: &mut Nodes, run: &Run) -> Result<Decision> {
    if let Some(reason) = reason(puzzle, run)? {
        return Ok(impossible(Some(reason)));
    } else if pick == Pick::Any
        && puzzle.rules() == Rules::Toroidal
        && let Some(solution) = linear_solution(puzzle)
    {
        return Ok(Decision { solution: Some(solution), ..Decision::default() });
    }
    let seed = if let Pick::Random { seed } = pick { seed } else { 0 };
    let mut search = Search::new(Open::of(puzzle), Random::new(seed));
    search.most_nodes = nodes.most;
    let control = Control { threads: run.threads(), poll: &|| run.poll() };
    let choices = match pick {
        Pick::First => first::first(&mut search, control),
        _ => search::find(&mut search, &[], control),
    };
    nodes.spent = search.nodes;
    let solution = choices?.map(|it| Solution::trusted(it.iter().map(|&it| it as u32).collect()));
    Ok(Decision { solution, reason: None })
}

fn impossible(reason: Option<Reason>) -> Decision {
    Decision { reason, ..Decision::default() }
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

/// Local search, and if the board is not too large for it, the exact search after that.
fn locally(
    puzzle: &Puzzle,
    board: FreeBoard,
    seed: u64,
    nodes: &mut Nodes,
    run: &Run,
) -> Result<Decision> {
    let (rows, poll) = (board.rows.len() as u64, || run.poll());
    let spare = (board.rows.len() <= Wide::MAX_FREE_ROWS).then(|| board.clone());
    let mut repair = Repair::start(board, seed, &poll)?;
    let mut pursue = |tries: u64| {
        let repaired = repair.pursue(tries.min(nodes.most));
        nodes.spent = repair.tries.min(nodes.most);
        if repair.tries > nodes.most { Err(Stop::NodeLimit) } else { repaired }
    };
    // Most large boards are solved sooner than a reason could be ruled out.
    let mut repaired = pursue(64 * rows);
    if matches!(repaired, Ok(Repaired::Unknown | Repaired::Impossible) | Err(Stop::NodeLimit))
        && let Some(reason) = lack_of_room(puzzle, run)?
    {
        nodes.spent = 0;
        return Ok(impossible(Some(reason)));
    }
    if let Ok(Repaired::Unknown) = repaired {
        // It gets about as long as the exact search would need if it met no dead end.
        repaired = pursue(if spare.is_some() { (1 << 20) + 4 * rows * rows } else { u64::MAX });
    }
    match (repaired?, spare) {
        (Repaired::Solved(it), _) => Ok(Decision { solution: Some(it), reason: None }),
        (Repaired::Impossible, _) => Ok(impossible(None)),
        (Repaired::Unknown, Some(board)) => {
            exactly(&board, Wide::new(&board), seed, nodes, run, |it, control| {
                search::find(it, &[], control)
            })
        }
        (Repaired::Unknown, None) => unreachable!("2^64 tries take centuries"),
    }
}

/// Refuses a board that is too large to search, at all or in the memory that there is.
fn admit(puzzle: &Puzzle, free_rows: Limit) -> Result<()> {
    let (size, given) = (u64::from(puzzle.size()), puzzle.queens().len() as u64);
    let free = size.saturating_sub(given);
    free_rows.admit(free)?;
    if size < SMALL {
        return Ok(());
    }
    // The free rows and columns; the solution and the sets of diagonals; and the given queens.
    memory::require(8 * free + 11 * size / 2 + 24 * given, "solving this board")
}

fn exactly<P: Position>(
    board: &FreeBoard,
    position: P,
    seed: u64,
    nodes: &mut Nodes,
    run: &Run,
    find: impl FnOnce(&mut Search<P>, Control) -> Result<Option<Vec<usize>>, Stop>,
) -> Result<Decision> {
    let mut search = Search::new(position, Random::new(seed));
    (search.nodes, search.most_nodes) = (nodes.spent, nodes.most);
    let choices = find(&mut search, Control { threads: run.threads(), poll: &|| run.poll() });
    nodes.spent = search.nodes;
    Ok(Decision { solution: choices?.map(|choices| board.solution(choices)), reason: None })
}
