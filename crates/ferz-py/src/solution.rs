//! `ferz.Solution`.

use std::sync::Arc;

use ferz::{Placement, ReadOptions, Rules};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyIterator, PyList, PySlice, PyTuple};

use crate::error::OrRaise;
use crate::format::Notation;
use crate::input::{Argument, pair};
use crate::numpy::{array, require_copy};
use crate::picture;
use crate::puzzle::Puzzle;
use crate::repr::abridged;
use crate::source::{self, Reading};
use crate::watch::wait;

/// A full board on which no queen attacks another: the sequence of each row's column, from 0.
///
/// It compares with lists and tuples, hashes as a tuple, and is always true, even at size 0.
/// `format` writes it as `list`, `board`, `chess`, `fen`, `csv`, `leetcode`, `pairs`, `matrix`,
/// or as `Puzzle` is written for another program.
/// `Solution(board)` takes any notation, and raises ValueError unless the board is a solution.
///
/// >>> solution = Solution("1,3,0,2")
/// >>> solution == [1, 3, 0, 2], f"{solution:fen}"
/// (True, '1Q2/3Q/Q3/2Q1')
#[pyclass(frozen, sequence, module = "ferz")]
pub struct Solution(Arc<ferz::Solution>);

#[pymethods]
impl Solution {
    #[new]
    fn new(board: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(solution) = board.cast::<Self>() {
            return Ok(Self(solution.get().0.clone()));
        }
        let mut options = ReadOptions::default();
        // `[]` and `[0]` are solutions here, where in an answer they would be nothing.
        options.answers = board.len().map_or(true, |it| it > 3);
        let placement = match board.cast::<Puzzle>() {
            Ok(puzzle) => Placement::from(&*puzzle.get().0),
            Err(_) => source::board(board, options, &Reading::at_depth(1))?.placement,
        };
        let length = placement.queens().len();
        let checked = wait(board.py(), length, move || ferz::Solution::try_from(&placement))?;
        Ok(checked.or_raise()?.into())
    }

    /// The number of rows, of columns and of queens.
    #[getter]
    fn size(&self) -> u32 {
        self.0.size()
    }

    /// The queens as `(row, column)`, from the top row down.
    #[getter]
    fn queens(&self) -> Vec<(u32, u32)> {
        self.0.queens().map(|queen| pair(&queen)).collect()
    }

    /// Each row's column, as a plain list.
    fn tolist(&self) -> &[u32] {
        self.0.columns()
    }

    /// The smallest solution of this one's class under rotation and reflection.
    fn canonical(&self, py: Python<'_>) -> PyResult<Self> {
        self.derive(py, ferz::Solution::canonical).map(Self::from)
    }

    /// The row whose queen is in this column. Raises ValueError if there is none.
    #[pyo3(signature = (column, start=0, stop=isize::MAX, /))]
    fn index(&self, column: &Bound<'_, PyAny>, start: isize, stop: isize) -> PyResult<usize> {
        let rows = PySlice::new(column.py(), start, stop, 1).indices(self.__len__() as isize)?;
        let row =
            self.row_of(column).filter(|&it| (rows.start..rows.stop).contains(&(it as isize)));
        row.ok_or_else(|| PyValueError::new_err(format!("{column:?} is not in the solution")))
    }

    /// How many queens are in this column: 1 if it is on the board.
    #[pyo3(signature = (column, /))]
    fn count(&self, column: &Bound<'_, PyAny>) -> usize {
        self.row_of(column).is_some().into()
    }

    /// The board as an SVG document, with the queens' lines of attack on request.
    #[pyo3(signature = (*, attacks=false))]
    fn svg(&self, py: Python<'_>, attacks: bool) -> PyResult<String> {
        picture::svg(py, self.placement(py)?.into(), None, attacks)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        self.svg(py, false)
    }

    fn __len__(&self) -> usize {
        self.0.columns().len()
    }

    /// So that `if solution := solve(n)` asks whether there is one.
    fn __bool__(&self) -> bool {
        true
    }

