//! `ferz.Solutions`, the iterator that `ferz.solutions` returns.

use std::sync::Arc;

use ferz::list::{Listing, Request};
use ferz::{ReadOptions, Unranked};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::boards;
use crate::error::OrRaise;
use crate::input::{Argument, natural, optional};
use crate::interrupt::allow_interrupt;
use crate::numpy::{array, require_copy};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::source::Reading;
use crate::watch::{Run, watch};

/// A lazy iterator over a puzzle's solutions, in lexicographic order. `solutions` makes one.
///
/// After Ctrl-C it goes on from the last solution that it gave. NumPy sees the solutions that are
/// left without using them up.
#[pyclass(module = "ferz")]
pub struct Solutions {
    puzzle: Arc<ferz::Puzzle>,
    run: Run,
    /// Whether `skip` went past the end.
    is_empty: bool,
    /// What a new search would ask for.
    request: Request,
    /// How many of its solutions have been given.
    given_since: usize,
    /// `None` once Ctrl-C has cancelled it.
    search: Option<Search>,
    given: usize,
}

struct Search {
    listing: Listing,
    run: ferz::Run,
    /// How many solutions come with no wait.
    in_hand: usize,
    has_ended: bool,
}

#[pyfunction]
pub fn solutions(
    puzzle: &Bound<'_, Puzzle>,
    unique: bool,
    after: Argument,
    skip: Argument,
    run: &Run,
    progress: Argument,
) -> PyResult<Solutions> {
    let (py, puzzle, run) = (puzzle.py(), puzzle.get().0.clone(), run.clone());
    let mut options = ReadOptions::default();
    options.size = Some(puzzle.size());
    let reading = Reading { run: run.start()?, depth: 2 };
    let after = after.map(|board| boards::one(board, options, &reading)).transpose()?;
    let after = after.map(|board| board.placement);
    let mut request = Request { unique, after, skip: optional("skip", skip)?, first: None };
    let mut is_empty = false;
    // The skip is counted once, however often the search has to start again.
    if request.skip.is_some() {
        let (asked, puzzle) = (request.clone(), puzzle.clone());
        match run.attend(py, progress, move |run| Ok(asked.answer(&puzzle, run)?.skipped_to))? {
            Some(Unranked::Solution(first)) => request.first = Some((&first).into()),
            past_end => is_empty = past_end.is_some(),
        }
        request.skip = None;
    }
    let solutions =
        Solutions { puzzle, run, is_empty, request, given_since: 0, search: None, given: 0 };
    Ok(Solutions { search: Some(solutions.start()?), ..solutions })
}

#[pymethods]
impl Solutions {
    /// The next `limit` solutions, or all that are left, as the rows of a NumPy array.
    ///
    /// >>> solutions(8).to_numpy().shape
    /// (92, 8)
    #[pyo3(name = "to_numpy", signature = (limit=None, *, dtype=None))]
    fn take_array<'py>(
        &mut self,
        py: Python<'py>,
        limit: Argument<'_, 'py>,
        dtype: Argument<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        // A missing NumPy or a wrong dtype is better found before the search.
        array(py, &[self.puzzle.size().saturating_sub(1)], dtype)?;
        let limit = limit.map_or(Ok(usize::MAX), |it| natural("limit", it))?;
        let (mut columns, mut rows) = (Vec::new(), 0);
        while rows < limit
            && let Some(solution) = self.advance(py)?
        {
            let too_many = |_| PyMemoryError::new_err("too many solutions; give to_numpy a limit");
            columns.try_reserve(solution.columns().len()).map_err(too_many)?;
            columns.extend_from_slice(solution.columns());
            rows += 1;
        }
        array(py, &columns, dtype)?.call_method1("reshape", (rows, self.puzzle.size()))
    }

    /// NumPy may call this twice in one operation, so it searches afresh each time.
    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Argument<'_, 'py>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        require_copy(copy)?;
        let (puzzle, run, request) = (self.puzzle.clone(), self.run.clone(), self.request.clone());
        let mut twin = Self { puzzle, run, request, given_since: 0, search: None, ..*self };
        for _ in 0..self.given_since {
            twin.advance(py)?;
        }
        twin.take_array(py, None, dtype)
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Solution>> {
        Ok(self.advance(py)?.map(Solution::from))
    }
}

impl Solutions {
    fn start(&self) -> PyResult<Search> {
        let run = self.run.start()?;
        let listing = self.request.answer(&self.puzzle, &run).or_raise()?.listing;
        Ok(Search { listing, run, in_hand: 0, has_ended: false })
    }

    fn advance(&mut self, py: Python<'_>) -> PyResult<Option<ferz::Solution>> {
        allow_interrupt(py, self.given)?;
        let search = match &mut self.search {
            _ if self.is_empty => return Ok(None),
            Some(search) if search.has_ended => return Ok(None),
            Some(search) if search.in_hand > 0 => search,
            _ => self.refill(py)?,
        };
        let Some(solution) = search.listing.next().transpose().or_raise()? else { return Ok(None) };
        search.in_hand -= 1;
        if search.in_hand == 0 {
            (self.request.after, self.given_since) = (Some((&solution).into()), 0);
        } else {
            self.given_since += 1;
        }
        self.given += 1;
        Ok(Some(solution))
    }

    /// Searches until some solutions are in hand, or there are no more.
    fn refill(&mut self, py: Python<'_>) -> PyResult<&mut Search> {
        let mut search = self.search.take().map_or_else(|| self.start(), Ok)?;
        let search = watch(py, &search.run.clone(), None, move || {
            search.in_hand = search.listing.fill_buffer()?;
            search.has_ended = search.in_hand == 0;
            Ok(search)
        })?;
        Ok(self.search.insert(search.or_raise()?))
    }
}
