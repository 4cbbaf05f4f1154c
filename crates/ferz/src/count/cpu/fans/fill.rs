//! Fills the tables of one colour, for one choice of its fixed rows.
//!
//! A table is a sum over the fixed placements. So they are taken a *piece* at a time, which keeps the
//! levels that grow from them within the memory.

use super::cover::{Fan, Leaf};
use super::finish::Finisher;
use super::grow::{Level, Sieve};
use super::slice::Colour;
use crate::Stop;
use crate::count::cpu::aligned::Aligned;
use crate::error::Poll;
use crate::simd::{Octet, Simd, Sums, enabled};

/// Takes a part of the table of the fan with this place, and leaves it all zeros.
///
/// The parts add up to the table. A placement of a base adds 2 to a cell at most, and a base has fewer than
/// 2^27 of them, so no cell of a part overflows.
pub(super) type Drain<'a> = &'a mut dyn FnMut(usize, &mut [Sums]);

pub(super) struct Filler<'a, S: Simd> {
    simd: S,
    colour: &'a Colour,
    /// The fixed placements, and those with each row of a base but its last.
    levels: Vec<Level>,
    /// How many octets the levels may hold between them.
    most_octets: usize,
    /// How many fixed placements have been found to keep them within that.
    piece: usize,
    strip: Level,
    sieve: Sieve,
    finisher: Finisher<S>,
    table: Aligned<Sums>,
    poll: Poll<'a>,
}

impl<'a, S: Simd> Filler<'a, S> {
    /// One whose levels keep to about this many bytes.
    pub fn new(simd: S, colour: &'a Colour, memory: usize, poll: Poll<'a>) -> Self {
        let most_octets = (memory / size_of::<Octet>()).max(1);
        Self {
            simd,
            colour,
            levels: (0..colour.lattice.depth()).map(|_| Level::default()).collect(),
            most_octets,
            piece: most_octets,
            strip: Level::default(),
            sieve: Sieve::default(),
            finisher: Finisher::new(simd),
            table: Aligned::zeroed(colour.lattice.cells()),
            poll,
        }
    }

    /// Fills the tables of these fans, with the fixed rows that go with a leaf of the other colour.
    pub fn fill(&mut self, other: &Leaf, fans: &[Fan], drain: Drain) -> Result<(), Stop> {
        let (mut piece, colour, poll) = (Vec::new(), self.colour, self.poll);
        colour.fixed_placements(other, poll, &mut |placement| {
            piece.push(placement);
            if piece.len() >= self.piece {
                self.fill_from(&std::mem::take(&mut piece), fans, 0, drain)?;
            }
            Ok::<_, Stop>(())
        })?;
        self.fill_from(&piece, fans, 0, drain)
    }

    pub fn bytes(&self) -> usize {
        let levels: usize = self.levels.iter().chain([&self.strip]).map(Level::bytes).sum();
        levels + self.sieve.bytes() + self.colour.bytes()
    }

    /// The same for one piece, and the fans from the `first` on.
    fn fill_from(
        &mut self,
        piece: &[u64],
        fans: &[Fan],
        first: usize,
        drain: Drain,
    ) -> Result<(), Stop> {
        if piece.is_empty() {
            return Ok(());
        }
        // Each level keeps the most room that it ever needed, and they need it at different times.
        if self.levels.iter().map(Level::bytes).sum::<usize>()
            > self.most_octets * size_of::<Octet>() / 2 * 3
        {
            self.levels.fill_with(Level::default);
        }
        for (place, fan) in fans.iter().enumerate().skip(first) {
            (self.poll)()?;
            let kept = if place == first { 0 } else { 1 + fan.rows_shared_with(&fans[place - 1]) };
            if !self.grow(piece, fan, kept) {
                self.piece = piece.len().div_ceil(2);
                let mut halves = piece.chunks(self.piece);
                return halves.try_for_each(|half| self.fill_from(half, fans, place, drain));
            }
            self.finisher.take_up(self.colour, fan);
            enabled!(self.simd, self.finish(piece, fan));
            drain(place, &mut self.table);
        }
        Ok(())
    }

    /// Makes all the levels but the first few, which are `kept`. False if they would be too large.
    fn grow(&mut self, piece: &[u64], fan: &Fan, kept: usize) -> bool {
        let Self { simd, colour, levels, sieve, .. } = self;
        // What one placement grows into cannot be halved, and is small.
        let most = if piece.len() > 1 { self.most_octets } else { usize::MAX };
        for size in kept..levels.len() {
            let (above, [level, ..]) = levels.split_at_mut(size) else { unreachable!() };
            let Some(from) = above.last() else {
                level.fill(piece, 1);
                continue;
            };
            let room = most.saturating_sub(above.iter().map(Level::len).sum());
            let row = fan.base[size - 1];
            sieve.aim(*simd, from, row, colour.open[row]);
            level.clear();
            let mut parents = colour.lattice.parents[size - 1].chunks_exact(size);
            while parents.len() > 0 {
                sieve.sift(*simd, &mut parents, from, level, 1);
                if level.len() > room {
                    return false;
                }
            }
        }
        true
    }

    /// Grows the last row of the base, and adds the base to the table.
    #[inline(always)]
    fn finish(&mut self, piece: &[u64], fan: &Fan) {
        let Self { simd, colour, levels, sieve, strip, finisher, table, .. } = self;
        let (lattice, size) = (&colour.lattice, fan.base.len());
        let Some((from, &row)) = levels.last().zip(fan.base.last()) else {
            strip.fill(piece, S::GROUP);
            return finisher.finish(lattice, 0, strip, table);
        };
        sieve.aim(*simd, from, row, colour.open[row]);
        let mut parents = lattice.parents[size - 1].chunks_exact(size);
        while parents.len() > 0 {
            let first = lattice.sets(size) - parents.len();
            strip.clear();
            sieve.sift(*simd, &mut parents, from, strip, S::GROUP);
            finisher.finish(lattice, first, strip, table);
        }
    }
}
