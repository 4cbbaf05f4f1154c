//! `ferz ledger`: add up, merge and verify the ledgers of a long count.

mod merge;
mod status;
mod verify;

use std::path::PathBuf;

use ferz::{Records, Result};

use crate::exit::Exit;
use crate::output::note;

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
    Status(status::Args),
    /// Gather ledgers into one
    Merge(merge::Args),
    /// Work out a sample of units by plain backtracking; exit with status 1 on a mismatch
    Verify(verify::Args),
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
        records.warnings().for_each(note);
        Ok(records)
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
