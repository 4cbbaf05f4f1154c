"""Times a count by the command, by the Python package, and on one-thread Dask workers.

Run it where `pip install '.[dask]'` has been run. The ways take turns, and each is given as a ratio
to the command's time in the same round. Starting Python and the cluster is not timed.
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import bench_runner as runner
from distributed import Client, LocalCluster

import ferz


def by_command(size: int, threads: int) -> float:
    ran = runner.run(runner.FERZ, "count", size, "--threads", threads, "--no-ledger")
    check(size, int(ran.printed))
    return ran.seconds


def by_package(size: int, threads: int, **options: Any) -> float:
    options, started = {"ledger": False} | options, time.perf_counter()
    check(size, ferz.count(size, threads=threads, **options))
    return time.perf_counter() - started


def by_dask(size: int, threads: int) -> float:
    cluster = LocalCluster(
        n_workers=threads, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client, tempfile.TemporaryDirectory() as folder:
        return by_package(size, threads, executor=client, ledger=Path(folder, "ledger"))


def check(size: int, count: int) -> None:
    if str(count) != runner.COUNTS[size]:
        sys.exit(f"n = {size} should give {runner.COUNTS[size]}, but gave {count}")


def main(words: list[str]) -> None:
    parser = runner.parser("bench python", __doc__)
    add = parser.add_argument
    add("size", metavar="N", type=int, nargs="?", choices=runner.COUNTS, default=21)
    add("--threads", metavar="T", type=runner.positive, default=2, help="threads or workers (2)")
    add("--repeat", metavar="K", type=runner.positive, default=5, help="rounds (5)")
    add("--only", choices=["package", "dask"], help="time just this way against the command")
    asked = parser.parse_args(words)
    runner.build()
    ways = {
        name: partial(way, asked.size, asked.threads)
        for name, way in [("command", by_command), ("package", by_package), ("dask", by_dask)]
        if name == "command" or asked.only in (None, name)
    }
    times = runner.take_turns(ways, asked.repeat)
    runner.heading("Way", "Seconds", "Times as long as the command")
    for name, its in times.items():
        runner.row(name, f"{median(its):.2f}", runner.ratio(its, times["command"]))
