//! Finds one solution or proves that there is none, with the same answer on any number of threads.
//!
//! An early mistake can bury an easy answer, so short searches come first, each starting afresh
//! with what the last one learnt. A puzzle that outlasts them is cut into fixed parts. No part
//! learns from another, and the lowest-numbered part with a solution wins. Only the nodes of the
//! parts up to that one are counted, which are those that a single thread would search.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cell::Cell;
use super::position::Position;
use super::tree::{Outcome, Search};
use crate::Stop;
use crate::threads::Control;

/// The number of short searches. Each is half as long again as the last.
const RESTARTS: u32 = 9;

/// Enough that one hard part leaves few threads idle. Changing it changes which solution is found.
const PARTS: usize = 256;

/// The column of each row in a solution, or `None` as a proof that there is no solution.
type Finding = Result<Option<Vec<usize>>, Stop>;

/// Looks for a solution with queens on the assumed cells.
pub(crate) fn find<P: Position>(
    search: &mut Search<P>,
    assumed: &[Cell],
    control: Control,
) -> Finding {
    let mut steps = 256 + 2 * search.position().size() as u64;
    for _ in 0..RESTARTS {
        search.start(assumed);
        match search.pursue(steps, control.poll)? {
            Outcome::Found => return Ok(Some(search.choices().to_vec())),
            Outcome::Exhausted => return Ok(None),
            Outcome::Paused => steps += steps / 2,
        }
    }
    find_in_parts(search, assumed, control)
}

pub(super) fn find_in_parts<P: Position>(
    search: &mut Search<P>,
    assumed: &[Cell],
    control: Control,
) -> Finding {
    let parts = cut(search, assumed, control)?;
    // The nodes and the finding of each part, and the first that is known to have a solution.
    let ends: Vec<_> = parts.iter().map(|_| OnceLock::new()).collect();
    let winner = AtomicUsize::new(usize::MAX);
    let spare = search.most_nodes - search.nodes;
    // A single thread would not reach this part: an earlier one has a solution, or uses up the nodes.
    let is_beaten = |number: usize| {
        let earlier = ends[..number].iter().filter_map(OnceLock::get).map(|end: &(u64, _)| end.0);
        winner.load(Relaxed) < number || spare < u64::MAX / 2 && earlier.sum::<u64>() > spare
    };
    let numbers = (0..parts.len()).take_while(|&number| !is_beaten(number));
    let control = Control { threads: control.threads.min(parts.len()), ..control };
    let raced = control.for_each(numbers, <()>::default, |(), number, poll| {
        let poll = || if is_beaten(number) { Err(Stop::Cancelled) } else { poll() };
        let mut own = search.clone();
        own.start(&parts[number]);
        let found = match own.pursue(u64::MAX, &poll) {
            Ok(Outcome::Found) => Ok(Some(own.choices().to_vec())),
            Ok(Outcome::Exhausted) => Ok(None),
            Ok(Outcome::Paused) => unreachable!("2^64 steps take centuries"),
            Err(_) if is_beaten(number) => return Ok(()),
            Err(stop) => Err(stop),
        };
        let stop = found.as_ref().err().copied().filter(|&stop| stop != Stop::NodeLimit);
        if found != Ok(None) {
            winner.fetch_min(number, Relaxed);
        }
        ends[number].get_or_init(|| (own.nodes - search.nodes, found));
        stop.map_or(Ok(()), Err)
    });
    if let Err(stop) = raced {
        search.nodes += ends.iter().filter_map(OnceLock::get).map(|end| end.0).sum::<u64>();
        return Err(stop);
    }
    for (nodes, found) in ends.into_iter().map_while(OnceLock::into_inner) {
        if nodes > search.most_nodes - search.nodes {
            search.nodes = search.most_nodes;
            return Err(Stop::NodeLimit);
        }
        search.nodes += nodes;
        if found != Ok(None) {
            return found;
        }
    }
    Ok(None)
}

/// Sets of queens, exactly one of which is in each solution.
fn cut<P: Position>(
    search: &mut Search<P>,
    assumed: &[Cell],
    control: Control,
) -> Result<Vec<Vec<Cell>>, Stop> {
    let mut parts = VecDeque::from([assumed.to_vec()]);
    // Forced queens and dead ends add no parts, so the number of cuts needs a bound of its own.
    for _ in 0..16 * PARTS {
        (control.poll)()?;
        let Some(part) = parts.pop_front() else { break };
        match search.first_branch(&part) {
            Some(cells) => parts.extend(cells.iter().map(|&cell| [&part[..], &[cell]].concat())),
            None => return Ok(vec![part]),
        }
        if parts.len() >= PARTS {
            break;
        }
    }
    Ok(parts.into())
}
