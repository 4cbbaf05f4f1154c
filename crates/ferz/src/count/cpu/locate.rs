//! Finds the solutions that have given numbers among those that a unit counts.
//!
//! A unit of the join has a *part* for each step. Within a step, solutions are numbered by their
//! cell of the tables, then by the placement of each colour. A search is a single part, and numbers
//! its solutions as it meets them.

use std::cell::RefCell;

use super::join::{Join, StepTables};
use super::search::{self, search_from};
use crate::error::Poll;
use crate::plan::{RowChoice, Terms, Work, interleave, members};
use crate::search::Outcome;
use crate::{Kernel, Solution, Stop};

/// Memory decides the order of a table's cells. So that a seed draws the same solutions everywhere,
/// they are always sought in this much, which is the least that a thread may have.
const MEMORY: usize = 8 << 20;

/// A solution that is wanted: its number, and its place among those that were asked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Draw {
    pub position: u128,
    pub slot: usize,
}

/// The draws that fall in a range of numbers, in order.
#[derive(Clone, Copy)]
pub(crate) struct Draws<'a> {
    start: u128,
    sorted: &'a [Draw],
}

impl<'a> Draws<'a> {
    pub fn new(sorted: &'a [Draw]) -> Self {
        Self { start: 0, sorted }
    }

    pub fn is_empty(self) -> bool {
        self.sorted.is_empty()
    }

    /// Splits off those that fall in the next `width` numbers.
    #[inline]
    pub fn take(&mut self, width: u128) -> Self {
        let (start, end) = (self.start, self.start + width);
        let inside = self.sorted.iter().take_while(|draw| draw.position < end).count();
        let (sorted, rest) = self.sorted.split_at(inside);
        *self = Self { start: end, sorted: rest };
        Self { start, sorted }
    }

    /// The slot of each, and how far into the range it falls.
    fn offsets(self) -> impl Iterator<Item = (usize, u128)> {
        self.sorted.iter().map(move |draw| (draw.slot, draw.position - self.start))
    }
}

/// The values of a unit's parts, which add up to its own.
pub(crate) fn part_values(work: &Work, memory: usize, poll: Poll) -> Result<Vec<u128>, Stop> {
    let (open, terms) = match work {
        Work::Join { open, terms } => (open, terms),
        Work::Search { board, prefix } => return Ok(vec![search::value(board, prefix, poll)?]),
    };
    let values = RefCell::new(vec![0; terms.steps.len()]);
    let add = |tables: StepTables| {
        values.borrow_mut()[tables.step] += tables.value;
        Ok(())
    };
    Join { inspect: Some(&add), ..Join::new(open, terms, memory, poll) }.value(Kernel::fastest())?;
    Ok(values.into_inner())
}

/// The slot and the solution of each draw, in a unit whose parts have these `values`.
pub(crate) fn solutions_at(
    work: &Work,
    values: &[u128],
    mut draws: Draws,
    poll: Poll,
) -> Result<Vec<(usize, Solution)>, Stop> {
    let (board, prefix) = match work {
        Work::Join { open, terms } => return in_steps(open, terms, values, draws, poll),
        Work::Search { board, prefix } => (board, prefix),
    };
    let (mut search, mut found) = (search_from(board, prefix), Vec::new());
    while !draws.is_empty() && search.pursue(u64::MAX, poll)? == Outcome::Found {
        let solution = || board.solution(search.choices().iter().copied());
        found.extend(draws.take(1).offsets().map(|(slot, _)| (slot, solution())));
    }
    Ok(found)
}

/// Joins again just the steps that a draw falls in.
fn in_steps(
    open: &[u32],
    terms: &Terms,
    values: &[u128],
    mut draws: Draws,
    poll: Poll,
) -> Result<Vec<(usize, Solution)>, Stop> {
    let by_step = terms.steps.iter().zip(values).map(|(&step, &value)| (step, draws.take(value)));
    let (steps, draws): (_, Vec<_>) = by_step.filter(|(_, draws)| !draws.is_empty()).unzip();
    let terms = Terms { steps, ..terms.clone() };
    let (draws, found) = (RefCell::new(draws), RefCell::new(Vec::new()));
    let pick = |tables: StepTables| {
        let draws = draws.borrow_mut()[tables.step].take(tables.value);
        in_cells(open, terms.steps[tables.step], &tables, draws, &mut found.borrow_mut())?;
        poll()
    };
    let join = Join::new(open, &terms, MEMORY, poll);
    // A tree pays only over a whole walk.
    Join { inspect: Some(&pick), by_tree: Some(false), ..join }.value(Kernel::fastest())?;
    Ok(found.into_inner())
}

fn in_cells(
    open: &[u32],
    step: RowChoice,
    tables: &StepTables,
    mut draws: Draws,
    found: &mut Vec<(usize, Solution)>,
) -> Result<(), Stop> {
    for (even, &evens) in tables.part.evens.iter().enumerate() {
        if draws.is_empty() {
            break;
        }
        for (odd, &odds) in tables.part.odds.iter().enumerate() {
            let [whites, blacks] = (tables.cell)([even, odd])?.map(u128::from);
            let weight = u128::from(step.weight * evens.weight_with(odds));
            for (slot, offset) in draws.take(weight * whites * blacks).offsets() {
                let numbers = [offset % whites, offset / whites % blacks];
                let columns = interleave([evens.white, odds.white]);
                found.push((slot, in_cell(open, step, columns, numbers)));
            }
        }
    }
    Ok(())
}

/// The solution with these white rows and columns that has this placement of white, and of black.
fn in_cell(open: &[u32], step: RowChoice, white_columns: u32, numbers: [u128; 2]) -> Solution {
    const EVEN_COLUMNS: u32 = 0x5555_5555;
    let (board, mut columns) = (u32::MAX >> (32 - open.len()), vec![0; open.len()]);
    for (colour, mut number) in numbers.into_iter().enumerate() {
        let ours = |white: u32| if colour == 0 { white } else { board & !white };
        let squares = |row: usize| {
            let shade = EVEN_COLUMNS << ((row + colour + usize::from(step.mirrored)) % 2);
            (row, open[row] & shade & ours(white_columns))
        };
        let rows: Vec<_> = members(ours(step.white_rows)).map(squares).collect();
        let is_placed = place(&rows, [0; 3], &mut number, &mut columns);
        assert!(is_placed, "a cell has as many placements as its table says");
    }
    Solution::trusted(columns)
}

/// Backtracks over `rows`, each with its open columns, and stops at the placement that `to_pass`
/// others come before. `taken` has a bit for each column, rising diagonal and falling one.
fn place(rows: &[(usize, u32)], taken: [u64; 3], to_pass: &mut u128, columns: &mut [u32]) -> bool {
    let Some((&(row, open), below)) = rows.split_first() else {
        return to_pass.checked_sub(1).map(|fewer| *to_pass = fewer).is_none();
    };
    let attacked = (taken[0] | taken[1] >> row | taken[2] >> (31 - row)) as u32;
    members(open & !attacked).any(|column| {
        columns[row] = column as u32;
        let lines = [column, column + row, column + 31 - row];
        place(below, [0, 1, 2].map(|way| taken[way] | 1 << lines[way]), to_pass, columns)
    })
}
