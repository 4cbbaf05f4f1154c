//! Finds the boards of a stream that were seen before.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hasher;

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::{Error, Placement, Result};

/// Remembers boards, by a 96-bit fingerprint each, to tell when one comes again.
///
/// It takes up to 100,000,000 boards. Among those, the chance that two differ and yet match is
/// below 1 in 10^13.
///
/// ```
/// let board = ferz::Placement::new(8, [ferz::Square::new(0, 0)])?;
/// let mut repeats = ferz::Repeats::default();
/// assert_eq!(repeats.add(&board)?, None);
/// assert_eq!(repeats.add(&board)?, Some(1));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    first_seen: HashMap<[u32; 3], u32>,
    boards: u32,
}

impl Repeats {
    /// The most boards that one stream may hold.
    const MAX_BOARDS: u32 = 100_000_000;

    /// Adds the next board. If it came before, returns which board it was then, counting from 1.
    pub fn add(&mut self, placement: &Placement) -> Result<Option<u32>> {
        Error::at_most(
            "the number of boards",
            u64::from(self.boards) + 1,
            Self::MAX_BOARDS.into(),
        )?;
        self.boards += 1;
        let mut hasher = SipHasher13::new();
        hasher.write_u64(placement.size().into());
        for queen in placement.queens() {
            hasher.write_u64(u64::from(queen.row) << 32 | u64::from(queen.column));
        }
        let hash = hasher.finish128().as_u128();
        Ok(match self.first_seen.entry([0, 32, 64].map(|shift| (hash >> shift) as u32)) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(slot) => {
                slot.insert(self.boards);
                None
            }
        })
    }
}
