//! Finds the boards of a stream that were seen before.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hasher;

use ferz::{Error, Placement, Result};
use siphasher::sip128::{Hasher128, SipHasher13};

/// Remembers boards, by a 96-bit fingerprint each, to tell when one comes again.
///
/// It takes up to 100,000,000 boards. Among those, the chance that two differ and yet match is
/// below 1 in 10^13.
#[derive(Default)]
pub struct Repeats {
    first_seen: HashMap<[u32; 3], u32>,
    boards: u32,
}

impl Repeats {
    /// The most boards that one stream may hold.
    const MAX_BOARDS: u32 = 100_000_000;

    /// Adds the next board. If it came before, returns which board it was then, counting from 1.
    pub fn add(&mut self, placement: &Placement) -> Result<Option<u32>> {
        if self.boards == Self::MAX_BOARDS {
            let limit = Self::MAX_BOARDS;
            return Err(Error::Invalid(format!(
                "there are too many boards: the limit is {limit}; check them in parts"
            )));
        }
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

#[test]
fn a_repeat_names_the_first_of_its_kind() {
    let board = |(size, column)| Placement::new(size, [ferz::Square::new(0, column)]).unwrap();
    let mut repeats = Repeats::default();
    let seen = [(2, 0), (2, 1), (2, 1), (3, 1), (2, 1)].map(|it| repeats.add(&board(it)).unwrap());
    assert_eq!(seen, [None, None, Some(2), None, Some(2)]);
}

#[test]
fn full_and_empty_boards_are_told_apart() {
    let mut repeats = Repeats::default();
    let boards = [&[0, 1][..], &[1, 0], &[1, 0], &[], &[1, 0]];
    let seen = boards.map(|it| repeats.add(&Placement::from_columns(it).unwrap()).unwrap());
    assert_eq!(seen, [None, None, Some(2), None, Some(2)]);
}

#[test]
fn the_board_after_the_last_that_fits_is_refused() {
    let board = Placement::new(1, []).unwrap();
    let mut repeats = Repeats { boards: Repeats::MAX_BOARDS - 1, ..Repeats::default() };
    assert!(repeats.add(&board).is_ok());
    assert!(repeats.add(&board).unwrap_err().to_string().contains("the limit is 100000000;"));
}
