"""Count."""

from ferz import _native
from ferz._native import Puzzle
from ferz._progress import reporter
from ferz._types import Progress, PuzzleLike, Squares


def count(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    unique: bool = False,
    threads: int | None = None,
    memory: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> int:
    """The exact number of solutions.

    >>> count(12), count(12, unique=True), count(8, queens=["b4", "d5"])
    (14200, 1787, 2)

    Args:
        puzzle: A size or a `Puzzle`.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty.
        unique: Count classes under rotation and reflection.
        threads: By default one for each core. The answer is the same for any number.
        memory: The most bytes to use.
        time_limit: Seconds after which to raise TimeoutError.
        progress: True for a bar on standard error, or a function to call with the units done and
            the units in all, a few times a second and at the end.
    """
    run = _native.Run(threads, time_limit)
    counter = _native.Counter(Puzzle(puzzle, queens=queens, blocks=blocks), unique, memory)
    with reporter(progress, "counting") as report:
        return counter.count(run, report)
