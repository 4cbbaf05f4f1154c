//! How many threads a count has, and how much memory each may use.

use crate::memory::{self, MIB};
use crate::{Error, Result, Run};

/// The program itself and its plan.
pub(super) const BASE: u64 = 16 * MIB;

/// The join still works in this much, if slowly on a large board.
const LEAST_PER_THREAD: u64 = 8 * MIB;

const DEFAULT_PER_THREAD: u64 = 2048 * MIB;

/// The memory that a count may use, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// What the user asked for.
    asked: Option<u64>,
    /// All that there is to share out.
    limit: u64,
    /// What is not the threads' to use.
    held: u64,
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
        Self { asked, limit, held: BASE }
    }

    /// Sets this much aside.
    pub fn holding(self, bytes: u64) -> Self {
        Self { held: self.held + bytes, ..self }
    }

    /// How many threads of this size fit, or 1 if none does.
    pub fn room_for(self, bytes_each: u64) -> usize {
        let threads = self.limit.saturating_sub(self.held) / bytes_each.max(1);
        threads.clamp(1, Run::MAX_THREADS as u64) as usize
    }

    /// The threads for this many units, and the memory of each.
    pub fn share_out(self, units: u64, run: &Run) -> Result<Threads> {
        let count = self.threads(run, usize::try_from(units).unwrap_or(usize::MAX));
        Ok(Threads { count, memory_each: self.per_thread(count)? })
    }

    /// The threads for this many units. Unless their number was chosen, a small budget has fewer.
    fn threads(self, run: &Run, units: usize) -> usize {
        let wanted = run.threads().min(units).max(1);
        if run.has_chosen_threads() { wanted } else { wanted.min(self.room_for(LEAST_PER_THREAD)) }
    }

    /// Each thread's part.
    fn per_thread(self, threads: usize) -> Result<usize> {
        let part = self.limit.saturating_sub(self.held) / threads as u64;
        if part < LEAST_PER_THREAD {
            return Err(self.too_small(threads as u64));
        }
        let part = if self.asked.is_some() { part } else { part.min(DEFAULT_PER_THREAD) };
        Ok(usize::try_from(part).unwrap_or(usize::MAX))
    }

    fn too_small(self, threads: u64) -> Error {
        let least = |threads: u64| (self.held + threads * LEAST_PER_THREAD).div_ceil(MIB);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn by_default(half_the_machine: u64) -> Budget {
        Budget { asked: None, limit: half_the_machine, held: BASE }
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
