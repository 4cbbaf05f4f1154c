//! How a command ends: its exit status, and the one line that explains a failure.

use std::io::ErrorKind;

use clap::error::{ContextKind, ErrorKind as Usage};
use ferz::{Error, Stop};
use parking_lot::Mutex;

use crate::output::{self, note};

/// How a command that ran to its end did. A batch ends as the last of these that any puzzle had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done, or yes.
    Done,
    /// A definite no.
    No,
    /// Not finished, which is never reported as no.
    Unfinished,
    /// Some of the input was bad, and has been reported.
    PartlyBad,
}

impl From<Exit> for u8 {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Done => 0,
            Exit::No => 1,
            Exit::Unfinished => 3,
            Exit::PartlyBad => BAD_INPUT,
        }
    }
}

/// The status for bad input, input past a limit, or an I/O error.
pub const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

static RESULT_IF_STOPPED: Mutex<Option<&str>> = Mutex::new(None);

/// Sets the line to print should a time limit or a signal stop the command, wherever it then is.
/// Returns the line that was set before.
pub fn set_result_if_stopped(line: Option<&'static str>) -> Option<&'static str> {
    std::mem::replace(&mut RESULT_IF_STOPPED.lock(), line)
}

/// The exit status of a command, once any error is reported.
pub fn status(result: ferz::Result<Exit>) -> u8 {
    match result {
        Ok(exit) => exit.into(),
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe && output::is_closed() => {
            Exit::Done.into()
        }
        Err(Error::Stopped(stop)) => {
            if let Some(Err(error)) = set_result_if_stopped(None).map(output::print) {
                return status(Err(error.into()));
            }
            note(stop);
            status_of(stop)
        }
        Err(error) => {
            note(in_flags(&error));
            BAD_INPUT
        }
    }
}

/// An error, with any of a request's options named as flags.
pub fn in_flags(error: &Error) -> String {
    let flag = |option: &str| format!("--{}", option.replace('_', "-"));
    match error {
        Error::Options { option, relation, other, .. } => {
            format!("{} {relation} {}", flag(option), flag(other))
        }
        Error::Advised { reason, option, value, .. } => {
            format!("{reason} {} {value}", flag(option))
        }
        Error::Limit { option: Some(option), .. } => format!("{error} (see {})", flag(option)),
        _ => error.to_string(),
    }
}

/// The exit status of a command that was stopped.
pub fn status_of(stop: Stop) -> u8 {
    if stop == Stop::Cancelled { INTERRUPTED } else { Exit::Unfinished.into() }
}

/// Prints the help that was asked for, or a mistake in the arguments as a single line.
pub fn usage(error: &clap::Error) -> u8 {
    if !error.use_stderr() || error.kind() == Usage::DisplayHelpOnMissingArgumentOrSubcommand {
        return match error.print() {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => status(Err(error.into())),
            _ => error.exit_code() as u8,
        };
    }
    let text = error.render().to_string();
    let is_reason = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let lines = text.trim_start_matches("error: ").lines().take_while(is_reason).map(str::trim);
    // An unknown flag is far likelier than a file named like one, which is all that this tip is for.
    let useful = lines.filter(|line| !line.is_empty() && !line.starts_with("tip: to pass"));
    let reason = useful.collect::<Vec<_>>().join(" ").replace(" tip: ", "; ");
    let stray =
        error.get(ContextKind::InvalidArg).filter(|_| error.kind() == Usage::UnknownArgument);
    let stray = stray.map(ToString::to_string).unwrap_or_default();
    let is_entry = !stray.starts_with('-') && stray.contains(|it: char| it.is_ascii_digit());
    let advice = if is_entry { "put quotes round a board with spaces in it, or " } else { "" };
    note(format_args!("{reason}; {advice}see --help"));
    BAD_INPUT
}
