//! The list under other rules than the classic: the same walk over the first rows, on one thread.

use super::batch::{self, Batch, MAX_ROWS};
use super::wanted::Wanted;
use crate::rules::Open;
use crate::search::{self, Cell, Position, Random, Search, members};
use crate::threads::Control;
use crate::{Puzzle, Stop};

/// The most ways to place rooks, by Minc's bound, in a subtree that is listed whole.
const SMALL: f64 = 1e5;

pub(super) struct RuledWalk {
    search: Search<Open>,
    /// The columns of the prefixes to visit, the next one last.
    ahead: Vec<Vec<usize>>,
    /// The last solution that was found, which vouches for each of its own prefixes.
    witness: Option<Vec<usize>>,
}

impl RuledWalk {
    pub fn new(puzzle: &Puzzle) -> Self {
        let search = Search::new(Open::of(puzzle), Random::new(0));
        Self { search, ahead: vec![Vec::new()], witness: None }
    }

    /// The next batch. A walk that is stopped keeps its place.
    pub fn next(&mut self, wanted: &Wanted, control: Control) -> Result<Option<Batch>, Stop> {
        let size = self.search.position().size();
        while let Some(prefix) = self.ahead.pop() {
            let columns: Vec<_> = prefix.iter().map(|&it| it as u32).collect();
            let cells = Cell::in_first_rows(&prefix);
            if !wanted.may_want(&columns, size as u32) || !self.search.assume(&cells) {
                continue;
            }
            let rows = self.search.position().rows()[prefix.len()..].to_vec();
            let bound: f64 = rows.iter().map(|it| f64::from(it.count_ones() + 1) / 2.0).product();
            if rows.len() <= MAX_ROWS && bound <= SMALL {
                let mut batch = self.list(&cells, columns);
                batch.keep(wanted);
                return Ok(Some(batch));
            }
            if !self.witness.as_ref().is_some_and(|it| it.starts_with(&prefix)) {
                let found = search::find(&mut self.search, &cells, control);
                self.witness = found.inspect_err(|_| self.ahead.push(prefix.clone()))?;
            }
            if self.witness.is_some() {
                let open: Vec<_> = members(rows[0]).collect();
                self.ahead.extend(open.iter().rev().map(|&it| [&prefix[..], &[it]].concat()));
            }
        }
        Ok(None)
    }

    fn list(&mut self, prefix: &[Cell], mut columns: Vec<u32>) -> Batch {
        let (size, mut keys) = (self.search.position().size() as u32, Vec::new());
        let left: Vec<_> = (0..size).filter(|it| !columns.contains(it)).collect();
        let digit = |&column: &usize| left.partition_point(|&it| it < column as u32);
        let keep =
            |choices: &[usize]| keys.push(batch::key(choices[prefix.len()..].iter().map(digit)));
        self.search.start(prefix);
        self.search.for_each(&|| Ok(()), keep).expect("nothing can stop this search");
        columns.resize(size as usize, 0);
        Batch::new(columns, (prefix.len() as u32..size).collect(), &left, keys)
    }
}
