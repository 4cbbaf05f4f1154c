"""Make random puzzles."""

from ferz import _native
from ferz._keywords import list_length
from ferz._native import Puzzle
from ferz._progress import reporter
from ferz._types import Progress


def generate(
    size: int,
    *,
    given: int | range | None = None,
    blocked: int | range | None = None,
    excluded: int | range | None = None,
    one_solution: bool = False,
    solvable: bool = False,
    rules: str = "classic",
    level: str | None = None,
    count: int = 1,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> list[Puzzle]:
    """Random puzzles of one of four families. None comes twice while others remain.

    >>> [count(puzzle) for puzzle in generate(8, one_solution=True, count=3)]
    [1, 1, 1]

    Args:
        size: The size of the board.
        given: Give this many queens that do not attack each other. For this and the next two, a
            `range` makes `count` puzzles for each of its numbers.
        blocked: Block this many squares.
        excluded: Exclude this many diagonals.
        one_solution: Give queens that leave exactly one solution, none of them spare.
        solvable: Plant a solution in each puzzle.
        rules: As for `Puzzle`. `"regions"` makes region puzzles with one solution, of size 5 to 15.
        level: Their hardest step: `"easy"`, `"medium"` (the default) or `"hard"`.
        count: How many to make, up to 10,000,000.
        seed: Make the same ones each time, on any platform: those of `ferz generate --seed`.
        threads: By default one for each core.
        time_limit: Seconds after which to raise TimeoutError.
        progress: Show the puzzles made, as for `count`.
    """
    run = _native.Run(threads, time_limit)
    options: dict[str, object] = {"given": given, "blocked": blocked, "excluded": excluded}
    total, up_to = list_length(count), None
    for name, sweep in options.items():
        if isinstance(sweep, range):
            if not sweep or sweep.step != 1:
                raise ValueError(f"{name}: expected a range that goes up in steps of 1")
            options[name], up_to, total = sweep[0], sweep[-1], list_length(total * len(sweep))
    options |= {"up_to": up_to, "one_solution": one_solution, "solvable": solvable, "seed": seed}
    options |= {"rules": rules, "level": level}
    with reporter(progress, "generating") as report:
        of_total = report and (lambda done, _total, resumed: report(done, total, resumed))
        return _native.generate(size, list_length(count), options, run, of_total)
