//! The back end that works out units on GPUs, through wgpu. `docs/gpu.md` explains its join.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`adapter`], [`allotment`] | Find the GPUs, and which are this job's |
//! | [`join`], [`job`], [`quarter`] | Cut a unit into jobs that fit, and lay each out |
//! | [`build`], [`tables`] | Give the device its orders, and check its reports |
//! | [`device`], [`stage`] | Run the shaders. All that wgpu needs is here. |

mod adapter;
mod allotment;
mod build;
mod device;
mod job;
mod join;
mod quarter;
mod stage;
mod tables;
#[cfg(test)]
mod tests;
mod times;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

pub use adapter::Gpu;
use join::Join;
pub use times::GpuTimes;

use super::backend::{Backend, UnitCost, Worker};
use super::budget::Threads;
use super::counter::Counter;
use super::cpu::Cpu;
use crate::error::Poll;
use crate::plan::{Plan, Route, Work};
use crate::search::Random;
use crate::{Error, Puzzle, Result, Run};

/// While one thread has a GPU, the others lay out their next jobs. This many keep a card busy.
const THREADS_EACH: u64 = 4;

/// Each run first holds its GPUs to the CPU on a unit of this board.
const TRIAL_SIZE: u32 = 16;

impl Counter {
    /// Works out the join on these GPUs, once each has got a small unit right. Each may take as
    /// much of its own memory as one thread may of the machine's.
    ///
    /// A puzzle so crowded that its plan is a search is still counted on the CPU:
    /// [`Plan::suits_a_gpu`] tells which.
    pub fn with_gpus(self, gpus: &[Gpu]) -> Result<Self> {
        if gpus.is_empty() {
            return Err(Error::invalid("no GPU was given to count on"));
        }
        let size = self.plan().puzzle().size().min(Plan::MAX_SIZE);
        gpus.iter().try_for_each(|gpu| try_out(gpu, size))?;
        Ok(self.with_backend(Gpus::new(gpus)))
    }
}

impl Plan {
    /// What to tell a user who asks for a GPU, of a plan that does not [suit](Self::suits_a_gpu) one.
    pub const ON_THE_CPU: &str = "this puzzle is quickest by search, which runs on the CPU";

    /// Whether its units are those of the colour split, which a GPU can do, and not those of a search.
    pub fn suits_a_gpu(&self) -> bool {
        self.route() != Route::Search
    }
}

/// Compares a GPU with the CPU, through the shaders that a board of this size will use.
fn try_out(gpu: &Gpu, size: u32) -> Result<()> {
    let has_passed = gpu.lend(|device| {
        device.forget_paces();
        device.prepare(size.max(TRIAL_SIZE))?;
        Ok(device.has_passed_trial)
    })?;
    if has_passed {
        return Ok(());
    }
    let on_cpu = Counter::new(Plan::new(&Puzzle::new(TRIAL_SIZE)?)?);
    let on_gpu = on_cpu.clone().with_backend(Gpus::new(std::slice::from_ref(gpu)));
    let (unit, run) = (on_cpu.plan().units() / 4, Run::new());
    let is_right = on_cpu.unit(unit, &run)? == on_gpu.unit(unit, &run)?;
    gpu.lend(|device| {
        device.has_passed_trial = is_right;
        if is_right { Ok(()) } else { Err(device.wrong("got a trial count wrong")) }
    })
}

#[derive(Debug)]
struct Gpus {
    gpus: Vec<Gpu>,
    /// How many have been made. They take the GPUs in turn.
    workers: AtomicUsize,
}

impl Gpus {
    fn new(gpus: &[Gpu]) -> Self {
        Self { gpus: gpus.to_vec(), workers: AtomicUsize::new(0) }
    }
}

impl Backend for Gpus {
    fn most_threads(&self, plan: &Plan) -> u64 {
        if plan.suits_a_gpu() { THREADS_EACH * self.gpus.len() as u64 } else { u64::MAX }
    }

    fn worker(&self, threads: Threads) -> Box<dyn Worker + '_> {
        let turn = self.workers.fetch_add(1, Ordering::Relaxed);
        let sharers = (threads.count as f64 / self.gpus.len() as f64).max(1.0);
        Box::new(GpuWorker { gpu: &self.gpus[turn % self.gpus.len()], threads, sharers })
    }
}

struct GpuWorker<'a> {
    gpu: &'a Gpu,
    threads: Threads,
    /// How many threads take turns at its GPU.
    sharers: f64,
}

impl Worker for GpuWorker<'_> {
    fn value(&mut self, work: &Work, poll: Poll) -> Result<u128> {
        let Work::Join { open, terms } = work else {
            return Cpu::fastest().worker(self.threads).value(work, poll);
        };
        Join::new(self.gpu, open.len(), self.threads.memory_each, poll)?.value(open, terms)
    }

    /// A GPU does a whole unit in the time that the CPU takes to sample one.
    fn cost(&mut self, work: &Work, random: &mut Random, poll: Poll) -> Result<UnitCost> {
        let Work::Join { open, terms } = work else {
            return Cpu::fastest().worker(self.threads).cost(work, random, poll);
        };
        let started = Instant::now();
        let mut join = Join::new(self.gpu, open.len(), self.threads.memory_each, poll)?;
        join.value(open, terms)?;
        // It would wait for the others' turns, unless the host is the slower.
        let alone = (started.elapsed() - join.waited).as_secs_f64();
        let seconds = alone.max(self.sharers * join.held.as_secs_f64());
        Ok(UnitCost { seconds, bytes: 0, is_whole: true })
    }
}
