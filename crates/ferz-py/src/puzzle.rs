//! `ferz.Puzzle`.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use ferz::{BoardReader, Diagonal, Error, Placement, ReadOptions};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::error::{OrRaise, warn};
use crate::format::Notation;
use crate::input::{self, Argument, natural, pair};
use crate::picture;
use crate::repr::abridged;
use crate::source::{self, Reading, Source};
use crate::watch::wait;

/// A board to be finished: its size, the queens given, and the squares that must stay empty.
///
/// `size` is a number, or another puzzle to add to. A square is `(row, column)`, counted from 0
/// at the top left, or a chess name such as `"d5"`; a Boolean mask of the board gives its true
/// squares. `rising` excludes the diagonals with those values of `row + column`, and `falling`
/// those of `row - column + size - 1`.
///
/// `format` writes it as it does a `Solution`, or whole as `json`, `dimacs` or `minizinc`.
///
/// >>> Puzzle(8, queens=["b4", (3, 3)])
/// Puzzle(8, queens=[(3, 3), (4, 1)])
/// >>> f"{Puzzle(4, blocks=['a4']):json}"
/// '{"n": 4, "queens": [], "blocks": [[0, 0]]}'
#[pyclass(frozen, eq, hash, module = "ferz")]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub Arc<ferz::Puzzle>);

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (size, *, queens=None, blocks=None, rising=None, falling=None))]
    #[pyo3(text_signature = "(size, *, queens=(), blocks=(), rising=(), falling=())")]
    fn new(
        size: &Bound<'_, PyAny>,
        queens: Argument,
        blocks: Argument,
        rising: Argument,
        falling: Argument,
    ) -> PyResult<Self> {
        let puzzle = match size.cast::<Self>() {
            Ok(puzzle) => ferz::Puzzle::clone(&puzzle.get().0),
            Err(_) => ferz::Puzzle::new(input::size(size)?).or_raise()?,
        };
        let (py, size) = (size.py(), puzzle.size());
        let (queens, blocks) = (input::squares(queens, size)?, input::squares(blocks, size)?);
        let mut excluded = diagonals(rising, Diagonal::Rising)?;
        excluded.extend(diagonals(falling, Diagonal::Falling)?);
        let add = || puzzle.with_queens(queens)?.with_blocks(blocks)?.with_diagonals(excluded);
        Ok(Self(py.detach(add).or_raise()?.into()))
    }

    /// The puzzle in a file: CSPLib, JSON, ASP, MiniZinc, or a board in any notation.
    ///
    /// `diagonals` takes only that many of the file's excluded diagonals, from the first.
    /// `symbols` gives a grid's queen, then if need be its empty and its blocked square: `"Q.#"`.
    #[staticmethod]
    #[pyo3(signature = (path, *, diagonals=None, symbols=None))]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        Self::from_source(py, Source::File(path), read_options(diagonals, symbols)?)
    }

    /// Every puzzle in a file of many, such as `ferz generate` prints. A bad one is a warning.
    ///
    /// The keywords are those of `Puzzle.read`.
    #[staticmethod]
    #[pyo3(signature = (path, *, diagonals=None, symbols=None))]
    fn read_all(
        py: Python<'_>,
        path: PathBuf,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Vec<Self>> {
        let options = read_options(diagonals, symbols)?;
        Source::File(path).read(py, &Reading::at_depth(1), move |text| every_puzzle(text, options))
    }

    /// The puzzle in a text, as `Puzzle.read` finds it in a file, or in a list with `None`s.
    ///
    /// >>> Puzzle.parse("b4 d5"), Puzzle.parse([None, 0, None])
    /// (Puzzle(8, queens=[(3, 3), (4, 1)]), Puzzle(3, queens=[(1, 0)]))
    #[staticmethod]
    #[pyo3(signature = (text, *, diagonals=None, symbols=None))]
    fn parse(
        text: &Bound<'_, PyAny>,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        let options = read_options(diagonals, symbols)?;
        if let Some(source) = Source::new(text)? {
            return Self::from_source(text.py(), source, options);
        }
        let board = source::board(text, options, &Reading::at_depth(1))?;
        Ok(Self(board.into_puzzle().or_raise()?.into()))
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> u32 {
        self.0.size()
    }

    /// The given queens, as `(row, column)`.
    #[getter]
    fn queens(&self) -> Vec<(u32, u32)> {
        self.0.queens().iter().map(pair).collect()
    }

    /// The blocked squares, as `(row, column)`. Attacks pass through them.
    #[getter]
    fn blocks(&self) -> Vec<(u32, u32)> {
        self.0.blocks().iter().map(pair).collect()
    }

    /// The excluded diagonals that look like `/`, by `row + column`.
    #[getter]
    fn rising(&self) -> Vec<u32> {
        self.0.rising().collect()
    }

    /// The excluded diagonals that look like `\`, by `row - column + size - 1`.
    #[getter]
    fn falling(&self) -> Vec<u32> {
        self.0.falling().collect()
    }

    /// The board as an SVG document, with the queens' lines of attack on request.
    #[pyo3(signature = (*, attacks=false))]
    fn svg(&self, py: Python<'_>, attacks: bool) -> PyResult<String> {
        picture::svg(py, Placement::from(&*self.0).into(), Some(self.0.clone()), attacks)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.svg(py, false)
    }

    fn __repr__(&self) -> String {
        let squares = |squares| abridged(squares, |it| format!("{:?}", pair(it)));
        let parts = [
            ("queens", squares(self.0.queens())),
            ("blocks", squares(self.0.blocks())),
            ("rising", abridged(&self.rising(), u32::to_string)),
            ("falling", abridged(&self.falling(), u32::to_string)),
        ];
        let given = parts.iter().filter(|(_, list)| list != "[]");
        let given: String = given.map(|(name, list)| format!(", {name}={list}")).collect();
        format!("Puzzle({}{given})", self.size())
    }

    #[pyo3(signature = (name, /))]
    fn __format__(&self, py: Python<'_>, name: &str) -> PyResult<String> {
        if name.is_empty() {
            return Ok(self.__repr__());
        }
        let (notation, puzzle) = (Notation::named(name).or_raise()?, self.0.clone());
        if !notation.keeps_blocks() && puzzle.blocks().len() + puzzle.diagonals().len() > 0 {
            let loss = format!("{name} leaves out blocked squares; board or json keeps them");
            warn(py, &[loss], None, 1)?;
        }
        let length = notation.length(self.size()).saturating_add(puzzle.blocks().len());
        wait(py, length, move || notation.puzzle(&puzzle))?.or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let parts = [("queens", self.queens()), ("blocks", self.blocks())].into_py_dict(py)?;
        parts.set_item("rising", self.rising())?;
        parts.set_item("falling", self.falling())?;
        let call_with_keywords = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (call_with_keywords, (py.get_type::<Self>(), (self.size(),), parts)).into_pyobject(py)
    }
}

impl Puzzle {
    fn from_source(py: Python<'_>, source: Source, options: ReadOptions) -> PyResult<Self> {
        let read = move |text: &mut dyn Read| ferz::Puzzle::read_from(text, options);
        Ok(Self(source.read(py, &Reading::at_depth(1), read)?.into()))
    }
}

/// Also gives what to warn of.
fn every_puzzle(
    text: &mut dyn Read,
    options: ReadOptions,
) -> ferz::Result<(Vec<Puzzle>, Vec<String>)> {
    let mut reader = BoardReader::of_puzzles(text, options).past_errors();
    let (mut puzzles, mut warnings) = (Vec::new(), Vec::new());
    for board in reader.by_ref() {
        match board.and_then(ferz::Board::into_puzzle) {
            Ok(puzzle) => puzzles.push(Puzzle(puzzle.into())),
            Err(error @ Error::Io(_)) => return Err(error),
            Err(error) => warnings.push(error.to_string()),
        }
    }
    warnings.extend(reader.take_notices().iter().map(ToString::to_string));
    Ok((puzzles, warnings))
}

fn read_options(diagonals: Argument, symbols: Option<&str>) -> PyResult<ReadOptions> {
    let mut options = ReadOptions::default();
    options.diagonals = diagonals.map(|it| natural("diagonals", it)).transpose()?;
    options.symbols = symbols.map(str::parse).transpose().or_raise()?;
    options.symbols_option = Some("symbols=");
    Ok(options)
}

fn diagonals(indices: Argument, direction: fn(u32) -> Diagonal) -> PyResult<Vec<Diagonal>> {
    let Some(indices) = indices else { return Ok(Vec::new()) };
    indices.try_iter()?.map(|index| natural("a diagonal", &index?).map(direction)).collect()
}
