//! `ferz.Puzzle`.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use ferz::board::Regions;
use ferz::{Diagonal, Error, Placement, PuzzleReader, ReadOptions, Rules};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyInt, PyList, PyTuple};

use crate::boards;
use crate::error::{OrRaise, warn};
use crate::format::Notation;
use crate::input::{self, Argument, natural, pair};
use crate::picture;
use crate::repr::abridged;
use crate::source::{self, Reading, Source};
use crate::watch::wait;

/// A board to be finished: its size, the queens given, and the squares that must stay empty.
///
/// `size` is a number, another puzzle to add to, or a list with `None` for each empty row. A square is `(row, column)`, counted from 0
/// at the top left, or a chess name such as `"d5"`; a mask of Booleans or of 0 and 1 over the board gives its true
/// squares. `rising` excludes the diagonals with those values of `row + column`, and `falling`
/// those of `row - column + size - 1`. `id` is any value that JSON holds, and is never compared.
/// `rules` is `classic`, `toroidal`, `superqueens` or `regions`. `regions` implies the last, and has
/// a row for each row of the board: a string such as `"AAB"`, or a list of names or numbers.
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
    #[pyo3(signature = (size, *, queens=None, blocks=None, rising=None, falling=None, rules=None, regions=None, id=None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    #[pyo3(
        text_signature = "(size, *, queens=(), blocks=(), rising=(), falling=(), rules=None, regions=None, id=None)"
    )]
    fn new(
        size: &Bound<'_, PyAny>,
        queens: Argument,
        blocks: Argument,
        rising: Argument,
        falling: Argument,
        rules: Option<&str>,
        regions: Argument,
        id: Argument,
    ) -> PyResult<Self> {
        let puzzle = match size.cast::<Self>() {
            Ok(puzzle) => ferz::Puzzle::clone(&puzzle.get().0),
            Err(_) if is_list(size) => {
                let options = Keywords::default().options()?;
                source::board(size, options, &Reading::at_depth(1))?.into_puzzle().or_raise()?
            }
            Err(_) => ferz::Puzzle::new(input::size(size)?).or_raise()?,
        };
        let regions = regions.map(regions_of).transpose()?;
        let puzzle = regions.into_iter().try_fold(puzzle, ferz::Puzzle::with_regions).or_raise()?;
        let rules = rules.map(str::parse).transpose().or_raise()?;
        let puzzle = rules.into_iter().try_fold(puzzle, ferz::Puzzle::with_rules).or_raise()?;
        let puzzle = match id {
            Some(id) => {
                let json: String =
                    id.py().import("json")?.call_method1("dumps", (id,))?.extract()?;
                puzzle.with_id(serde_json::from_str(&json).ok())
            }
            None => puzzle,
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
    /// `size` is that of a board of bare squares, and `one_based` says what lists count from.
    /// `ignore` names the unknown keys of a JSON puzzle to let by.
    /// `diagonals` takes only that many of the file's excluded diagonals, from the first.
    /// `symbols` gives a grid's queen, then if need be its empty and its blocked square: `"Q.#"`.
    #[staticmethod]
    #[pyo3(signature = (path, *, size=None, one_based=None, ignore=None, diagonals=None, symbols=None))]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        size: Argument,
        one_based: Option<bool>,
        ignore: Argument,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        Self::from_source(
            py,
            Source::File(path),
            Keywords { size, one_based, ignore, diagonals, symbols },
        )
    }

    /// Every puzzle in a file of many, such as `ferz generate` prints. A bad one is a warning.
    ///
    /// The keywords are those of `Puzzle.read`.
    #[staticmethod]
    #[pyo3(signature = (path, *, size=None, one_based=None, ignore=None, diagonals=None, symbols=None))]
    fn read_all(
        py: Python<'_>,
        path: PathBuf,
        size: Argument,
        one_based: Option<bool>,
        ignore: Argument,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Vec<Self>> {
        let keywords = Keywords { size, one_based, ignore, diagonals, symbols };
        let (options, ignored) = (keywords.options()?, keywords.ignored()?);
        let read = move |text: &mut dyn Read| {
            every_puzzle(PuzzleReader::new(text, options).ignoring(ignored))
        };
        Source::File(path).read(py, &Reading::at_depth(1), read)
    }

    /// The puzzle in a text, as `Puzzle.read` finds it in a file, or in a list with `None`s.
    ///
    /// >>> Puzzle.parse("b4 d5", size=8), Puzzle.parse([None, 0, None])
    /// (Puzzle(8, queens=[(3, 3), (4, 1)]), Puzzle(3, queens=[(1, 0)]))
    #[staticmethod]
    #[pyo3(signature = (text, *, size=None, one_based=None, ignore=None, diagonals=None, symbols=None))]
    fn parse(
        text: &Bound<'_, PyAny>,
        size: Argument,
        one_based: Option<bool>,
        ignore: Argument,
        diagonals: Argument,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        let keywords = Keywords { size, one_based, ignore, diagonals, symbols };
        if let Some(source) = Source::new(text)? {
            return Self::from_source(text.py(), source, keywords);
        }
        let board = source::board(text, keywords.options()?, &Reading::at_depth(1))?;
        Ok(Self(board.into_puzzle().or_raise()?.into()))
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> u32 {
        self.0.size()
    }

    /// `"classic"`, `"toroidal"`, `"superqueens"` or `"regions"`.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// Its regions as a string for each row, or `None`.
    #[getter]
    fn regions(&self) -> Option<Vec<String>> {
        self.0.regions().map(Regions::rows)
    }

    /// What its file or its maker called it, or `None`.
    #[getter]
    fn id<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        id_of(py, self.0.id())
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
        let rules = match (self.regions(), self.0.rules()) {
            (Some(rows), _) => format!(", regions={rows:?}"),
            (None, Rules::Classic) => String::new(),
            (None, rules) => format!(", rules=\"{rules}\""),
        };
        format!("Puzzle({}{given}{rules})", self.size())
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
        parts.set_item("rules", self.rules())?;
        parts.set_item("regions", self.regions())?;
        parts.set_item("id", self.id(py)?)?;
        let call_with_keywords = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (call_with_keywords, (py.get_type::<Self>(), (self.size(),), parts)).into_pyobject(py)
    }
}

impl Puzzle {
    fn from_source(py: Python<'_>, source: Source, keywords: Keywords) -> PyResult<Self> {
        let (options, ignored) = (keywords.options()?, keywords.ignored()?);
        let read =
            move |text: &mut dyn Read| PuzzleReader::new(text, options).ignoring(ignored).only();
        Ok(Self(source.read(py, &Reading::at_depth(1), read)?.into()))
    }
}

pub fn id_of<'py>(py: Python<'py>, id: Option<&serde_json::Value>) -> PyResult<Bound<'py, PyAny>> {
    let Some(id) = id else { return Ok(py.None().into_bound(py)) };
    py.import("json")?.call_method1("loads", (id.to_string(),))
}

