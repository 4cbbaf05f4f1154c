//! Makes time limits and signals hold, wherever the command is.
//!
//! Work that looks at its [`Run`] stops by itself. But a command may be waiting for input or for
//! room in a pipe, or be in a step that never looks. So one thread passes signals on to the run,
//! and ends the process, with the usual message and status, if it outlives its run by a moment.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use ferz::{Run, Stop};
use parking_lot::{Mutex, MutexGuard};

use crate::{exit, signals};

const TICK: Duration = Duration::from_millis(50);

/// The ticks that a stopped command has in which to end by itself. They are counted, not timed, so
/// that a process that was suspended still has them.
const GRACE: u32 = 10;
const PATIENT_GRACE: u32 = 600;

static GUARDED: Mutex<Option<Run>> = Mutex::new(None);
static PATIENCE: AtomicUsize = AtomicUsize::new(0);

/// From now on, the command cannot outlast this run, unless it has one already.
pub fn guard(run: &Run) -> io::Result<()> {
    let has_one = guarded().is_some();
    if has_one { Ok(()) } else { guard_instead(run) }
}

/// The same, in place of any that it has.
pub fn guard_instead(run: &Run) -> io::Result<()> {
    if guarded().replace(run.clone()).is_none() {
        thread::Builder::new().spawn(keep_watch)?;
    }
    Ok(())
}

/// The command has ended by itself.
pub fn dismiss() {
    *guarded() = None;
}

/// While one of these lives, a stopped command has half a minute to save its work. A second signal
/// still ends it at once.
pub struct Patience(());

impl Patience {
    pub fn new() -> Self {
        PATIENCE.fetch_add(1, Relaxed);
        Self(())
    }
}

impl Drop for Patience {
    fn drop(&mut self) {
        PATIENCE.fetch_sub(1, Relaxed);
    }
}

fn guarded() -> MutexGuard<'static, Option<Run>> {
    GUARDED.lock()
}

fn keep_watch() {
    let (mut signals, mut late, mut patiently_late) = (0, 0, 0);
    loop {
        thread::sleep(TICK);
        let Some(run) = guarded().clone() else { return };
        if signals::has_arrived() {
            signals += 1;
            run.cancel();
        }
        let Err(stop) = run.poll() else { continue };
        *if PATIENCE.load(Relaxed) > 0 { &mut patiently_late } else { &mut late } += 1;
        if signals > 1 || late > GRACE || patiently_late > PATIENT_GRACE {
            end(stop);
        }
    }
}

fn end(stop: Stop) -> ! {
    // The message may be stuck in a full pipe too, so another thread writes it.
    let (done, written) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || done.send(exit::status(Err(stop.into()))));
    let _ = written.recv_timeout(TICK * GRACE / 2);
    signals::end_if_interrupted();
    // The usual way out would first flush standard output.
    signal_hook::low_level::exit(exit::status_of(stop).into())
}
