"""Times `sample`, `rank`, `list --skip` and `count --squares` against the plain count.

Each takes turns with the count, on one thread. Answers are checked, and times are medians.
"""

from collections.abc import Callable
from statistics import median

import bench_runner as runner


def ferz(*arguments: str, given: str = "") -> tuple[str, float]:
    """What the command prints, and the seconds that it takes."""
    ran = runner.run(runner.FERZ, *arguments, "--threads", 1, given=given)
    return ran.printed.strip(), ran.seconds


def sample(size: str, _count: int) -> dict[str, float]:
    boards, took = ferz("sample", size, "--count", "1000")
    assert len(boards.splitlines()) == 1000
    ferz("check", "-", given="\n".join(set(boards.splitlines())))
    return {"sample --count 1000": took}


def ranks(size: str, count: int) -> dict[str, float]:
    """The cost depends on the position, so this gives the worst of several."""
    skips, ranks = [], []
    for percent in (3, 29, 50, 71, 99):
        position = str(count * percent // 100)
        board, took = ferz("list", size, "--skip", position, "--limit", "1")
        skips.append(took)
        found, took = ferz("rank", board)
        ranks.append(took)
        assert found == position
    return {"rank, the worst of 5": max(ranks), "list --skip, the worst of 5": max(skips)}


def squares(size: str, count: int) -> dict[str, float]:
    printed, took = ferz("count", size, "--squares")
    rows = [[int(it) for it in line.split()] for line in printed.splitlines()]
    assert {sum(line) for line in [*rows, *zip(*rows, strict=True)]} == {count}
    return {"count --squares": took}


def compare(question: Callable[[str, int], dict[str, float]], size: str, runs: int) -> None:
    counts, times = [], []
    for _ in range(runs):
        count, took = ferz("count", size, "--no-ledger")
        counts.append(took)
        times.append(question(size, int(count)))
    for name in times[0]:
        its = [it[name] for it in times]
        medians = [f"{median(it):.3g} s" for it in (its, counts)]
        runner.row(name, size, *medians, runner.ratio(its, counts))


def main(words: list[str]) -> None:
    parser = runner.parser("bench sampling", __doc__)
    parser.add_argument("--repeat", metavar="K", type=runner.positive, default=3, help="rounds (3)")
    repeat = parser.parse_args(words).repeat
    runner.build()
    runner.heading("Question", "n", "Time", "`count`", "Ratio")
    for question, size in [(squares, "16"), (ranks, "18"), (sample, "20")]:
        compare(question, size, repeat)
