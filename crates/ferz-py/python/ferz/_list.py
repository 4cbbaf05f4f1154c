"""List the solutions, find the place of one in that list, and draw some at random."""

from ferz import _native
from ferz._keywords import list_length, reading
from ferz._native import Puzzle, Solution, Solutions
from ferz._progress import reporter
from ferz._types import Board, By, Progress, PuzzleLike, Squares


def solutions(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    unique: bool = False,
    after: Board | None = None,
    skip: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> Solutions:
    """Every solution, lazily and in lexicographic order.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]

    Args:
        puzzle: A size or a `Puzzle`, with at most 64 rows free.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty.
        unique: Keep only the smallest of each class under rotation and reflection.
        after: Start just after this board.
        skip: Start at this position, counting from 0. The call counts the solutions before it,
            and lists none of them, except with `unique`. Past the end the iterator is empty.
        threads: By default one for each core. They keep only a little ahead of the reader.
        time_limit: Seconds from now after which the iterator raises TimeoutError.
        progress: Show the time that `skip` has spent, as for `count`.
    """
    run = _native.Run(threads, time_limit)
    puzzle = Puzzle(puzzle, queens=queens, blocks=blocks)
    with reporter(progress if skip else False, "skipping") as report:
        return _native.solutions(puzzle, unique, after, skip, run, report)


def rank(
    board: Board,
    *,
    puzzle: PuzzleLike | None = None,
    size: int | None = None,
    one_based: bool | None = None,
    by: By = "rows",
    symbols: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> int:
    """How many solutions come before this one in `solutions`, whose `skip` is the inverse.

    >>> rank([7, 3, 0, 2, 5, 1, 6, 4]), next(solutions(8, skip=91))
    (91, Solution([7, 3, 0, 2, 5, 1, 6, 4]))

    Args:
        board: As for `check`. One that is not a solution raises ValueError, which says why.
        puzzle: The puzzle whose list is meant. By default it is the empty board.
        size: As for `check`, and so are `one_based`, `by` and `symbols`.
        threads: As for `count`, and so are `time_limit` and `progress`.
    """
    run = _native.Run(threads, time_limit)
    puzzle = None if puzzle is None else Puzzle(puzzle)
    with reporter(progress, "ranking") as report:
        return _native.rank(board, puzzle, reading(size, one_based, by, symbols), run, report)


def sample(
    puzzle: PuzzleLike = 8,
    count: int = 1,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    seed: int | None = None,
    approximate: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> list[Solution]:
    """Solutions drawn exactly uniformly, with replacement. The list is empty if there are none.

    >>> set(sample(4, 100)) == set(solutions(4))
    True

    Args:
        puzzle: A size or a `Puzzle`. It is counted first, so draw many in one call.
        count: How many to draw, up to 10,000,000.
        queens: More queens to give, as for `count`, and so is `blocks`.
        seed: Draw the same ones each time, on any number of threads.
        approximate: Go past the reach of a count, nearly uniformly. This raises RuntimeError if
            it finds too few solutions to draw from.
        threads: As for `count`, and so are `time_limit` and `progress`.
    """
    run = _native.Run(threads, time_limit)
    puzzle, count = Puzzle(puzzle, queens=queens, blocks=blocks), list_length(count)
    with reporter(progress, "sampling") as report:
        return _native.sample(puzzle, count, seed, approximate, run, report)
