//! Runs the built command as its user would.

mod harness;
mod play;
mod trace;
