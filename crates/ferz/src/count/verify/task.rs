//! A unit cut into tasks: one for each choice of rows, or a whole search.

use super::backtrack::{Backtrack, Visitor};
use super::colour::{probe_step, step_value};
use crate::Stop;
use crate::board::FreeBoard;
use crate::plan::{FreeSquare, OpenRows, PrefixTree, RowChoice, SymmetricShare, Terms, Work};
use crate::search::Random;

/// The sum of these terms, on a board with these open columns in each row: the join's oracle.
#[cfg(test)]
pub(crate) fn value_of_terms(open: &[u32], terms: &Terms) -> u128 {
    let value = |step| step_value(open, terms, step, &mut Visitor::new(&|| Ok(()))).unwrap();
    terms.steps.iter().map(value).sum()
}

/// A part of a unit that one thread can work out.
pub(super) enum Task<'a> {
    Step { open: &'a [u32], terms: &'a Terms, step: &'a RowChoice },
    Symmetric(SymmetricShare),
    Search { board: &'a FreeBoard, prefix: &'a [FreeSquare] },
}

impl<'a> Task<'a> {
    /// The tasks whose values add up to that of a unit with this work, and this share.
    pub fn all(work: &'a Work, symmetric: Option<SymmetricShare>) -> Vec<Self> {
        let mut tasks = match work {
            Work::Join { open, terms } => {
                terms.steps.iter().map(|step| Self::Step { open, terms, step }).collect()
            }
            Work::Search { board, prefix } => vec![Self::Search { board, prefix }],
        };
        tasks.extend(symmetric.map(Self::Symmetric));
        tasks
    }

    pub fn value(&self, visitor: &mut Visitor) -> Result<u128, Stop> {
        match *self {
            Self::Step { open, terms, step } => step_value(open, terms, step, visitor),
            Self::Symmetric(share) => super::symmetric::share_value(share, visitor),
            Self::Search { board, prefix } => {
                let (tree, mut solutions) = (PrefixTree::new(board), 0);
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
            Self::Step { open, terms, step } => mean(&probe_step(open, terms, step)),
            Self::Symmetric(_) => 0.0,
            Self::Search { board, prefix } => {
                let tree = PrefixTree::new(board);
                let start = tree.after(prefix);
                mean(&|random| tree.probe(start.clone(), random))
            }
        }
    }

    /// The memory that [`value`](Self::value) takes.
    pub fn bytes(&self) -> u64 {
        let Self::Step { terms: Terms { columns: [evens, odds], .. }, .. } = self else { return 0 };
        (evens.len() * odds.len() * size_of::<u64>()) as u64
    }
}

impl Backtrack for PrefixTree<'_> {
    type Node = OpenRows;

    fn children(&self, rows: &OpenRows) -> Option<impl Iterator<Item = OpenRows>> {
        let cells = (!rows.is_empty()).then(|| PrefixTree::branches(rows))?;
        Some(cells.into_iter().map(|cell| self.place(rows, cell)))
    }
}
