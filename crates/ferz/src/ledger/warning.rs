//! What is amiss with a ledger, and yet need not stop a count.

use std::fmt;
use std::path::PathBuf;

pub(super) const UNSTARTED: &str = "it is empty or ends within its header, so it holds no units";

/// Something about a ledger that its user should be told. None can make a total wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LedgerWarning {
    /// Some lines fail their checksum, and are left out.
    Damaged(Damage),
    /// This file ends before its header does, as on a full disk, and is left out.
    Unstarted(PathBuf),
    /// This ledger cannot be locked, for this reason, so a second count on it would not be refused.
    Unlocked(PathBuf, String),
    /// This ledger cannot be forced to disk, for this reason, so a power cut may lose more of it.
    Unsynced(PathBuf, String),
}

/// The lines of one ledger that fail their checksum. They are never added in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The ledger.
    pub path: PathBuf,
    /// The first such line, counting from 1.
    pub first_line: u64,
    /// How many there are.
    pub lines: u64,
}

impl fmt::Display for LedgerWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(damage) => damage.fmt(f),
            Self::Unstarted(path) => write!(f, "{}: {UNSTARTED}, and is left out", path.display()),
            Self::Unlocked(path, reason) => write!(
                f,
                "{}: cannot lock it: {reason}; going on, so start no other count on it",
                path.display()
            ),
            Self::Unsynced(path, reason) => write!(
                f,
                "{}: cannot force it to disk: {reason}; going on, but a power cut may lose recent units",
                path.display()
            ),
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, first) = (self.path.display(), self.first_line);
        match self.lines {
            1 => write!(f, "{path}: line {first} is damaged, and is left out"),
            lines => {
                write!(f, "{path}: {lines} lines are damaged, from line {first}, and are left out")
            }
        }
    }
}
