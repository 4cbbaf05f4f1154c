//! The n-queens toolkit: list, count, solve, trace, check and draw.
//!
//! Rows and columns count from 0, and row 0 is drawn at the top.

mod board;
mod error;
mod notation;
mod run;
mod search;
mod trace;

#[cfg(test)]
mod oracle;

pub use board::{Conflict, Diagonal, Placement, Puzzle, Solution, Square, Symmetry};
pub use error::{Error, Result, Stop};
pub use notation::{BoardWriter, Format, parse_size};
pub use run::{Progress, Run};
pub use trace::{Event, Line, Order, Tally, Timeline, Trace};
