//! The `ferz` command as a library, so that the Python package can ship the same one.

mod arguments;
mod batch;
mod commands;
mod exit;
mod export;
mod input;
mod json;
mod notation;
mod output;
mod picture_file;
mod play;
mod signals;
mod values;
mod watch;
mod watchdog;

use std::ffi::OsString;

use clap::Parser;

use commands::Cli;

/// Runs the command with these arguments, its own name first, and returns its exit status.
///
/// It takes the process for its own: SIGINT ends that, and so does a signal or a time
/// limit that finds the command stuck.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => return exit::usage(&error),
    };
    let ready = signals::exit_on_abort(exit::BAD_INPUT).map_err(Into::into);
    let status = exit::status(ready.and_then(|()| cli.run()));
    watchdog::dismiss();
    signals::end_if_interrupted();
    status
}
