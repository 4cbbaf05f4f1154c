//! What some ledgers hold between them: each finished unit once, and what is missing.

use std::fmt;
use std::fs::File;
use std::io::BufRead;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::file::is_unstarted;
use super::named;
use super::reader::{Entry, Reader, decoded};
use super::record::Record;
use super::warning::{Damage, LedgerWarning, UNSTARTED};
use crate::plan::{Description, Plan, Shard};
use crate::{Error, Result, memory};

/// The memory that one record takes.
pub(super) const RECORD_BYTES: u64 =
    (size_of::<u128>() + size_of::<u64>() + size_of::<u32>()) as u64;

/// The finished units of one count, from any number of ledgers. A repeated unit counts once.
///
/// ```
/// use ferz::{Counter, Ledger, Plan, Puzzle, Records, Run, Shard};
///
/// let counter = Counter::new(Plan::new(&Puzzle::new(12)?)?);
/// # let folder = tempfile::tempdir()?;
/// let paths = ["0.ledger", "1.ledger"].map(|name| folder.path().join(name));
/// for (index, path) in (0..).zip(&paths) {
///     let mut ledger = Ledger::open(path, counter.plan())?;
///     counter.fill(&mut ledger, Shard::new(index, 2)?, &Run::new())?;
/// }
/// assert_eq!(Records::read(&paths[..1])?.total()?, None);
/// assert_eq!(Records::read(&paths)?.total()?, Some(14_200));
/// # Ok::<(), ferz::Error>(())
/// ```
pub struct Records {
    plan: Plan,
    pub(super) header: Description,
    // One entry for each unit. They start as zeros, which take no memory until they are written.
    values: Vec<u128>,
    micros: Vec<u64>,
    /// Which of `paths` a unit's record is in, counting from 1, or 0 while it has none.
    sources: Vec<u32>,
    paths: Vec<PathBuf>,
    pub(super) warnings: Vec<LedgerWarning>,
    done: u64,
    sum: u128,
    spent: Duration,
}

