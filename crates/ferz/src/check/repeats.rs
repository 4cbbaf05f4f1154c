//! Finds the boards of a stream that were seen before.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use siphasher::sip128::{Hasher128, SipHasher13};

use crate::{Error, Placement, Result, Square};

/// Remembers boards, by a 96-bit fingerprint each, to tell when one comes again.
///
/// It takes up to 100,000,000 boards. Among those, the chance that two differ and yet match is
/// below 1 in 10^13.
///
/// ```
/// let (mut repeats, board) = (ferz::Repeats::default(), ferz::Placement::from_columns(&[0])?);
/// assert_eq!((repeats.add(&board)?, repeats.add(&board)?), (None, Some(1)));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Repeats {
    first_seen: HashMap<Fingerprint, u32, BuildHasherDefault<AsItIs>>,
    boards: u32,
}

impl Repeats {
    /// The most boards that one stream may hold.
    pub const MAX_BOARDS: u32 = 100_000_000;

    /// Adds the next board. If it came before, returns which board it was then, counting from 1.
    pub fn add(&mut self, placement: &Placement) -> Result<Option<u32>> {
        if self.boards == Self::MAX_BOARDS {
            let limit = Self::MAX_BOARDS;
            return Err(Error::Invalid(format!(
                "there are too many boards: the limit is {limit}; check them in parts"
            )));
        }
        self.boards += 1;
        let fingerprint = Fingerprint::of(placement.size(), placement.queens().iter().copied());
        Ok(match self.first_seen.entry(fingerprint) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(slot) => {
                slot.insert(self.boards);
                None
            }
        })
    }

    /// Whether the board with a queen in these columns was added.
    pub(super) fn holds(&self, columns: &[u32]) -> bool {
        let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column));
        self.first_seen.contains_key(&Fingerprint::of(columns.len() as u32, queens))
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Fingerprint([u32; 3]);

impl Fingerprint {
    fn of(size: u32, queens: impl Iterator<Item = Square>) -> Self {
        let mut hasher = SipHasher13::new();
        hasher.write_u64(size.into());
        queens.for_each(|it| hasher.write_u64(u64::from(it.row) << 32 | u64::from(it.column)));
        let hash = hasher.finish128().as_u128();
        Self([0, 32, 64].map(|shift| (hash >> shift) as u32))
    }
}

impl Hash for Fingerprint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.0[0]) << 32 | u64::from(self.0[1]));
    }
}

/// A fingerprint is a hash already.
#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a fingerprint writes eight bytes"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[test]
fn a_repeat_names_the_first_of_its_kind() {
    let board = |(size, column)| Placement::new(size, [Square::new(0, column)]).unwrap();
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
