//! `ferz count --dry-run`: what the same command would cost without that flag.

use ferz::{Counter, Estimate, Plan, Records, Result, Run, Shard};
use serde_json::json;

use super::Args;
use crate::exit::Exit;
use crate::json::print_json;
use crate::output::{note, print, roughly};
use crate::watch::watch;

pub fn run(args: &Args, counter: &Counter, run: &Run) -> Result<Exit> {
    let (units, of) = units_left(args, counter.plan())?;
    let estimate = watch(run, "sampling", || counter.estimate_part(units, run))?;
    let Estimate { seconds, core_seconds, error, memory, threads, .. } = estimate;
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

/// How many units of the shard the ledger lacks, and how many the whole count has.
fn units_left(args: &Args, plan: &Plan) -> Result<(u64, u64)> {
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let kept = args.ledger.as_ref().map_or(Ok(None), |path| Records::preview(path, plan))?;
    let Some(records) = kept else {
        let units = shard.units(plan);
        return Ok((units.end - units.start, plan.units()));
    };
    records.damage().iter().for_each(note);
    let left = records.missing_from(shard).map(|units| units.end - units.start).sum();
    Ok((left, records.plan().units()))
}
