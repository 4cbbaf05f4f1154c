//! A search as an animated GIF.

use crate::draw::animation::Animation;
use crate::error::Limit;
use crate::{Base, Drawing, Error, Result, Run, Trace};

const SIZE: Limit = Limit {
    what: "the size of an animated board",
    most: Drawing::MAX_SQUARES_SIZE as u64,
    advice: "trace a smaller one",
};
const MOST_STEPS: usize = 5000;

/// In hundredths of a second: the time to fit the steps in, the bounds on each, and the last frame.
const WHOLE: usize = 12_000;
const QUICKEST: usize = 5;
const SLOWEST: usize = 120;
const LAST: u16 = 400;

impl Trace {
    /// The steps that are left as an animated GIF, each [scene](Self::scene) above its sentence,
    /// where a solution's list counts from `base`. A first frame shows the board as it is now, and
    /// a last the [effort](Self::effort).
    ///
    /// It needs the crate's feature `pixels`, a board up to size 100, and at most 5,000 steps.
    pub fn gif(&self, base: Base, run: &Run) -> Result<Vec<u8>> {
        let size = self.puzzle().size();
        SIZE.admit(size.into())?;
        let steps = self.clone().take(MOST_STEPS + 1).count();
        if steps > MOST_STEPS {
            return Err(Error::invalid(format!(
                "an animation holds at most {MOST_STEPS} steps, and this search has more; \
                 give it a limit, or a smaller board"
            )));
        }
        run.report(|progress| progress.total = Some(steps as u64));
        let delay = (WHOLE / steps.max(1)).clamp(QUICKEST, SLOWEST) as u16;
        let first = self.picture(None, base);
        let (mut animation, mut trace) = (Animation::new(&first, SLOWEST as u16)?, self.clone());
        let effort = trace.follow(run, |trace, event| {
            run.report(|progress| progress.done += 1);
            animation.add(&trace.picture(Some(&event), base), delay)
        })?;
        animation.add(&trace.scene(None).picture().captioned(&effort.to_string()), LAST)?;
        animation.finish()
    }
}
