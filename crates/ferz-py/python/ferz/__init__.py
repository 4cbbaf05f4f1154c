"""The n-queens toolkit: list, count, solve, trace, check and draw.

A solution gives the column of the queen in each row. Both count from 0, and row 0 is at the top.

>>> count(8)
92
>>> next(solutions(8))
Solution([0, 4, 7, 5, 2, 6, 1, 3])
>>> print(check([2, 1, 3, 0]))
invalid - 1 attacking pair: (0,2) and (1,1) share a diagonal

Bad input raises ValueError. Long calls release the GIL, and stop on Ctrl-C.
"""

from collections.abc import Sequence as _Sequence

from ferz._approximation import Approximation
from ferz._boards import attacking_pairs, check, check_all, show
from ferz._count import count
from ferz._explain import Deduction, Explanation, explain
from ferz._generate import generate
from ferz._list import rank, sample, solutions
from ferz._native import VERSION as _VERSION
from ferz._native import (
    Grade,
    Mark,
    Picture,
    Puzzle,
    Report,
    Solution,
    Solutions,
    Statistics,
    Step,
    Trace,
    Tree,
    list_adapters,
)
from ferz._solve import Answer, reason, solve
from ferz._trace import trace

__all__ = [
    "Answer",
    "Approximation",
    "Deduction",
    "Explanation",
    "Grade",
    "Mark",
    "Picture",
    "Puzzle",
    "Report",
    "Solution",
    "Solutions",
    "Statistics",
    "Step",
    "Trace",
    "Tree",
    "attacking_pairs",
    "check",
    "check_all",
    "count",
    "explain",
    "generate",
    "list_adapters",
    "rank",
    "reason",
    "sample",
    "show",
    "solutions",
    "solve",
    "trace",
]
__version__: str = _VERSION

_Sequence.register(Solution)