impl Records {
    /// Reads ledgers of one count and changes none, so they may be in use. Two records that
    /// disagree are an error. An empty file is left out with a [warning](Self::warnings), unless
    /// all are.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let (mut records, mut unstarted) = (None, Vec::new());
        for path in paths.iter().map(AsRef::as_ref) {
            let mut reader = Reader::new(decoded(named(path, File::open(path))?));
            let Some(header) = named(path, reader.header())? else {
                unstarted.push(path.to_owned());
                continue;
            };
            records = Some(named(path, Self::with_ledger(records, path, &header, &mut reader))?);
        }
        let Some(mut records) = records else {
            let first =
                unstarted.first().ok_or_else(|| Error::invalid("name at least one ledger"))?;
            return named(first, Err(Error::invalid(UNSTARTED)));
        };
        records.warnings.extend(unstarted.into_iter().map(LedgerWarning::Unstarted));
        Ok(records)
    }

    /// What [`Ledger::open`](crate::Ledger::open) would resume from, or `None` if it would start
    /// afresh. The file is left as it is. [`Counter::estimate_fill`](crate::Counter::estimate_fill)
    /// has an example.
    pub fn preview(path: &Path, plan: &Plan) -> Result<Option<Self>> {
        let wanted = Description::new(plan);
        let is_new = |file| is_unstarted(file, &wanted.text());
        if !path.exists() || named(path, File::open(path).and_then(is_new))? {
            return Ok(None);
        }
        let records = Self::read(&[path])?;
        named(path, records.require_count_of(plan))?;
        Ok(Some(records))
    }

    fn with_ledger(
        earlier: Option<Self>,
        path: &Path,
        header: &Description,
        reader: &mut Reader<impl BufRead>,
    ) -> Result<Self> {
        let mut records = earlier.map_or_else(|| Self::within_memory(header.plan()?), Ok)?;
        header.require_plan_of(&records.header)?;
        records.take_in(path, reader)?;
        Ok(records)
    }

    /// No records yet, unless there is no memory for them all.
    pub(super) fn within_memory(plan: Plan) -> Result<Self> {
        memory::require(plan.units() * RECORD_BYTES, "a ledger of this count")?;
        Ok(Self::new(plan))
    }

    pub(super) fn new(plan: Plan) -> Self {
        let units = plan.units() as usize;
        Self {
            header: Description::new(&plan),
            plan,
            values: vec![0; units],
            micros: vec![0; units],
            sources: vec![0; units],
            paths: Vec::new(),
            warnings: Vec::new(),
            done: 0,
            sum: 0,
            spent: Duration::ZERO,
        }
    }

    /// Adds all that follows a header. Returns the length of a torn last line, or 0.
    pub(super) fn take_in(
        &mut self,
        path: &Path,
        reader: &mut Reader<impl BufRead>,
    ) -> Result<u64> {
        self.paths.push(path.to_owned());
        let (mut damage, mut torn) = (None, 0);
        while let Some(entry) = reader.entry(&self.header)? {
            let line = reader.number;
            match entry {
                Entry::Sound(record) => {
                    let at_line = |error| Error::invalid(format!("line {line}: {error}"));
                    self.add(record).map_err(at_line)?;
                }
                Entry::Damaged => {
                    let first = || Damage { path: path.to_owned(), first_line: line, lines: 0 };
                    damage.get_or_insert_with(first).lines += 1;
                }
                Entry::Torn(bytes) => {
                    // A count may be finishing this line now: its rest is no line of its own.
                    torn = bytes;
                    break;
                }
            }
        }
        self.warnings.extend(damage.map(LedgerWarning::Damaged));
        Ok(torn)
    }

    /// Whether this record is news. One that contradicts an earlier one is refused.
    pub(super) fn lacks(&self, Record { unit, value, .. }: Record) -> Result<bool> {
        self.plan.require_unit(unit)?;
        let Some(earlier) = self.get(unit) else {
            let too_large = || {
                Error::invalid(
                    "the units' values cannot be right: they pass 2^128; start a new ledger",
                )
            };
            return self.sum.checked_add(value).map(|_| true).ok_or_else(too_large);
        };
        if earlier.value == value {
            return Ok(false);
        }
        let source = self.paths.get(self.sources[unit as usize] as usize - 1);
        Err(Error::invalid(format!(
            "records disagree: unit {unit} is {value} here and {} {}; delete both and count it again",
            earlier.value,
            source.map_or("before".to_owned(), |path| format!("in {}", path.display())),
        )))
    }

    pub(super) fn add(&mut self, record: Record) -> Result<()> {
        if self.lacks(record)? {
            let unit = record.unit as usize;
            (self.values[unit], self.micros[unit]) = (record.value, record.micros);
            self.sources[unit] = self.paths.len().max(1) as u32;
            self.done += 1;
            self.sum += record.value;
            self.spent = self.spent.saturating_add(Duration::from_micros(record.micros));
        }
        Ok(())
    }

    fn get(&self, unit: u64) -> Option<Record> {
        let at = unit as usize;
        (self.sources[at] != 0).then(|| Record {
            unit,
            value: self.values[at],
            micros: self.micros[at],
        })
    }

    /// The records, in order of unit.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Record> {
        (0..self.plan.units()).filter_map(|unit| self.get(unit))
    }

    /// Refuses a plan that counts something else, by whatever route.
    pub(crate) fn require_count_of(&self, plan: &Plan) -> Result<()> {
        self.header.require_count_of(&Description::new(plan))
    }

    /// The memory that these records will take, with this many more.
    pub(crate) fn bytes_with(&self, more: u64) -> u64 {
        (self.done + more) * RECORD_BYTES
    }

    /// The plan whose units these are.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How many units have a record.
    pub fn units_done(&self) -> u64 {
        self.done
    }

    /// The runs of units that have no record, in order.
    pub fn missing(&self) -> impl Iterator<Item = Range<u64>> {
        let mut end = 0;
        self.sources.chunk_by(|a, b| (*a == 0) == (*b == 0)).filter_map(move |run| {
            let start = end;
            end += run.len() as u64;
            (run[0] == 0).then_some(start..end)
        })
    }

    /// The runs of a shard's units that have no record, in order.
    pub fn missing_from(&self, shard: Shard) -> impl Iterator<Item = Range<u64>> {
        let share = shard.units(&self.plan);
        let clipped =
            self.missing().map(move |it| it.start.max(share.start)..it.end.min(share.end));
        clipped.filter(|it| !it.is_empty())
    }

    /// The answer, or `None` until every unit has a record.
    pub fn total(&self) -> Result<Option<u128>> {
        (self.done == self.plan.units()).then(|| self.plan.total(self.sum)).transpose()
    }

    /// The time that the recorded units took, summed over threads.
    pub fn time_spent(&self) -> Duration {
        self.spent
    }

    /// An estimate of the same for the missing units, or `None` while there is nothing to go by.
    pub fn time_left(&self) -> Option<Duration> {
        let left = self.plan.units() - self.done;
        let share = if left == 0 { 0.0 } else { left as f64 / self.done as f64 };
        Duration::try_from_secs_f64(self.spent.as_secs_f64() * share).ok()
    }

    /// All that a user should be told of these ledgers.
    pub fn warnings(&self) -> impl Iterator<Item = LedgerWarning> {
        self.warnings.iter().cloned()
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Records");
        fields.field("header", &self.header).field("done", &self.done).finish_non_exhaustive()
    }
}
