//! Where a GPU's time has gone.

use std::time::Duration;

use super::stage::Stage;

/// How long a [`Gpu`](super::Gpu) has spent on each stage of the join.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuTimes {
    /// Building quarters, and sorting them.
    pub build: Duration,
    /// Sifting, sweeping, and adding to tables.
    pub sweep: Duration,
    /// Multiplying tables.
    pub dot: Duration,
    /// The longest that the device was given work for at once.
    pub longest_dispatch: Duration,
}

impl GpuTimes {
    pub(super) fn add(&mut self, stage: Stage, took: Duration) {
        *match stage {
            Stage::Tally | Stage::Scan | Stage::Place => &mut self.build,
            Stage::Sweep => &mut self.sweep,
            Stage::Dot => &mut self.dot,
        } += took;
        self.longest_dispatch = self.longest_dispatch.max(took);
    }
}
