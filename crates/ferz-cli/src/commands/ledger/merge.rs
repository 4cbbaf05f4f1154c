//! `ferz ledger merge`: many ledgers into one.

use std::path::PathBuf;

use ferz::{Ledger, Result};

use super::{Ledgers, missing_units, share_done};
use crate::exit::Exit;
use crate::output::note;
use crate::values::ledger_path;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  ferz ledger merge 24-*.ledger --output 24.ledger")]
pub struct Args {
    #[command(flatten)]
    ledgers: Ledgers,

    /// The ledger to start, or to add to
    #[arg(long, short, value_name = "FILE", value_parser = ledger_path())]
    output: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let read = self.ledgers.read()?;
        let merged = Ledger::merge(&read, &self.output)?;
        let (records, path) = (merged.records(), self.output.display());
        // The output may be one of the inputs, whose warnings were given.
        records.warnings().filter(|it| read.warnings().all(|given| given != *it)).for_each(note);
        let done = share_done(records);
        match records.total()? {
            Some(_) => note(format_args!("{path} holds {done}")),
            None => note(format_args!("{path} holds {done}; missing: {}", missing_units(records))),
        }
        Ok(Exit::Done)
    }
}
