//! The number of open cells in each of 64 lines, stored a binary digit at a time.
//!
//! ```text
//! line       0  1  2  3 ...
//! word 0     1  0  1  0        the ones
//! word 1     0  1  1  0        the twos
//! word 2     0  0  1  0        the fours
//! count      1  2  7  0
//! ```
//!
//! So plain operations on words do arithmetic on all the lines at once, on any CPU.

/// Enough for a count of 64.
const DIGITS: usize = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Counts([u64; DIGITS]);

impl Counts {
    /// Gives a count to a line that has none yet.
    pub fn set(&mut self, line: usize, count: u32) {
        for (digit, word) in self.0.iter_mut().enumerate() {
            *word |= u64::from(count >> digit & 1) << line;
        }
    }

    /// Takes one from a line for each of these sets that holds it.
    #[inline(always)]
    pub fn less(mut self, [a, b, c]: [u64; 3]) -> Self {
        let (ones, twos) = (a ^ b ^ c, a & b | c & (a ^ b));
        let mut borrow = 0;
        for (word, taken) in self.0.iter_mut().zip([ones, twos, 0, 0, 0, 0, 0]) {
            (*word, borrow) = (*word ^ taken ^ borrow, !*word & (taken | borrow) | taken & borrow);
        }
        self
    }

    /// The lines that have this count.
    #[inline(always)]
    pub fn equal_to(&self, count: u32) -> u64 {
        let matching = |(digit, &word): (usize, &u64)| match count >> digit & 1 {
            0 => !word,
            _ => word,
        };
        self.0.iter().enumerate().map(matching).fold(u64::MAX, |all, lines| all & lines)
    }
}
