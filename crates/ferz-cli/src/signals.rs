//! Catches SIGINT and SIGTERM, so that long work can stop in good order.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGABRT, SIGINT, SIGTERM};
use signal_hook::flag;

static IS_CATCHING: AtomicBool = AtomicBool::new(false);
static EITHER: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static INTERRUPT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the two signals are only noted. One that the parent left ignored stays so: that is
/// how a script keeps Ctrl-C from a job in the background.
pub fn catch() -> io::Result<()> {
    if !IS_CATCHING.swap(true, Relaxed) {
        let ignored = ignored().unwrap_or(0);
        for (signal, noted) in [(SIGINT, &INTERRUPT), (SIGINT, &EITHER), (SIGTERM, &EITHER)] {
            if ignored >> (signal - 1) & 1 == 0 {
                flag::register(signal, Arc::clone(noted))?;
            }
        }
    }
    Ok(())
}

/// Whether either signal has come since this was last asked.
pub fn has_arrived() -> bool {
    EITHER.swap(false, Relaxed)
}

/// After SIGINT, ends the process by that signal: a shell breaks off its loop only then, and it
/// still shows status 130. On Windows that would exit with 3, which here means "not finished".
pub fn end_if_interrupted() {
    if cfg!(unix) && INTERRUPT.load(Relaxed) {
        // If this fails, the status says the same.
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
}

/// When memory is refused, Rust says so and aborts. This makes that an error like any other, where
/// it would be a crash with a core dump.
pub fn exit_on_abort(status: u8) -> io::Result<()> {
    flag::register_conditional_shutdown(SIGABRT, status.into(), Arc::new(true.into())).map(drop)
}

/// A bit for each signal that is ignored. Only Linux tells this to safe code.
fn ignored() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return Some(procfs::process::Process::myself().ok()?.status().ok()?.sigign);
    #[cfg(not(target_os = "linux"))]
    None
}
