"""Many puzzles in one call, on every core, with the answers in order."""

import itertools
import operator
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from numbers import Integral
from typing import Any, TypeGuard, TypeVar, cast

from ferz._native import Batch, Puzzle, Run
from ferz._progress import reporter
from ferz._types import Progress, Puzzles, Squares

T = TypeVar("T")

# Enough to keep the other threads busy behind one slow puzzle.
AHEAD_PER_THREAD = 256


def is_batch(value: object) -> TypeGuard[Puzzles]:
    # NumPy's arrays have __index__, and one of no dimensions is a size.
    is_size = hasattr(value, "__index__") and not getattr(value, "ndim", 0)
    is_one = isinstance(value, str | bytes) or is_size or _is_board(value)
    return isinstance(value, Iterable) and not is_one


def _is_board(value: Any) -> bool:
    """A list with None or -1 for an empty row, or the rows of a matrix."""
    dimensions = getattr(value, "ndim", 0)
    if not (isinstance(value, list | tuple) or dimensions) or are_sizes(value):
        return False
    first = next(iter(value), 0)
    return isinstance(first, Integral | list | tuple | None) or bool(getattr(first, "ndim", 0))


def are_sizes(values: object) -> bool:
    """Whether these are plain numbers. A board that is left to finish has None or -1 among them."""
    if isinstance(values, list | tuple) or getattr(values, "ndim", 0) == 1:
        return all(
            isinstance(it, Integral) and int(it) >= 0 for it in cast(Iterable[object], values)
        )
    return isinstance(values, range)


class Answers(Iterator[T]):
    """The answers of a batch, lazily. Unlike a generator, it can go on after an exception."""

    def __init__(self, answer: Callable[[Any], T], items: Iterator[Any], total: int | None) -> None:
        self._answer, self._items, self._left = answer, items, total

    def __next__(self) -> T:
        item = next(self._items)
        self._left = self._left and self._left - 1
        return self._answer(item)

    def __repr__(self) -> str:
        left = "" if self._left is None else f"{self._left} "
        return f"<Answers: {left}to come, as they are asked for; list() takes them all>"


class Source:
    """The puzzles of a batch, each with the same queens and blocks added."""

    def __init__(self, puzzles: Puzzles, queens: Squares, blocks: Squares) -> None:
        self.total = operator.length_hint(puzzles) or None
        # An iterator of squares would serve only the first puzzle.
        self._queens, self._blocks = (
            list(it) if isinstance(it, Iterator) else it for it in (queens, blocks)
        )
        self.has_sizes = are_sizes(puzzles)
        rest: Iterator[Any] = iter(puzzles)
        first = [self._admit(it) for it in itertools.islice(rest, 1)]
        self.items: Iterator[Puzzle | int] = itertools.chain(first, rest)

    def puzzle(self, item: Puzzle | int) -> Puzzle:
        return Puzzle(self._admit(item), queens=self._queens, blocks=self._blocks)

    def _admit(self, item: Puzzle | int) -> Puzzle | int:
        if not (self.has_sizes or isinstance(item, Puzzle)):
            raise TypeError(
                "expected a size or a Puzzle (Puzzle.read takes a file, and Puzzle.parse a text or "
                f"a list), not {type(item).__name__} items; many sizes go in a list or a range"
            )
        return item


def in_order(
    items: Iterable[T],
    submit: Callable[[Batch, T], None],
    run: Run,
    limit_for_each: float | None,
    progress: tuple[Progress, str, int | None],
) -> Generator[tuple[T, Any], None, None]:
    """Each item with its answer, or with the exception in place of one.

    `progress` is that keyword, what is being done, and the number of items if it is known.
    """
    shown, doing, total = progress
    with closing(Batch(run, limit_for_each)) as batch, reporter(shown, doing) as report:
        done = 0
        for answer in _poll(batch, items, submit):
            done += answer is not None
            if report:
                report(done, total, 0)
            if answer:
                yield answer


def _poll(
    batch: Batch, items: Iterable[T], submit: Callable[[Batch, T], None]
) -> Iterator[tuple[T, Any] | None]:
    """The same, with None for each tick of waiting."""
    waiting: deque[tuple[T, Exception | None]] = deque()

    def collect(keep: int) -> Iterator[tuple[T, Any] | None]:
        """The answers that are ready, and as many more as leave only `keep` waiting."""
        while waiting:
            must_wait = len(waiting) > keep
            answer = waiting[0][1] or batch.take(must_wait)
            if answer is None and not must_wait:
                return
            yield None if answer is None else (waiting.popleft()[0], answer)

    for item in items:
        try:
            submit(batch, item)
            waiting.append((item, None))
        except (TypeError, ValueError) as error:
            waiting.append((item, error))
        yield from collect(AHEAD_PER_THREAD * batch.threads)
    batch.seal()
    yield from collect(0)


def value_of(answered: tuple[object, Any]) -> Any:
    """Raises an answer that is an exception."""
    _item, answer = answered
    if isinstance(answer, Exception):
        raise answer
    return answer
