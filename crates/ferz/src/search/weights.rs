//! Which line to branch on: one with few open cells, and a record of trouble.

use super::cell::FreeLine;

/// A line's number below the top half of its score, so that one minimum picks the line.
///
/// Positive floats order as their bits do. Scores take only products and differences, which round
/// alike on every CPU, so the search is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Urgency(u32);

impl Urgency {
    const LINE_MASK: u32 = 0xFFFF;

    /// Every line has its queen.
    pub const SOLVED: Self = Self(u32::MAX);

    /// A line with no open cell, or with one. Either comes before any that offers a choice.
    #[inline(always)]
    pub fn without_choice(line: FreeLine, cells: u32) -> Self {
        Self(cells << 16 | line.0 as u32)
    }

    #[inline(always)]
    fn scored(line: FreeLine, cells: u32, ease: f32) -> Self {
        let (cells, spare) = (cells as f32, cells as f32 - 1.0);
        Self((spare * spare * cells * ease).to_bits() & !Self::LINE_MASK | line.0 as u32)
    }

    pub fn line(self) -> FreeLine {
        FreeLine((self.0 & Self::LINE_MASK) as usize)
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
    least_ease: f32,
}

impl Weights {
    /// For the rows, the columns and any regions of a position of this size.
    pub fn new(size: usize) -> Self {
        let (blame, ease) = (16.0, 1.0 / 16.0);
        Self { blame: vec![blame; 3 * size], ease: vec![ease; 3 * size], least_ease: ease }
    }

    /// Scores a line with this many open cells. The least score is the most urgent.
    #[inline(always)]
    pub fn urgency(&self, line: FreeLine, cells: u32) -> Urgency {
        match cells {
            0 | 1 => Urgency::without_choice(line, cells),
            _ => Urgency::scored(line, cells, self.ease[line.0]),
        }
    }

    /// No line with this many open cells or more, from two up, has a lower score.
    #[inline(always)]
    pub fn floor(&self, cells: u32) -> Urgency {
        Urgency::scored(FreeLine(0), cells, self.least_ease)
    }

    #[inline]
    pub fn blame(&mut self, line: FreeLine) {
        self.blame[line.0] += 1.0;
        self.ease[line.0] = 1.0 / self.blame[line.0];
        self.least_ease = self.least_ease.min(self.ease[line.0]);
    }
}
