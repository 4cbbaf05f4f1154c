//! The quarter join: the sum of some terms of the colour split.
//!
//! A colour's squares fall into two *quarters*, on the even and on the odd columns, which share no
//! row and no column. So the colour's placements are the pairs of a placement of each that share no
//! diagonal. A quarter has few placements, and pairs can be tested in bulk, so that is far quicker
//! than backtracking over the colour.
//!
//! For one choice of rows, a colour's *table* counts those pairs for every choice of columns. The
//! step's value is the dot product of the two colours' tables.
//!
//! ```text
//! even columns ─ streamed ─ sift ─────────────┐
//!                                             ├─ sweep ─ table ─ fold ─ dot
//! odd columns ── blocks ─ packed ─ pair table ┘
//! ```

use super::colour::Colour;
use super::crowding::may_fit_on;
use super::lanes::LaneJoin;
use super::memory::{Footprint, Limits};
use super::quarters::{Builder, ColourShape, Geometry};
use super::tables::{TablePart, dot};
use crate::count::plan::{Half, Terms, deinterleave};
use crate::error::Poll;
use crate::simd::{Simd, Vectorised, enabled};
use crate::{Kernel, Stop};

/// One unit to be counted.
#[derive(Clone, Copy)]
pub(super) struct Join<'a> {
    /// The open columns of each row of the board.
    pub open: &'a [u32],
    pub terms: &'a Terms,
    /// In bytes.
    pub memory: usize,
    pub poll: Poll<'a>,
    /// Told the number of each step as it ends. With little memory the steps are taken many times.
    pub stepped: Option<&'a dyn Fn(usize, Footprint)>,
}

impl Vectorised for Join<'_> {
    type Output = Result<u128, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let limits = Limits::new(self.memory);
        let parts = TablePart::all(self.open, self.terms, limits.table);
        parts.map(|part| self.walk(simd, &part, limits)).sum()
    }
}

impl<'a> Join<'a> {
    pub fn new(open: &'a [u32], terms: &'a Terms, memory: usize, poll: Poll<'a>) -> Self {
        Self { open, terms, memory, poll, stepped: None }
    }

    /// The kernel must be one that this CPU has.
    pub fn value(self, kernel: Kernel) -> Result<u128, Stop> {
        kernel.run(self).expect("the kernel was checked when it was chosen")
    }

    /// Takes every step, and adds up the terms that lie in one part of the tables.
    fn walk<S: Simd>(self, simd: S, part: &TablePart, limits: Limits) -> Result<u128, Stop> {
        let Self { poll, .. } = self;
        let size = self.open.len() as u32;
        let geometry = Geometry { width: Half::both(size)[0].len as usize };
        let open: Vec<_> = self.open.iter().map(|&columns| deinterleave(columns)).collect();
        let colour = |sets| Colour::new(geometry, sets, part.folded, limits.cache_for(size), poll);
        let [white, black] = part.sets(size).map(colour);
        let (mut white, mut black) = (white?, black?);
        let mut builder = Builder::new(geometry, limits.piece, poll);
        let mut lanes = LaneJoin::new(simd, geometry, poll);
        let mut value = 0;
        for (number, step) in self.terms.steps.iter().enumerate() {
            poll()?;
            let black_rows = !step.white_rows & u32::MAX >> (32 - size);
            let parity = usize::from(step.mirrored);
            if [step.white_rows, black_rows].iter().all(|&rows| may_fit_on(size, rows))
                && let Some(white_shape) = ColourShape::new(&open, step.white_rows, parity)
                && let Some(black_shape) = ColourShape::new(&open, black_rows, 1 - parity)
            {
                white.move_to(white_shape, &mut builder, &mut lanes)?;
                black.move_to(black_shape, &mut builder, &mut lanes)?;
                let exact = |cell| Ok([white.exact(cell, poll)?, black.exact(cell, poll)?]);
                let product = enabled!(simd, dot([white.table(), black.table()], part, &exact))?;
                value += u128::from(step.weight) * product;
            }
            if let Some(stepped) = self.stepped {
                let shared = Footprint { cached: 0, working: builder.bytes() + lanes.bytes() };
                stepped(number, white.footprint() + black.footprint() + shared);
            }
        }
        Ok(value)
    }
}
