//! Forces a ledger to disk every second, on a thread of its own, so that a slow disk holds up no
//! count.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const SAVE_EVERY: Duration = Duration::from_secs(1);

/// Unix's `EIO`, which has no `ErrorKind`.
const FAILING_DISK: i32 = 5;

#[derive(Debug)]
pub(super) struct Saver {
    disk: Arc<Disk>,
    thread: Option<(Sender<()>, JoinHandle<io::Result<()>>)>,
}

#[derive(Debug)]
struct Disk {
    file: File,
    unsaved: AtomicBool,
    /// How this file system says that it never forces a file to disk, if it does say so.
    refusal: Option<io::Error>,
}

impl Saver {
    /// Saves the file once, which shows whether the file system can.
    pub fn new(file: &File) -> io::Result<Self> {
        let refusal = match file.sync_data() {
            Err(error) if loses_data(&error) => return Err(error),
            tried => tried.err(),
        };
        let disk = Disk { file: file.try_clone()?, unsaved: AtomicBool::new(false), refusal };
        Ok(Self { disk: Arc::new(disk), thread: None })
    }

    pub fn refusal(&self) -> Option<&io::Error> {
        self.disk.refusal.as_ref()
    }

    /// Has what was just written saved within a second. An error is that of an earlier save.
    pub fn save_soon(&mut self) -> io::Result<()> {
        self.disk.unsaved.store(true, Ordering::Release);
        // The thread ends by itself only when it fails.
        if self.thread.as_ref().is_some_and(|(_, thread)| thread.is_finished()) {
            self.save()?;
        }
        if self.thread.is_none() {
            let ((running, stop), disk) = (mpsc::channel(), Arc::clone(&self.disk));
            self.thread =
                Some((running, thread::Builder::new().spawn(move || disk.save_until(stop))?));
        }
        Ok(())
    }

    /// Waits until all that was written is on the disk.
    pub fn save(&mut self) -> io::Result<()> {
        if let Some((running, thread)) = self.thread.take() {
            drop(running);
            thread.join().expect("saving does not panic")?;
        }
        self.disk.save()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        // Whoever wants to hear of a failure has called `save`.
        let _ = self.save();
    }
}

impl Disk {
    fn save(&self) -> io::Result<()> {
        if !self.unsaved.swap(false, Ordering::Acquire) {
            return Ok(());
        }
        // Even after a refusal it is worth asking: a network's write errors show only now.
        let refusal = self.refusal.as_ref().map(io::Error::raw_os_error);
        match self.file.sync_data() {
            Err(error) if refusal == Some(error.raw_os_error()) => Ok(()),
            saved => saved,
        }
    }

    fn save_until(&self, stop: Receiver<()>) -> io::Result<()> {
        while stop.recv_timeout(SAVE_EVERY) == Err(RecvTimeoutError::Timeout) {
            self.save()?;
        }
        Ok(())
    }
}

/// Whether a save failed because the data could not be written. Refusals take too many forms to
/// list.
fn loses_data(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
        || cfg!(unix) && error.raw_os_error() == Some(FAILING_DISK)
}
