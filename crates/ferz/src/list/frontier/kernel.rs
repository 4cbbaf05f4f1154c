//! One step of the frontier, written once for every width of vector.
#![allow(unsafe_code)]

use super::boards::Boards;

/// What a step needs to know about its row.
pub(super) struct Row {
    /// The columns that the unit has to fill.
    pub columns: u32,
    pub digit_of_column: [u32; 32],
    /// Where the row's digit goes in a key.
    pub key_shift: u32,
    pub later: Vec<Later>,
}

/// A free row further down.
pub(super) struct Later {
    pub gap: u32,
    /// The columns that it may take.
    pub open: u32,
}

/// A form of the step that this CPU is known to run. All give the same result.
#[derive(Clone, Copy)]
pub(crate) struct Kernel(unsafe fn(&Row, &mut Boards, &mut Boards));

impl Kernel {
    /// From the slowest to the fastest.
    pub fn available() -> Vec<Self> {
        let kernels = [
            Some(Self(super::portable::step)),
            #[cfg(target_arch = "x86_64")]
            super::avx2::is_available().then_some(Self(super::avx2::step)),
            #[cfg(target_arch = "x86_64")]
            super::avx512::is_available().then_some(Self(super::avx512::step)),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Self(super::neon::step)),
        ];
        kernels.into_iter().flatten().collect()
    }

    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(super::portable::step))
    }

    /// Gives each board of the top run a queen on its first safe square. A board that has more
    /// squares stays. A new board goes to `children` unless a later row or column is left with no
    /// square.
    #[inline]
    pub(super) fn step(self, row: &Row, parents: &mut Boards, children: &mut Boards) {
        // SAFETY: a kernel is made only after the instructions that it needs are detected.
        unsafe { self.0(row, parents, children) }
    }
}

/// For each set of lanes, their numbers in order: the shuffle that packs them.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) const fn lanes_of_each_set<const LANES: usize, const SETS: usize>()
-> [[u32; LANES]; SETS] {
    let mut table = [[0; LANES]; SETS];
    let mut set = 1;
    while set < SETS {
        let highest = set.ilog2();
        table[set] = table[set ^ 1 << highest];
        table[set][set.count_ones() as usize - 1] = highest;
        set += 1;
    }
    table
}

/// Defines `step` over the vector functions of the module that calls it. A macro and not a trait,
/// because only plain functions can both need an instruction set and be safe to call.
macro_rules! define_step {
    ($(#[$instructions:meta])?) => {
        $(#[$instructions])?
        pub(super) fn step(row: &Row, parents: &mut Boards, children: &mut Boards) {
            let run = parents.top_run();
            let (mut kept, mut born) = (run.start, children.len);
            for index in run.clone().step_by(LANES) {
                let live = (1 << (run.end - index).min(LANES)) - 1;
                let mut board = [splat(0); 6];
                for (values, field) in board.iter_mut().zip(&parents.fields) {
                    *values = load(&field[index..]);
                }
                let queen = lowest_bit(board[0]);
                board[0] = and_not(board[0], queen);
                kept += store(parents, kept, board, live & nonzero(board[0]));
                let (child, viable) = place(row, board, queen);
                born += store(children, born, child, live & viable);
            }
            (parents.len, children.len) = (kept, born);
        }

        /// The boards with one more queen, and a bit for each that may yet be finished.
        #[inline]
        $(#[$instructions])?
        fn place(row: &Row, board: Board<Vector>, queen: Vector) -> (Board<Vector>, u32) {
            let [_, columns, rising, falling, high, low] = board;
            let (columns, rising, falling) = (or(columns, queen), or(rising, queen), or(falling, queen));
            let (mut safe, mut fewest, mut covered) = (splat(1), splat(1), columns);
            for later in row.later.iter().rev() {
                let diagonals = or(shift_right(rising, later.gap), shift_left(falling, later.gap));
                safe = and_not(splat(later.open), or(columns, diagonals));
                (fewest, covered) = (min(fewest, safe), or(covered, safe));
            }
            let viable = nonzero(fewest) & !nonzero(and_not(splat(row.columns), covered));

            let digit = look_up(&row.digit_of_column, bit_index(queen));
            // A shift of 32 or more gives 0, so the digit lands in just one half of the key.
            let high = or(high, shift_left(digit, row.key_shift.wrapping_sub(32)));
            let low = or(low, shift_left(digit, row.key_shift));
            let gap = row.later.first().map_or(0, |next| next.gap);
            ([safe, columns, shift_right(rising, gap), shift_left(falling, gap), high, low], viable)
        }

        /// Stores at `index` the boards whose bit is in `keep`, and returns how many they are.
        #[inline]
        $(#[$instructions])?
        fn store(stack: &mut Boards, index: usize, boards: Board<Vector>, keep: u32) -> usize {
            for (field, values) in stack.fields.iter_mut().zip(boards) {
                compress(values, keep, &mut field[index..]);
            }
            keep.count_ones() as usize
        }
    };
}
pub(super) use define_step;
