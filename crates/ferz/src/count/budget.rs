//! How much memory each thread of a count may use.

use crate::{Error, Result};

const MIB: u64 = 1 << 20;

/// The program itself, its plan and a ledger's records.
const BASE: u64 = 16 * MIB;

/// The join still works in this much, if slowly on a large board.
const LEAST_PER_THREAD: u64 = 8 * MIB;

const DEFAULT_PER_THREAD: u64 = 2048 * MIB;

/// Each thread's part of a budget in bytes, or of the default one.
pub(super) fn per_thread(budget: Option<u64>, threads: usize) -> Result<usize> {
    let threads = threads as u64;
    let least = BASE + threads * LEAST_PER_THREAD;
    let budget = budget.unwrap_or(BASE + threads * DEFAULT_PER_THREAD);
    if budget < least {
        return Err(Error::invalid(format!(
            "that is too little memory to count in: the least that will do is {} MiB for {threads} \
             thread{}",
            least / MIB,
            if threads == 1 { "" } else { "s" },
        )));
    }
    Ok(usize::try_from((budget - BASE) / threads).unwrap_or(usize::MAX))
}
