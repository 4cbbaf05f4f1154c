//! The commands, a file for each.

mod check;
mod count;
mod ledger;
mod list;
mod show;
mod solve;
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
    List(list::Args),
    Count(count::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Check(check::Args),
    Show(show::Args),
    #[command(subcommand)]
    Ledger(ledger::Command),
}

impl Cli {
    pub fn run(self) -> ferz::Result<Exit> {
        match self.command {
            Command::List(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Trace(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Ledger(command) => command.run(),
        }
    }
}