fn regions_of(rows: &Bound<'_, PyAny>) -> PyResult<Regions> {
    let text = |row: PyResult<Bound<'_, PyAny>>| -> PyResult<String> {
        let row = row?;
        row.extract().or_else(|_| {
            let names = row.try_iter()?.map(|name| Ok(name?.to_string().replace(' ', "-")));
            Ok(names.collect::<PyResult<Vec<_>>>()?.join(" "))
        })
    };
    let rows: Vec<_> = match rows.extract::<String>() {
        Ok(block) => block.trim().split(['/', '\n']).map(|it| it.trim().to_owned()).collect(),
        Err(_) => rows.try_iter()?.map(text).collect::<PyResult<_>>()?,
    };
    Regions::from_rows(&rows).or_raise()
}

fn is_list(value: &Bound<'_, PyAny>) -> bool {
    let has_rows = || value.getattr("ndim").and_then(|it| it.is_truthy()).unwrap_or(false);
    value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>()
        || !value.is_instance_of::<PyInt>() && has_rows()
}

/// Also gives what to warn of.
fn every_puzzle(mut reader: PuzzleReader) -> ferz::Result<(Vec<Puzzle>, Vec<String>)> {
    let (mut puzzles, mut warnings) = (Vec::new(), Vec::new());
    for puzzle in reader.by_ref() {
        match puzzle {
            Ok(puzzle) => puzzles.push(Puzzle(puzzle.into())),
            Err(error @ Error::Io(_)) => return Err(error),
            Err(error) => warnings.push(error.to_string()),
        }
    }
    warnings.extend(reader.take_notices().iter().map(ToString::to_string));
    Ok((puzzles, warnings))
}

/// The keywords that settle what a puzzle's text leaves open.
#[derive(Default)]
struct Keywords<'a, 'py> {
    size: Argument<'a, 'py>,
    one_based: Option<bool>,
    ignore: Argument<'a, 'py>,
    diagonals: Argument<'a, 'py>,
    symbols: Option<&'a str>,
}

impl Keywords<'_, '_> {
    fn options(&self) -> PyResult<ReadOptions> {
        let mut options = boards::options(self.size, self.one_based, self.symbols)?;
        options.diagonals = self.diagonals.map(|it| natural("diagonals", it)).transpose()?;
        Ok(options)
    }

    fn ignored(&self) -> PyResult<Vec<String>> {
        let Some(keys) = self.ignore else { return Ok(Vec::new()) };
        match keys.extract::<String>() {
            Ok(keys) => Ok(keys.split(',').map(str::to_owned).collect()),
            Err(_) => keys.try_iter()?.map(|key| key?.extract()).collect(),
        }
    }
}

fn diagonals(indices: Argument, direction: fn(u32) -> Diagonal) -> PyResult<Vec<Diagonal>> {
    let Some(indices) = indices else { return Ok(Vec::new()) };
    indices.try_iter()?.map(|index| natural("a diagonal", &index?).map(direction)).collect()
}
