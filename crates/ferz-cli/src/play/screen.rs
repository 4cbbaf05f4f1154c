//! The terminal, borrowed for the animation and always given back as it was.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::output::{Stdout, stdout};

/// The room in a terminal, in characters.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: u32,
    pub height: u32,
}

/// A terminal that does not know its size is taken to be the usual one.
pub fn size() -> Room {
    let known = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let (width, height) = known.unwrap_or((80, 24));
    Room { width: width.into(), height: height.into() }
}

/// Dropping it restores the terminal. Signals only set a flag, so that it does get dropped.
pub struct Screen {
    signalled: Arc<AtomicBool>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self { signalled: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&screen.signalled))?;
        terminal::enable_raw_mode()?;
        execute!(Stdout, EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(screen)
    }

    pub fn signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }

    /// Writes over the last frame in one go, since clearing it first would flicker.
    pub fn show(&mut self, lines: &[String]) -> io::Result<()> {
        let mut out = stdout();
        for (line, row) in lines.iter().zip(0..) {
            queue!(out, MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        queue!(out, Clear(ClearType::FromCursorDown))?;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal is gone there is nothing left to restore.
        let _ = execute!(Stdout, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
