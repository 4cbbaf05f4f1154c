//! What one unit costs, found by doing a little of it.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use super::Counter;
use super::join::{Footprint, Join};
use super::plan::Work;
use super::prefix::Tree;
use super::split::Unit;
use crate::board::FreeBoard;
use crate::error::Poll;
use crate::search::{self, Random};
use crate::{Result, Stop};

/// A search that takes longer than this is tried one queen deeper.
const SEARCH_TRIAL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug)]
pub(super) struct Cost {
    pub seconds: f64,
    pub bytes: usize,
    /// Whether the whole unit was done, so that nothing had to be scaled up.
    pub is_whole: bool,
}

pub(super) fn cost(counter: &Counter, unit: u64, memory: usize, poll: Poll) -> Result<Cost> {
    let mut random = Random::new(unit);
    Ok(match counter.plan().work(unit)? {
        Work::Join { open, unit, .. } => {
            let join = Join { open, unit: &unit, memory, poll, stepped: None };
            of_join(counter, join, &mut random)?
        }
        Work::Search { board, prefix } => of_search(board, prefix.to_vec(), &mut random, poll)?,
    })
}

/// Walks a few steps and back again. The way back finds its quarters built, as most steps do.
fn of_join(counter: &Counter, join: Join, random: &mut Random) -> Result<Cost, Stop> {
    let (size, steps) = (join.open.len(), &join.unit.steps);
    let out = match size {
        ..=22 => steps.len(),
        23..=25 => 4,
        _ => 1,
    };
    if steps.len() <= 2 * out + 1 {
        let (seconds, Footprint { shelved, working }) = time_steps(counter, join)?;
        return Ok(Cost {
            seconds: seconds.iter().sum(),
            bytes: shelved + working,
            is_whole: true,
        });
    }
    let there = &steps[random.below(steps.len() - out)..][..=out];
    let there_and_back = there.iter().chain(there[..out].iter().rev()).copied().collect();
    let unit = Unit { steps: there_and_back, ..join.unit.clone() };
    let (seconds, Footprint { shelved, working }) =
        time_steps(counter, Join { unit: &unit, ..join })?;
    let [building, built] =
        [&seconds[1..=out], &seconds[out + 1..]].map(|it| it.iter().sum::<f64>() / out as f64);
    // A walk meets new quarters until its rings have come round, and those that no shelf has room
    // for it builds every time.
    let round = if size.is_multiple_of(2) { size } else { size / 2 }.min(steps.len());
    let all_shelved = shelved * round / (out + 1);
    let kept = (Footprint::most_shelved(join.memory) as f64 / all_shelved as f64).min(1.0);
    let found_built = (steps.len() - round) as f64 * kept;
    Ok(Cost {
        seconds: seconds[0]
            + built * found_built
            + building * (steps.len() as f64 - 1.0 - found_built),
        bytes: working + (all_shelved as f64 * kept) as usize,
        is_whole: false,
    })
}

/// The seconds that each step takes, and the most memory in use.
fn time_steps(counter: &Counter, join: Join) -> Result<(Vec<f64>, Footprint), Stop> {
    let seconds = RefCell::new(vec![0.0; join.unit.steps.len()]);
    let (since, most) = (Cell::new(Instant::now()), Cell::new(Footprint::default()));
    let stepped = |step: usize, footprint: Footprint| {
        seconds.borrow_mut()[step] += since.replace(Instant::now()).elapsed().as_secs_f64();
        most.set(most.get().max(footprint));
    };
    counter.join(Join { stepped: Some(&stepped), ..join })?;
    Ok((seconds.into_inner(), most.get()))
}

/// Knuth's estimate: down random branches, until what is left is small enough to search.
fn of_search(
    board: &FreeBoard,
    mut prefix: Vec<search::Cell>,
    random: &mut Random,
    poll: Poll,
) -> Result<Cost, Stop> {
    let (tree, depth, mut like_it) = (Tree::new(board), prefix.len(), 1.0);
    loop {
        poll()?;
        let started = Instant::now();
        let in_time =
            || if started.elapsed() < SEARCH_TRIAL { Ok(()) } else { Err(Stop::TimeLimit) };
        let is_done = search::count(board, &prefix, &in_time).is_ok();
        let seconds = started.elapsed().as_secs_f64() * like_it;
        let branches = Tree::branches(&tree.after(&prefix));
        match branches.get(random.below(branches.len())) {
            Some(&branch) if !is_done => prefix.push(branch),
            _ => return Ok(Cost { seconds, bytes: 0, is_whole: prefix.len() == depth }),
        }
        like_it *= branches.len() as f64;
    }
}
