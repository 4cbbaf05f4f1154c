"""Make random puzzles."""

from ferz import _native
from ferz._keywords import list_length
from ferz._native import Puzzle
from ferz._progress import reporter
from ferz._types import Progress


def generate(
    size: int,
    *,
    given: int | None = None,
    blocked: int | None = None,
    excluded: int | None = None,
    one_solution: bool = False,
    solvable: bool = False,
    count: int = 1,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> list[Puzzle]:
    """Random puzzles of one of four families. Each is drawn by itself, so two may be the same.

    >>> [count(puzzle) for puzzle in generate(8, one_solution=True, count=3)]
    [1, 1, 1]

    Args:
        size: The size of the board.
        given: Give this many queens that do not attack each other.
        blocked: Block this many squares.
        excluded: Exclude this many diagonals.
        one_solution: Give queens that leave exactly one solution, none of them spare.
        solvable: Plant a solution in each puzzle.
        count: How many to make, up to 10,000,000.
        seed: Make the same ones each time, on any platform: those of `ferz generate --seed`.
        threads: By default one for each core.
        time_limit: Seconds after which to raise TimeoutError.
        progress: Show the puzzles made, as for `count`.
    """
    run = _native.Run(threads, time_limit)
    options: dict[str, object] = {"given": given, "blocked": blocked, "excluded": excluded}
    options |= {"one_solution": one_solution, "solvable": solvable, "seed": seed}
    with reporter(progress, "generating") as report:
        of_count = report and (lambda done, _total, resumed: report(done, count, resumed))
        return _native.generate(size, list_length(count), options, run, of_count)
