"""Solve one puzzle or many, and say why one is impossible."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypedDict, cast, overload

from ferz import _native
from ferz._batch import Answers, Source, in_order, is_batch, value_of
from ferz._native import Batch, Puzzle, Solution, Solve
from ferz._progress import reporter
from ferz._types import Path, Progress, PuzzleLike, Puzzles, Squares

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Answer:
    """What `solve(stats=True)` found, in the fields of `ferz solve --json --stats`.

    Attributes:
        status: `"solved"` or `"impossible"`. In a batch also `"unknown"`, when the time or
            the nodes ran out, and `"error"`, when the puzzle was refused.
        solution: The solution, if there is one.
        reason: Why there is none, unless only a search could show it.
        nodes: The size of the search, which is the same on any number of threads.
        seconds: The time that it took.
        error: The exception that the puzzle would have raised by itself.
        seed: The seed that finds a random solution again.
        id: The puzzle's `id`, if it has one.
    """

    status: Literal["solved", "impossible", "unknown", "error"]
    solution: Solution | None = None
    reason: str | None = None
    nodes: int | None = None
    seconds: float | None = None
    error: Exception | None = None
    seed: int | None = None
    id: Any = None

    def __bool__(self) -> bool:
        return self.status == "solved"


class _Options(TypedDict, total=False):
    queens: Squares
    blocks: Squares
    first: bool
    random: bool
    seed: int | None
    node_limit: int | None
    proof: Path | None
    threads: int | None
    time_limit: float | None
    progress: Progress


@overload
def solve(
    puzzle: PuzzleLike = 8, *, stats: Literal[False] = False, **options: "Unpack[_Options]"
) -> Solution | None: ...
@overload
def solve(
    puzzle: PuzzleLike = 8, *, stats: Literal[True], **options: "Unpack[_Options]"
) -> Answer: ...
@overload
def solve(
    puzzle: Puzzles, *, stats: Literal[False] = False, **options: "Unpack[_Options]"
) -> Iterator[Solution | None]: ...
@overload
def solve(
    puzzle: Puzzles, *, stats: Literal[True], **options: "Unpack[_Options]"
) -> Iterator[Answer]: ...
def solve(
    puzzle: PuzzleLike | Puzzles = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    first: bool = False,
    random: bool = False,
    seed: int | None = None,
    node_limit: int | None = None,
    proof: Path | None = None,
    stats: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress = False,
) -> Any:
    """One solution, or None when it is proved that there is none.

    >>> solve(4, queens=["a2"])
    Solution([1, 3, 0, 2])
    >>> solve(3) is None
    True
    >>> [answer.status for answer in solve(range(3, 5), stats=True)]
    ['impossible', 'solved']

    Many puzzles give a lazy iterator of their answers, in order, worked out on every core. Where
    one is refused or runs out of time, `next` raises that exception, and can be called again.

    Args:
        puzzle: A size or a `Puzzle`; or many, as any iterable of `Puzzle`s, or a range of sizes.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty.
        first: Find the lexicographically first solution.
        random: Find a random one, though not all are equally likely: see `sample`.
        seed: Find the same random one each time. It implies `random`.
        node_limit: Nodes after which to raise TimeoutError, at the same point on any machine.
        proof: A file for a DRAT proof, if there is no solution. It is for one puzzle.
        stats: Give an `Answer`, with the reason, nodes and seconds. A batch of them raises nothing.
        threads: By default one for each core. The answer is the same for any number.
        time_limit: Seconds after which to raise TimeoutError, for each puzzle.
        progress: Show the time spent, as for `count`. A batch tells the puzzles done.
    """
    run, request = _native.Run(threads, time_limit), Solve(first, bool(random), seed, node_limit)
    if not is_batch(puzzle):
        one = Puzzle(cast(PuzzleLike, puzzle), queens=queens, blocks=blocks)
        with reporter(progress, "solving") as report:
            outcome = request.answer(one, run, report)
        if isinstance(outcome, BaseException):
            raise outcome
        answer = _answer(one, outcome, request.seed)
        if proof is not None and not answer:
            _native.prove(one, proof, run)
        return answer if stats else answer.solution
    if proof is not None:
        raise ValueError("proof is for one puzzle; give one at a time")

    def submit(batch: Batch, item: Puzzle | int) -> None:
        batch.solve(request, source.puzzle(item))

    source, untimed = Source(puzzle, queens, blocks), _native.Run(threads, None)
    found = in_order(source.items, submit, untimed, time_limit, (progress, "solving", source.total))
    if stats:
        return Answers(lambda it: _answer(it[0], it[1], request.seed), found, source.total)
    return Answers(lambda it: value_of(it)[0], found, source.total)


def _answer(
    puzzle: object,
    found: tuple[Solution | None, str | None, int, float] | Exception,
    seed: int | None,
) -> Answer:
    name = puzzle.id if isinstance(puzzle, Puzzle) else None
    if isinstance(found, Exception):
        has_run_out = isinstance(found, TimeoutError)
        nodes, seconds = getattr(found, "nodes", None), getattr(found, "seconds", None)
        status: Literal["unknown", "error"] = "unknown" if has_run_out else "error"
        return Answer(status, nodes=nodes, seconds=seconds, error=found, id=name)
    return Answer("solved" if found[0] else "impossible", *found, seed=seed, id=name)


def reason(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    time_limit: float | None = None,
) -> str | None:
    """Why a puzzle of any size has no solution, if a person could see it.

    None proves nothing: `solve` settles the rest.

    >>> reason(4, queens=["a4", "c3"])
    'row 2 (rank 2) has no open square'

    Args:
        puzzle: As for `solve`, and so are `queens`, `blocks` and `time_limit`.
    """
    run = _native.Run(None, time_limit)
    return _native.reason(Puzzle(puzzle, queens=queens, blocks=blocks), run)
