//! The back end that works out units on the CPU. Anything here may be tuned: no value depends on
//! it.
//!
//! Tiles of the colour split go to the quarter [`join`], a slice of it to [`fans`], and a prefix to
//! the [`search`]. For a
//! sample, [`locate`] finds single solutions among those that they count.
//!
//! | Folder | Its part in the join |
//! | --- | --- |
//! | [`quarters`] | Builds and caches the placements of a quarter, and streams them |
//! | [`lanes`] | Counts the pairs of placements that fit, hundreds to an instruction |
//! | [`tree`] | Counts them for many tables at once, and so can rule out far more unseen |
//! | [`tables`] | Holds those counts, and multiplies one colour's by the other's |

mod aligned;
mod colour;
mod crowding;
mod fans;
mod join;
mod lanes;
mod locate;
mod memory;
mod quarters;
mod search;
mod tables;
mod timing;
mod tree;

#[cfg(test)]
mod tests;

pub(super) use fans::HAS_FANS;
use fans::{Covered, Fans};
use join::Join;
pub(super) use locate::{Draw, Draws, part_values, solutions_at};
pub(super) use search::search_from;
#[cfg(feature = "gpu")]
pub(super) use {crowding::may_fit_on, tables::possible_columns};

use super::backend::{Backend, UnitCost, Worker};
use super::budget::Threads;
use crate::error::Poll;
use crate::plan::Work;
use crate::search::Random;
use crate::{Kernel, Result};

/// This machine's CPU, with a kernel that it has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cpu {
    kernel: Kernel,
}

impl Cpu {
    pub fn new(kernel: Kernel) -> Result<Self> {
        Ok(Self { kernel: kernel.resolve()? })
    }

    pub fn fastest() -> Self {
        Self { kernel: Kernel::fastest() }
    }
}

impl Backend for Cpu {
    fn worker(&self, threads: Threads) -> Box<dyn Worker> {
        Box::new(CpuWorker { kernel: self.kernel, memory: threads.memory_each })
    }
}

struct CpuWorker {
    kernel: Kernel,
    memory: usize,
}

impl Worker for CpuWorker {
    fn value(&mut self, work: &Work, poll: Poll) -> Result<u128> {
        let Self { kernel, memory } = *self;
        Ok(match work {
            Work::Join { open, terms } => match Covered::new(open, terms) {
                Some(slice) => Fans { slice: &slice, memory, poll }.value(kernel)?,
                None => Join::new(open, terms, memory, poll).value(kernel)?,
            },
            Work::Search { board, prefix } => search::value(board, prefix, poll)?,
        })
    }

    fn cost(&mut self, work: &Work, random: &mut Random, poll: Poll) -> Result<UnitCost> {
        let Self { kernel, memory } = *self;
        Ok(match work {
            Work::Join { open, terms } => match Covered::new(open, terms) {
                Some(slice) => Fans { slice: &slice, memory, poll }.cost(kernel, random)?,
                None => timing::cost(Join::new(open, terms, memory, poll), kernel, random)?,
            },
            Work::Search { board, prefix } => search::cost(board, prefix, random, poll)?,
        })
    }
}
