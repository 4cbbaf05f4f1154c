"""Follow a search."""

from ferz import _native
from ferz._keywords import is_by_columns
from ferz._native import Puzzle, Trace
from ferz._types import Board, By, Method, PuzzleLike, Squares


def trace(
    puzzle: PuzzleLike = 8,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    method: Method = "backtracking",
    by: By = "columns",
    all: bool = False,
    squares: bool = False,
    seed: int | None = None,
    sideways: int = 0,
    start: Board | None = None,
    temperature: float | None = None,
    cooling: float | None = None,
    population: int | None = None,
    mutation: float | None = None,
    limit: int | None = None,
    time_limit: float | None = None,
) -> Trace:
    """The steps of a search, lazily, as far as the first solution.

    >>> print(next(trace(8)))
    Place a queen on a8.

    Args:
        puzzle: A size or a `Puzzle`.
        queens: More queens to give, as `(row, column)` or `"d5"`.
        blocks: More squares to keep empty.
        method: `"backtracking"`, `"forward-checking"` or `"fewest-squares"`; or a local search,
            which may get stuck: `"min-conflicts"`, `"hill-climbing"`, `"annealing"` or `"genetic"`.
        by: Fill columns from the left, or rows from the top (the order of `solutions`).
        all: Go on past the first solution.
        squares: Also tell each square that is passed over, and why.
        seed: Make the same random choices each time. `Trace.seed` tells one that was drawn.
        sideways: Let hill climbing make this many moves in a row that gain nothing.
        start: A local search's first board. A list gives the row of each column's queen, from the
            top and from 0; or by rows, the column of each row's.
        temperature: Annealing's at first, from 0.01 to 1,000. By default it is 1.
        cooling: What each try multiplies it by, from 0.5 to 0.999999. By default it is 0.997.
        population: The genetic algorithm's boards, from 2 to 1,000. By default there are 20.
        mutation: The chance that one queen of a child moves. By default it is 0.8.
        limit: End after this many steps. `Trace.ending` tells whether the search had more.
        time_limit: Seconds from now after which the trace raises TimeoutError.
    """
    run = _native.Run(None, time_limit)
    options: dict[str, object] = {"method": method, "by_columns": is_by_columns(by), "limit": limit}
    options |= {"all": all, "squares": squares, "sideways": sideways, "seed": seed}
    options |= {"start": start, "temperature": temperature, "cooling": cooling}
    options |= {"population": population, "mutation": mutation}
    return _native.trace(Puzzle(puzzle, queens=queens, blocks=blocks), options, run)
