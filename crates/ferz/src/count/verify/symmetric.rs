//! A unit's share of the solutions that a turn leaves unchanged, by a plain list of queens.
//!
//! The count has its own search for these, in bit masks. This one takes nothing from that but the
//! rule that deals them out: rows are filled from the middle up and from the left, each queen with
//! its images, and the placements that are three such steps deep go to the units in turn.

use super::backtrack::{Backtrack, Visitor};
use crate::Stop;
use crate::plan::SymmetricShare;

const DEALT_DEPTH: usize = 3;

/// A row and a column.
type Queen = (i32, i32);

/// The placements on a board that are unchanged by this many quarter turns.
struct Turned {
    size: i32,
    quarters: usize,
}

/// Burnside's lemma takes the half turn once, and the quarter turn once in each direction.
pub(super) fn share_value(share: SymmetricShare, visitor: &mut Visitor) -> Result<u128, Stop> {
    let mut value = 0;
    for (quarters, weight) in [(2, 1), (1, 2)] {
        let tree = Turned { size: share.size as i32, quarters };
        for (queens, number) in tree.dealt().iter().zip(1..) {
            if number % share.of == share.index {
                // Each stands for its mirror image too.
                visitor.visit(&tree, queens, &mut |_| value += 2 * weight)?;
            }
        }
    }
    Ok(value)
}

impl Turned {
    /// The placements that are dealt out, in order. Their first queen is left of the middle.
    fn dealt(&self) -> Vec<Vec<Queen>> {
        let middle = self.size / 2;
        let centre: Vec<_> = (self.size % 2 == 1).then_some((middle, middle)).into_iter().collect();
        let first = (0..middle).filter_map(|column| self.with(&centre, (middle - 1, column)));
        let deeper = |queens: Vec<Queen>| match self.children(&queens) {
            Some(children) => children.collect(),
            None => vec![queens.clone()],
        };
        (1..DEALT_DEPTH)
            .fold(first.collect(), |level, _| level.into_iter().flat_map(deeper).collect())
    }

    /// With a queen and her images added, unless any two would attack each other.
    fn with(&self, queens: &[Queen], mut queen: Queen) -> Option<Vec<Queen>> {
        let mut queens = queens.to_vec();
        for _ in 0..4 / self.quarters {
            let attacks = |&(row, column): &Queen| {
                let (down, across) = (row - queen.0, column - queen.1);
                down == 0 || across == 0 || down.abs() == across.abs()
            };
            if queens.iter().any(attacks) {
                return None;
            }
            queens.push(queen);
            queen =
                (0..self.quarters).fold(queen, |(row, column), _| (column, self.size - 1 - row));
        }
        Some(queens)
    }
}

impl Backtrack for Turned {
    type Node = Vec<Queen>;

    fn children(&self, queens: &Vec<Queen>) -> Option<impl Iterator<Item = Vec<Queen>>> {
        let row = (0..self.size / 2).rfind(|&row| queens.iter().all(|it| it.0 != row))?;
        Some((0..self.size).filter_map(move |column| self.with(queens, (row, column))))
    }
}

#[test]
fn every_share_is_the_one_that_the_count_finds() {
    let (mut all, poll) = (0, &|| Ok(()));
    for (size, of) in (2..=14).flat_map(|size| [(size, 1), (size, 7)]) {
        for share in (0..of).map(|index| SymmetricShare { size, index, of }) {
            let value = share_value(share, &mut Visitor::new(poll)).unwrap();
            assert_eq!(value, share.value(poll).unwrap(), "{share:?}");
            all += if (size, of) == (12, 7) { value } else { 0 };
        }
    }
    // Twelve queens have 1,787 classes and 14,200 solutions.
    assert_eq!(all, 8 * 1787 - 14_200);
}
