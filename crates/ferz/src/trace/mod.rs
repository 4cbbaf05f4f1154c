//! Backtracking as the classic lesson tells it, one step at a time.

mod event;
mod queens;
mod search;
#[cfg(test)]
mod tests;
mod timeline;

pub use event::{Event, Line};
pub use search::{Order, Tally, Trace};
pub use timeline::Timeline;
