"""A count that is not exact."""

import math
import sys
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Approximation:
    """About how many solutions there are. `count(approximate=True)` makes one.

    `str` gives it as the command does, and `float` gives it up to about n = 200, where floats end.

    Attributes:
        log10: The count's logarithm. It is `-inf` only if it is proved that there is no solution.
        error: One standard error, as a part of the count: 0.019 is 1.9%.
        seed: The seed that gives it again.
        finished: False if the time limit came before the error that was asked for.
        exact: The count itself, where a short search found it. The error is then 0.
    """

    _text: str
    log10: float
    error: float
    finished: bool
    seed: int
    exact: int | None

    def __float__(self) -> float:
        if self.log10 > math.log10(sys.float_info.max):
            raise OverflowError(f"{self} is too large for a float; use its log10")
        return float(10**self.log10 if self.exact is None else self.exact)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Approximation: {self}>"
