//! The n-queens toolkit: list, count, solve, trace, check and draw.
//!
//! Rows and columns count from 0, and row 0 is drawn at the top.

mod board;
mod check;
mod count;
mod draw;
mod error;
mod list;
mod notation;
mod run;
mod search;
mod simd;
mod solve;
mod trace;

#[cfg(test)]
mod oracle;

pub use board::{Conflict, Diagonal, Placement, Puzzle, Solution, Square, Symmetry};
pub use check::{Attack, Repeats, Report, Verdict, check, check_against};
pub use count::{
    Counter, Damage, Estimate, Ledger, Mismatch, Plan, Records, Shard, Verification, count,
};
pub use draw::Drawing;
pub use error::{Error, Result, Stop};
pub use list::{Listing, Solutions, solutions};
pub use notation::{
    Base, Board, BoardReader, BoardWriter, Format, Notice, ReadOptions, parse_size,
};
pub use run::{Progress, Run};
pub use simd::Kernel;
pub use solve::{Pick, construct, solve, solve_with};
pub use trace::{Event, Line, Order, Tally, Timeline, Trace};
