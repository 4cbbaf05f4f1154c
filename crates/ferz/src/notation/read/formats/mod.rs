//! A file for each notation. None imports another.
//!
//! Each has a `read` that looks at the tokens ahead. If they are not its notation it leaves them
//! and gives `None`. Otherwise it reads an item, or fails.

pub mod chess;
pub mod facts;
pub mod fen;
pub mod grid;
pub mod list;
pub mod lone;
pub mod named;
pub mod pattern;
pub mod sat;
pub mod sparse;
pub mod strings;
pub mod table;
