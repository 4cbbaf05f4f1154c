//! `ferz.Grade`, which `ferz.check_all` returns.

use ferz::check::Sheet;
use ferz::check::common_size;
use ferz::read::peek_sizes;
use ferz::{BoardReader, Error, Marker, ReadOptions};
use pyo3::prelude::*;

use crate::boards::Keywords;
use crate::error::{OrRaise, warn};
use crate::items::Items;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::{Reading, Source, refuse_file_name};
use crate::watch::Run;

/// How many of the places that cannot be read get a warning.
const REPORTED: usize = 3;
/// How many items are read at a time. The first of them give the size and the base.
const AT_A_TIME: usize = 10_000;

/// Whether a program gave every solution. It is true only if it gave each once, and nothing else.
///
/// `str` gives the line that `ferz check --all` prints.
#[pyclass(frozen, module = "ferz")]
pub struct Grade(ferz::Grade);

#[pyfunction]
pub fn check_all(
    boards: &Bound<'_, PyAny>,
    puzzle: Option<&Puzzle>,
    unique: bool,
    keywords: Keywords,
    run: &Run,
) -> PyResult<Grade> {
    let (py, mut options) = (boards.py(), keywords.options(puzzle)?);
    options.answers = true;
    let empty = options.size.map(ferz::Puzzle::new).transpose().or_raise()?;
    let puzzle = match (puzzle, empty) {
        (Some(puzzle), Some(empty)) => Some(empty.with_all_of(&puzzle.0).or_raise()?),
        (_, empty) => empty,
    };
    let reading = Reading { run: run.start()?, depth: 2 };
    let (mut marker, sheet) = match Source::new(boards)? {
        Some(source) => mark_text(py, source, puzzle, unique, options, &reading)?,
        None => mark_items(boards, puzzle, unique, options, &reading)?,
    };
    run.attend(py, None, move |run| marker.grade(sheet, run)).map(Grade)
}

/// Without a puzzle, it is for the empty board of the commonest of these sizes.
fn marker(
    puzzle: Option<ferz::Puzzle>,
    sizes: impl IntoIterator<Item = u32>,
    unique: bool,
) -> ferz::Result<Marker> {
    let marker = Marker::new(match puzzle {
        None => common_size(sizes, "size=")?.map(ferz::Puzzle::new).transpose()?,
        puzzle => puzzle,
    });
    if unique { marker.unique() } else { Ok(marker) }
}

fn mark_text(
    py: Python<'_>,
    source: Source,
    puzzle: Option<ferz::Puzzle>,
    unique: bool,
    options: ReadOptions,
    reading: &Reading,
) -> PyResult<(Marker, Sheet)> {
    if let Source::Text(text) = &source {
        refuse_file_name(text).or_raise()?;
    }
    let run = reading.run.clone();
    source.read(py, reading, move |text| {
        let (sizes, text) = peek_sizes(text, options);
        let marker = marker(puzzle, sizes, unique)?;
        let mut sheet = marker.sheet();
        let warnings = fill(&mut sheet, marker.reader(text, options), &run)?;
        Ok(((marker, sheet), warnings))
    })
}

/// Returns what to warn of.
fn fill(sheet: &mut Sheet, mut reader: BoardReader, run: &ferz::Run) -> ferz::Result<Vec<String>> {
    let mut warnings = Vec::new();
    for board in reader.by_ref() {
        run.poll()?;
        sheet.add(board.as_ref().ok())?;
        match board {
            Err(error @ Error::Io(_)) => return Err(error),
            Err(error) if warnings.len() < REPORTED => warnings.push(error.to_string()),
            _ => {}
        }
    }
    warnings.extend(reader.take_notices().iter().map(ToString::to_string));
    Ok(warnings)
}

fn mark_items(
    boards: &Bound<'_, PyAny>,
    puzzle: Option<ferz::Puzzle>,
    unique: bool,
    options: ReadOptions,
    reading: &Reading,
) -> PyResult<(Marker, Sheet)> {
    let (py, mut items, mut unreadable) = (boards.py(), Items::new(options, reading), 0);
    let mut values = boards.try_iter()?.enumerate();
    let mut more = || {
        values.by_ref().take(AT_A_TIME).try_for_each(|(index, value)| items.add(index, &value?))?;
        items.take(py)
    };
    let mut taken = more()?;
    let sizes = taken.iter().flat_map(|it| &it.1).map(|it| it.placement.size());
    let marker = marker(puzzle, sizes, unique).or_raise()?;
    let mut sheet = marker.sheet();
    while !taken.is_empty() {
        taken.sort_by_key(|it| it.0);
        for (index, mut board) in taken {
            board.iter_mut().for_each(|it| it.line = index as u64 + 1);
            sheet.add(board.as_ref().ok()).or_raise()?;
            unreadable += usize::from(board.is_err());
            if let Err(reason) = board
                && unreadable <= REPORTED
            {
                warn(py, &[format!("board {index}: {reason}")], None, reading.depth)?;
            }
        }
        taken = more()?;
    }
    Ok((marker, sheet))
}

#[pymethods]
impl Grade {
    /// Whether each solution was given once, and nothing else was.
    #[getter]
    fn complete(&self) -> bool {
        self.0.is_complete()
    }

    /// How many solutions there are, or classes of them. `None` if nothing told the board's size.
    #[getter]
    fn expected(&self) -> Option<u128> {
        self.0.expected
    }

    /// How many different ones were given.
    #[getter]
    fn found(&self) -> u64 {
        self.0.found
    }

    /// How many boards are no solution of the puzzle.
    #[getter]
    fn invalid(&self) -> u64 {
        self.0.invalid
    }

    /// How many solutions had been given before.
    #[getter]
    fn repeats(&self) -> u64 {
        self.0.repeats
    }

    /// How many boards, or places in the text, could not be read.
    #[getter]
    fn unreadable(&self) -> u64 {
        self.0.unreadable
    }

    /// The first ten solutions that were left out.
    #[getter]
    fn missing(&self) -> Vec<Solution> {
        self.0.missing.iter().cloned().map(Solution::from).collect()
    }

    /// What all those that were left out have in common, in words, if that is plain.
    #[getter]
    fn pattern(&self) -> Option<String> {
        self.0.pattern.as_ref().map(ToString::to_string)
    }

    /// The size of the puzzle. `None` if nothing told it.
    #[getter]
    fn size(&self) -> Option<u32> {
        self.0.size
    }

    /// The first board that is no solution, with its line and its attacking pair, in words.
    #[getter]
    fn first_wrong(&self) -> Option<String> {
        self.0.first_wrong.as_ref().map(ToString::to_string)
    }

    fn __bool__(&self) -> bool {
        self.complete()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Grade: {}>", self.0)
    }
}
