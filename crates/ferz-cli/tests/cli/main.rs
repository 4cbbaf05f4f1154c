//! Runs the built command as its user would.

mod approximate;
mod batch;
mod check;
mod count;
mod export;
mod generate;
mod gpu;
mod grade;
mod harness;
mod help;
mod input;
mod ledger;
mod list;
mod mark;
mod outputs;
mod play;
mod rank;
mod rules;
mod sample;
mod sequence;
mod show;
mod solve;
mod squares;
mod trace;
