"""What the arguments may be."""

from collections.abc import Callable, Iterable
from os import PathLike
from typing import Literal, SupportsIndex, TypeAlias

from ferz._native import Puzzle

Path: TypeAlias = str | PathLike[str]
PuzzleLike: TypeAlias = Puzzle | SupportsIndex | float
Puzzles: TypeAlias = Iterable[Puzzle] | Iterable[SupportsIndex]
Squares: TypeAlias = Iterable[str | Iterable[SupportsIndex]]
Board: TypeAlias = Puzzle | Path | Iterable[object]
Adapters: TypeAlias = bool | str | Iterable[str | int] | None
By: TypeAlias = Literal["rows", "columns"]
Method: TypeAlias = Literal[
    "backtracking",
    "forward-checking",
    "fewest-squares",
    "min-conflicts",
    "hill-climbing",
    "annealing",
    "genetic",
]
Progress: TypeAlias = bool | Callable[[int, int | None], object]
