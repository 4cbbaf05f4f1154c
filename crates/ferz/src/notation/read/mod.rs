//! Reads any board or puzzle, recognised by its content.
//!
//! ```text
//! bytes --text/--> tokens --choose, formats/--> items --assemble/--> boards
//! ```
//!
//! What no notation claims is a label, unless it may be a board, and then it is an error. Nothing
//! here recurses, and nothing allocates by a size that the text merely states.

mod assemble;
mod board;
mod choose;
mod formats;
mod item;
mod label;
mod notice;
mod numbers;
mod options;
mod reader;
mod symbols;
mod text;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use notice::Notice;
pub use options::{ReadOptions, Symbols};
pub use reader::BoardReader;
