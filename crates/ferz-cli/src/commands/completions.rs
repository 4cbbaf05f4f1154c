//! `ferz completions`: the script that lets a shell complete commands and flags.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use ferz::Result;

use super::Cli;
use crate::exit::Exit;
use crate::output::Stdout;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  eval \"$(ferz completions bash)\"    in ~/.bashrc
  eval \"$(ferz completions zsh)\"     in ~/.zshrc, after compinit
  ferz completions fish | source     in ~/.config/fish/config.fish")]
pub struct Args {
    /// The shell that will read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "ferz", &mut script);
        Stdout.write_all(&script)?;
        Stdout.flush()?;
        Ok(Exit::Done)
    }
}
