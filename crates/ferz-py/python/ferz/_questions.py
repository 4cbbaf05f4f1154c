"""List and solve."""

from ferz import _native
from ferz._keywords import new_seed
from ferz._native import Puzzle, Solution, Solutions
from ferz._progress import reporter
from ferz._types import Board, Progress, PuzzleLike, Squares


def solutions(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    unique: bool = False,
    after: Board | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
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
        threads: By default one for each core. They keep only a little ahead of the reader.
        time_limit: Seconds from now after which the iterator raises TimeoutError.
    """
    run = _native.Run(threads, time_limit)
    return _native.solutions(Puzzle(puzzle, queens=queens, blocks=blocks), unique, after, run)


def solve(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    first: bool = False,
    random: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> Solution | None:
    """One solution, or None when it is proved that there is none.

    >>> solve(4, queens=["a2"])
    Solution([1, 3, 0, 2])
    >>> solve(3) is None
    True

    Args:
        puzzle: A size or a `Puzzle`.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty.
        first: Find the lexicographically first solution.
        random: Find a random one, though not all are equally likely.
        seed: Find the same random one each time. It implies `random`.
        threads: By default one for each core. The answer is the same for any number.
        time_limit: Seconds after which to raise TimeoutError.
        progress: Show the time spent, as for `count`. A search cannot tell how much is left.
    """
    run = _native.Run(threads, time_limit)
    if random and seed is None:
        seed = new_seed()
    if first and seed is not None:
        raise ValueError("first cannot be used with random or seed")
    puzzle = Puzzle(puzzle, queens=queens, blocks=blocks)
    with reporter(progress, "solving") as report:
        return _native.solve(puzzle, first, seed, run, report)
