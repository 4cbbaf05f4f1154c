//! The nouns. They depend on nothing else in the crate but its error type.

mod convert;
mod free;
mod line;
mod placement;
mod puzzle;
mod rules;
mod serial;
mod solution;
mod square;
mod symmetry;

pub use convert::{IntoPuzzle, Queens};
pub(crate) use free::FreeBoard;
pub use line::{Base, By, Line};
pub use placement::Placement;
pub use puzzle::{Conflict, Puzzle};
pub(crate) use rules::Classic;
pub use rules::{Regions, Rules};
pub(crate) use serial::PuzzleForm;
pub use serial::write_json;
pub use solution::Solution;
pub use square::{Diagonal, Square};
pub use symmetry::Symmetry;
