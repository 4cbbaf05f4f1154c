//! `ferz ledger status`: what is done, and the total once all is.

use ferz::ledger::LedgerWarning;
use ferz::{Records, Result};
use serde_json::json;

use super::{Ledgers, missing_units, share_done};
use crate::exit::Exit;
use crate::json::print_json;
use crate::output::{in_words, print, roughly};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz ledger status 24.ledger     how far a count is, even while it runs
  ferz ledger status 24-*.ledger   the total of all its shards")]
pub struct Args {
    #[command(flatten)]
    ledgers: Ledgers,

    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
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
                "damaged_lines": records.warnings().map(damaged_lines).sum::<u64>(),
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

fn damaged_lines(warning: LedgerWarning) -> u64 {
    if let LedgerWarning::Damaged(damage) = warning { damage.lines } else { 0 }
}
