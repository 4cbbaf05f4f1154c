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
//! | Check a board | [`check()`] | [`check_against`] holds it to a puzzle |
//! | Mark a program's output | [`Marker`] | a [`Grade`] says what is missing, and a [`check::Mark`] holds an answer to its puzzle |
//! | Follow a search | [`Trace`] | [`trace::Request`] picks which, and [`Timeline`] also goes backwards |
//! | Read text | [`Puzzle::parse`] | [`PuzzleReader`] reads many, and [`BoardReader`] the boards in a program's output |
//! | Write or draw | [`BoardWriter`] | [`Drawing`] makes pictures |
//!
//! A [`Run`] gives long work its threads and time limit, and lets another thread watch or cancel it.
//! It is always the last argument, by reference, as in [`count_with`] and [`solve_with`].
//!
//! All else is in a module for its question. The names that the examples import need no module in their path.

#![warn(missing_debug_implementations)]

pub mod approximate;
pub mod batch;
pub mod board;
pub mod check;
pub mod count;
pub mod draw;
mod error;
pub mod generate;
pub mod ledger;
pub mod list;
mod memory;
mod parse;
mod plan;
pub mod rank;
pub mod read;
mod rules;
pub mod run;
pub mod sample;
mod scan;
mod search;
mod short_names;
mod simd;
mod slurm;
pub mod solve;
mod text;
mod threads;
pub mod trace;
pub mod write;

#[cfg(test)]
mod oracle;
#[cfg(test)]
mod skew;

pub use board::{Placement, Puzzle, Rules, Solution, Square};
pub use check::{Marker, Report, Verdict, check, check_against};
pub use count::count;
pub use draw::Drawing;
pub use error::{Error, Result};
pub use generate::Generator;
pub use list::solutions;
pub use rank::rank;
pub use read::{BoardReader, PuzzleReader};
pub use run::Run;
pub use sample::sample;
#[doc(hidden)]
pub use short_names::*;
pub use solve::{reason, solve};
pub use trace::Trace;
pub use write::BoardWriter;
