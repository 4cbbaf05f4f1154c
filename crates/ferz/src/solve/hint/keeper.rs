//! Looks for a solution that keeps many of a player's queens, within a number of steps.

use crate::board::FreeBoard;
use crate::search::{Cell, Narrow, Outcome, Position, Random, Search};
use crate::{Solution, Square};

/// The work was given up, which proves nothing.
pub(super) struct OutOfSteps;

/// A solution, or `None` as a proof that there is none.
type Finding = Result<Option<Solution>, OutOfSteps>;

pub(super) struct Keeper<'a> {
    board: &'a FreeBoard,
    search: Search<Narrow>,
    /// The player's queens that the puzzle itself does not rule out, in the order of play.
    queens: Vec<Cell>,
    ceiling: usize,
    steps_left: u64,
}

impl<'a> Keeper<'a> {
    pub fn new(board: &'a FreeBoard, placed: &[Square]) -> Self {
        let cell = |queen: &Square| {
            let row = board.rows.binary_search(&queen.row).ok()?;
            let column = board.columns.binary_search(&queen.column).ok()?;
            board.is_open(row, column).then_some(Cell { row, column })
        };
        let queens: Vec<_> = placed.iter().filter_map(cell).collect();
        let search = Search::new(Narrow::new(board), Random::new(0));
        Self { board, search, ceiling: room(board, &queens), queens, steps_left: 0 }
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
            if kept.len() + room(self.board, &open[index..]) < self.ceiling {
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
    pub fn next_queen(&mut self, solution: &Solution) -> Option<Square> {
        let cells = self.search.first_branch(&self.queens)?;
        let mut squares = cells.iter().map(|cell| self.board.square(cell.row, cell.column));
        squares.find(|square| solution.columns()[square.row as usize] == square.column)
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
                    return Ok(Some(self.board.solution(self.search.choices().iter().copied())));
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
}

/// No more of these queens can stand together than they have rows, or lines of any one direction.
fn room(board: &FreeBoard, queens: &[Cell]) -> usize {
    let mut used = [0_u128; 4];
    for queen in queens {
        let lines = board.square(queen.row, queen.column).lines(board.puzzle().size());
        used.iter_mut().zip(lines).for_each(|(set, line)| *set |= 1 << line);
    }
    used.into_iter().map(u128::count_ones).fold(u32::MAX, u32::min) as usize
}
