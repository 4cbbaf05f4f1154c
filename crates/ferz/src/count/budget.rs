//! How many threads a count has, and how much memory each may use.
//!
//! The budget is what the user asked for, or half of what the process is given. A `ulimit` is a
//! ceiling over either, since going past it would abort the process.

use crate::memory::{self, MIB};
use crate::plan::{Plan, Route};
use crate::{Error, Result, Run};

/// The program itself and its plan.
pub(super) const BASE: u64 = 16 * MIB;

/// A count still works in this much, if slowly on a large board.
pub(super) const LEAST_PER_THREAD: u64 = 8 * MIB;

const DEFAULT_PER_THREAD: u64 = 2048 * MIB;

/// What `ulimit -v` charges for a thread before it does anything: its stack, and glibc's arena.
const MAPPED_PER_THREAD: u64 = 66 * MIB;

/// The threads that watch a count and save its ledger.
const HELPER_THREADS: u64 = 2;

/// The memory that a count may use, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// What the user asked for.
    asked: Option<u64>,
    /// All that there is to share out.
    limit: u64,
    /// What is not the threads' to use.
    held: u64,
    /// The least that a thread can work in.
    least_each: u64,
}

/// A budget, shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Threads {
    pub count: usize,
    pub memory_each: usize,
}

impl Budget {
    /// This many bytes, or by default half of what the machine gives this process.
    pub fn new(asked: Option<u64>) -> Self {
        let limit = asked.unwrap_or_else(|| memory::given().unwrap_or(u64::MAX) / 2);
        Self { asked, limit, held: BASE, least_each: LEAST_PER_THREAD }
    }

    /// Sets this much aside.
    pub fn holding(self, bytes: u64) -> Self {
        Self { held: self.held + bytes, ..self }
    }

    /// For the units of this plan. On the largest boards, fans have tables of sets that take more.
    pub fn for_plan(self, plan: &Plan) -> Self {
        let is_wide = plan.route() == Route::Fans && plan.puzzle().size() > 28;
        Self { least_each: LEAST_PER_THREAD << u32::from(is_wide), ..self }
    }

    /// How many threads of this size fit, or 1 if none does.
    pub fn room_for(self, bytes_each: u64) -> usize {
        let threads = self.limit.saturating_sub(self.held) / bytes_each.max(1);
        threads.clamp(1, Run::MAX_THREADS as u64) as usize
    }

    /// The threads for this many units, and the memory of each.
    pub fn share_out(self, units: u64, run: &Run) -> Result<Threads> {
        let address_space = memory::address_space_left();
        let wanted = self.threads(run, usize::try_from(units).unwrap_or(usize::MAX));
        let count = wanted.min(mappable_threads(address_space, 0));
        let threads = Threads { count, memory_each: self.per_thread(count)? };
        address_space.map_or(Ok(threads), |left| threads.within(left))
    }

    /// The threads for this many units. Unless their number was chosen, a small budget has fewer.
    fn threads(self, run: &Run, units: usize) -> usize {
        let wanted = run.threads().min(units).max(1);
        if run.has_chosen_threads() { wanted } else { wanted.min(self.room_for(self.least_each)) }
    }

    /// Each thread's part.
    fn per_thread(self, threads: usize) -> Result<usize> {
        let part = self.limit.saturating_sub(self.held) / threads as u64;
        if part < self.least_each {
            return Err(self.too_small(threads as u64));
        }
        let part = if self.asked.is_some() { part } else { part.min(DEFAULT_PER_THREAD) };
        Ok(usize::try_from(part).unwrap_or(usize::MAX))
    }

    fn too_small(self, threads: u64) -> Error {
        let least = |threads: u64| (self.held + threads * self.least_each).div_ceil(MIB);
        let budget =
            if self.asked.is_some() { "that" } else { "the default, half of all there is," };
        let for_all = match threads {
            1 => String::new(),
            _ => format!("{} MiB for {threads} threads, or ", least(threads)),
        };
        Error::invalid(format!(
            "{budget} is too little memory to count in: the least that will do is {for_all}{} MiB \
             for 1 thread",
            least(1),
        ))
    }
}

/// How many threads of this size fit in half of this address space, or 1 if none does.
pub(super) fn mappable_threads(address_space: Option<u64>, bytes_each: u64) -> usize {
    let threads = address_space.unwrap_or(u64::MAX) / 2 / (MAPPED_PER_THREAD + bytes_each);
    threads.clamp(1, Run::MAX_THREADS as u64) as usize
}

impl Threads {
    /// With no more memory than this much address space can hold.
    fn within(self, address_space: u64) -> Result<Self> {
        if address_space < 2 * LEAST_PER_THREAD {
            return Err(Error::invalid(format!(
                "ulimit leaves too little memory to count in: raise it by {} MiB or more",
                (2 * LEAST_PER_THREAD - address_space).div_ceil(MIB),
            )));
        }
        // A lone worker is the caller's own thread.
        let to_start = HELPER_THREADS + if self.count > 1 { self.count as u64 } else { 0 };
        // A quarter is left for the gaps between allocations.
        let usable = address_space.saturating_sub(to_start * MAPPED_PER_THREAD) / 4 * 3;
        let most = (usable / self.count as u64).max(LEAST_PER_THREAD);
        Ok(Self { memory_each: most.min(self.memory_each as u64) as usize, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_default(half_the_machine: u64) -> Budget {
        Budget { asked: None, limit: half_the_machine, held: BASE, least_each: LEAST_PER_THREAD }
    }

    #[test]
    fn the_default_is_the_smaller_of_half_the_machine_and_2_gib_a_thread() {
        assert_eq!(by_default(BASE + 4096 * MIB).per_thread(1).unwrap(), 2048 << 20);
        assert_eq!(by_default(BASE + 4096 * MIB).per_thread(8).unwrap(), 512 << 20);
        assert_eq!(Budget::new(Some(BASE + 3000 * MIB)).per_thread(1).unwrap(), 3000 << 20);
    }

    #[test]
    fn a_small_budget_has_fewer_threads_unless_they_were_chosen() {
        let budget = by_default(BASE + LEAST_PER_THREAD);
        assert_eq!(budget.threads(&Run::new(), 100), 1);
        assert_eq!(budget.threads(&Run::new().with_threads(4).unwrap(), 100), 4);
        assert!(budget.per_thread(4).unwrap_err().to_string().contains("the default"));
    }

    #[test]
    fn a_ulimit_lowers_the_threads_and_the_memory_of_each() {
        assert_eq!([100, 300, 1400].map(|mib| mappable_threads(Some(mib * MIB), 0)), [1, 2, 10]);
        let each = |count, asked: usize, mib| {
            let threads = Threads { count, memory_each: asked << 20 }.within(mib * MIB);
            threads.ok().map(|it| it.memory_each >> 20)
        };
        assert_eq!(each(2, 2048, 1064), Some(300));
        assert_eq!(each(2, 100, 998), Some(100));
        assert_eq!([each(1, 2048, 16), each(1, 2048, 15)], [Some(8), None]);
    }

    #[test]
    fn the_least_that_a_refusal_names_will_do() {
        let budget = |mib: u64| Budget::new(Some(mib * MIB)).holding(MIB + 1);
        let refusal = budget(0).per_thread(3).unwrap_err().to_string();
        let named: Vec<u64> = refusal.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [for_three, 3, for_one, 1] = named[..] else { panic!("{refusal}") };
        for (least, threads) in [(for_three, 3), (for_one, 1)] {
            assert!(budget(least).per_thread(threads).is_ok());
            assert!(budget(least - 1).per_thread(threads).is_err());
        }
    }
}
