"""Check, grade and draw boards."""

import itertools
from collections.abc import Iterable
from io import IOBase
from numbers import Number
from os import PathLike
from typing import TYPE_CHECKING, Any, TypedDict, cast, overload

from ferz import _native
from ferz._batch import is_batch
from ferz._keywords import reading
from ferz._native import Grade, Mark, Picture, Puzzle, Report, Solution, Solutions
from ferz._types import Board, By, PuzzleLike

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

# The entries of an array that are checked at a time: few enough for the cache, and for Ctrl-C.
ENTRIES_AT_A_TIME = 1 << 16


class _Reading(TypedDict, total=False):
    size: int | None
    one_based: bool | None
    by: By
    symbols: str | None
    last: bool
    time_limit: float | None


@overload
def check(
    board: Board, *, puzzle: PuzzleLike | None = None, **keywords: "Unpack[_Reading]"
) -> Report: ...
@overload
def check(
    board: Board, *, puzzle: Iterable[Puzzle], **keywords: "Unpack[_Reading]"
) -> list[Mark]: ...
def check(
    board: Board,
    *,
    puzzle: PuzzleLike | Iterable[Puzzle] | None = None,
    size: int | None = None,
    one_based: bool | None = None,
    by: By = "rows",
    symbols: str | None = None,
    last: bool = False,
    time_limit: float | None = None,
) -> Report | list[Mark]:
    """A report on a board, which is true only if the board is a solution.

    >>> bool(check("1Q2/3Q/Q3/2Q1"))
    True
    >>> check([2, 1, 3, 0]).attacks
    [((0, 2), (1, 1))]
    >>> [it.verdict for it in check([None, None], puzzle=[Puzzle(3), Puzzle(4)])]
    ['valid', 'invalid']

    Args:
        board: A list or array of columns, with None for an empty row; a grid as nested lists;
            a text in any notation; a `pathlib.Path` to one; or a `Puzzle`, for its given queens.
            A 2-D array is one board, as a matrix: `attacking_pairs` takes an array of many.
        puzzle: Also hold the board to this puzzle's given queens and blocked squares. With many
            puzzles, `board` has an answer to each, and each gets a `Mark`. An answer is a line of
            a text or a file, or an item of an iterable, where None says that there is no solution.
        size: The board's size, where the notation does not give it.
        one_based: Whether a list counts from 1. By default that is told from the list.
        by: Whether a list gives the column of each row, or the row of each column.
        symbols: A grid's queen, then if need be its empty and its blocked square: `"X"`, `"Q.#"`.
        last: Judge only the last board of a text, such as a log or reasoning that ends in it.
        time_limit: Seconds after which to raise TimeoutError, since "no solution" takes a search.
    """
    keywords = reading(size, one_based, by, symbols, last)
    if is_batch(puzzle):
        answers = board.read() if isinstance(board, IOBase) else board
        puzzles = [Puzzle(it) for it in puzzle]
        return _native.mark(answers, puzzles, keywords, _native.Run(None, time_limit))
    one = None if puzzle is None else Puzzle(cast(PuzzleLike, puzzle))
    return _native.check(board, one, keywords)


def check_all(
    boards: Board,
    *,
    puzzle: PuzzleLike | None = None,
    size: int | None = None,
    unique: bool = False,
    one_based: bool | None = None,
    by: By = "rows",
    symbols: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Grade:
    """Whether these boards are all the solutions, each once and in any order.

    >>> grade = check_all([[1, 3, 0, 2], [0, 1, 2, 3]])
    >>> bool(grade), grade.found, grade.invalid, grade.missing
    (False, 1, 1, [Solution([2, 0, 3, 1])])

    What cannot be read is counted and warned of, and the rest is still marked.

    Args:
        boards: A program's output, as a text, a `pathlib.Path` or an open file; or any iterable
            of boards that `check` takes, such as a 2-D array with a board in each row.
        puzzle: The puzzle to be solved. By default it is the empty board of `size`.
        size: By default the commonest among the boards, which all count from one base.
        unique: Ask for any one solution of each class under rotation and reflection.
        one_based: As for `check`, and so are `by` and `symbols`.
        threads: By default one for each core.
        time_limit: Seconds after which to raise TimeoutError.
    """
    run = _native.Run(threads, time_limit)
    puzzle = None if puzzle is None else Puzzle(puzzle)
    keywords = reading(size, one_based, by, symbols)
    return _native.check_all(_several(boards), puzzle, unique, keywords, run)


def attacking_pairs(boards: "ArrayLike", *, one_based: bool = False) -> "NDArray[numpy.int64]":
    """How many pairs of queens attack each other, on each of many boards. 0 marks a solution.

    >>> attacking_pairs([[1, 3, 0, 2], [0, 1, 2, 3]])
    array([0, 6])

    Args:
        boards: A 2-D array with a board in each row, as the column of each of its queens.
        one_based: Whether the columns count from 1. It is never guessed.
    """
    import numpy

    array = numpy.asarray(boards)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"expected an array of columns, not of {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"expected a 2-D array with a board in each row, not shape {array.shape}")
    count, size = array.shape
    pairs = numpy.zeros(count, numpy.int64)
    rows = ENTRIES_AT_A_TIME // (size + 1) + 1
    for start in range(0, count if size else 0, rows):
        part = array[start : start + rows]
        _require_columns(part, start, int(one_based))
        columns = part.astype(numpy.uint32) - numpy.uint32(one_based)
        found = _native.attacking_pairs(columns.tobytes(), size)
        pairs[start : start + rows] = numpy.frombuffer(found, numpy.uint64)
    return pairs


def _require_columns(part: "NDArray[Any]", start: int, base: int) -> None:
    """Names the first entry that is no column, in the part of an array from row `start` on."""
    size = part.shape[1]
    is_column = (base <= part) & (part < size + base)
    if part.dtype.kind == "f":
        is_column &= part == part.round()
    if not is_column.all():
        row, index = divmod(int(is_column.argmin()), size)
        raise ValueError(
            f"entry [{start + row}][{index}]: {part[row, index]} is not a column of a board of "
            f"size {size}, counted from {base}; one_based says what they count from"
        )


def show(
    boards: Board,
    *,
    attacks: bool = False,
    size: int | None = None,
    one_based: bool | None = None,
    by: By = "rows",
    symbols: str | None = None,
) -> Picture:
    """A picture of a board, or a numbered sheet of up to 1,000.

    >>> show(solutions(8, unique=True)).png()[:4]
    b'\\x89PNG'

    Args:
        boards: As for `check_all`, or one `Solution`, `Puzzle` or list of columns.
        attacks: Draw the lines of attack.
        size: As for `check`, and so are `one_based`, `by` and `symbols`.
    """
    return _native.show(_several(boards), attacks, reading(size, one_based, by, symbols))


def _several(boards: Any) -> Board:
    """A text or a path as it is, and anything else as an iterable of boards."""
    if isinstance(boards, str | bytes | PathLike | Solutions):
        return boards
    if isinstance(boards, Solution | Puzzle):
        return [boards]
    if hasattr(boards, "read"):
        return _several(boards.read())
    # A table of pandas iterates over its headings.
    items = iter(boards.__array__() if hasattr(boards, "__array__") else boards)
    first = list(itertools.islice(items, 1))
    whole: Iterable[object] = itertools.chain(first, items)
    return [whole] if first and isinstance(first[0], Number | None) else whole
