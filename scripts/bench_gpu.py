"""Checks and times a GPU: whole boards, and a sample of the units of larger ones.

A whole count is held to its published value, and a sample's first units to the CPU's.

examples:
  scripts/bench --gpu                            n = 20, 22, 27 and 28, in a few minutes
  scripts/bench --gpu 24 29 --adapter 1
  scripts/bench --gpu --ferz ~/bin/ferz          a command that is already built
"""

import argparse
import json
import sys

import bench_runner as runner
from bench_runner import COUNTS, FERZ, Ran, run, shard

STAGES = ["build", "sweep", "dot"]
LARGEST_WHOLE = 24


def print_row(ran: Ran, units: str, wholes: float | None = None) -> None:
    """`wholes` is how many such samples make the whole count."""
    counted = json.loads(ran.printed)
    gpus, seconds = counted["gpus"], counted["seconds"]
    stages = [sum(gpu[f"{stage}_seconds"] for gpu in gpus) for stage in STAGES]
    times = [f"{it:.2f}" for it in [seconds, *stages, ran.cpu_seconds]]
    longest = f"{max(gpu['longest_dispatch_seconds'] for gpu in gpus):.3f}"
    whole = f"{seconds * wholes / 3600:.3g} h" if wholes else ""
    runner.row(counted["n"], units, *times, longest, whole)


def time_sample(size: int, on_cpu: list[str], on_gpu: list[str], wanted: int, checked: int) -> str:
    """Times units in a row, which a plan draws evenly from all its work. Returns a remark."""
    units = runner.units_of(on_cpu)
    sample = shard(on_gpu, 0, max(1, units // wanted))
    print_row(sample.ran, f"{len(sample.values)} of {units}", units / len(sample.values))
    if checked == 0:
        return f"n = {size}: no unit was checked."
    redone = shard(on_cpu, 0, max(1, units // checked))
    if not redone.values.items() <= sample.values.items():
        sys.exit(f"the CPU and the GPU disagree at n = {size}: {redone.values}")
    if all(int(value) == 0 for value in redone.values.values()):
        sys.exit(f"the units checked at n = {size} have no solution: raise --checked")
    again = f"{len(redone.values)} units, in {redone.ran.cpu_seconds:.0f} CPU seconds"
    return f"n = {size}: the CPU agrees on {again}."


def arguments(words: list[str]) -> argparse.Namespace:
    parser = runner.parser("bench --gpu", __doc__)
    add = parser.add_argument
    sizes = f"whole up to {LARGEST_WHOLE}, and sampled above"
    add("sizes", metavar="N", type=int, nargs="*", default=[20, 22, 27, 28], help=sizes)
    add("--adapter", metavar="WHICH", default="auto", help="as for ferz count (auto)")
    add("--units", metavar="K", type=int, default=100, help="units in a sample (100)")
    add("--checked", metavar="K", type=int, default=4, help="those that the CPU does again (4)")
    add("--ferz", metavar="FILE", help="the command to time, in place of a new build")
    asked = parser.parse_args(words)
    if not 0 <= asked.checked <= asked.units or asked.units < 1:
        parser.error("--units is at least 1, and --checked is from 0 to that")
    if not all(8 <= size <= 32 for size in asked.sizes):
        parser.error("sizes are from 8 to 32")
    return asked


def main(words: list[str]) -> None:
    asked = arguments(words)
    if not asked.ferz:
        runner.build("--features", "gpu")
    ferz, remarks = asked.ferz or FERZ, []
    gpus = json.loads(run(ferz, "count", 8, "--adapter", asked.adapter, "--json").printed)["gpus"]
    print(f"Seconds on {', '.join(gpu['name'] for gpu in gpus)}:\n")
    times = ["In all", "Build", "Sweep", "Dot", "Host's CPU", "Longest dispatch"]
    runner.heading("n", "Units", *times, "Estimate")
    for size in asked.sizes:
        on_cpu = [ferz, "count", str(size)]
        on_gpu = [*on_cpu, "--adapter", asked.adapter]
        if size > LARGEST_WHOLE:
            remarks.append(time_sample(size, on_cpu, on_gpu, asked.units, asked.checked))
            continue
        ran = run(*on_gpu, "--json", "--no-ledger")
        if json.loads(ran.printed)["count"] != COUNTS[size]:
            sys.exit(f"n = {size} should give {COUNTS[size]}, but gave {ran.printed}")
        print_row(ran, "all")
    print("", *remarks, sep="\n")
