//! Runs the built command as its user would.

mod harness;
mod list;
mod play;
mod solve;
mod trace;
