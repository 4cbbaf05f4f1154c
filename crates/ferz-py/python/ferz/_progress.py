"""Shows how far a long call has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from ferz._types import Progress

# Takes the units done, the units in all if that is known, and those done by earlier runs.
Reporter: TypeAlias = Callable[[int, int | None, int], object]


@contextmanager
def reporter(progress: Progress, doing: str) -> Iterator[Reporter | None]:
    """The reporter that a `progress` argument asks for, if any."""
    if callable(progress):
        yield lambda done, total, _resumed: progress(done, total)
    elif progress:
        yield from _bar(doing)
    else:
        yield None


def _bar(doing: str) -> Iterator[Reporter]:
    # Importing it takes longer than many a count.
    from tqdm import tqdm

    with tqdm(desc=doing, miniters=0, smoothing=0, bar_format="{desc}: {elapsed}") as bar:

        def report(done: int, total: int | None, resumed: int) -> None:
            if total and not bar.total:
                bar.bar_format = "{l_bar}{bar}| {n}/{total} units [{elapsed}<{remaining}]"
                # What a ledger held says nothing about the pace.
                bar.total, bar.initial = total, resumed
            bar.update(done - bar.n)

        yield report
