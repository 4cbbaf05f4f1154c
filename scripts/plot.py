"""Draws the times that scripts/bench sends as JSON into the file that it names."""

import json
import sys

import matplotlib.pyplot as plt

TICKS = {1e-3: "1 ms", 1: "1 second", 60: "1 minute", 3600: "1 hour", 86400: "1 day"}

plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ferz"})
figure, axes = plt.subplots(figsize=(7, 4), layout="constrained")
for name, times in json.load(sys.stdin).items():
    colour = "C0" if name.startswith("ferz") else f"C{len(axes.lines)}"
    style = {"linestyle": "--", "markerfacecolor": "white"} if "estimated" in name else {}
    sizes = [int(size) for size in times]
    axes.semilogy(sizes, list(times.values()), marker="o", color=colour, label=name, **style)
limits = axes.get_ylim()
axes.set_yticks(list(TICKS), list(TICKS.values()))
axes.set(xlabel="n", ylim=limits, title="Time to count every solution")
axes.locator_params(axis="x", integer=True)
axes.minorticks_off()
axes.grid(color="0.9")
axes.spines[["top", "right"]].set_visible(False)
axes.legend(frameon=False)
figure.savefig(sys.argv[1], metadata={"Date": None})
