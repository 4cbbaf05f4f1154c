//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use ferz::Puzzle;

/// Buffered standard output whose errors name it. Call `flush`: dropping it hides a full disk.
pub fn stdout() -> io::BufWriter<Stdout> {
    io::BufWriter::with_capacity(1 << 16, Stdout)
}

/// Standard output, with errors that name it.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).map_err(name_stdout)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(name_stdout)
    }
}

fn name_stdout(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}

/// Prints a result of one line.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(Stdout, "{line}")?;
    Stdout.flush()
}

/// Tells the user something on one line. Control characters from their input are shown, not obeyed.
pub fn note(message: impl Display) {
    let mut line = String::from("ferz: ");
    for character in message.to_string().chars() {
        if character.is_control() {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{line}");
}

/// A note that only a person needs, so a pipe or a log is spared it.
pub fn aside(message: impl Display) {
    if io::stderr().is_terminal() {
        note(message);
    }
}

/// Tells the user if the given queens rule out every solution, and returns whether they do.
pub fn note_conflict(puzzle: &Puzzle) -> bool {
    let reason = puzzle.conflict().map(|conflict| conflict.describe(puzzle.size()));
    reason.inspect(|reason| note(format_args!("no solution: {reason}"))).is_some()
}

/// A time in seconds. Core time is bought by the hour, so there are no days or years.
pub fn in_words(seconds: f64) -> String {
    match seconds {
        ..1.0 => "under a second".to_owned(),
        ..120.0 => format!("{seconds:.1} seconds"),
        ..7200.0 => format!("{:.1} minutes", seconds / 60.0),
        ..3.6e5 => format!("{:.1} hours", seconds / 3600.0),
        ..3.6e12 => format!("{:.0} hours", seconds / 3600.0),
        _ => format!("{:.1e} hours", seconds / 3600.0),
    }
}

/// An estimate of a time in seconds.
pub fn roughly(seconds: f64) -> String {
    if seconds < 1.0 { in_words(seconds) } else { format!("about {}", in_words(seconds)) }
}
