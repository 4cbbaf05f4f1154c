//! What the join of one unit costs, found by timing a few of its steps.
//!
//! A step that has to build its quarters takes longer than one that finds them cached. So the
//! sample goes a few steps along the walk, which times the first kind, and back again, which times
//! the second.
//!
//! A tree makes many tables at once, so there the sample is two batches that share one. Where
//! tables are large, they are made for only some of the even columns.

use std::cell::{Cell, RefCell};

use web_time::Instant;

use super::join::{Join, Step};
use super::memory::Footprint;
use super::tree::group_by_tree;
use crate::count::backend::UnitCost;
use crate::plan::{ColumnChoice, Half, Terms};
use crate::search::Random;
use crate::{Kernel, Stop};

/// A batch takes time in proportion to its sets of even columns, down to about half this many.
const MOST_SETS: usize = 320;

/// What some steps took.
struct Timed {
    /// For each step.
    seconds: Vec<f64>,
    /// The most memory in use.
    footprint: Footprint,
}

pub(super) fn cost(join: Join, kernel: Kernel, random: &mut Random) -> Result<UnitCost, Stop> {
    let join = join.chosen_for(kernel);
    let (size, steps) = (join.open.len(), &join.terms.steps);
    let out = match size {
        ..=22 => steps.len(),
        23..=25 => 4,
        _ => 1,
    };
    if let Some(colour) = join.tree_colour().filter(|_| out < steps.len()) {
        return cost_by_tree(join, colour, kernel, random);
    }
    if steps.len() <= 2 * out + 1 {
        let Timed { seconds, footprint } = time_steps(join, kernel)?;
        let bytes = footprint.cached + footprint.working;
        return Ok(UnitCost { seconds: seconds.iter().sum(), bytes, is_whole: true });
    }
    let there = &steps[random.below(steps.len() - out)..][..=out];
    let there_and_back = there.iter().chain(there[..out].iter().rev()).copied().collect();
    let terms = Terms { steps: there_and_back, ..join.terms.clone() };
    let sample = time_steps(Join { terms: &terms, ..join }, kernel)?;
    Ok(scale_up(&sample, size, steps.len(), Footprint::most_cached(join.memory)))
}

/// The first batch grows a tree and the second finds it grown, if the walk has two that share one.
fn cost_by_tree(
    join: Join,
    colour: usize,
    kernel: Kernel,
    random: &mut Random,
) -> Result<UnitCost, Stop> {
    let steps = join.steps();
    let trees = group_by_tree(&steps, |step| step.shapes[colour], usize::MAX);
    if trees.is_empty() {
        return Ok(UnitCost { seconds: 0.0, bytes: 0, is_whole: true });
    }
    let chosen = &steps[random.below(steps.len())];
    let has_chosen =
        |batches: &&Vec<Vec<&Step>>| batches.concat().iter().any(|it| it.number == chosen.number);
    let batches = trees.iter().find(has_chosen).expect("every step is in a batch");
    let first = random.below(batches.len().saturating_sub(1).max(1));
    let sample = &batches[first..batches.len().min(first + 2)];
    let choices = sample.iter().flatten().map(|step| join.terms.steps[step.number]).collect();
    let mut terms = Terms { steps: choices, ..join.terms.clone() };
    // One batch by itself cannot tell the growing, which fewer columns do not shorten, from the rest.
    if sample.len() > 1 {
        terms.columns[0] =
            thinned(&terms.columns[0], Half::both(join.open.len() as u32)[0], random);
    }
    let thinning = join.terms.columns[0].len() as f64 / terms.columns[0].len() as f64;
    let Timed { seconds, footprint } = time_steps(Join { terms: &terms, ..join }, kernel)?;
    let [growing, grown] =
        [&seconds[..sample[0].len()], &seconds[sample[0].len()..]].map(|it| it.iter().sum::<f64>());
    let of_tree = growing + grown * (batches.len() as f64 * thinning - 1.0);
    let share = batches.iter().map(Vec::len).sum::<usize>() as f64 / steps.len() as f64;
    let bytes = footprint.cached + footprint.working;
    Ok(UnitCost { seconds: of_tree / share, bytes, is_whole: false })
}

/// About [`MOST_SETS`] of the sets at most. Those of one rank stay together, as a fold needs.
fn thinned(sets: &[ColumnChoice], half: Half, random: &mut Random) -> Vec<ColumnChoice> {
    let mut sets = sets.to_vec();
    sets.sort_by_cached_key(|it| half.rank(it.white));
    let ranks: Vec<_> = sets.chunk_by(|a, b| half.rank(a.white) == half.rank(b.white)).collect();
    let one_in = sets.len().div_ceil(MOST_SETS);
    ranks.into_iter().skip(random.below(one_in)).step_by(one_in).flatten().copied().collect()
}

fn time_steps(join: Join, kernel: Kernel) -> Result<Timed, Stop> {
    let seconds = RefCell::new(vec![0.0; join.terms.steps.len()]);
    let (since, most) = (Cell::new(Instant::now()), Cell::new(Footprint::default()));
    let stepped = |step: usize, footprint: Footprint| {
        seconds.borrow_mut()[step] += since.replace(Instant::now()).elapsed().as_secs_f64();
        most.set(most.get().max(footprint));
    };
    Join { stepped: Some(&stepped), ..join }.value(kernel)?;
    Ok(Timed { seconds: seconds.into_inner(), footprint: most.get() })
}

/// The cost of a walk of this many steps, from a sample that went there and back.
fn scale_up(sample: &Timed, size: usize, steps: usize, cache_bytes: usize) -> UnitCost {
    let Timed { seconds, footprint } = sample;
    let out = seconds.len() / 2;
    let [building, built] =
        [&seconds[1..=out], &seconds[out + 1..]].map(|it| it.iter().sum::<f64>() / out as f64);
    // A walk meets new quarters until its rows have rotated once. Those that the caches cannot hold
    // it builds every time.
    let rotation = if size.is_multiple_of(2) { size } else { size / 2 }.min(steps);
    let all_quarters = footprint.cached * rotation / (out + 1);
    let held = (cache_bytes as f64 / all_quarters as f64).min(1.0);
    let found_built = (steps - rotation) as f64 * held;
    UnitCost {
        seconds: seconds[0] + built * found_built + building * (steps as f64 - 1.0 - found_built),
        bytes: footprint.working + (all_quarters as f64 * held) as usize,
        is_whole: false,
    }
}

#[test]
fn a_walk_builds_quarters_for_one_rotation_unless_they_outgrow_the_cache() {
    // Setting up takes 10 s, a step that builds 3 s, and any other 1 s. Each caches 100 bytes.
    let footprint = Footprint { cached: 300, working: 7 };
    let sample = Timed { seconds: vec![10.0, 2.0, 4.0, 1.0, 1.0], footprint };
    let cost = |size, cache_bytes| {
        let UnitCost { seconds, bytes, .. } = scale_up(&sample, size, 124, cache_bytes);
        (seconds, bytes)
    };
    assert_eq!(cost(24, usize::MAX), (10.0 + 23.0 * 3.0 + 100.0, 2407));
    assert_eq!(cost(25, usize::MAX), (10.0 + 11.0 * 3.0 + 112.0, 1207));
    assert_eq!(cost(24, 1200), (10.0 + 73.0 * 3.0 + 50.0, 1207));
}
