//! Any rules, on a board of up to 64 rows.
//!
//! All rules are one problem: some sets of squares hold exactly one queen, and some squares attack
//! each other. A [`Grid`] is a puzzle compiled to those sets and to masks of attack, and [`Open`]
//! puts it before the same search that classic boards have.

mod census;
mod compile;
mod deduce;
mod grid;
mod grounds;
mod open;
mod sweep;

#[cfg(test)]
mod tests;

use crate::search::members;
pub use census::RuledCounter;
pub(crate) use census::{Census, count};
pub(crate) use compile::{linear_solution, reason};
pub(crate) use deduce::Deduction;
pub(crate) use grid::Grid;
pub use grounds::{Grounds, Level, Sets};
pub(crate) use open::Open;
