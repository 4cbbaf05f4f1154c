"""Shows how far a long call has come, and what it has to say on the way."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from ferz._types import Progress

# Takes the units done, the units in all if that is known, and those done by earlier runs.
Reporter: TypeAlias = Callable[[int, int | None, int], object]


def tell(news: str) -> None:
    """This is no warning, since a filter could make an error of one, and lose the answer."""
    if sys.stderr:
        print(f"ferz: {news}", file=sys.stderr)


def warn(message: str) -> None:
    """Warns at the line that called the package."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(message, stacklevel=level)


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
