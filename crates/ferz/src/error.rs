//! Why a question got no answer.

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question got no answer. "There is no solution" is an answer, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input makes no sense; the message says why.
    #[error("{0}")]
    Invalid(String),

    /// A text could not be read. Lines and columns count from 1.
    #[error("line {line}, column {column}: {reason}")]
    Syntax {
        /// The line at fault.
        line: u64,
        /// The character at fault within that line.
        column: u64,
        /// What is wrong there.
        reason: String,
    },

    /// The input is past a stated limit.
    #[error("{what} is {found}, and the limit is {limit}")]
    Limit {
        /// What was measured, such as "the number of free rows to count".
        what: &'static str,
        /// Its value in the input.
        found: u64,
        /// The largest value that is accepted.
        limit: u64,
    },

    /// The work was stopped before it had an answer.
    #[error(transparent)]
    Stopped(#[from] Stop),

    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// What stopped a [`Run`](crate::Run).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// [`Run::cancel`](crate::Run::cancel) was called.
    #[error("interrupted")]
    Cancelled,
    /// The time limit passed.
    #[error("the time limit passed before the work was finished")]
    TimeLimit,
}

/// Asked by long work every millisecond or so. It keeps clocks and threads out of the core.
pub(crate) type Poll<'a> = &'a dyn Fn() -> Result<(), Stop>;

impl Error {
    pub(crate) fn invalid(reason: impl Into<String>) -> Self {
        Self::Invalid(reason.into())
    }

    /// Refuses a value past its limit.
    pub(crate) fn at_most(what: &'static str, found: u64, limit: u64) -> Result<()> {
        if found > limit { Err(Self::Limit { what, found, limit }) } else { Ok(()) }
    }
}
