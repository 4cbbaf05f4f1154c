//! A proof that a puzzle has no solution, for another program to check.
//!
//! The search learns no clauses, so its tree is the proof. Once every square of a line has failed under
//! some queens, a checker finds by unit propagation that those queens cannot all stand.

use std::io::Write;

use serde_json::json;

use super::{Reason, reason};
use crate::board::{Classic, FreeBoard};
use crate::error::Limit;
use crate::search::{self, Cell, Narrow, Random, Search};
use crate::{Diagonal, Error, Puzzle, Result, Run};

const FREE_ROWS: Limit = Limit {
    what: "the number of free rows for a proof",
    most: search::MAX_FREE_ROWS as u64,
    advice: "give the exported formula to a SAT solver that writes proofs",
};

const BYTES: Limit = Limit { what: "the length of the proof in bytes", most: 1 << 30, ..FREE_ROWS };

/// Too few lines for some queens can take an exponential tree, so that gets only this long.
const PIGEONHOLE_BYTES: Limit = Limit { most: 1 << 22, ..BYTES };

/// The tree is smaller if it starts with the lines that this many steps have found to fail.
const WARMING_UP: u64 = 20_000;

/// Why a puzzle has no solution, as the contents of a file.
///
/// ```
/// let proof = ferz::solve::Proof::of(&ferz::Puzzle::new(3)?, &ferz::Run::new())?;
/// assert!(matches!(proof, ferz::solve::Proof::Drat(text) if text.ends_with(b"\n0\n")));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// In DRAT, against the formula of [`Export::Dimacs`](crate::Export::Dimacs).
    Drat(Vec<u8>),
    /// As JSON, where DRAT would be too long: `lines` that each need a queen, and the fewer
    /// `crossing` lines or diagonals that hold all their open squares.
    Pigeonhole(Vec<u8>),
}

impl Proof {
    /// The proof for a puzzle. One that has a solution is refused.
    pub fn of(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        puzzle.require_classic("a proof")?;
        let (lines, crossing) = match reason(puzzle, run)? {
            None => return drat(puzzle, BYTES, run),
            // Unit propagation finds these by itself.
            Some(Reason::Conflict(_) | Reason::EmptyLine(_)) => {
                return Ok(Self::Drat(b"0\n".into()));
            }
            Some(Reason::EmptyRegion(_) | Reason::TorusSize) => {
                unreachable!("the rules are classic")
            }
            Some(Reason::FewLines { lines, crossing }) => (lines, json!(crossing)),
            Some(Reason::FewDiagonals { lines, diagonals }) => {
                let named = diagonals.into_iter().map(|diagonal| match diagonal {
                    Diagonal::Rising(index) => json!({"rising": index}),
                    Diagonal::Falling(index) => json!({"falling": index}),
                });
                (lines, named.collect())
            }
        };
        match drat(puzzle, PIGEONHOLE_BYTES, run) {
            Err(Error::Limit { .. }) => {
                let mut text = Vec::new();
                crate::board::write_json(
                    &mut text,
                    &json!({"lines": lines, "crossing": crossing}),
                )?;
                Ok(Self::Pigeonhole(text))
            }
            proof => proof,
        }
    }

    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        let (Self::Drat(bytes) | Self::Pigeonhole(bytes)) = self;
        bytes
    }
}

fn drat(puzzle: &Puzzle, length: Limit, run: &Run) -> Result<Proof> {
    let board = FreeBoard::new(Classic::new(puzzle, "a proof")?, FREE_ROWS)?
        .expect("a conflict is a reason");
    let mut search = Search::new(Narrow::new(&board), Random::new(0));
    search.start(&[]);
    search.pursue(WARMING_UP, &|| run.poll())?;
    let mut prover = Prover { board: &board, search, text: Vec::new(), length, run };
    prover.refute(&mut Vec::new())?;
    Ok(Proof::Drat(prover.text))
}

struct Prover<'a> {
    board: &'a FreeBoard,
    search: Search<Narrow>,
    text: Vec<u8>,
    length: Limit,
    run: &'a Run,
}

impl Prover<'_> {
    /// Derives the clause that these queens do not all stand.
    fn refute(&mut self, queens: &mut Vec<Cell>) -> Result<()> {
        self.run.poll()?;
        self.length.admit(self.text.len() as u64)?;
        let solvable = || Error::invalid("the puzzle has a solution, so there is no proof of none");
        let cells = self.search.first_branch(queens).ok_or_else(solvable)?;
        for &cell in &cells {
            queens.push(cell);
            self.refute(queens)?;
            queens.pop();
        }
        self.write("", queens)?;
        // A checker slows down with every clause that it keeps.
        for &cell in cells.iter().filter(|_| !queens.is_empty()) {
            self.write("d ", &[&queens[..], &[cell]].concat())?;
        }
        Ok(())
    }

    fn write(&mut self, start: &str, queens: &[Cell]) -> Result<()> {
        write!(self.text, "{start}")?;
        for square in queens.iter().map(|cell| self.board.square(cell.row, cell.column)) {
            let size = u64::from(self.board.puzzle().size());
            write!(self.text, "-{} ", u64::from(square.row) * size + u64::from(square.column) + 1)?;
        }
        Ok(writeln!(self.text, "0")?)
    }
}
