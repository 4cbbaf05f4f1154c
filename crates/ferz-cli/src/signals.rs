//! Catches SIGINT and SIGTERM, so that long work can stop in good order.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM};
use signal_hook::flag;

static CAUGHT: Mutex<Option<Caught>> = Mutex::new(None);

struct Caught {
    either: Arc<AtomicBool>,
    interrupt: Arc<AtomicBool>,
    keyboard: system::Keyboard,
}

/// From now on the two signals are only noted. One that the parent left ignored stays so: that is
/// how a script keeps Ctrl-C from a job in the background.
pub fn catch() -> io::Result<()> {
    let mut slot = caught();
    if slot.is_some() {
        return Ok(());
    }
    let (either, interrupt, mut keyboard) = Default::default();
    if !system::is_ignored(SIGINT) {
        flag::register(SIGINT, Arc::clone(&either))?;
        flag::register(SIGINT, Arc::clone(&interrupt))?;
        keyboard = system::Keyboard::listen()?;
    }
    if !system::is_ignored(SIGTERM) {
        flag::register(SIGTERM, Arc::clone(&either))?;
    }
    *slot = Some(Caught { either, interrupt, keyboard });
    Ok(())
}

/// Whether either signal has come since this was last asked.
pub fn has_arrived() -> bool {
    caught().as_ref().is_some_and(|caught| caught.either.swap(false, Relaxed))
}

/// After Ctrl-C, ends the process by that signal: a shell breaks off its loop only then, and it
/// still shows status 130. A program that sent the signal itself is left to get a plain 130.
pub fn end_if_interrupted_on_terminal() {
    let is_on_terminal = || io::stdout().is_terminal() && io::stderr().is_terminal();
    if let Some(caught) = caught().as_mut()
        && caught.interrupt.load(Relaxed)
        && (caught.keyboard.has_interrupted() || is_on_terminal())
    {
        // If this fails, the status says the same.
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

/// When memory is refused, Rust says so and aborts. This makes that an error like any other, where
/// it would be a crash with a core dump.
pub fn exit_on_abort(status: u8) -> io::Result<()> {
    flag::register_conditional_shutdown(SIGABRT, status.into(), Arc::new(true.into())).map(drop)
}

fn caught() -> MutexGuard<'static, Option<Caught>> {
    CAUGHT.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(target_os = "linux")]
mod system {
    use std::{fs, io};

    use signal_hook::iterator::SignalsInfo;
    use signal_hook::iterator::exfiltrator::WithRawSiginfo;

    /// Tells Ctrl-C, which the kernel sends, from a SIGINT that a process sends.
    #[derive(Default)]
    pub struct Keyboard(Option<SignalsInfo<WithRawSiginfo>>);

    impl Keyboard {
        pub fn listen() -> io::Result<Self> {
            Ok(Self(Some(SignalsInfo::new([libc::SIGINT])?)))
        }

        pub fn has_interrupted(&mut self) -> bool {
            self.0.iter_mut().flat_map(SignalsInfo::pending).any(|it| it.si_code == libc::SI_KERNEL)
        }
    }

    pub fn is_ignored(signal: i32) -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let mask = mask.and_then(|digits| u128::from_str_radix(digits.trim(), 16).ok());
        mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
    }
}

/// Other systems tell neither thing to safe code.
#[cfg(not(target_os = "linux"))]
mod system {
    #[derive(Default)]
    pub struct Keyboard(());

    impl Keyboard {
        pub fn listen() -> std::io::Result<Self> {
            Ok(Self(()))
        }

        pub fn has_interrupted(&mut self) -> bool {
            false
        }
    }

    pub fn is_ignored(_signal: i32) -> bool {
        false
    }
}
