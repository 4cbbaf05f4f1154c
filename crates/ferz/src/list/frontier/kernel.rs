//! One step of the frontier, and the stacks that it works on.
#![allow(unsafe_code)]

use std::ops::Range;

/// The most boards that one step takes.
pub(super) const RUN: usize = 128;

/// A stack has less than a run when a step adds one more, and vectors are stored whole.
const CAPACITY: usize = 2 * RUN + 16;

/// The fields of a partial board: masks of columns, as seen from its next row, and its key.
pub(super) type Board<T> = [T; 6];

/// A stack of partial boards, with an array for each field: the safe squares still to try, which
/// are never none; the columns taken; those attacked along each diagonal; the halves of the key.
pub(super) struct Boards {
    pub fields: Board<[u32; CAPACITY]>,
    pub len: usize,
}

/// What a step needs to know about its row.
pub(super) struct Row {
    pub digit_of_column: [u32; 32],
    /// Where the row's digit goes in a key.
    pub key_shift: u32,
    /// How far down the next free row is.
    pub gap: u32,
    /// The columns that the next free row may take; `None` after the last.
    pub next_open: Option<u32>,
}

impl Boards {
    pub fn new() -> Self {
        Self { fields: [[0; CAPACITY]; 6], len: 0 }
    }

    /// Holds just the board with no queen.
    pub fn start(&mut self, open: u32) {
        self.len = 0;
        self.push_if([open, 0, 0, 0, 0, 0], open != 0);
    }

    /// Takes off the top run. Its boards stay readable until others are pushed over them.
    pub fn pop_run(&mut self) -> Range<usize> {
        let end = self.len;
        self.len = end.saturating_sub(RUN);
        self.len..end
    }

    pub fn take_keys(&mut self) -> impl Iterator<Item = u64> {
        let (len, [.., high, low]) = (std::mem::take(&mut self.len), &self.fields);
        high[..len].iter().zip(low).map(|(&high, &low)| u64::from(high) << 32 | u64::from(low))
    }

    #[inline(always)]
    fn push_if(&mut self, board: Board<u32>, keep: bool) {
        for (field, value) in self.fields.iter_mut().zip(board) {
            field[self.len] = value;
        }
        self.len += usize::from(keep);
    }
}

/// A form of the step that this CPU is known to run. All give the same result.
#[derive(Clone, Copy)]
pub(crate) struct Kernel(unsafe fn(&Row, &mut Boards, &mut Boards));

impl Kernel {
    /// From the slowest to the fastest.
    pub fn available() -> Vec<Self> {
        let kernels = [
            Some(Self(portable)),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512cd") && is_x86_feature_detected!("popcnt"))
                .then_some(Self(super::x86::avx512)),
        ];
        kernels.into_iter().flatten().collect()
    }

    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(portable))
    }

    /// Gives each board of the top run a queen on its first safe square. A board that has more
    /// squares stays, and a new board that has a safe square in its next row goes to `children`.
    #[inline]
    pub(super) fn step(self, row: &Row, parents: &mut Boards, children: &mut Boards) {
        // SAFETY: a kernel is made only after the instructions that it needs are detected.
        unsafe { self.0(row, parents, children) }
    }
}

fn portable(row: &Row, parents: &mut Boards, children: &mut Boards) {
    for index in parents.pop_run() {
        let [safe, columns, rising, falling, high, low] =
            parents.fields.each_ref().map(|it| it[index]);
        let queen = safe & safe.wrapping_neg();
        parents.push_if([safe ^ queen, columns, rising, falling, high, low], safe != queen);

        let (columns, rising, falling) =
            (columns | queen, (rising | queen) >> row.gap, (falling | queen) << row.gap);
        let safe = row.next_open.map_or(1, |open| open & !(columns | rising | falling));
        let digit =
            u64::from(row.digit_of_column[queen.trailing_zeros() as usize % 32]) << row.key_shift;
        children.push_if(
            [safe, columns, rising, falling, high | (digit >> 32) as u32, low | digit as u32],
            safe != 0,
        );
    }
}
