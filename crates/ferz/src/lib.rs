//! The n-queens toolkit: list, count, solve, trace, check and draw.
//!
//! Rows and columns count from 0, and row 0 is drawn at the top.

mod board;
mod error;
mod list;
mod notation;
mod run;
mod search;
mod solve;
mod trace;

#[cfg(test)]
mod oracle;

pub use board::{Conflict, Diagonal, Placement, Puzzle, Solution, Square, Symmetry};
pub use error::{Error, Result, Stop};
pub use list::{Listing, Solutions, solutions};
pub use notation::{BoardWriter, Format, parse_size};
pub use run::{Progress, Run};
pub use solve::{Pick, construct, solve, solve_with};
pub use trace::{Event, Line, Order, Tally, Timeline, Trace};
