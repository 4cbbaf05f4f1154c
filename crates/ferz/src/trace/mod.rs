//! Backtracking as the classic lesson tells it, one step at a time.

mod event;
mod queens;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;

pub use event::Event;
pub use search::Trace;
pub use tally::Tally;
pub use timeline::Timeline;
