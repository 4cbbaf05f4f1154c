//! How a command ends: its exit status, and the one line that explains a failure.

use std::io::ErrorKind;

use clap::error::{ContextKind, ErrorKind as Usage};
use ferz::{Error, Stop};

use crate::output::note;

/// How a command that met no error ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Done, or yes.
    Done = 0,
    /// A definite no.
    No = 1,
    /// Not finished, which is never reported as no.
    Unfinished = 3,
}

const BAD_INPUT: u8 = 2;
const INTERRUPTED: u8 = 130;

/// The exit status of a command, once any error is reported.
pub fn status(result: ferz::Result<Exit>) -> u8 {
    let error = match result {
        Ok(exit) => return exit as u8,
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return Exit::Done as u8,
        Err(error) => error,
    };
    note(&error);
    match error {
        Error::Stopped(Stop::Cancelled) => INTERRUPTED,
        Error::Stopped(_) => Exit::Unfinished as u8,
        _ => BAD_INPUT,
    }
}

/// Prints the help that was asked for, or a mistake in the arguments as a single line.
pub fn usage(error: &clap::Error) -> u8 {
    if !error.use_stderr() || error.kind() == Usage::DisplayHelpOnMissingArgumentOrSubcommand {
        let exit = error.exit_code() as u8;
        return error.print().map_or_else(|error| status(Err(error.into())), |()| exit);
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
