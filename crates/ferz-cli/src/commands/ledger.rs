//! `ferz ledger`: add up, merge and verify the ledgers of a long count.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use ferz::{Ledger, Mismatch, Records, Result, Verification};
use serde_json::json;

use crate::exit::Exit;
use crate::output::{in_words, note, print, print_json, roughly};
use crate::watch::{RunArgs, watch};

/// How many runs of missing units are named, except in JSON.
const RUNS_NAMED: usize = 16;

/// Add up, merge and verify the ledgers of a long count
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  ferz count 24 --shard 0/2 --ledger 0.ledger     half of a count
  ferz ledger status 0.ledger 1.ledger            how far both halves are, then the total
  ferz ledger merge 0.ledger 1.ledger --output all.ledger
  ferz ledger verify all.ledger                   check three units by another method")]
pub enum Command {
    /// Print what is done, and the total once every unit is; until then exit with status 3
    Status(Status),
    /// Gather ledgers into one
    Merge(Merge),
    /// Work out a sample of units by plain backtracking; exit with status 1 on a mismatch
    Verify(Verify),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Status(status) => status.run(),
            Self::Merge(merge) => merge.run(),
            Self::Verify(verify) => verify.run(),
        }
    }
}

#[derive(clap::Args)]
struct Ledgers {
    /// Ledgers of one count
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
}

impl Ledgers {
    fn read(&self) -> Result<Records> {
        let records = Records::read(&self.paths)?;
        records.damage().iter().for_each(note);
        Ok(records)
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz ledger status 24.ledger     how far a count is, even while it runs
  ferz ledger status 24-*.ledger   the total of all its shards")]
pub struct Status {
    #[command(flatten)]
    ledgers: Ledgers,

    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Status {
    fn run(self) -> Result<Exit> {
        let records = self.ledgers.read()?;
        let (plan, total) = (records.plan(), records.total()?);
        if self.json {
            print_json(&json!({
                "n": plan.puzzle().size(),
                "complete": total.is_some(),
                "units_done": records.units_done(),
                "units": plan.units(),
                "count": total.map(|total| total.to_string()),
                "unique": plan.is_unique(),
                "core_seconds": records.time_spent().as_secs_f64(),
                "core_seconds_left": records.time_left().map(|left| left.as_secs_f64().round()),
                "missing": records.missing().map(|it| [it.start, it.end - 1]).collect::<Vec<_>>(),
                "damaged_lines": records.damage().iter().map(|it| it.lines).sum::<u64>(),
            }))?;
        } else {
            print(Self::table(&records, total))?;
        }
        Ok(if total.is_some() { Exit::Done } else { Exit::Unfinished })
    }

    fn table(records: &Records, total: Option<u128>) -> String {
        let (plan, done) = (records.plan(), share_done(records));
        let spent = in_words(records.time_spent().as_secs_f64());
        let left = records.time_left().filter(|_| total.is_none());
        let left = left.map_or_else(String::new, |left| {
            format!(" so far, {} left", roughly(left.as_secs_f64()))
        });
        let last = match total {
            Some(total) => format!("total      {total}"),
            None => format!("missing    {}", missing_units(records)),
        };
        format!("puzzle     {plan}\ndone       {done}\ncore time  {spent}{left}\n{last}")
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ferz ledger merge 24-*.ledger --output 24.ledger")]
pub struct Merge {
    #[command(flatten)]
    ledgers: Ledgers,

    /// The ledger to start, or to add to
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

impl Merge {
    fn run(self) -> Result<Exit> {
        let merged = Ledger::merge(&self.ledgers.read()?, &self.output)?;
        let (records, path) = (merged.records(), self.output.display());
        if !self.ledgers.paths.contains(&self.output) {
            records.damage().iter().for_each(note);
        }
        let done = share_done(records);
        match records.total()? {
            Some(_) => note(format_args!("{path} holds {done}")),
            None => note(format_args!("{path} holds {done}; missing: {}", missing_units(records))),
        }
        Ok(Exit::Done)
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz ledger verify 24.ledger                        three units, by a new seed
  ferz ledger verify 24.ledger --sample 50 --seed 7   the same fifty each time")]
pub struct Verify {
    #[command(flatten)]
    ledgers: Ledgers,

    /// How many units to check
    #[arg(long, value_name = "K", default_value = "3", value_parser = sample_size)]
    #[arg(allow_negative_numbers = true)]
    sample: u64,

    /// Check the same units each time [default: a new seed, which is printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    run: RunArgs,
}

fn sample_size(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&units| units > 0).ok_or("expected a number of units, at least 1")
}

impl Verify {
    fn run(self) -> Result<Exit> {
        let (run, records) = (self.run.start()?, self.ledgers.read()?);
        if records.units_done() == 0 && records.plan().units() > 0 {
            note("no unit is finished yet, so there is nothing to verify");
            return Ok(Exit::Unfinished);
        }
        // The system seeds the standard library's hashers. Nine digits are easy to type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let verification = Verification::new(&records, self.sample, seed)?;
        let (drawn, recorded) = (verification.units().len(), records.units_done());
        let sample = format!("{drawn} of {recorded} recorded units (seed {seed})");
        let estimate = roughly(verification.estimate(&run)?.as_secs_f64());
        note(format_args!("recomputing {sample} will take {estimate}"));
        let mismatches = watch(&run, "verifying", || verification.mismatches(&run))?;
        if self.json {
            let describe = |it: &Mismatch| {
                let [recorded, recomputed] = [it.recorded, it.recomputed].map(|it| it.to_string());
                json!({"unit": it.unit, "recorded": recorded, "recomputed": recomputed})
            };
            print_json(&json!({
                "verified": mismatches.is_empty(),
                "seed": seed.to_string(),
                "units": verification.units().collect::<Vec<_>>(),
                "mismatches": mismatches.iter().map(describe).collect::<Vec<_>>(),
            }))?;
        } else if mismatches.is_empty() {
            print(format_args!("verified: {sample} recompute to the same value"))?;
        } else {
            let describe = |Mismatch { unit, recorded, recomputed, .. }: &Mismatch| {
                format!("mismatch: unit {unit} is recorded as {recorded}, but is {recomputed}")
            };
            print(mismatches.iter().map(describe).collect::<Vec<_>>().join("\n"))?;
        }
        Ok(if mismatches.is_empty() { Exit::Done } else { Exit::No })
    }
}

/// The share is rounded down, so that 100% means all.
fn share_done(records: &Records) -> String {
    let (done, units) = (records.units_done(), records.plan().units());
    let tenths = (1000 * done).checked_div(units).unwrap_or(1000);
    format!("{done} of {units} units ({}%)", tenths as f64 / 10.0)
}

fn missing_units(records: &Records) -> String {
    let mut runs = records.missing();
    let named = runs.by_ref().take(RUNS_NAMED).map(|run| match run.end - 1 {
        last if last == run.start => last.to_string(),
        last => format!("{}-{last}", run.start),
    });
    let named = named.collect::<Vec<_>>().join(", ");
    match runs.map(|run| run.end - run.start).sum() {
        0 if records.units_done() + 1 == records.plan().units() => format!("unit {named}"),
        0_u64 => format!("units {named}"),
        more => format!("units {named} and {more} more, which `ferz ledger status --json` lists"),
    }
}
