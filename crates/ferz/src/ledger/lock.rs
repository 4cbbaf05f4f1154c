//! Keeps a second writer out of a ledger, and lets any reader in.
//!
//! On most file systems a lock binds only those who ask for it, and the ledger itself is locked. On
//! Windows and SMB shares it stops readers too. There it moves to an empty file beside the ledger,
//! which every later writer then locks. That file stays: removing it could let two writers in.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// A locked file, until this is dropped.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// Locks the ledger that is open at this path. The error is `WouldBlock` if another has done
    /// so.
    pub fn take(ledger: &File, path: &Path) -> io::Result<Self> {
        Self::on(File::options().write(true).open(lock_file(path)).or_else(|_| ledger.try_clone())?)
    }

    /// Moves the lock off the ledger, if it stops readers there. The ledger must not be empty.
    pub fn admit_readers(&mut self, path: &Path) {
        if File::open(path).and_then(|mut reader| reader.read(&mut [0])).is_err()
            && let Ok(moved) = File::create(lock_file(path)).and_then(Self::on)
        {
            *self = moved;
        }
    }

    fn on(file: File) -> io::Result<Self> {
        match file.try_lock() {
            Ok(()) => Ok(Self(file)),
            // This is how an SMB share says that another holds the lock.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => {
                Err(ErrorKind::WouldBlock.into())
            }
            Err(error) => Err(error.into()),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: a forked child may hold the file open too.
        let _ = self.0.unlock();
    }
}

pub(super) fn lock_file(ledger: &Path) -> PathBuf {
    let mut name = ledger.canonicalize().unwrap_or_else(|_| ledger.to_owned()).into_os_string();
    name.push(".ferz-lock");
    name.into()
}
