//! The file under a ledger: locked, only appended to, and forced to disk every second.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::{Error, Result};

const SAVE_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(super) struct LedgerFile {
    pub path: PathBuf,
    /// Whether the next line must end the last one first.
    pub mid_line: bool,
    disk: Arc<Disk>,
    /// A thread does the waiting for the disk, so that a slow one holds up no count.
    saver: Option<(Sender<()>, JoinHandle<io::Result<()>>)>,
}

#[derive(Debug)]
struct Disk {
    file: File,
    unsaved: AtomicBool,
}

impl LedgerFile {
    /// Opens or creates the file, and keeps every other writer out until it is dropped.
    pub fn lock(path: &Path) -> Result<Self> {
        if let Some(other) = path.metadata().ok().filter(|it| !it.is_file()) {
            let kind =
                if other.is_dir() { ErrorKind::IsADirectory } else { ErrorKind::InvalidInput };
            return Err(
                io::Error::new(kind, "it is not a regular file, so it cannot be a ledger").into()
            );
        }
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                return Err(Error::invalid(
                    "it is in use by another count: wait for that, or give each its own ledger",
                ));
            }
            // Some clusters' file systems have no locks, and a count there is better than none.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                return Err(error.into());
            }
            _ => {}
        }
        let disk = Arc::new(Disk { file, unsaved: AtomicBool::new(false) });
        Ok(Self { path: path.to_owned(), mid_line: false, disk, saver: None })
    }

    /// What the file holds, from its start.
    pub fn contents(&self) -> io::Result<&File> {
        (&self.disk.file).rewind()?;
        Ok(&self.disk.file)
    }

    pub fn start(&mut self, header: &str) -> io::Result<()> {
        self.contents()?.write_all(format!("{header}\n").as_bytes())?;
        self.disk.file.sync_all()?;
        // The file's name must outlast a power cut too. Not every system can promise that.
        let path = self.path.canonicalize().unwrap_or_default();
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Takes this many bytes off the end.
    pub fn cut(&mut self, bytes: u64) -> io::Result<()> {
        self.disk.file.set_len(self.disk.file.metadata()?.len().saturating_sub(bytes))
    }

    /// Adds whole lines. They outlast this process at once, and a power cut a second later.
    pub fn append(&mut self, lines: &str) -> io::Result<()> {
        self.keep_saving()?;
        let mut file = &self.disk.file;
        file.seek(io::SeekFrom::End(0))?;
        if std::mem::replace(&mut self.mid_line, true) {
            file.write_all(b"\n")?;
        }
        file.write_all(lines.as_bytes())?;
        self.mid_line = false;
        self.disk.unsaved.store(true, Ordering::Release);
        Ok(())
    }

    /// Waits until every line is on the disk.
    pub fn save(&mut self) -> io::Result<()> {
        if let Some((running, thread)) = self.saver.take() {
            drop(running);
            thread.join().expect("saving does not panic")?;
        }
        self.disk.save()
    }

    fn keep_saving(&mut self) -> io::Result<()> {
        // The thread ends by itself only when it fails.
        if self.saver.as_ref().is_some_and(|(_, thread)| thread.is_finished()) {
            self.save()?;
        }
        if self.saver.is_none() {
            let ((running, stop), disk) = (mpsc::channel(), Arc::clone(&self.disk));
            self.saver =
                Some((running, thread::Builder::new().spawn(move || disk.save_until(stop))?));
        }
        Ok(())
    }
}

/// Whether a file holds less than this header and nothing else, as it does when new.
pub(super) fn is_unstarted(contents: impl Read, header: &str) -> io::Result<bool> {
    let mut start = Vec::new();
    contents.take(header.len() as u64).read_to_end(&mut start)?;
    Ok(start.len() < header.len() && header.as_bytes().starts_with(&start))
}

impl Disk {
    fn save(&self) -> io::Result<()> {
        if self.unsaved.swap(false, Ordering::Acquire) { self.file.sync_data() } else { Ok(()) }
    }

    fn save_until(&self, stop: Receiver<()>) -> io::Result<()> {
        while stop.recv_timeout(SAVE_EVERY) == Err(RecvTimeoutError::Timeout) {
            self.save()?;
        }
        Ok(())
    }
}

impl Drop for LedgerFile {
    fn drop(&mut self) {
        // Whoever wants to hear of a failure has called `save`.
        let _ = self.save();
        // Closing is not enough: a forked child may hold the file open too.
        let _ = self.disk.file.unlock();
    }
}
