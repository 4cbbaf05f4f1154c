//! `ferz count --dry-run`: what the same command would cost without that flag.

use ferz::{Counter, Estimate, Records, Result, Run, Shard};
use serde_json::json;

use super::Args;
use crate::exit::Exit;
use crate::json::print_json;
use crate::output::{note, print, roughly};
use crate::watch::watch;

pub fn run(args: &Args, counter: &Counter, run: &Run) -> Result<Exit> {
    let kept =
        args.ledger.as_ref().map_or(Ok(None), |path| Records::preview(path, counter.plan()))?;
    kept.iter().flat_map(Records::warnings).for_each(note);
    let of = kept.as_ref().map_or(counter.plan(), Records::plan).units();
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let estimate = watch(run, "sampling", || counter.estimate_fill(kept.as_ref(), shard, run))?;
    let Estimate { seconds, core_seconds, error, memory, threads, units, .. } = estimate;
    if args.json {
        print_json(&json!({
            "n": counter.plan().puzzle().size(),
            "unique": args.unique,
            "units": units,
            "threads": threads,
            "expected_seconds": seconds,
            "expected_core_seconds": core_seconds,
            "error": error,
            "expected_bytes": memory,
        }))?;
        return Ok(Exit::Done);
    }
    let error = if seconds < 1.0 { String::new() } else { format!(" ± {:.0}%", 100.0 * error) };
    let on = if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
    let of = if units == of { String::new() } else { format!(" of {of}") };
    print(format_args!(
        "time: {}{error} on {on}\ncore time: {}\nmemory: about {} MiB\nunits: {units}{of}",
        roughly(seconds),
        roughly(core_seconds),
        memory.div_ceil(1 << 20),
    ))?;
    Ok(Exit::Done)
}
