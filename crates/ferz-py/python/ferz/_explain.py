"""The steps that a person would take."""

import json
from dataclasses import dataclass
from typing import Literal

from ferz import _native
from ferz._native import Puzzle
from ferz._types import PuzzleLike, Squares


@dataclass(frozen=True)
class Deduction:
    """One step: its level, the squares that it fills and rules out, and why in a sentence."""

    level: Literal["easy", "medium", "hard"]
    place: list[tuple[int, int]]
    cross: list[tuple[int, int]]
    why: str


@dataclass(frozen=True)
class Explanation:
    """What `explain` found. It prints as a sentence a line.

    Attributes:
        steps: Each is the easiest that there was.
        level: That of the hardest step, or `"search"` if deduction stalls.
        stall: If it does, a sentence that says whether there are no solutions, one or several.
    """

    steps: list[Deduction]
    level: Literal["easy", "medium", "hard", "search"]
    stall: str | None

    def __str__(self) -> str:
        return "\n".join([step.why for step in self.steps] + ([self.stall] if self.stall else []))


def explain(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    time_limit: float | None = None,
) -> Explanation:
    """The steps of `ferz solve --explain`, for a puzzle of up to 64 rows under any rules.

    >>> explain(4, queens=["a2"]).level
    'easy'

    Args:
        puzzle: As for `solve`, and so are `queens`, `blocks` and `time_limit`.
    """
    whole, run = Puzzle(puzzle, queens=queens, blocks=blocks), _native.Run(None, time_limit)
    found, level, stall = json.loads(_native.explain(whole, run))
    steps = []
    for step in found:
        place, cross = ([(row, column) for row, column in step[key]] for key in ("place", "cross"))
        steps.append(Deduction(step["level"], place, cross, step["why"]))
    return Explanation(steps, level, stall)
