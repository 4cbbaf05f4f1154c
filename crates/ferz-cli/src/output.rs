//! Results go to standard output, and everything else to standard error.
//!
//! A reader may leave early, as `head` does. That must not change the exit status, so what is
//! written from then on is dropped, and the command goes on to its verdict. Only a [`stream`],
//! which has no verdict and perhaps no end, stops there.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferz::Reason;
use indicatif::MultiProgress;

const BUFFER_BYTES: usize = 1 << 16;

/// A pipe takes this many bytes whole or not at all.
const PIPE_BYTES: usize = 4096;

/// The progress bars on standard error, which make way for a note.
pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Buffered standard output whose errors name it. Call `flush`: dropping it hides a full disk.
pub fn stdout() -> Buffered {
    Buffered { bytes: Vec::new(), is_stream: false }
}

/// The same, for output that is all that a command does. Once the reader has left, writing fails
/// with an error that ends the command quietly, with status 0.
pub fn stream() -> Buffered {
    Buffered { bytes: Vec::new(), is_stream: true }
}

/// Whether the reader of standard output is known to have left.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

/// Standard output in large pieces that end where lines do, unless the lines are very long.
pub struct Buffered {
    bytes: Vec<u8>,
    is_stream: bool,
}

impl Buffered {
    #[cold]
    fn send_and_keep(&mut self, more: &[u8]) -> io::Result<()> {
        more.chunks(BUFFER_BYTES).try_for_each(|piece| {
            self.bytes.extend_from_slice(piece);
            self.send(whole_lines(&self.bytes).len())
        })
    }

    fn send(&mut self, length: usize) -> io::Result<()> {
        let sent = Stdout.write_all(&self.bytes[..length]).and_then(|()| Stdout.flush());
        self.bytes.drain(..length);
        if self.is_stream && is_closed() { Err(ErrorKind::BrokenPipe.into()) } else { sent }
    }
}

impl Write for Buffered {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    /// JSON comes a comma at a time, so the usual case must be inlined to a copy.
    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.bytes.len() + bytes.len() > BUFFER_BYTES {
            return self.send_and_keep(bytes);
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(self.bytes.len())
    }
}

impl Drop for Buffered {
    fn drop(&mut self) {
        // This matters only on the way out with an error, and that is the one to report.
        let _ = self.flush();
    }
}

/// Standard output, with errors that name it. A closed pipe is no error.
pub struct Stdout;

impl Write for Stdout {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<usize> {
        // A command may be ended while it waits for room in a pipe, and must leave no half line.
        if is_pipe() && bytes.len() > PIPE_BYTES && bytes[..PIPE_BYTES].contains(&b'\n') {
            bytes = whole_lines(&bytes[..PIPE_BYTES]);
        }
        Ok(if_read(|| io::stdout().write(bytes))?.unwrap_or(bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        if_read(|| io::stdout().flush()).map(drop)
    }
}

/// Does `write`, unless the reader has left.
fn if_read<T>(write: impl FnOnce() -> io::Result<T>) -> io::Result<Option<T>> {
    match (!is_closed()).then(write).transpose() {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Relaxed);
            Ok(None)
        }
        result => result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
        }),
    }
}

/// All but an unfinished last line, if that is a short one.
fn whole_lines(bytes: &[u8]) -> &[u8] {
    let unfinished = bytes.iter().rev().take(PIPE_BYTES).position(|&byte| byte == b'\n');
    &bytes[..bytes.len() - unfinished.unwrap_or(0)]
}

fn is_pipe() -> bool {
    static IS_PIPE: LazyLock<bool> = LazyLock::new(|| {
        #[cfg(unix)]
        if let Ok(metadata) = std::fs::metadata("/dev/stdout") {
            return std::os::unix::fs::FileTypeExt::is_fifo(&metadata.file_type());
        }
        false
    });
    *IS_PIPE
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
    let _ = BARS.suspend(|| writeln!(io::stderr(), "{line}"));
}

/// A note that only a person needs, so a pipe or a log is spared it.
pub fn aside(message: impl Display) {
    if io::stderr().is_terminal() {
        note(message);
    }
}

/// Tells the user a seed that was drawn for them.
pub fn note_seed(drawn: Option<u64>) {
    drawn.inspect(|seed| note(format_args!("--seed {seed} gives the same again")));
}

/// Says that a puzzle of this size has no solution, and why, if that is known.
pub fn no_solution(reason: Option<&Reason>, size: u32) -> String {
    reason.map_or("no solution".into(), |it| format!("no solution: {}", it.describe(size)))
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
