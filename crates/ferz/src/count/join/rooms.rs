//! How a thread's memory is shared out, and how much of it is in use.

use std::ops::Add;

/// Limits in bytes. Tables take an eighth of the memory, shelves three eighths, and pieces the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rooms {
    /// For each of the two tables.
    pub table: usize,
    /// For each of the two shelves of the colour with more queens.
    larger_shelf: usize,
    /// For any one form of a quarter. Up to eight are alive while one is built and joined.
    pub piece: usize,
}

impl Rooms {
    pub fn new(memory: usize) -> Self {
        // The cap keeps the place of a cell, and of a placement, within 32 bits.
        let sixteenth = (memory / 16).min(1 << 30);
        Self { table: sixteenth, larger_shelf: memory / 8, piece: sixteenth }
    }

    /// The room on each shelf of a colour, given its number of queens.
    pub fn shelf_for(self, size: u32) -> impl Fn(u32) -> usize {
        move |queens| match (2 * queens).cmp(&size) {
            std::cmp::Ordering::Less => self.larger_shelf / 2,
            std::cmp::Ordering::Equal => self.larger_shelf / 4 * 3,
            std::cmp::Ordering::Greater => self.larger_shelf,
        }
    }
}

/// Memory in use, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    /// Built quarters, which pile up until a walk has met all its shapes.
    pub shelved: usize,
    pub working: usize,
}

impl Footprint {
    /// What all the shelves hold, of a thread's memory.
    pub fn most_shelved(memory: usize) -> usize {
        3 * Rooms::new(memory).larger_shelf
    }

    pub fn max(self, other: Self) -> Self {
        Self { shelved: self.shelved.max(other.shelved), working: self.working.max(other.working) }
    }
}

impl Add for Footprint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { shelved: self.shelved + other.shelved, working: self.working + other.working }
    }
}

/// The memory that a vector holds.
pub(super) fn bytes<T>(vector: &Vec<T>) -> usize {
    vector.capacity() * size_of::<T>()
}
