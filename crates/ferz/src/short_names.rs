//! The names that the reference's examples use. They work from the crate's root, and are listed
//! only in their own modules, so that its first page stays short.

pub use crate::approximate::{Approximation, count_approximately};
pub use crate::batch::in_order;
pub use crate::board::{Base, By, Diagonal, Line, Symmetry};
pub use crate::check::{Grade, Repeats, attacking_pairs};
#[cfg(feature = "gpu")]
pub use crate::count::Gpu;
pub use crate::count::{
    Counter, Kernel, Plan, Shard, SquareCounts, Verification, count_squares, count_with,
};
pub use crate::draw::Picture;
pub use crate::generate::Family;
pub use crate::ledger::{Ledger, Records};
pub use crate::list::Listing;
pub use crate::rank::{Unranked, unrank};
pub use crate::read::{Board, ReadOptions, parse_size};
pub use crate::run::Stop;
pub use crate::sample::sample_approximately;
pub use crate::solve::{Hint, Pick, Reason, construct, hint, solve_with};
pub use crate::trace::{Event, Method, SearchTree, Statistics, Timeline};
pub use crate::write::{Export, Format};
