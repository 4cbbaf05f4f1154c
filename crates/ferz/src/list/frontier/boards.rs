//! A stack of partial boards, with an array for each field so that vectors can load them.

use std::ops::Range;

use crate::simd::WORDS;

/// The most boards that one step takes.
pub(super) const RUN: usize = 128;

/// A stack has less than a run when a step adds one more, and vectors are stored whole.
const CAPACITY: usize = 2 * RUN + WORDS;

/// The fields of a partial board. The first four are masks of columns, as its next row sees them:
///
/// - the safe squares still to try, which are never none;
/// - the columns taken;
/// - the squares attacked along rising diagonals, and along falling ones;
/// - the high and the low half of its key.
pub(super) type Board<T> = [T; 6];

pub(super) struct Boards {
    pub fields: Board<[u32; CAPACITY]>,
    pub len: usize,
}

impl Boards {
    pub fn new() -> Self {
        Self { fields: [[0; CAPACITY]; 6], len: 0 }
    }

    /// Holds just the board with no queen, whose first row has these squares open.
    pub fn start(&mut self, open: u32) {
        self.fields.iter_mut().for_each(|field| field[0] = 0);
        self.fields[0][0] = open;
        self.len = usize::from(open != 0);
    }

    /// Where the boards of the next step are.
    #[inline]
    pub fn top_run(&self) -> Range<usize> {
        self.len.saturating_sub(RUN)..self.len
    }

    pub fn take_keys(&mut self) -> impl Iterator<Item = u64> {
        let (len, [.., high, low]) = (std::mem::take(&mut self.len), &self.fields);
        high[..len].iter().zip(low).map(|(&high, &low)| u64::from(high) << 32 | u64::from(low))
    }
}
