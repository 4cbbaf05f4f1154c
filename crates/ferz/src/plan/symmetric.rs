//! The solutions that a half or a quarter turn leaves unchanged, for counting classes.
//!
//! No reflection leaves a board of two or more queens unchanged, so by Burnside's lemma there are
//! `(all + half-turn + 2 * quarter-turn) / 8` classes. The search for symmetric solutions places a
//! queen together with its images, its *orbit*, and so costs about the square root of a plain one.
//! Its order decides which unit gets each solution, so it is part of the plan.

use super::half::members;
use crate::error::Poll;
use crate::{Square, Stop, Symmetry};

/// The nodes this many orbits deep are dealt out to the units in turn.
const DEALT_DEPTH: u32 = 3;

/// One unit's share of the symmetric solutions of an empty board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SymmetricShare {
    pub size: u32,
    pub index: u64,
    pub of: u64,
}

impl SymmetricShare {
    /// What this share adds to eight times the number of classes.
    pub fn value(self, poll: Poll) -> Result<u128, Stop> {
        Ok(self.unchanged_by(Symmetry::HalfTurn, poll)?
            + 2 * self.unchanged_by(Symmetry::QuarterTurn, poll)?)
    }

    pub fn unchanged_by(self, turn: Symmetry, poll: Poll) -> Result<u128, Stop> {
        let (size, middle) = (self.size, self.size / 2);
        let squares = |row| (0..size).map(move |column| Square::new(row, column));
        let orbits =
            (0..size).map(|row| squares(row).map(|it| Lines::orbit(it, turn, size)).collect());
        let mut search =
            OrbitSearch { share: self, orbits: orbits.collect(), dealt: 0, nodes: 0, poll };
        // The middle row of an odd board is its own image, and so must its queen be.
        let centre = if size % 2 == 1 {
            Lines::of(Square::new(middle, middle), size)
        } else {
            Lines::default()
        };
        // The mirror image of a symmetric solution is another, so the first queen keeps to the
        // left.
        Ok(2 * search.count(centre, (1 << middle) - 1, 0)?)
    }
}

/// The lines that some queens hold, a bit for each.
#[derive(Clone, Copy, Default)]
struct Lines {
    rows: u64,
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Lines {
    fn of(Square { row, column }: Square, size: u32) -> Self {
        let (rising, falling) = (1 << (column + row), 1 << (column + size - 1 - row));
        Self { rows: 1 << row, columns: 1 << column, rising, falling }
    }

    /// The lines of a square and its images, unless they attack each other.
    fn orbit(square: Square, turn: Symmetry, size: u32) -> Option<Self> {
        let turned = |&it: &Square| Some(turn.apply(it, size)).filter(|&it| it != square);
        let images = || std::iter::successors(Some(square), turned);
        let lines = images().fold(Self::default(), |all, it| all.with(Self::of(it, size)));
        images().all(|image| !image.attacks(square)).then_some(lines)
    }

    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        }
    }
}

struct OrbitSearch<'a> {
    share: SymmetricShare,
    orbits: Vec<Vec<Option<Lines>>>,
    dealt: u64,
    nodes: u16,
    poll: Poll<'a>,
}

impl OrbitSearch<'_> {
    /// Fills the rows from the middle up. The queens so far are unchanged by the turn, so where a
    /// square is safe, its images are too.
    fn count(&mut self, held: Lines, allowed: u32, depth: u32) -> Result<u128, Stop> {
        let SymmetricShare { size, index, of } = self.share;
        let next_row = (!held.rows & ((1 << (size / 2)) - 1)).checked_ilog2();
        if depth == DEALT_DEPTH || depth < DEALT_DEPTH && next_row.is_none() {
            self.dealt += 1;
            if self.dealt % of != index {
                return Ok(0);
            }
        }
        let Some(row) = next_row else { return Ok(1) };
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes == 0 {
            (self.poll)()?;
        }
        let attacked = held.columns | held.rising >> row | held.falling >> (size - 1 - row);
        let mut total = 0;
        for column in members(allowed & !attacked as u32) {
            if let Some(orbit) = self.orbits[row as usize][column] {
                total += self.count(held.with(orbit), u32::MAX >> (32 - size), depth + 1)?;
            }
        }
        Ok(total)
    }
}
