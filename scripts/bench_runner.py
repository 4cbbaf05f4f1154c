"""What the benchmarks share: building Ferz, timing a command, taking turns, and the table."""

import argparse
import json
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FERZ = str(ROOT / "target/release/ferz")

# OEIS A000170, from n = 8.
KNOWN = """92 352 724 2680 14200 73712 365596 2279184 14772512 95815104 666090624 4968057848
    39029188884 314666222712 2691008701644 24233937684440 227514171973736"""
COUNTS = dict(enumerate(KNOWN.split(), 8))


class Ran(NamedTuple):
    status: int
    printed: str
    seconds: float
    cpu_seconds: float


class Shard(NamedTuple):
    ran: Ran
    units_in_all: int
    values: dict[int, str]


def parser(name: str, description: str | None) -> argparse.ArgumentParser:
    layout = argparse.RawDescriptionHelpFormatter
    return argparse.ArgumentParser(f"scripts/{name}", None, description, formatter_class=layout)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it is at least 1")
    return int(text)


def build(*more: str) -> None:
    cargo = ["cargo", "build", "--release", "--quiet", "--target-dir", "target", "--bin", "ferz"]
    subprocess.run([*cargo, *more], cwd=ROOT, check=True)


def run(*command: object, given: str = "", statuses: Iterable[int] = (0,)) -> Ran:
    """Times a command. Any other exit status ends the benchmark."""
    words = list(map(str, command))
    # Not even a count that the user names may resume from an earlier one.
    with tempfile.TemporaryDirectory() as state:
        options: dict[str, Any] = {"env": os.environ | {"XDG_STATE_HOME": state}, "input": given}
        cpu, started = _cpu_seconds(), time.perf_counter()
        ended = subprocess.run(words, capture_output=True, text=True, check=False, **options)
        seconds = time.perf_counter() - started
    if ended.returncode not in statuses:
        sys.exit(f"{shlex.join(words)} failed: {ended.stderr.strip()}")
    return Ran(ended.returncode, ended.stdout, seconds, _cpu_seconds() - cpu)


def _cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def shard(count: list[str], index: int, of: int) -> Shard:
    """Runs one shard of a count, and reads its ledger."""
    with tempfile.TemporaryDirectory() as folder:
        ledger = Path(folder, "ledger")
        ran = run(*count, "--json", "--shard", f"{index}/{of}", "--ledger", ledger)
        header, *records = map(json.loads, ledger.read_text().splitlines())
    return Shard(ran, header["units"], {it["unit"]: it["value"] for it in records})


def units_of(count: list[str]) -> int:
    """A shard this small has no units, but its ledger says how many the plan has."""
    return shard(count, 0, 10**12).units_in_all


def take_turns(ways: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, list[float]]:
    """The seconds of each way in each round. Turns share out a noisy machine's moods."""
    turns = [{name: way() for name, way in ways.items()} for _ in range(rounds)]
    return {name: [it[name] for it in turns] for name in ways}


def ratio(times: list[float], baseline: list[float]) -> str:
    """The median and the range of the rounds' ratios."""
    ratios = sorted(it / base for it, base in zip(times, baseline, strict=True))
    return f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))
