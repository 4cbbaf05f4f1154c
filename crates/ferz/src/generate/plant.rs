//! The solutions that puzzles are built around, each as likely as any other wherever that can be had.

use std::ops::Range;

use crate::search::Random;
use crate::{Error, Pick, Puzzle, Result, Run, Solution, sample, sample_approximately, solve_with};

/// Up to this size a count takes a moment, and so does an exact sample.
const MOST_EXACT: u32 = 16;

/// Beyond this size, one nearly uniform solution takes seconds.
const MOST_SAMPLED: u32 = 1000;

/// Preparing a sample costs more than drawing from it, so this many puzzles in a row share one.
pub(super) const BLOCK: u64 = 4096;

/// The solutions for some puzzles of one block. A board that has none is refused.
pub(super) fn solutions(
    empty: Puzzle,
    seed: u64,
    indices: Range<u64>,
    run: &Run,
) -> Result<Box<dyn Iterator<Item = Result<Solution>>>> {
    let (size, block, run) = (empty.size(), indices.start / BLOCK, run.part());
    if solve_with(&empty, Pick::Any, &run)?.is_none() {
        let rules = empty.rules();
        let reason = format!("size {size} has no solution under the {rules} rules; give another");
        return Err(Error::invalid(reason));
    }
    let mut seeds = Random::new(Random::new(!seed).any() ^ block);
    let [first, end] = [indices.start, indices.end].map(|index| index - block * BLOCK);
    let samples = match size {
        ..=MOST_EXACT => Some(sample(&empty, end, seeds.any(), &run)?),
        _ if size <= MOST_SAMPLED && empty.is_classic() => {
            sample_approximately(&empty, end, seeds.any(), &run)?
        }
        _ => None,
    };
    if let Some(samples) = samples {
        // An error is never skipped.
        let wanted = (0..).zip(samples).filter(move |(at, it)| *at >= first || it.is_err());
        return Ok(Box::new(wanted.map(|(_, solution)| solution)));
    }
    let seeds = std::iter::repeat_with(move || seeds.any()).take(end as usize).skip(first as usize);
    Ok(Box::new(seeds.map(move |seed| {
        Ok(solve_with(&empty, Pick::Random { seed }, &run)?.expect("the board has a solution"))
    })))
}
