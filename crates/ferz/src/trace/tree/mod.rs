//! The tree of a backtracking search: a node for each placement, under the one before it.

mod dot;
mod picture;
mod record;

pub use picture::TreeWords;
pub use record::SearchTree;
