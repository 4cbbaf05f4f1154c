//! The classic methods of search as a lesson tells them, one step at a time.
//!
//! [`Trace`] is the way in. It drives `backtrack` for the three methods that add a queen at a time,
//! and `local` for the four that move the queens of a full board.

#[cfg(feature = "pixels")]
mod animation;
mod backtrack;
mod effort;
mod event;
mod free_lines;
mod local;
mod lookahead;
mod method;
mod panel;
mod queens;
mod request;
mod scene;
mod search;
mod sentence;
mod statistics;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;
mod words;

pub use effort::{Effort, Ending};
pub use event::{Attempt, Birth, Event};
pub use local::{Individual, Population};
pub use method::Method;
pub use request::Request;
pub use scene::Scene;
pub use search::Trace;
pub use sentence::Wording;
pub use statistics::Statistics;
pub use tally::Tally;
pub use timeline::Timeline;
pub use tree::{SearchTree, TreeWords};
