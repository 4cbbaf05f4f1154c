"""Count, on this machine or on a cluster."""

from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from ferz import _native
from ferz._native import Puzzle
from ferz._progress import reporter
from ferz._types import Path, Progress, PuzzleLike, Squares

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client


def count(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    unique: bool = False,
    ledger: Path | None = None,
    executor: "Executor | Client | None" = None,
    threads: int | None = None,
    memory: int | str | None = None,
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
        ledger: A file that keeps each finished unit. The same call, or the command, resumes it.
        executor: A `dask.distributed.Client` or a `concurrent.futures.Executor` to do the work,
            one thread to a task. Its workers need this package, and no access to the ledger.
        threads: By default one for each core. With an executor, how many tasks it runs at once,
            which Dask's and the standard library's tell by themselves.
        memory: The most to use, in bytes or as `"4G"`: in all, or with an executor for each task.
        time_limit: Seconds after which to raise TimeoutError.
        progress: True for a bar on standard error, or a function to call with the units done and
            the units in all, a few times a second and at the end.
    """
    run = _native.Run(threads, time_limit)
    counter = _native.Counter(Puzzle(puzzle, queens=queens, blocks=blocks), unique, memory, run)
    if ledger is None and executor is None:
        with reporter(progress, "counting") as report:
            return counter.count(run, report)

    if executor is None:
        fill = partial(counter.fill, run=run)
    else:
        # What this imports would double the time that the command takes to start.
        from ferz._cluster import spread, workers_of

        fill = partial(spread, workers=workers_of(executor, threads), memory=memory, run=run)
    with closing(counter.ledger(ledger, run)) as kept, reporter(progress, "counting") as report:
        fill(kept, progress=report)
        return kept.total()
