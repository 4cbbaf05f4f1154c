//! Counts the pairs of queens that attack each other, in linear time.
//!
//! Two queens share at most one line, so the pairs are the sum over all lines of k(k - 1) / 2.

use std::collections::{HashMap, VecDeque};

use super::report::{Attack, Report};
use crate::{Placement, Puzzle, Result};

/// How many pairs of queens attack each other, given the column of the queen in each row.
///
/// It is [`check`](crate::check()) for when only that number is wanted, of millions of small boards.
///
/// ```
/// assert_eq!(ferz::attacking_pairs(&[2, 1, 3, 0])?, 1);
/// assert!(ferz::attacking_pairs(&[0, 2]).is_err());
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn attacking_pairs(columns: &[u32]) -> Result<u64> {
    const SMALL: usize = 32;
    if columns.len() > SMALL || columns.iter().any(|&column| column as usize >= columns.len()) {
        return Ok(attacks(&Placement::from_columns(columns)?, 0).0);
    }
    let (mut on_line, mut pairs) = ([[0u8; 2 * SMALL]; 3], 0);
    for (row, &column) in columns.iter().enumerate() {
        let column = column as usize;
        for (counts, line) in on_line.iter_mut().zip([column, row + column, row + SMALL - column]) {
            pairs += u64::from(counts[line]);
            counts[line] += 1;
        }
    }
    Ok(pairs)
}

/// The number of attacking pairs, and the first `named` of them in order.
pub(super) fn attacks(placement: &Placement, named: usize) -> (u64, Vec<Attack>) {
    let (size, queens) = (placement.size(), placement.queens());
    if is_small_and_calm(placement) {
        return (0, Vec::new());
    }
    let mut occupancy = Occupancy::new(size, queens.len());
    let (mut pairs, mut attackers) = (0, Vec::new());
    for direction in 0..4 {
        occupancy.clear();
        // Going backwards, the last queens found to attack a later one are the first on the board.
        let mut found = VecDeque::new();
        for (index, queen) in queens.iter().enumerate().rev() {
            let later = occupancy.add(queen.lines(size)[direction]);
            if later > 0 {
                pairs += later;
                found.push_front(index);
                found.truncate(named);
            }
        }
        attackers.extend(found);
    }
    attackers.sort_unstable();
    attackers.dedup();
    let first = attackers.into_iter().flat_map(|index| {
        let attack = move |&second| Attack { first: queens[index], second };
        queens[index + 1..].iter().filter(move |it| it.attacks(queens[index])).map(attack)
    });
    (pairs, first.take(named).collect())
}

/// The same under any rules, pair by pair, since their boards are small.
pub(super) fn under_rules(placement: &Placement, puzzle: &Puzzle) -> (u64, Vec<Attack>) {
    let queens = placement.queens();
    let pairs = queens.iter().enumerate().flat_map(|(index, &first)| {
        queens[index + 1..].iter().map(move |&second| Attack { first, second })
    });
    let attacks = pairs.filter(|it| puzzle.attacks(it.first, it.second));
    (attacks.clone().count() as u64, attacks.take(Report::NAMED).collect())
}

/// Most boards that are checked are small solutions, whose lines fit in four words.
fn is_small_and_calm(placement: &Placement) -> bool {
    let (size, queens) = (placement.size(), placement.queens());
    let lines = |direction: usize| {
        queens.iter().fold(0u64, |set, it| set | 1u64 << it.lines(size)[direction])
    };
    size <= 32 && (0..4).all(|direction| lines(direction).count_ones() as usize == queens.len())
}

/// How many queens stand on each line of one direction: a byte for each, and a map for the rest.
struct Occupancy {
    few: Vec<u8>,
    more: HashMap<u32, u64>,
}

impl Occupancy {
    fn new(size: u32, queens: usize) -> Self {
        // A few queens on a vast board should not cost the size of the board.
        let is_sparse = size as usize / 16 > queens;
        Self { few: vec![0; if is_sparse { 0 } else { 2 * size as usize }], more: HashMap::new() }
    }

    fn clear(&mut self) {
        self.few.fill(0);
        self.more.clear();
    }

    /// Adds a queen, and returns how many were there before.
    #[inline]
    fn add(&mut self, line: u32) -> u64 {
        let full = match self.few.get_mut(line as usize) {
            Some(count) if *count < u8::MAX => return std::mem::replace(count, *count + 1).into(),
            Some(_) => u8::MAX.into(),
            None => 0,
        };
        let count = self.more.entry(line).or_insert(full);
        std::mem::replace(count, *count + 1)
    }
}
