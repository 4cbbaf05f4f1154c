//! Looks for a solution that keeps many of a player's queens, within a number of steps.

use crate::search::{Cell, Outcome, Position, Random, Search};
use crate::{Puzzle, Rules, Square};

/// The work was given up, which proves nothing.
pub(super) struct OutOfSteps;

/// The queens that complete a solution, or `None` as a proof that there is none.
type Finding = Result<Option<Vec<Square>>, OutOfSteps>;

pub(super) struct Keeper<'a, P: Position> {
    puzzle: &'a Puzzle,
    /// The rows and the columns that the position numbers.
    lines: [&'a [u32]; 2],
    search: Search<P>,
    /// The player's queens that the puzzle itself does not rule out, in the order of play.
    queens: Vec<Cell>,
    ceiling: usize,
    steps_left: u64,
}

impl<'a, P: Position> Keeper<'a, P> {
    pub fn new(position: P, puzzle: &'a Puzzle, lines: [&'a [u32]; 2], placed: &[Square]) -> Self {
        let search = Search::new(position, Random::new(0));
        let keeper = Self { puzzle, lines, search, queens: Vec::new(), ceiling: 0, steps_left: 0 };
        let mut queens = keeper.cells(placed);
        queens.retain(|&it| keeper.search.position().is_open(it));
        Self { ceiling: keeper.room(&queens), queens, ..keeper }
    }

    /// It is proved that no solution keeps more of the queens than this.
    pub fn ceiling(&self) -> usize {
        self.ceiling
    }

    /// A solution that keeps as many as any does, and of such sets the one that was placed first.
    pub fn keep_most(&mut self, steps: u64) -> Finding {
        self.steps_left = steps;
        loop {
            let found = self.keep_up_to_ceiling(&mut Vec::new(), &self.queens.clone())?;
            if found.is_some() || self.ceiling == 0 {
                return Ok(found);
            }
            self.ceiling -= 1;
        }
    }

    /// Adds some of `others` to `kept` in every way that reaches the ceiling, and completes it.
    fn keep_up_to_ceiling(&mut self, kept: &mut Vec<Cell>, others: &[Cell]) -> Finding {
        if kept.len() == self.ceiling {
            return self.complete(kept);
        }
        self.spend(1 + others.len() as u64 / 4)?;
        self.search.assume(kept);
        let open: Vec<_> =
            others.iter().copied().filter(|&it| self.search.position().is_open(it)).collect();
        for (index, &queen) in open.iter().enumerate() {
            if kept.len() + self.room(&open[index..]) < self.ceiling {
                break;
            }
            kept.push(queen);
            if let Some(solution) = self.keep_up_to_ceiling(kept, &open[index + 1..])? {
                return Ok(Some(solution));
            }
            kept.pop();
        }
        Ok(None)
    }

    /// Keeps each queen in turn, if the board is then soon finished.
    pub fn keep_greedily(&mut self, steps: u64) -> Finding {
        self.steps_left = steps / 2;
        let Some(mut solution) = self.complete(&[])? else { return Ok(None) };
        let mut kept = Vec::new();
        for queen in self.queens.clone() {
            self.steps_left = steps / 2 / self.queens.len() as u64;
            kept.push(queen);
            match self.complete(&kept) {
                Ok(Some(closer)) => solution = closer,
                Ok(None) | Err(OutOfSteps) => drop(kept.pop()),
            }
        }
        Ok(Some(solution))
    }

    /// Of a solution that keeps all the queens, the queen of a line that has few safe squares left.
    pub fn next_queen(&mut self, solution: &[Square]) -> Option<Square> {
        let standing = [self.cells(self.puzzle.queens()), self.queens.clone()].concat();
        let cells = self.search.first_branch(&standing)?;
        cells.into_iter().map(|cell| self.square(cell)).find(|it| solution.contains(it))
    }

    /// Starts afresh now and then, since one early mistake can bury an easy answer.
    fn complete(&mut self, kept: &[Cell]) -> Finding {
        let mut stint = 1024;
        loop {
            self.spend(1)?;
            self.search.start(kept);
            let allowed = stint.min(self.steps_left);
            let mut unused = allowed;
            let outcome = self.search.advance(&mut unused);
            self.steps_left -= allowed - unused;
            match outcome {
                Outcome::Found => {
                    let cells = Cell::in_first_rows(self.search.choices());
                    return Ok(Some(cells.into_iter().map(|it| self.square(it)).collect()));
                }
                Outcome::Exhausted => return Ok(None),
                Outcome::Paused => stint *= 2,
            }
        }
    }

    fn spend(&mut self, steps: u64) -> Result<(), OutOfSteps> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(OutOfSteps)?;
        Ok(())
    }

    /// No more of these queens can stand together than they have rows, or lines of any one
    /// direction in which they attack.
    fn room(&self, queens: &[Cell]) -> usize {
        let mut used = [0_u128; 4];
        for &queen in queens {
            let lines = self.square(queen).lines(self.puzzle.size());
            used.iter_mut().zip(lines).for_each(|(set, line)| *set |= 1 << line);
        }
        let directions = if self.puzzle.rules() == Rules::Regions { 2 } else { 4 };
        used[..directions].iter().map(|it| it.count_ones()).fold(u32::MAX, u32::min) as usize
    }

    /// Those of these squares that the position has.
    fn cells(&self, squares: &[Square]) -> Vec<Cell> {
        let cell = |square: &Square| {
            let row = self.lines[0].binary_search(&square.row).ok()?;
            Some(Cell { row, column: self.lines[1].binary_search(&square.column).ok()? })
        };
        squares.iter().filter_map(cell).collect()
    }

    fn square(&self, cell: Cell) -> Square {
        Square::new(self.lines[0][cell.row], self.lines[1][cell.column])
    }
}
