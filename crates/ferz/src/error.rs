//! Why a question got no answer.

use std::io::{self, ErrorKind};
use std::path::Path;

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
    #[non_exhaustive]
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
    #[non_exhaustive]
    #[error("{what} is {found}, and the limit is {limit}; {advice}")]
    Limit {
        /// What was measured, such as "the number of free rows to count".
        what: &'static str,
        /// Its value in the input.
        found: u64,
        /// The largest value that is accepted.
        limit: u64,
        /// What can be done instead.
        advice: &'static str,
        /// An option of the same request that reaches further, for a front to name in its own way.
        option: Option<&'static str>,
    },

    /// Two options of a request do not go together. Both are named as its fields are.
    #[non_exhaustive]
    #[error("{option} {relation} {other}")]
    Options {
        /// The one that is out of place.
        option: &'static str,
        /// Such as "cannot be used with", or "needs".
        relation: &'static str,
        /// The other, and perhaps its value.
        other: String,
    },

    /// Something that an option would mend.
    #[non_exhaustive]
    #[error("{reason} {option} {value}")]
    Advised {
        /// What is wrong and what to do, up to the option.
        reason: String,
        /// The field of the request, such as `route`.
        option: &'static str,
        /// What to set it to.
        value: String,
    },

    /// The work was stopped before it had an answer.
    #[error(transparent)]
    Stopped(#[from] Stop),

    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What stopped a [`Run`](crate::Run).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// [`Run::cancel`](crate::Run::cancel) was called.
    #[error("interrupted")]
    Cancelled,
    /// The time limit passed.
    #[error("the time limit passed before the work was finished; allow more time")]
    TimeLimit,
    /// The search reached its limit of nodes.
    #[error("the search reached its limit of nodes before it was finished; allow more")]
    NodeLimit,
}

/// Asked by long work every millisecond or so. It keeps clocks and threads out of the core.
pub(crate) type Poll<'a> = &'a dyn Fn() -> Result<(), Stop>;

/// A stated limit. It cannot be made without advice, so no refusal leaves the user nothing to try.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub what: &'static str,
    pub most: u64,
    pub advice: &'static str,
}

impl Limit {
    /// Refuses a value past it.
    pub fn admit(self, found: u64) -> Result<()> {
        let Self { what, most: limit, advice } = self;
        let option = None;
        if found > limit {
            Err(Error::Limit { what, found, limit, advice, option })
        } else {
            Ok(())
        }
    }
}

/// An option's name, and whether it was given.
pub(crate) type Given = (&'static str, bool);

/// Refuses any of these options beside that one.
pub(crate) fn refuse_beside((other, is_given): Given, options: &[Given]) -> Result<()> {
    refuse(options, "cannot be used with", is_given.then(|| other.into()))
}

/// Refuses the first of these options that was given, if it has this relation to an `other`.
pub(crate) fn refuse(
    options: &[Given],
    relation: &'static str,
    other: Option<String>,
) -> Result<()> {
    let misfit = options.iter().find(|it| it.1).zip(other);
    misfit.map_or(Ok(()), |(&(option, _), other)| Err(Error::Options { option, relation, other }))
}

impl Error {
    /// Says of a limit that this option reaches past it, and how.
    pub(crate) fn lifted_by(mut self, name: &'static str, how: Option<&'static str>) -> Self {
        if let Self::Limit { option, advice, .. } = &mut self {
            (*option, *advice) = (Some(name), how.unwrap_or(advice));
        }
        self
    }

    pub(crate) fn invalid(reason: impl Into<String>) -> Self {
        Self::Invalid(reason.into())
    }

    /// Says which file this is about, and for the usual mistakes what to do.
    pub fn in_file(self, path: &Path) -> Self {
        let path = path.display();
        let error = match self {
            Self::Io(error) => error,
            Self::Advised { reason, option, value } => {
                return Self::Advised { reason: format!("{path}: {reason}"), option, value };
            }
            _ => return Self::invalid(format!("{path}: {self}")),
        };
        let advice = match error.kind() {
            ErrorKind::NotFound => "; check the name, and that its folder exists",
            ErrorKind::IsADirectory => "; name a file in it",
            _ => "",
        };
        io::Error::new(error.kind(), format!("{path}: {error}{advice}")).into()
    }
}