    fn __getitem__(&self, rows: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
        let (py, columns) = (rows.py(), self.0.columns());
        if let Ok(rows) = rows.cast::<PySlice>() {
            let rows = rows.indices(columns.len() as isize)?;
            let column = |nth| columns[(rows.start + nth as isize * rows.step) as usize];
            return PyList::new(py, (0..rows.slicelength).map(column))?.into_py_any(py);
        }
        let row: isize = rows.extract()?;
        let from_top = if row < 0 { row + columns.len() as isize } else { row };
        let column = usize::try_from(from_top).ok().and_then(|row| columns.get(row));
        column.ok_or_else(|| PyIndexError::new_err("row out of range"))?.into_py_any(py)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        if self.__len__() <= 1000 {
            return self.tuple(py)?.try_iter();
        }
        // A copy in Python's integers would be ten times the size of the solution.
        let column = Bound::new(py, Self(self.0.clone()))?.getattr("__getitem__")?;
        let builtins = py.import("builtins")?;
        let rows = builtins.call_method1("range", (self.size(),))?;
        builtins.call_method1("map", (column, rows))?.try_iter()
    }

    fn __contains__(&self, column: &Bound<'_, PyAny>) -> bool {
        self.row_of(column).is_some()
    }

    fn __richcmp__(&self, other: &Bound<'_, PyAny>, op: CompareOp) -> PyResult<Py<PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            op.matches(self.0.cmp(&other.get().0)).into_py_any(py)
        } else if other.is_instance_of::<PyList>() {
            PyList::new(py, self.0.columns())?.rich_compare(other, op)?.into_py_any(py)
        } else if other.is_instance_of::<PyTuple>() {
            self.tuple(py)?.rich_compare(other, op)?.into_py_any(py)
        } else {
            Ok(py.NotImplemented())
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.tuple(py)?.hash()
    }

    fn __repr__(&self) -> String {
        format!("Solution({})", abridged(self.0.columns(), u32::to_string))
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.derive(py, ToString::to_string)
    }

    #[pyo3(signature = (name, /))]
    fn __format__(&self, py: Python<'_>, name: &str) -> PyResult<String> {
        let notation = Notation::named(if name.is_empty() { "list" } else { name }).or_raise()?;
        let solution = self.0.clone();
        wait(py, notation.length(self.size()), move || notation.solution(&solution))?.or_raise()
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Argument<'_, 'py>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        require_copy(copy)?;
        array(py, self.0.columns(), dtype)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        // Under regions a solution may have two queens on a diagonal, which the constructor refuses.
        let make = match self.derive(py, |it| ferz::check(it).verdict == ferz::Verdict::Valid)? {
            true => py.get_type::<Self>().into_any(),
            false => py.import("ferz._native")?.getattr("restore_solution")?,
        };
        Ok((make, (self.__str__(py)?,)))
    }
}

/// Unpickles a region puzzle's solution.
#[pyfunction]
pub fn restore_solution(columns: &str) -> PyResult<Solution> {
    let columns =
        serde_json::from_str(columns).map_err(|_| PyValueError::new_err("this is no solution"))?;
    Ok(ferz::Solution::under(Rules::Regions, columns).or_raise()?.into())
}

impl Solution {
    /// Its queens.
    pub fn placement(&self, py: Python<'_>) -> PyResult<Placement> {
        self.derive(py, |solution| solution.into())
    }

    /// Work on a solution, which may have a billion queens.
    fn derive<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&ferz::Solution) -> T + Send + 'static,
    ) -> PyResult<T> {
        let solution = self.0.clone();
        wait(py, self.__len__(), move || work(&solution))
    }

    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.columns())
    }

    fn row_of(&self, column: &Bound<'_, PyAny>) -> Option<usize> {
        // As in a list, 3.0 is found where 3 is.
        let column: f64 = column.extract().ok()?;
        self.0.columns().iter().position(|&it| f64::from(it) == column)
    }
}

impl From<ferz::Solution> for Solution {
    fn from(solution: ferz::Solution) -> Self {
        Self(solution.into())
    }
}
