//! Which line to branch on: one with few open cells, and a record of trouble.

use super::grid::Line;

/// Just under 1, so that a line with one cell comes after an empty one and before all others.
pub(super) const NEARLY_ONE: f32 = 1.0 - 1.0 / 65536.0;

/// A line's number below the top half of its score, so that one minimum picks the line.
///
/// Positive floats order as their bits do. Scores take only products and differences, which round
/// alike on every CPU, so the search is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Urgency(pub u32);

impl Urgency {
    pub const LINE_MASK: u32 = 0xFFFF;

    /// Every line has its queen.
    pub const SOLVED: Self = Self(u32::MAX);

    pub fn line(self) -> Line {
        Line((self.0 & Self::LINE_MASK) as usize)
    }

    /// Whether the line has no open cell.
    pub fn is_dead_end(self) -> bool {
        self.0 <= Self::LINE_MASK
    }
}

#[derive(Clone)]
pub(crate) struct Weights {
    /// How many dead ends each line has had a part in, after a start that damps the first few.
    blame: Vec<f32>,
    /// The reciprocal of each, so that scoring a line needs no division.
    ease: Vec<f32>,
}

impl Weights {
    /// For a grid of this size, with room for whole vectors.
    pub fn new(size: usize) -> Self {
        let (lines, start) = ((2 * size).next_multiple_of(16), 16.0);
        Self { blame: vec![start; lines], ease: vec![1.0 / start; lines] }
    }

    #[cfg(target_arch = "x86_64")]
    pub fn ease(&self) -> &[f32] {
        &self.ease
    }

    /// Scores a line with this many open cells. The least score is the most urgent.
    #[inline(always)]
    pub fn urgency(&self, line: Line, cells: u32) -> Urgency {
        let (cells, spare) = (cells as f32, cells as f32 - NEARLY_ONE);
        let score = (spare * spare) * (cells * self.ease[line.0]);
        Urgency(score.to_bits() & !Urgency::LINE_MASK | line.0 as u32)
    }

    #[inline]
    pub fn blame(&mut self, line: Line) {
        self.blame[line.0] += 1.0;
        self.ease[line.0] = 1.0 / self.blame[line.0];
    }
}
