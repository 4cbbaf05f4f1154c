"""Count, on this machine or on a cluster."""

import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, TypedDict, cast, overload

from ferz._approximation import Approximation
from ferz._batch import Answers, Source, in_order, is_batch, value_of
from ferz._forks import kept_from_children
from ferz._keywords import adapter_choice
from ferz._native import Batch, Count, Gpus, Puzzle, Run
from ferz._progress import reporter
from ferz._types import Adapters, Path, Progress, PuzzleLike, Puzzles, Squares

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from distributed import Client
    from typing_extensions import Unpack

    from ferz._heat_map import HeatMap

Route = Literal["join", "fans", "search"]
Turn = Literal["half-turn", "quarter-turn"]


class _Options(TypedDict, total=False):
    queens: Squares
    blocks: Squares
    unique: bool
    symmetric: Turn | None
    error: float | None
    seed: int | None
    route: Route | None
    gpu: Adapters
    ledger: Path | bool | None
    executor: "Executor | Client | None"
    threads: int | None
    memory: int | str | None
    time_limit: float | None
    progress: Progress


@overload
def count(puzzle: PuzzleLike = 8, **options: "Unpack[_Options]") -> int: ...
@overload
def count(
    puzzle: PuzzleLike = 8, *, approximate: Literal[True], **options: "Unpack[_Options]"
) -> Approximation: ...
@overload
def count(
    puzzle: PuzzleLike = 8, *, squares: Literal[True], **options: "Unpack[_Options]"
) -> "HeatMap": ...
@overload
def count(puzzle: Puzzles, **options: "Unpack[_Options]") -> Iterator[int]: ...
@overload
def count(
    puzzle: PuzzleLike | Puzzles = 8,
    *,
    approximate: bool = False,
    squares: bool = False,
    **options: "Unpack[_Options]",
) -> Any: ...
def count(
    puzzle: PuzzleLike | Puzzles = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    unique: bool = False,
    symmetric: Turn | None = None,
    squares: bool = False,
    approximate: bool = False,
    error: float | None = None,
    seed: int | None = None,
    route: Route | None = None,
    gpu: Adapters = False,
    ledger: Path | bool | None = None,
    executor: "Executor | Client | None" = None,
    threads: int | None = None,
    memory: int | str | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> Any:
    """The number of solutions, exactly unless it is asked for approximately.

    >>> count(12), count(12, unique=True), count(8, queens=["b4", "d5"])
    (14200, 1787, 2)
    >>> list(count(range(4, 9)))
    [2, 10, 4, 40, 92]

    Many puzzles give a lazy iterator of their counts, in order. Where one is refused or runs out
    of time, `next` raises that exception, and can be called again.

    Args:
        puzzle: A size or a `Puzzle`; or many, as any iterable of `Puzzle`s, or a range, list or
            array of sizes.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty, in the same way or as a Boolean mask.
        unique: Count classes under rotation and reflection.
        symmetric: Count the solutions that `"half-turn"` or `"quarter-turn"` leaves unchanged.
        squares: Count the solutions through each square, into a NumPy array. A notebook draws it
            as a heat map, and so do its `svg()` and `png()`.
        approximate: Give an `Approximation`, for up to 10,000 rows. At the time limit it gives
            what it has, if anything. It raises RuntimeError if it finds too few solutions to tell.
        error: The standard error at which that stops, in percent: by default 2.
        seed: Make the same approximation each time, on any number of threads.
        route: `"join"`, `"fans"` or `"search"`, to cut the count into units that way. By default
            the quickest, or that of the ledger that it resumes.
        gpu: True to count on the first GPU, or `"all"`, or part of an adapter's name, or a list of
            names and numbers from `list_adapters`. With an executor, each worker chooses its own.
        ledger: A file that keeps each finished unit. The same call, or the command, resumes it.
            With none, a count keeps its work by itself after ten seconds, unless this is False.
        executor: A `dask.distributed.Client` or a `concurrent.futures.Executor` to do the work,
            one thread to a task. Its workers need this package, and no access to the ledger.
        threads: By default one for each core. With an executor, how many tasks it runs at once,
            which Dask's and the standard library's tell by themselves.
        memory: The most to use, in bytes or as `"4G"`: in all, or with an executor for each task.
        time_limit: Seconds after which to raise TimeoutError, for each puzzle.
        progress: True for a bar on standard error, or a function to call with the units done and
            the units in all, a few times a second and at the end.
    """
    run, adapters = Run(threads, time_limit), adapter_choice(gpu)
    local = {"squares": squares, "approximate": approximate, "symmetric": symmetric}
    if executor is not None and (given := [name for name, value in local.items() if value]):
        raise ValueError(f"executor cannot be used with {given[0]}")
    gpus = Gpus(adapters) if adapters is not None and executor is None else None
    options: dict[str, object] = {"unique": unique, "squares": squares, "approximate": approximate}
    options |= {"error": error, "seed": seed, "memory": memory, "gpus": gpus, "ledger": ledger}
    request = Count(options | {"route": route, "symmetric": symmetric}, is_batch(puzzle))
    if squares:
        # A missing NumPy is better found before the count.
        importlib.import_module("ferz._heat_map")

    def answer(puzzle: Puzzle, run: Run) -> Any:
        with kept_from_children(ledger), reporter(progress, "counting") as report:
            if executor is None:
                return request.answer(puzzle, run, report)
            # What this imports would double the time that the command takes to start.
            from ferz._cluster import count_on, workers_of

            workers = workers_of(executor, threads)
            kept = request.ledger(puzzle, adapters is not None, run)
            return count_on(workers, kept, memory, adapters, run, report)

    def submit(batch: Batch, item: Puzzle | int) -> None:
        batch.count(request, source.puzzle(item))

    if not is_batch(puzzle):
        return answer(Puzzle(cast(PuzzleLike, puzzle), queens=queens, blocks=blocks), run)
    source = Source(puzzle, queens, blocks)
    # The largest of some sizes is most of the work, so each gets every core in turn.
    if source.has_sizes or executor or not request.suits_side_by_side():
        return Answers(
            lambda it: answer(source.puzzle(it), Run(threads, time_limit)),
            source.items,
            source.total,
        )
    shown = (progress, "counting", source.total)
    counts = in_order(source.items, submit, Run(threads, None), time_limit, shown)
    return Answers(value_of, counts, source.total)
