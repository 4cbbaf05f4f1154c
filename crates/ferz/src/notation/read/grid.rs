//! Gathers rows into square grids.

use super::cursor::Position;
use super::list::Numbers;
use super::row::{Cell, Row};
use super::{Board, Found, Notices};
use crate::{Format, Placement, Puzzle, Result, Square};

/// The rows of a grid that is not yet square.
#[derive(Default)]
pub(super) struct Grid {
    rows: Vec<Row>,
    /// Whether every row so far was numbers, which are lists unless they come to form a square.
    is_numbers: bool,
    /// Lines such as `----` above the first row. They are rows only if the grid falls short.
    fillers: Option<(Row, usize)>,
    /// Whether a blank line came after those, in which case a later one does not end the grid.
    is_spaced: bool,
}

impl Grid {
    /// Takes a row, and returns the board if that finishes it.
    pub fn push(&mut self, row: Row) -> Result<Option<Board>> {
        row.at.locate(Format::Board.admit(row.cells.len() as u32))?;
        if row.is_filler() && !self.rows.iter().any(|earlier| is_alike(earlier, &row)) {
            if self.rows.is_empty() {
                self.is_spaced = false;
                let earlier = self.fillers.take().filter(|(earlier, _)| is_alike(earlier, &row));
                self.fillers = Some(earlier.map_or((row, 1), |(first, count)| (first, count + 1)));
            }
            return Ok(None);
        }
        self.is_numbers = false;
        self.add(row)
    }

    /// Whether these numbers could be the next row.
    pub fn takes(&self, numbers: &Numbers) -> bool {
        let width = numbers.values.len();
        numbers.is_binary()
            && width <= Format::MAX_GRID_SIZE as usize
            && self.rows.first().is_none_or(|first| first.cells.len() == width)
    }

    /// Takes numbers as a row of a matrix.
    pub fn push_numbers(&mut self, numbers: &Numbers) -> Result<Option<Board>> {
        self.is_numbers |= self.rows.is_empty();
        self.add(numbers.into())
    }

    fn add(&mut self, row: Row) -> Result<Option<Board>> {
        let (found, width) = (row.cells.len(), self.rows.first().unwrap_or(&row).cells.len());
        if found != width {
            return Err(row.at.error(format!(
                "this row has {found} squares, and the first has {width}; give each as many"
            )));
        }
        self.rows.push(row);
        (self.rows.len() == width).then(|| self.board()).transpose()
    }

    /// Takes a blank line, and returns the board if that ends it.
    pub fn push_blank(&mut self) -> Result<Option<Board>> {
        self.is_spaced |= self.rows.is_empty() && self.fillers.is_some();
        if self.is_spaced { Ok(None) } else { self.pad() }
    }

    /// The board, if the lines above it make up the rows that it lacks.
    fn pad(&mut self) -> Result<Option<Board>> {
        let is_enough = |(filler, count): &(Row, usize)| {
            self.rows.iter().any(|row| is_alike(row, filler))
                && self.rows.len() + count >= filler.cells.len()
        };
        self.fillers.as_ref().is_some_and(is_enough).then(|| self.board()).transpose()
    }

    /// The empty board, if nothing was seen but a square of `-` or of commas.
    pub fn blank(&self) -> Option<(u32, Position)> {
        let (row, count) = self.fillers.as_ref().filter(|_| self.rows.is_empty())?;
        (row.cells.len() == *count).then_some((*count as u32, row.at))
    }

    /// No more rows will come: says what the ones that are left over were.
    pub fn end(&mut self, notices: &mut Notices) -> Result<Vec<Found>> {
        if let Some(board) = self.pad()? {
            return Ok(vec![Found::Board(board)]);
        }
        let Self { rows, is_numbers, .. } = std::mem::take(self);
        let Some(first) = rows.first() else { return Ok(Vec::new()) };
        let shape = || format!("{} columns but {} rows", first.cells.len(), rows.len());
        if !is_numbers {
            return Err(first.at.error(format!("this grid has {}; make it square", shape())));
        }
        if rows.len() > 1 {
            notices.add(
                first.at,
                format!("read 0s and 1s as lists: as a matrix they have {}", shape()),
            );
        }
        let list = |row: Row| {
            let mut numbers = Numbers::new(row.at);
            row.cells
                .iter()
                .try_for_each(|&it| numbers.push((it == Cell::Queen).into(), row.at))?;
            Ok(Found::List(numbers))
        };
        rows.into_iter().map(list).collect()
    }

    /// The rows are the last of the board; any above them are empty.
    fn board(&mut self) -> Result<Board> {
        let Self { rows, .. } = std::mem::take(self);
        let size = rows[0].cells.len() as u32;
        let squares = |kind: Cell| {
            (size - rows.len() as u32..).zip(&rows).flat_map(move |(index, row)| {
                let columns = (0..).zip(&row.cells).filter(move |(_, cell)| **cell == kind);
                columns.map(move |(column, _)| Square::new(index, column))
            })
        };
        Ok(Board {
            line: rows[0].at.line,
            placement: Placement::new(size, squares(Cell::Queen))?,
            obstacles: Puzzle::new(size)?.with_blocks(squares(Cell::Blocked))?,
        })
    }
}

fn is_alike(a: &Row, b: &Row) -> bool {
    a.filler == b.filler && a.cells.len() == b.cells.len()
}
