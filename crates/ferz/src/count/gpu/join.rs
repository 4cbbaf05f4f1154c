//! The quarter join on one GPU: halves a unit's terms until they fit, and runs each part.

use std::time::{Duration, Instant};

use super::adapter::Gpu;
use super::build::{build, starts};
use super::job::{Job, Part};
use super::tables;
use crate::count::cpu::{may_fit_on, possible_columns};
use crate::error::Poll;
use crate::plan::{RowChoice, Terms};
use crate::{Error, Result};

/// Pairs land all over a table, so it should stay in the card's cache: 16 MiB of cells.
const MOST_CELLS: usize = 1 << 22;

pub(super) struct Join<'a> {
    gpu: &'a Gpu,
    /// How many placements the device may hold, and how many cells.
    placements: u64,
    cells: usize,
    poll: Poll<'a>,
    /// The time that it has had the device for, and the time that it has waited for it.
    pub held: Duration,
    pub waited: Duration,
}

impl<'a> Join<'a> {
    /// A join that takes at most this many bytes of the device, on a board of this size.
    pub fn new(gpu: &'a Gpu, size: usize, memory: usize, poll: Poll<'a>) -> Result<Self> {
        let started = Instant::now();
        let largest = gpu.lend(|device| {
            device.prepare(size as u32)?;
            Ok(device.largest_buffer())
        })?;
        // The rest is for the small buffers, and for each to be a quarter larger than it need be.
        let [placements, cells] = [2, 8].map(|part| largest.min(memory as u64 / part));
        let (placements, cells) = (placements / 8, cells as usize / 4);
        Ok(Self { gpu, placements, cells, poll, held: Duration::ZERO, waited: started.elapsed() })
    }

    pub fn value(&mut self, open: &[u32], terms: &Terms) -> Result<u128> {
        let size = open.len() as u32;
        let may_fit = |choice: &RowChoice| {
            let black_rows = !choice.white_rows & u32::MAX >> (32 - size);
            may_fit_on(size, choice.white_rows) && may_fit_on(size, black_rows)
        };
        let steps: Vec<_> = terms.steps.iter().copied().filter(may_fit).collect();
        let [evens, odds] =
            [0, 1].map(|parity| possible_columns(open, &terms.columns[parity], parity));
        self.part(Part { open, steps: &steps, columns: [&evens, &odds] })
    }

    fn part(&mut self, part: Part) -> Result<u128> {
        if part.steps.is_empty() || part.cells() == 0 {
            return Ok(0);
        }
        let halves = if part.cells() > MOST_CELLS.min(self.cells / 2) {
            part.halve_columns()
        } else if let Some(value) = self.whole(Job::new(part))? {
            return Ok(value);
        } else {
            // A quarter costs little beside a table, so it is best to give up sharing them first.
            part.halve_steps().or_else(|| part.halve_columns())
        };
        let too_small = || Error::invalid("that is too little memory to count this board on a GPU");
        halves.ok_or_else(too_small)?.into_iter().map(|half| self.part(half)).sum()
    }

    /// `None` if the job's quarters do not fit.
    fn whole(&mut self, mut job: Job) -> Result<Option<u128>> {
        let expected: f64 = (0..job.quarters.len()).map(|quarter| job.expected(quarter)).sum();
        if expected > self.placements as f64 {
            return Ok(None);
        }
        let starts = starts(&job, self.poll)?;
        let asked = Instant::now();
        self.gpu.lend(|device| {
            let lent = Instant::now();
            let built = build(device, &mut job, &starts, self.placements, self.poll)?;
            let value = built.map(|_| tables::value(device, &job, self.cells, self.poll));
            (self.waited, self.held) = (self.waited + (lent - asked), self.held + lent.elapsed());
            value.transpose()
        })
    }
}
