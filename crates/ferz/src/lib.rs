//! The n-queens toolkit: list, count, solve, trace, check and draw.
//!
//! Every question is about a [`Puzzle`]: a board of some size, perhaps with queens given and squares
//! blocked. Rows and columns count from 0, and row 0 is drawn at the top.
//!
//! ```
//! use ferz::{Puzzle, Square};
//!
//! let eight = Puzzle::new(8)?;
//! assert_eq!(ferz::count(&eight)?, 92);
//!
//! let nauck = eight.with_queens([Square::parse("b4", 8)?, Square::parse("d5", 8)?])?;
//! for solution in ferz::solutions(&nauck)? {
//!     println!("{solution}");
//! }
//! # Ok::<(), ferz::Error>(())
//! ```
//!
//! | To | Start with | For more |
//! | --- | --- | --- |
//! | List every solution | [`solutions`] | [`list::Request`] adds threads, and where to start |
//! | Count them | [`count()`] | [`count::Request`] has the options, and a [`Ledger`] keeps a long count |
//! | Estimate their number | [`count_approximately`] | an [`Approximation`] has its error |
//! | Count those through each square | [`count_squares`] | [`SquareCounts`] draws a heat map |
//! | Number them | [`rank()`] | [`unrank`] is the way back |
//! | Draw some at random | [`sample()`] | [`sample::Request`] also goes past the reach of a count |
//! | Find one | [`solve()`] | [`solve::Request`] picks which, and [`construct`] needs no memory |
//! | See why there is none | [`reason`] | a [`solve::Answer`] has it too, with the nodes |
//! | Make puzzles | [`generate::Request`] | [`in_order`] works on many, and [`Export`] writes one for another solver |
//! | Check a board | [`check`] | [`check_against`] holds it to a puzzle |
//! | Mark a program's output | [`Marker`] | a [`Grade`] says what is missing |
//! | Follow a search | [`Trace`] | [`trace::Request`] picks which, and [`Timeline`] also goes backwards |
//! | Read text | [`Puzzle::parse`] | [`BoardReader`] reads many boards |
//! | Write or draw | [`BoardWriter`] | [`Drawing`] makes pictures |
//!
//! A [`Run`] gives long work its threads and time limit, and lets another thread watch or cancel it.
//! It is always the last argument, by reference, as in [`count_with`] and [`solve_with`].

#![warn(missing_debug_implementations)]

pub mod approximate;
mod batch;
mod board;
mod check;
pub mod count;
pub mod draw;
mod error;
pub mod generate;
pub mod ledger;
pub mod list;
mod memory;
mod notation;
mod plan;
pub mod rank;
pub mod run;
pub mod sample;
mod search;
mod simd;
mod slurm;
pub mod solve;
mod threads;
pub mod trace;

#[cfg(test)]
mod oracle;
#[cfg(test)]
mod skew;

pub use approximate::{Approximation, count_approximately};
pub use batch::in_order;
pub use board::{
    Base, By, Conflict, Diagonal, IntoPuzzle, Line, Placement, Puzzle, Queens, Solution, Square,
    Symmetry, write_json,
};
pub use check::{
    Attack, Grade, Marker, Omission, Repeats, Report, Sheet, Verdict, attacking_pairs, check,
    check_against,
};
pub use count::{
    Counter, Estimate, Mismatch, SquareCounts, Verification, count, count_squares, count_with,
};
#[cfg(feature = "gpu")]
pub use count::{Gpu, GpuTimes};
pub use draw::{Drawing, Marks, Picture};
pub use error::{Error, Result, Stop};
pub use generate::{Family, Generator};
pub use ledger::{Damage, Ledger, LedgerWarning, Records};
pub use list::{Listing, Solutions, solutions};
pub use notation::{
    Board, BoardReader, BoardWriter, Export, Format, Notice, ReadOptions, Symbols, parse_size,
};
pub use plan::{Plan, Shard};
pub use rank::{Unranked, rank, unrank};
pub use run::{Progress, Run};
pub use sample::{Samples, sample, sample_approximately};
pub use simd::Kernel;
pub use solve::{Hint, Pick, Reason, construct, hint, reason, solve, solve_with};
pub use trace::{
    Effort, Ending, Event, Method, Scene, SearchTree, Statistics, Tally, Timeline, Trace,
};
