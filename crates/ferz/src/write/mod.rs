//! Writes boards in each [`Format`].

mod dimacs;
mod export;
mod format;
mod short;

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use crate::{Base, Error, Placement, Puzzle, Result, Solution, Square};
pub use export::Export;
pub use format::Format;

/// Chess squares are put in order of file this many at a time, which bounds the memory.
const CHESS_BATCH: usize = 1 << 20;

/// What a grid has before it, between its squares, between its rows and after it.
const LINES: [&str; 4] = ["", " ", "\n", "\n"];
const STRINGS: [&str; 4] = ["[\"", "", "\",\"", "\"]\n"];

/// Writes one board after another in one [`Format`]. Give it a buffered output.
///
/// ```
/// use ferz::{BoardWriter, Format};
///
/// let mut writer = BoardWriter::new(Vec::new(), Format::Fen);
/// writer.write_columns([1, 3, 0, 2].into_iter())?;
/// assert_eq!(writer.finish()?, b"1Q2/3Q/Q3/2Q1\n");
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct BoardWriter<W> {
    out: W,
    format: Format,
    base: u32,
    started: bool,
}

impl<W: Write> BoardWriter<W> {
    /// A writer whose lists count from 0.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, base: 0, started: false }
    }

    /// What lists, CSV and pairs count from.
    pub fn with_base(self, base: Base) -> Self {
        Self { base: base as u32, ..self }
    }

    /// Writes a solution.
    pub fn write_solution(&mut self, solution: &Solution) -> Result<()> {
        self.write_columns(solution.columns().iter().copied())
    }

    /// Writes a board from the column of the queen in each row, in constant memory.
    pub fn write_columns(&mut self, columns: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let size = columns.len();
        Puzzle::SIZE_LIMIT.admit(size as u64)?;
        if matches!(self.format, Format::List | Format::Csv)
            && (2..=short::MAX_SIZE).contains(&size)
        {
            return short::write(&mut self.out, columns, self.base, self.format == Format::List);
        }
        let queens = columns.zip(0..).map(|(column, row)| Square::new(row, column));
        self.write(size as u32, queens, None)
    }

    /// Writes any queens. A list cannot hold two in one row, and refuses them.
    pub fn write_placement(&mut self, placement: &Placement) -> Result<()> {
        self.admit(placement.queens())?;
        self.write(placement.size(), placement.queens().iter().copied(), None)
    }

    /// Writes a puzzle's given queens, and in [`Format::Board`] its blocked squares too.
    ///
    /// A queen on a blocked square is `&`. Regions with nothing on them are a block of their names.
    /// Any other puzzle that is not classic is refused, since it would read back as a classic one.
    pub fn write_puzzle(&mut self, puzzle: &Puzzle) -> Result<()> {
        let marked = puzzle.queens().len() + puzzle.blocks().len() + puzzle.diagonals().len();
        if let Some(regions) =
            puzzle.regions().filter(|_| marked == 0 && self.format == Format::Board)
        {
            let gap = if std::mem::replace(&mut self.started, true) { "\n" } else { "" };
            return Ok(writeln!(self.out, "{gap}{}", regions.rows().join("\n"))?);
        } else if !puzzle.is_classic() {
            let (format, rules) = (self.format, puzzle.rules());
            return Err(Error::invalid(format!(
                "{format} would leave out this puzzle's rules, {rules}; json keeps them"
            )));
        }
        self.admit(puzzle.queens())?;
        self.write(puzzle.size(), puzzle.queens().iter().copied(), Some(puzzle))
    }

    /// Writes a line such as `n = 8` for the next board, if this format does not tell a size.
    pub fn write_size(&mut self, size: u32) -> Result<()> {
        let tells_size = !matches!(self.format, Format::Chess | Format::Pairs);
        if tells_size { Ok(()) } else { Ok(writeln!(self.out, "n = {size}")?) }
    }

    /// Passes on all that has been written.
    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    /// Flushes the output and gives it back.
    pub fn finish(mut self) -> Result<W> {
        self.flush()?;
        Ok(self.out)
    }

    fn admit(&self, queens: &[Square]) -> Result<()> {
        match queens.windows(2).find(|pair| pair[0].row == pair[1].row) {
            Some(pair) if matches!(self.format, Format::List | Format::Csv) => {
                Err(Error::invalid(format!(
                    "a list cannot hold both {} and {}, which share a row; use the board format",
                    pair[0], pair[1]
                )))
            }
            _ => Ok(()),
        }
    }

    /// `queens` come row by row, and from left to right.
    fn write(
        &mut self,
        size: u32,
        queens: impl Iterator<Item = Square>,
        puzzle: Option<&Puzzle>,
    ) -> Result<()> {
        self.format.admit(size)?;
        if std::mem::replace(&mut self.started, true)
            && matches!(self.format, Format::Board | Format::Matrix)
        {
            self.out.write_all(b"\n")?;
        }
        let mut off_board = Ok(Square::new(0, 0));
        let queens = queens.take_while(|queen| {
            let fits = queen.column < size;
            if !fits {
                off_board = queen.on_board(size);
            }
            fits
        });
        let mut queens = queens.peekable();
        // An empty line is no board, and one number or one `Q` is not yet one.
        let as_list = match (self.format, size) {
            (Format::Csv | Format::Fen | Format::Matrix, 1) => true,
            (Format::Chess | Format::Pairs, _) => queens.peek().is_none(),
            _ => false,
        };
        match if as_list { Format::List } else { self.format } {
            // Two pairs of 0 and 1 would read back as a matrix.
            Format::Pairs if size == 2 => self.write_fen(size, queens),
            _ if size == 0 => self.out.write_all(b"[]\n"),
            Format::List => self.write_list(size, queens, ["[", ", ", "]\n"]),
            Format::Csv => self.write_list(size, queens, ["", ",", "\n"]),
            Format::Chess => self.write_chess(size, queens),
            Format::Fen => self.write_fen(size, queens),
            Format::Pairs => self.write_pairs(queens),
            Format::Board => self.write_grid(size, queens, puzzle, LINES, ".Q#&"),
            Format::Matrix => self.write_grid(size, queens, None, LINES, "01"),
            Format::Leetcode => self.write_grid(size, queens, None, STRINGS, ".Q"),
        }?;
        off_board.map(drop)
    }

    fn write_list(
        &mut self,
        size: u32,
        queens: impl Iterator<Item = Square>,
        [open, between, close]: [&str; 3],
    ) -> io::Result<()> {
        let (mut queens, mut digits) = (queens.peekable(), itoa::Buffer::new());
        for row in 0..size {
            self.out.write_all(if row == 0 { open } else { between }.as_bytes())?;
            let queen = queens.next_if(|queen| queen.row == row);
            let entry = queen.map_or("null", |queen| digits.format(queen.column + self.base));
            self.out.write_all(entry.as_bytes())?;
        }
        self.out.write_all(close.as_bytes())
    }

    fn write_pairs(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        let mut before = "[";
        for Square { row, column } in queens {
            write!(self.out, "{before}[{}, {}]", row + self.base, column + self.base)?;
            before = ", ";
        }
        self.out.write_all(b"]\n")
    }

    fn write_chess(&mut self, size: u32, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        let (mut queens, mut space) = (queens.peekable(), "");
        while queens.peek().is_some() {
            let mut batch: Vec<_> = queens.by_ref().take(CHESS_BATCH).collect();
            batch.sort_unstable_by_key(|queen| (queen.column, size - queen.row));
            for queen in batch {
                write!(self.out, "{space}{}", queen.chess_name(size))?;
                space = " ";
            }
        }
        self.out.write_all(b"\n")
    }

    fn write_fen(&mut self, size: u32, queens: impl Iterator<Item = Square>) -> io::Result<()> {
        let (mut queens, mut digits) = (queens.peekable(), itoa::Buffer::new());
        let mut run = |out: &mut W, empty: u32| {
            out.write_all(if empty == 0 { "" } else { digits.format(empty) }.as_bytes())
        };
        for row in 0..size {
            let mut column = 0;
            while let Some(queen) = queens.next_if(|queen| queen.row == row) {
                run(&mut self.out, queen.column - column)?;
                self.out.write_all(b"Q")?;
                column = queen.column + 1;
            }
            run(&mut self.out, size - column)?;
            self.out.write_all(if row + 1 < size { b"/" } else { b"\n" })?;
        }
        Ok(())
    }

    /// `symbols` are for an empty square, a queen, a blocked square, and a queen on one.
    fn write_grid(
        &mut self,
        size: u32,
        queens: impl Iterator<Item = Square>,
        puzzle: Option<&Puzzle>,
        [open, between_squares, between_rows, close]: [&str; 4],
        symbols: &str,
    ) -> io::Result<()> {
        let (mut queens, mut line) = (queens.peekable(), String::new());
        for row in 0..size {
            line.clear();
            for square in (0..size).map(|column| Square::new(row, column)) {
                line.push_str(match (row, square.column) {
                    (0, 0) => open,
                    (_, 0) => between_rows,
                    _ => between_squares,
                });
                let has_queen = queens.next_if_eq(&square).is_some();
                let is_blocked = puzzle.is_some_and(|puzzle| puzzle.forbids(square));
                let index = usize::from(has_queen) + 2 * usize::from(is_blocked);
                line.push(symbols.as_bytes()[index].into());
            }
            self.out.write_all(line.as_bytes())?;
        }
        self.out.write_all(close.as_bytes())
    }
}
