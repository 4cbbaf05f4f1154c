//! `ferz ledger verify`: a sample of units, worked out again by another method.

use ferz::count::Mismatch;
use ferz::run::new_seed;
use ferz::{Result, Verification};
use serde_json::json;

use super::Ledgers;
use crate::exit::Exit;
use crate::json::print_json;
use crate::output::{note, print, roughly};
use crate::values::whole;
use crate::watch::{RunArgs, watch};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz ledger verify 24.ledger                        three units, by a new seed
  ferz ledger verify 24.ledger --sample 50 --seed 7   the same fifty each time")]
pub struct Args {
    #[command(flatten)]
    ledgers: Ledgers,

    /// How many units to check
    #[arg(long, value_name = "K", default_value = "3", value_parser = sample_size)]
    #[arg(allow_negative_numbers = true)]
    sample: u64,

    /// Check the same units each time [default: a new seed, which is printed]
    #[arg(long, value_name = "S", value_parser = whole::<u64>, allow_negative_numbers = true)]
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

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (run, records) = (self.run.start()?, self.ledgers.read()?);
        if records.units_done() == 0 && records.plan().units() > 0 {
            note("no unit is finished yet, so there is nothing to verify");
            return Ok(Exit::Unfinished);
        }
        let seed = self.seed.unwrap_or_else(new_seed);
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
