//! The value of a unit by plain backtracking, to check the join and the search by.
//!
//! It shares no code with either, and is written to be read: it visits every placement.

mod colour;
mod visit;

#[cfg(test)]
mod tests;

use colour::{probe_step, step_value};
use visit::Backtrack;
pub(super) use visit::Visitor;

use super::plan::Work;
use super::prefix::{Rows, Tree};
use super::split::{Step, Unit};
use super::turned::Share;
use crate::Stop;
use crate::board::FreeBoard;
#[cfg(test)]
use crate::error::Poll;
use crate::search::{Cell, Random};

/// What a unit of the colour split is worth, on a board with these open columns in each row.
#[cfg(test)]
pub(super) fn split_value(open: &[u32], unit: &Unit, poll: Poll) -> Result<u128, Stop> {
    unit.steps.iter().map(|step| step_value(open, unit, step, &mut Visitor::new(poll))).sum()
}

/// What any unit is worth.
#[cfg(test)]
pub(super) fn value(work: &Work, poll: Poll) -> Result<u128, Stop> {
    match work {
        Work::Join { open, unit, turned: None } => split_value(open, unit, poll),
        _ => Piece::all(work).iter().map(|piece| piece.value(&mut Visitor::new(poll))).sum(),
    }
}

/// A part of a unit that one thread can work out.
pub(super) enum Piece<'a> {
    Step { open: &'a [u32], unit: &'a Unit, step: &'a Step },
    Turned(Share),
    Search { board: &'a FreeBoard, prefix: &'a [Cell] },
}

impl<'a> Piece<'a> {
    /// The pieces whose values add up to the unit's.
    pub fn all(work: &'a Work) -> Vec<Self> {
        match work {
            Work::Join { open, unit, turned } => {
                let steps = unit.steps.iter().map(|step| Self::Step { open, unit, step });
                steps.chain(turned.map(Self::Turned)).collect()
            }
            Work::Search { board, prefix } => vec![Self::Search { board, prefix }],
        }
    }

    pub fn value(&self, visitor: &mut Visitor) -> Result<u128, Stop> {
        match *self {
            Self::Step { open, unit, step } => step_value(open, unit, step, visitor),
            Self::Turned(share) => share.value(visitor.poll),
            Self::Search { board, prefix } => {
                let (tree, mut solutions) = (Tree::new(board), 0);
                visitor.visit(&tree, &tree.after(prefix), &mut |_| solutions += 1)?;
                Ok(solutions)
            }
        }
    }

    /// About how many placements [`value`](Self::value) visits.
    pub fn estimated_nodes(&self, probes: usize, random: &mut Random) -> f64 {
        let mut mean = |probe: &dyn Fn(&mut Random) -> f64| {
            (0..probes).map(|_| probe(random)).sum::<f64>() / probes as f64
        };
        match *self {
            Self::Step { open, unit, step } => mean(&probe_step(open, unit, step)),
            Self::Turned(_) => 0.0,
            Self::Search { board, prefix } => {
                let tree = Tree::new(board);
                let start = tree.after(prefix);
                mean(&|random| tree.probe(start.clone(), random))
            }
        }
    }

    /// The memory that [`value`](Self::value) takes.
    pub fn bytes(&self) -> u64 {
        let Self::Step { unit: Unit { columns: [evens, odds], .. }, .. } = self else { return 0 };
        (evens.len() * odds.len() * size_of::<u64>()) as u64
    }
}

impl Backtrack for Tree<'_> {
    type Node = Rows;

    fn children(&self, rows: &Rows) -> Option<impl Iterator<Item = Rows>> {
        let cells = (!rows.is_empty()).then(|| Tree::branches(rows))?;
        Some(cells.into_iter().map(|cell| self.place(rows, cell)))
    }
}
