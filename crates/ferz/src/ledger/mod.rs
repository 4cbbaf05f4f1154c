//! Counts that outlive a process. This folder stores values, and works none out.
//!
//! A ledger is a header line that describes the plan, then a checksummed record of each
//! finished unit. It is only appended to, so a crash can tear its last line and no other. A unit's
//! value never changes, so ledgers of one plan merge by taking each unit once.
//! `docs/long-counts.md` has the format.

mod file;
mod lock;
mod reader;
mod record;
mod records;
mod saver;
mod storage;
mod warning;

#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;
use std::time::Duration;

use file::{LedgerFile, is_unstarted};
use reader::{MAX_LINE, Reader, decoded};
pub(crate) use record::Record;
pub use records::Records;
use storage::Automatic;
pub use storage::Storage;
use warning::UNSTARTED;
pub use warning::{Damage, LedgerWarning};

use crate::error::Limit;
use crate::plan::{Description, Plan};
use crate::{Error, Result};

/// A merge writes about this many bytes at a time.
const BATCH: usize = 1 << 16;

const HEADER: Limit = Limit {
    what: "the length of its header in bytes",
    most: MAX_LINE,
    advice: "count this puzzle with no ledger",
};

/// A file that keeps each finished unit of a count, so that the count can be stopped and resumed.
///
/// [`Counter::fill`](crate::Counter::fill) works out the missing units on this machine. They
/// can come from anywhere:
///
/// ```
/// use std::time::Instant;
/// use ferz::{Counter, Ledger, Plan, Puzzle, Run};
///
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("12.ledger");
/// let mut ledger = Ledger::open(path, &Plan::new(&Puzzle::new(12)?)?)?;
/// let worker = Counter::new(Plan::from_description(&ledger.records().plan().description())?);
/// let missing: Vec<u64> = ledger.records().missing().flatten().collect();
/// for unit in missing {
///     let started = Instant::now();
///     ledger.record(unit, worker.unit(unit, &Run::new())?, started.elapsed())?;
/// }
/// ledger.save()?;
/// assert_eq!(ledger.records().total()?, Some(14_200));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct Ledger {
    records: Records,
    file: Option<LedgerFile>,
    automatic: Option<Automatic>,
}

impl Ledger {
    /// Starts a ledger for this plan, or resumes one of the same count. No other `Ledger` can open
    /// the file until this one is dropped, and a file that is refused is left as it was.
    ///
    /// A ledger keeps the units that it started with, so take them from [`Records::plan`].
    /// [`Records::warnings`] tells what the file system cannot do. A ledger that is read-only, or
    /// was saved as UTF-16, opens too: only adding to it fails.
    pub fn open(path: impl AsRef<Path>, plan: &Plan) -> Result<Self> {
        let path = path.as_ref();
        named(path, Self::open_if(path, plan, Description::require_count_of))
    }

    /// A ledger with no file, for code that works the same way with one or without.
    pub fn in_memory(plan: &Plan) -> Self {
        Self { records: Records::new(plan.clone()), file: None, automatic: None }
    }

    fn open_if(
        path: &Path,
        plan: &Plan,
        suits: fn(&Description, &Description) -> Result<()>,
    ) -> Result<Self> {
        let wanted = Description::new(plan);
        let text = wanted.text();
        HEADER.admit(text.len() as u64 + 1)?;
        let mut file = LedgerFile::open(path)?;
        if is_unstarted(file.contents()?, &text)? {
            file.start(&text).map_err(unwritten)?;
        }
        let mut reader = Reader::new(decoded(file.contents()?));
        let unstarted = || Error::invalid(format!("{UNSTARTED}: delete it, or name another file"));
        let header = reader.header()?.ok_or_else(unstarted)?;
        suits(&header, &wanted)?;
        let mut records =
            Records::within_memory(if header == wanted { plan.clone() } else { header.plan()? })?;
        let (torn, ended) = (records.take_in(path, &mut reader)?, reader.ended);
        drop(reader);
        file.resume(torn, ended).map_err(unwritten)?;
        records.warnings.extend(file.warnings());
        Ok(Self { records, file: Some(file), automatic: None })
    }

    /// Adds these records to the ledger at `path`, which is started if need be. Nothing is added if
    /// any disagrees with what is there.
    pub fn merge(records: &Records, path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let mut ledger =
            named(path, Self::open_if(path, records.plan(), Description::require_plan_of))?;
        records.iter().try_for_each(|record| ledger.records.lacks(record).map(drop))?;
        let mut lines = String::new();
        for record in records.iter() {
            if ledger.records.lacks(record)? {
                ledger.records.add(record)?;
                lines += &(record.text(&records.header) + "\n");
            }
            if lines.len() >= BATCH {
                ledger.with_file(|file| file.append(&std::mem::take(&mut lines)))?;
            }
        }
        if !lines.is_empty() {
            ledger.with_file(|file| file.append(&lines))?;
        }
        ledger.save()?;
        Ok(ledger)
    }

    /// What it holds so far.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Keeps the value of a unit, and how long one thread took over it. A repeat counts once, and
    /// one with another value is an error. The record is on the disk about a second later.
    pub fn record(&mut self, unit: u64, value: u128, took: Duration) -> Result<()> {
        let record =
            Record { unit, value, micros: took.as_micros().try_into().unwrap_or(u64::MAX) };
        if self.records.lacks(record)? {
            let line = record.text(&self.records.header) + "\n";
            self.with_file(|file| file.append(&line))?;
        }
        self.records.add(record)
    }

    /// Waits until every record is on the disk. Dropping the ledger does too, but hides a failure.
    pub fn save(&mut self) -> Result<()> {
        self.with_file(LedgerFile::save)
    }

    /// Fails as [`record`](Self::record) would on a read-only ledger, but before the work is done.
    pub(crate) fn require_writable(&mut self) -> Result<()> {
        self.with_file(|file| file.require_writable())
    }

    fn with_file(&mut self, write: impl FnOnce(&mut LedgerFile) -> io::Result<()>) -> Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let written = write(file).map_err(unwritten);
        named(&file.path, written).or_else(|error| self.give_up_file(error))
    }
}

fn unwritten(error: io::Error) -> io::Error {
    let reason = format!("cannot write to it: {error}; what it holds is safe, and can be resumed");
    io::Error::new(error.kind(), reason)
}

/// Says which ledger an error is about.
fn named<T>(path: &Path, result: Result<T, impl Into<Error>>) -> Result<T> {
    result.map_err(|error| error.into().in_file(path))
}
