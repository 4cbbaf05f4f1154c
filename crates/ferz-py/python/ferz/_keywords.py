"""The keywords that several functions share."""

import operator
from collections.abc import Iterable

from ferz._types import Adapters, By

# A list of solutions or puzzles is held in memory.
MOST_IN_A_LIST = 10_000_000


def is_by_columns(by: By) -> bool:
    if by not in ("rows", "columns"):
        raise ValueError(f"by must be 'rows' or 'columns', not {by!r}")
    return by == "columns"


def adapter_choice(gpu: Adapters) -> str | None:
    """The keyword `gpu` as the command's `--adapter` takes it, or None for the CPU."""
    if gpu is None or isinstance(gpu, bool):
        return "auto" if gpu else None
    # A bare 0 or 1 is as likely to mean no or yes as an adapter's number.
    if not isinstance(gpu, Iterable):
        raise TypeError(
            "expected gpu to be a bool, a name, or a list of names and numbers, "
            f"not {type(gpu).__name__}"
        )
    return gpu if isinstance(gpu, str) else ",".join(map(str, gpu))


def list_length(count: int) -> int:
    """The keyword `count` of a function that returns a list."""
    if not 0 <= operator.index(count) <= MOST_IN_A_LIST:
        raise ValueError(
            f"count must be from 0 to {MOST_IN_A_LIST}, not {count}; the command prints any number"
        )
    return count


def reading(
    size: int | None = None,
    one_based: bool | None = None,
    by: By = "rows",
    symbols: str | None = None,
    last: bool = False,
) -> dict[str, object]:
    """The keywords that settle what a board's notation leaves open."""
    return {
        "size": size,
        "one_based": one_based,
        "by_columns": is_by_columns(by),
        "symbols": symbols,
        "last": last,
    }
