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
//!
//! That is the join by lanes. On a large board, the colour with more queens is joined by a tree,
//! whose leaves take the place of blocks.

use super::colour::{Colour, Method, queens};
use super::crowding::may_fit_on;
use super::lanes::{LaneJoin, LaneQuarters};
use super::memory::{Footprint, Limits};
use super::quarters::{Builder, ColourShape, Geometry};
use super::tables::{Exact, Saved, TablePart, dot};
use super::tree::{HAS_TREE, TreeJoin, is_worth_a_tree};
use crate::error::Poll;
use crate::plan::{Half, RowChoice, Terms, deinterleave};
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
    /// Whether the colour with more queens is joined by a tree, or `None` for whichever is quicker.
    pub by_tree: Option<bool>,
    /// Told the number of each step as it ends. With little memory the steps are taken many times.
    pub stepped: Option<&'a dyn Fn(usize, Footprint)>,
    /// Shown the tables of each step, as often.
    pub inspect: Option<Inspect<'a>>,
}

type Inspect<'a> = &'a dyn Fn(StepTables) -> Result<(), Stop>;

/// One part of the tables of one step.
pub(super) struct StepTables<'a> {
    /// The step's place among those of the terms.
    pub step: usize,
    /// What this part adds to the unit's value.
    pub value: u128,
    pub part: &'a TablePart,
    pub cell: Exact<'a>,
}

/// A choice of rows, as the joins see it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Its place among the steps of the terms.
    pub number: usize,
    weight: u8,
    /// White's and black's.
    pub shapes: [ColourShape; 2],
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
        Self { open, terms, memory, poll, by_tree: None, stepped: None, inspect: None }
    }

    /// The kernel must be one that this CPU has.
    pub fn value(self, kernel: Kernel) -> Result<u128, Stop> {
        kernel.run(self.chosen_for(kernel))
    }

    /// Settles which join is used, unless that was given.
    pub fn chosen_for(self, kernel: Kernel) -> Self {
        let Self { open, terms, memory, .. } = self;
        let is_worth =
            |(_, queens)| is_worth_a_tree(kernel, open, memory, queens, terms.columns[0].len());
        Self { by_tree: self.by_tree.or(self.crowded_colour().map(is_worth)), ..self }
    }

    /// The colour that is joined by a tree, if either is.
    pub fn tree_colour(self) -> Option<usize> {
        let is_by_tree = HAS_TREE && self.by_tree == Some(true);
        self.crowded_colour().filter(|_| is_by_tree).map(|(colour, _)| colour)
    }

    /// The colour with more queens, 0 for white or 1 for black, and their number.
    fn crowded_colour(self) -> Option<(usize, u32)> {
        let ([evens, odds], size) = (&self.terms.columns, self.open.len() as u32);
        let white = evens.first()?.white.count_ones() + odds.first()?.white.count_ones();
        Some(if 2 * white >= size { (0, white) } else { (1, size - white) })
    }

    /// The steps that may have a value.
    pub fn steps(self) -> Vec<Step> {
        let size = self.open.len() as u32;
        let open: Vec<_> = self.open.iter().map(|&columns| deinterleave(columns)).collect();
        let step = |(number, choice): (usize, &RowChoice)| {
            let shape = |rows, parity| {
                may_fit_on(size, rows).then(|| ColourShape::new(&open, rows, parity))?
            };
            let black_rows = !choice.white_rows & u32::MAX >> (32 - size);
            let parity = usize::from(choice.mirrored);
            let shapes = [shape(choice.white_rows, parity)?, shape(black_rows, 1 - parity)?];
            Some(Step { number, weight: choice.weight, shapes })
        };
        self.terms.steps.iter().enumerate().filter_map(step).collect()
    }

    /// Takes every step, and adds up the terms that lie in one part of the tables.
    fn walk<S: Simd>(self, simd: S, part: &TablePart, limits: Limits) -> Result<u128, Stop> {
        let (size, poll) = (self.open.len() as u32, self.poll);
        let geometry = Geometry { width: Half::both(size)[0].len as usize };
        let mut steps = self.steps();
        let mut colour = |colour, sets: [Vec<u16>; 2]| {
            let cache = limits.cache_for(size, queens(&sets));
            let method = match self.tree_colour() {
                Some(by_tree) if by_tree == colour => {
                    let tree = TreeJoin::new(simd, geometry, sets.each_ref().map(Vec::len), limits);
                    steps = tree.in_order(&steps, |step| step.shapes[colour]);
                    Method::Tree(Box::new(tree))
                }
                Some(_) => Method::Lanes(LaneQuarters::new(cache / 2), Saved::new(cache)),
                None => Method::Lanes(LaneQuarters::new(cache), Saved::default()),
            };
            Colour::new(geometry, sets, part.folded, method, poll)
        };
        let [white, black] = part.sets(size);
        let (mut white, mut black) = (colour(0, white)?, colour(1, black)?);
        let mut builder = Builder::new(geometry, limits.piece, poll);
        let mut lanes = LaneJoin::new(simd, geometry, poll);
        let mut value = 0;
        for (taken, step) in steps.iter().enumerate() {
            poll()?;
            for (index, colour) in [&mut white, &mut black].into_iter().enumerate() {
                let later = steps[taken + 1..].iter().map(|step| step.shapes[index]);
                colour.move_to(step.shapes[index], later, &mut builder, &mut lanes)?;
            }
            let exact = |cell| Ok([white.exact(cell, poll)?, black.exact(cell, poll)?]);
            let product = enabled!(simd, dot([white.table(), black.table()], part, &exact))?;
            let weighted = u128::from(step.weight) * product;
            value += weighted;
            if let Some(inspect) = self.inspect {
                inspect(StepTables { step: step.number, value: weighted, part, cell: &exact })?;
            }
            if let Some(stepped) = self.stepped {
                let shared = Footprint { cached: 0, working: builder.bytes() + lanes.bytes() };
                stepped(step.number, white.footprint() + black.footprint() + shared);
            }
        }
        Ok(value)
    }
}
