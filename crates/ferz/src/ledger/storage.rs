//! Where a count keeps its work, and the ledger that it starts of its own accord.
//!
//! Such an *automatic* ledger starts in memory, and moves to a file once the count has turned out
//! to be long. Nobody asked for it, so whatever goes wrong with it costs a note and not the answer.
//! It keeps trying, since a disk may be cleared, and another count that holds the file may end.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use web_time::Instant;

use super::lock::lock_file;
use super::records::RECORD_BYTES;
use super::{Ledger, Records};
use crate::memory::{self, MIB};
use crate::plan::Plan;
use crate::run::Note;
use crate::{Diagonal, Error, Result, Run};

/// Where a count keeps its finished units.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Storage {
    /// Nowhere: a count that is stopped is lost.
    #[default]
    Nowhere,
    /// In this ledger, which stays when the count is over.
    File(PathBuf),
    /// In a ledger that is named for the question, so that the same question resumes it.
    Automatic {
        /// Where it goes, or `None` for a user who has no home folder.
        folder: Option<PathBuf>,
        /// A count that is over by then leaves no trace.
        after: Duration,
    },
}

/// What an automatic ledger has that others lack.
#[derive(Debug)]
pub(super) struct Automatic {
    path: Option<PathBuf>,
    after: Duration,
    /// When the count began, or its file last failed.
    since: Instant,
    has_failed: bool,
    run: Run,
}

impl Automatic {
    fn fail(&mut self, why: &Error) {
        self.since = Instant::now();
        if !std::mem::replace(&mut self.has_failed, true) {
            self.run.note(unkept(why));
        }
    }
}

impl Storage {
    /// After ten seconds, in `ferz` within the user's folder for state: `$XDG_STATE_HOME` or
    /// `~/.local/state`, or on Windows `%LOCALAPPDATA%`.
    pub fn automatic() -> Self {
        let user = etcetera::choose_base_strategy().ok();
        let folder = user.map(|it| it.state_dir().unwrap_or_else(|| it.cache_dir()).join("ferz"));
        Self::Automatic { folder, after: Duration::from_secs(10) }
    }

    /// The ledger of this count, if it has one. What its user should know goes to the run's notes.
    pub(crate) fn open(&self, plan: &Plan, run: &Run) -> Result<Option<Ledger>> {
        let (folder, after) = match self {
            Self::Nowhere => return Ok(None),
            Self::Automatic { folder, after } => (folder, *after),
            Self::File(path) => {
                let ledger = Ledger::open(path, plan)?;
                ledger.records.warnings().for_each(|it| run.note(Note::Warning(it.to_string())));
                return Ok(Some(ledger));
            }
        };
        // Its records must leave the count most of the memory.
        let room = 4 * plan.units() * RECORD_BYTES;
        if room > MIB
            && let Err(error) = memory::require(room, "a ledger of this count")
        {
            run.note(unkept(&error));
            return Ok(None);
        }
        let path = folder.as_ref().map(|it| it.join(file_name(plan)));
        let (since, has_failed) = (Instant::now(), false);
        let mut automatic =
            Automatic { path: path.clone(), after, since, has_failed, run: run.clone() };
        let mut ledger = match path.filter(|it| it.exists()) {
            None => Ledger::in_memory(plan),
            Some(path) => Ledger::open(&path, plan).unwrap_or_else(|error| {
                automatic.fail(&error);
                // What another count has finished need not be done again.
                let records = Records::preview(&path, plan).ok().flatten();
                let records = records.unwrap_or_else(|| Records::new(plan.clone()));
                Ledger { records, file: None, automatic: None }
            }),
        };
        ledger.records.warnings().for_each(|it| run.note(Note::News(it.to_string())));
        if let Some(contents) = ledger.contents() {
            run.note(Note::News(format!("resuming an earlier count: {contents}")));
        }
        ledger.automatic = Some(automatic);
        Ok(Some(ledger))
    }
}

impl Ledger {
    /// Starts the file of an [automatic](Storage::Automatic) ledger, if that is due. Whoever
    /// records units by hand calls this every second or so.
    pub fn start_if_due(&mut self) {
        let is_due = |it: &&mut Automatic| self.file.is_none() && it.since.elapsed() >= it.after;
        let Some(automatic) = self.automatic.as_mut().filter(is_due) else { return };
        let start = |path: &PathBuf| {
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
            Self::merge(&self.records, path)
        };
        let path = automatic.path.as_ref().ok_or_else(|| Error::invalid("there is no home folder"));
        match path.and_then(start) {
            Ok(started) => self.file = started.file,
            Err(error) => automatic.fail(&error),
        }
    }

    /// Tells the user of a count that is left unfinished where its work is.
    pub fn note_unfinished(&mut self, run: &Run) {
        self.start_if_due();
        if let Some(contents) = self.contents() {
            run.note(Note::News(format!("{contents}: start the same count again to go on")));
        }
    }

    pub(crate) fn is_automatic(&self) -> bool {
        self.automatic.is_some()
    }

    /// The file of an automatic ledger.
    pub fn automatic_file(&self) -> Option<&Path> {
        self.automatic.as_ref().and(self.file.as_ref()).map(|file| &*file.path)
    }

    /// Deletes an [`automatic_file`](Self::automatic_file), once the user has its total.
    pub fn delete(path: &Path) {
        // One that stays does no harm: the same question finds it finished.
        let _ = [lock_file(path), path.to_owned()].map(fs::remove_file);
    }

    /// An automatic ledger goes on in memory when its file fails. Any other gives the error.
    pub(super) fn give_up_file(&mut self, error: Error) -> Result<()> {
        let Some(automatic) = &mut self.automatic else { return Err(error) };
        automatic.fail(&error);
        self.file = None;
        Ok(())
    }

    fn contents(&self) -> Option<String> {
        let (done, units) = (self.records.units_done(), self.records.plan().units());
        self.file.as_ref().map(|it| format!("{} holds {done} of {units} units", it.path.display()))
    }
}

fn unkept(why: &Error) -> Note {
    Note::News(format!("going on, but for now this count will be lost if it is stopped: {why}"))
}

/// It stands for the question and not the route, so that a later release finds it too. Should two
/// questions ever share a name, the ledger's header still tells them apart.
fn file_name(plan: &Plan) -> String {
    let (puzzle, mut hasher) = (plan.puzzle(), crc32fast::Hasher::new());
    let queens = puzzle.queens().iter().map(|it| [0, it.row, it.column]);
    let blocks = puzzle.blocks().iter().map(|it| [1, it.row, it.column]);
    let diagonals = puzzle.diagonals().iter().map(|it| match *it {
        Diagonal::Rising(index) => [2, 0, index],
        Diagonal::Falling(index) => [2, 1, index],
    });
    queens.chain(blocks).chain(diagonals).flatten().for_each(|it| hasher.update(&it.to_le_bytes()));
    let unique = if plan.is_unique() { "-unique" } else { "" };
    let squares = if puzzle.is_empty() { "".into() } else { format!("-{:08x}", hasher.finalize()) };
    format!("{}{unique}{squares}.ledger", puzzle.size())
}
