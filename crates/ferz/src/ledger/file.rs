//! The file under a ledger: locked, only appended to, and forced to disk every second.
//!
//! A count is better than none, so a file system that cannot lock or force earns only a warning. A
//! file that cannot be written is still read, since it may hold all that is wanted.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::lock::Lock;
use super::saver::Saver;
use super::warning::LedgerWarning;
use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct LedgerFile {
    pub path: PathBuf,
    file: File,
    /// Why nothing may be written, if so.
    read_only: Option<io::Error>,
    /// Whether the next line must end the last one first.
    mid_line: bool,
    // Fields are dropped in order, so the file is saved before it is unlocked.
    saver: Option<Saver>,
    lock: Option<io::Result<Lock>>,
}

impl LedgerFile {
    /// Opens or creates the file, and keeps every other writer out until it is dropped.
    pub fn open(path: &Path) -> Result<Self> {
        require_regular(path)?;
        let (file, read_only) =
            match File::options().read(true).write(true).create(true).truncate(false).open(path) {
                Err(error) if forbids_writing(&error) && path.exists() => {
                    (File::open(path)?, Some(error))
                }
                opened => (opened?, None),
            };
        let lock = read_only.is_none().then(|| Lock::take(&file, path));
        if matches!(&lock, Some(Err(error)) if error.kind() == ErrorKind::WouldBlock) {
            return Err(Error::invalid(
                "it is in use by another count: wait for that, or give each its own ledger",
            ));
        }
        Ok(Self { path: path.to_owned(), file, read_only, mid_line: false, saver: None, lock })
    }

    /// What the file holds, from its start.
    pub fn contents(&self) -> io::Result<&File> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    pub fn require_writable(&self) -> io::Result<()> {
        self.read_only
            .as_ref()
            .map_or(Ok(()), |why| Err(io::Error::new(why.kind(), why.to_string())))
    }

    pub fn start(&mut self, header: &str) -> io::Result<()> {
        self.require_writable()?;
        self.contents()?.write_all(format!("{header}\n").as_bytes())?;
        // The file's name must outlast a power cut too. Not every system can promise that.
        let path = self.path.canonicalize().unwrap_or_default();
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Gets ready to append to a file that was read to its end. It takes off a `torn` last line of
    /// this many bytes, or else notes whether that line had `ended`.
    pub fn resume(&mut self, torn: u64, ended: bool) -> io::Result<()> {
        // Lines are added, and torn ones measured, in UTF-8.
        let mut start = Vec::new();
        self.contents()?.take(2).read_to_end(&mut start)?;
        if Encoding::for_bom(&start).is_some() {
            let why = "it is not UTF-8 (merging it into a new ledger makes a copy that is)";
            self.read_only = Some(io::Error::new(ErrorKind::InvalidData, why));
        }
        if self.read_only.is_some() {
            return Ok(());
        }
        match torn {
            0 => self.mid_line = !ended,
            _ => self.file.set_len(self.file.metadata()?.len().saturating_sub(torn))?,
        }
        self.saver = Some(Saver::new(&self.file)?);
        if let Some(Ok(lock)) = &mut self.lock {
            lock.admit_readers(&self.path);
        }
        Ok(())
    }

    /// What the file system would not do.
    pub fn warnings(&self) -> impl Iterator<Item = LedgerWarning> {
        let unlocked = self.lock.as_ref().and_then(|lock| lock.as_ref().err());
        let unlocked =
            unlocked.map(|why| LedgerWarning::Unlocked(self.path.clone(), why.to_string()));
        let unsynced = self.saver.as_ref().and_then(Saver::refusal);
        let unsynced =
            unsynced.map(|why| LedgerWarning::Unsynced(self.path.clone(), why.to_string()));
        unlocked.into_iter().chain(unsynced)
    }

    /// Adds whole lines. They outlast this process at once, and a power cut a second later.
    pub fn append(&mut self, lines: &str) -> io::Result<()> {
        self.require_writable()?;
        self.file.seek(io::SeekFrom::End(0))?;
        if std::mem::replace(&mut self.mid_line, true) {
            self.file.write_all(b"\n")?;
        }
        self.file.write_all(lines.as_bytes())?;
        self.mid_line = false;
        self.saver.as_mut().map_or(Ok(()), Saver::save_soon)
    }

    /// Waits until every line is on the disk.
    pub fn save(&mut self) -> io::Result<()> {
        self.saver.as_mut().map_or(Ok(()), Saver::save)
    }
}

fn require_regular(path: &Path) -> io::Result<()> {
    let Some(other) = path.metadata().ok().filter(|it| !it.is_file()) else { return Ok(()) };
    let kind = if other.is_dir() { ErrorKind::IsADirectory } else { ErrorKind::InvalidInput };
    Err(io::Error::new(kind, "it is not a regular file, so it cannot be a ledger"))
}

fn forbids_writing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// Whether a file holds less than this header and nothing else, as it does when new.
pub(super) fn is_unstarted(contents: impl Read, header: &str) -> io::Result<bool> {
    let mut start = Vec::new();
    contents.take(header.len() as u64).read_to_end(&mut start)?;
    Ok(start.len() < header.len() && header.as_bytes().starts_with(&start))
}
