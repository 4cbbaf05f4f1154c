//! The `ferz` command as a library, so that the Python package can ship the same one.

mod arguments;
mod commands;
mod exit;
mod input;
mod json;
mod output;
mod play;
mod values;
mod watch;

use std::ffi::OsString;

use clap::Parser;

use commands::Cli;

/// Runs the command with these arguments, its own name first, and returns its exit status.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match Cli::try_parse_from(arguments) {
        Ok(cli) => exit::status(cli.run()),
        Err(error) => exit::usage(&error),
    }
}
