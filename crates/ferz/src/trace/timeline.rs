//! Going back in a search without keeping its history.
//!
//! A search is deterministic, so any step can be reached again from an earlier copy. Copies are
//! kept at even intervals; when there are too many, every other one goes and the interval doubles.

const MAX_BOOKMARKS: usize = 512;

/// Moves forwards and backwards through a [`Trace`](crate::Trace), or any iterator built on one.
///
/// It holds at most 512 copies of the iterator, however far it goes.
///
/// ```
/// use ferz::{By, Puzzle, Timeline, Trace};
///
/// let mut timeline = Timeline::new(Trace::new(&Puzzle::new(8)?, By::Columns)?);
/// timeline.seek(100);
/// timeline.seek(2);
/// assert_eq!(timeline.event().unwrap().sentence(8), "Place a queen on b6.");
/// assert_eq!(timeline.state().queens().len(), 2);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline<I: Iterator> {
    /// The iterator and its latest event.
    now: (I, Option<I::Item>),
    step: u64,
    /// `now` as it was at each multiple of `interval`.
    bookmarks: Vec<(I, Option<I::Item>)>,
    interval: u64,
    length: Option<u64>,
}

impl<I: Iterator<Item: Clone> + Clone> Timeline<I> {
    /// A timeline at step 0, before the first event.
    pub fn new(steps: I) -> Self {
        let now = (steps, None);
        Self { bookmarks: vec![now.clone()], now, step: 0, interval: 64, length: None }
    }

    /// How many events have happened.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The latest of them.
    pub fn event(&self) -> Option<&I::Item> {
        self.now.1.as_ref()
    }

    /// The iterator, just after that event.
    pub fn state(&self) -> &I {
        &self.now.0
    }

    /// The number of events in all, once the timeline has tried to pass the last.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// Takes one step, unless there are no more.
    pub fn forward(&mut self) -> Option<&I::Item> {
        let Some(event) = self.now.0.next() else {
            self.length = Some(self.step);
            return None;
        };
        self.now.1 = Some(event);
        self.step += 1;
        if self.step == self.bookmarks.len() as u64 * self.interval {
            self.bookmark();
        }
        self.event()
    }

    /// Goes to this step, or to the last if there are fewer.
    ///
    /// A step seen before costs at most 1/256 of the way come so far. New ground has to be walked.
    pub fn seek(&mut self, step: u64) {
        self.skip_towards(step);
        while self.step < step && self.forward().is_some() {}
    }

    /// Gets as close to this step as is possible at once, without passing it.
    ///
    /// A caller that must stay responsive walks the rest of the way with [`Self::forward`].
    pub fn skip_towards(&mut self, step: u64) {
        let index = (step / self.interval).min(self.bookmarks.len() as u64 - 1);
        let marked = index * self.interval;
        if !(marked..=step).contains(&self.step) {
            self.now = self.bookmarks[index as usize].clone();
            self.step = marked;
        }
    }

    fn bookmark(&mut self) {
        if self.bookmarks.len() == MAX_BOOKMARKS {
            self.bookmarks = std::mem::take(&mut self.bookmarks).into_iter().step_by(2).collect();
            self.interval *= 2;
        }
        self.bookmarks.push(self.now.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_way_keeps_few_bookmarks_and_every_step_can_be_found_again() {
        let mut timeline = Timeline::new(1..=1_000_000_u64);
        for step in [1_000_000, 999_999, 1, 32_768, 32_767, 65_537, 500_001, 2] {
            timeline.seek(step);
            assert_eq!((timeline.step(), timeline.event()), (step, Some(&step)));
            assert!(timeline.bookmarks.len() <= MAX_BOOKMARKS);
        }
        timeline.skip_towards(777_777);
        assert!((777_777 - 1_000_000 / 256..=777_777).contains(&timeline.step()));
    }

    #[test]
    fn seeking_past_the_end_stops_on_the_last_event_and_learns_the_length() {
        let mut timeline = Timeline::new(1..=5);
        timeline.seek(5);
        assert_eq!(timeline.length(), None);
        timeline.seek(u64::MAX);
        assert_eq!((timeline.step(), timeline.event(), timeline.length()), (5, Some(&5), Some(5)));
        timeline.seek(0);
        assert_eq!((timeline.event(), timeline.length()), (None, Some(5)));
    }
}
