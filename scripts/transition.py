"""Draws the phase transition of three families of random puzzles, for scripts/bench."""

import json
import statistics
import sys
from typing import Any

import matplotlib.pyplot as plt
from bench_runner import FERZ, run

PUZZLES = 1000
FAMILIES = [
    (100, "given", "Queens given", range(60, 91)),
    (24, "blocked", "Squares blocked", range(340, 521, 5)),
    (16, "excluded", "Diagonals excluded", range(1, 33)),
]


def answers(size: int, family: str, amount: int) -> list[dict[str, Any]]:
    generate = f"generate {size} --{family} {amount} --count {PUZZLES} --seed 1"
    puzzles = run(FERZ, *generate.split()).printed
    # Status 1 says only that some puzzle has no solution.
    solved = run(FERZ, "solve", "-", "--json", "--stats", given=puzzles, statuses=(0, 1))
    return [json.loads(line) for line in solved.printed.splitlines()]


plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ferz"})
figure, panels = plt.subplots(
    2, 3, figsize=(9, 5), sharex="col", sharey="row", layout="constrained"
)
for (size, family, label, amounts), (above, below) in zip(FAMILIES, panels.T, strict=True):
    batches = [answers(size, family, amount) for amount in amounts]
    for field, name in [("solution", "solved"), ("reason", "impossible, with a reason")]:
        shares = [100 * sum(bool(it.get(field)) for it in batch) / PUZZLES for batch in batches]
        above.plot(amounts, shares, label=name)
    nodes = [[it["nodes"] for it in batch] for batch in batches]
    below.plot(amounts, [statistics.mean(it) for it in nodes], "C2", label="mean nodes")
    below.plot(amounts, [statistics.median(it) for it in nodes], "C2--", label="median nodes")
    above.set(title=f"n = {size}")
    below.set(xlabel=label, yscale="log")
panels[0, 0].set(ylabel="Percent of puzzles")
panels[1, 0].set(ylabel="Nodes", ylim=(1, None))
for axes in panels.flat:
    axes.minorticks_off()
    axes.grid(color="0.9")
    axes.spines[["top", "right"]].set_visible(False)
lines = [*panels[0, 0].lines, *panels[1, 0].lines]
figure.legend(handles=lines, loc="outside lower center", ncols=4, frameon=False)
figure.savefig(sys.argv[1], metadata={"Date": None})
