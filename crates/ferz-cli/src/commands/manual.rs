//! `ferz manual`: the help of every command, as one manual page.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use ferz::Result;

use super::Cli;
use crate::exit::Exit;
use crate::output::stdout;

/// Print the manual page, for man
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ferz manual > ferz.1 && man ./ferz.1
  ferz manual > /usr/local/share/man/man1/ferz.1")]
pub struct Args;

impl Args {
    pub fn run(self) -> Result<Exit> {
        let mut ferz = Cli::command().disable_help_subcommand(true);
        ferz.build();
        let (man, mut out) = (Man::new(ferz.clone()).title("FERZ").date("\"\""), stdout());
        man.render_title(&mut out)?;
        man.render_name_section(&mut out)?;
        man.render_synopsis_section(&mut out)?;
        man.render_description_section(&mut out)?;
        write_after_help(&ferz, &mut out)?;
        man.render_options_section(&mut out)?;
        write_subcommands(&ferz, &mut out)?;
        out.flush()?;
        Ok(Exit::Done)
    }
}

/// Gives each command a section, where clap_mangen would give it a page of its own.
fn write_subcommands(parent: &Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        Roff::new().control("SH", [name.as_str()]).to_writer(out)?;
        let (man, mut page) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        man.render_options_section(&mut page)?;
        for line in String::from_utf8_lossy(&page).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        write_after_help(command, out)?;
        write_subcommands(command, out)?;
    }
    Ok(())
}

/// Keeps the examples a line each: clap_mangen would run them into a paragraph.
fn write_after_help(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Roff::new()
        .control("PP", [])
        .control("nf", [])
        .text([roman(text)])
        .control("fi", [])
        .to_writer(out)
}
