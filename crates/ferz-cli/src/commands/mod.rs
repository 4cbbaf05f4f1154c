//! The commands, a file for each.

mod trace;

use crate::exit::Exit;

/// The n-queens toolkit: list, count, solve, trace, check and draw.
#[derive(clap::Parser)]
#[command(name = "ferz", version, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Trace(trace::Args),
}

impl Cli {
    pub fn run(self) -> ferz::Result<Exit> {
        match self.command {
            Command::Trace(args) => args.run(),
        }
    }
}
