//! Runs the built command as its user would.

mod check;
mod count;
mod harness;
mod help;
mod input;
mod ledger;
mod list;
mod play;
mod show;
mod solve;
mod trace;
