//! A unit of a crowded board: the solutions that start with a prefix, by the exact search.

use std::time::Duration;

use web_time::Instant;

use crate::Stop;
use crate::board::FreeBoard;
use crate::count::backend::UnitCost;
use crate::error::Poll;
use crate::plan::{FreeSquare, Plan, PrefixTree};
use crate::search::{self, Cell, Narrow, Random, Search};

const _: () = assert!(Plan::MAX_FREE_ROWS <= search::MAX_FREE_ROWS);

/// A search that takes longer than this is timed one queen deeper.
const LONGEST_TIMED: Duration = Duration::from_millis(10);

pub(super) fn value(board: &FreeBoard, prefix: &[FreeSquare], poll: Poll) -> Result<u128, Stop> {
    search::count(board, &cells(prefix), poll)
}

/// A search that meets the solutions that start with a prefix, in the same order each time.
pub(crate) fn search_from(board: &FreeBoard, prefix: &[FreeSquare]) -> Search<Narrow> {
    let mut search = Search::new(Narrow::new(board), Random::new(0));
    search.start(&cells(prefix));
    search
}

fn cells(prefix: &[FreeSquare]) -> Vec<Cell> {
    prefix.iter().map(|&FreeSquare { row, column }| Cell { row, column }).collect()
}

pub(super) fn cost(
    board: &FreeBoard,
    prefix: &[FreeSquare],
    random: &mut Random,
    poll: Poll,
) -> Result<UnitCost, Stop> {
    descend(&PrefixTree::new(board), prefix, random, |prefix| {
        poll()?;
        let started = Instant::now();
        let in_time =
            || if started.elapsed() < LONGEST_TIMED { Ok(()) } else { Err(Stop::TimeLimit) };
        Ok(value(board, prefix, &in_time).ok().map(|_| started.elapsed().as_secs_f64()))
    })
}

/// Knuth's estimate: goes down random branches until `seconds` can time all that is left, and takes
/// the branches that it passed to be like the one that it took.
fn descend(
    tree: &PrefixTree,
    start: &[FreeSquare],
    random: &mut Random,
    seconds: impl Fn(&[FreeSquare]) -> Result<Option<f64>, Stop>,
) -> Result<UnitCost, Stop> {
    let (mut prefix, mut like_it) = (start.to_vec(), 1.0);
    loop {
        let (timed, branches) = (seconds(&prefix)?, PrefixTree::branches(&tree.after(&prefix)));
        if timed.is_some() || branches.is_empty() {
            let seconds = timed.unwrap_or_default() * like_it;
            return Ok(UnitCost { seconds, bytes: 0, is_whole: prefix.len() == start.len() });
        }
        prefix.push(branches[random.below(branches.len())]);
        like_it *= branches.len() as f64;
    }
}

#[test]
fn random_descents_average_out_at_the_cost_of_the_whole_search() {
    // Here each solution takes a second, and only a search with three queens placed can be timed.
    let board = FreeBoard::unlimited(&crate::Puzzle::new(9).unwrap()).unwrap();
    let seconds = |prefix: &[FreeSquare]| {
        let solutions = || value(&board, prefix, &|| Ok(())).unwrap() as f64;
        Ok((prefix.len() >= 3).then(solutions))
    };
    let (tree, mut random) = (PrefixTree::new(&board), Random::new(0));
    let costs = (0..2000).map(|_| descend(&tree, &[], &mut random, seconds).unwrap());
    let mean = costs.inspect(|it| assert!(!it.is_whole)).map(|it| it.seconds).sum::<f64>() / 2000.0;
    assert!((mean / 352.0 - 1.0).abs() < 0.1, "{mean}");
}
