"""Times `ferz solve` on a batch of puzzles beside a SAT solver, or any other.

Each has one thread, the two take turns, and every verdict and solution is checked. Ferz gets the
batch as one file. The other is started once for each puzzle, on a file that is already written.

examples:
  scripts/bench solve                            three random families, beside CaDiCaL
  scripts/bench solve a.param b.param many.jsonl
  scripts/bench solve --against 'kissat -q {dimacs}' --against 'minizinc {minizinc}'
"""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import bench_runner as runner
from bench_runner import FERZ, ROOT, positive, run

CADICAL = "cadical -q {dimacs}"
SUFFIXES = {"dimacs": ".cnf", "minizinc": ".mzn"}

# About half the puzzles of each have a solution, which is where a family is hardest.
FAMILIES = ["100 --given 77", "24 --blocked 420", "16 --excluded 14"]


def ferz(*arguments: str) -> str:
    return run(FERZ, *arguments).printed


def commands(solver: str, puzzles: list[Path]) -> list[list[str]]:
    """The solver's command for each puzzle, once the files that it names are written."""
    lines = [shlex.split(solver) for _ in puzzles]
    for words, puzzle in zip(lines, puzzles, strict=True):
        for notation, suffix in SUFFIXES.items():
            if f"{{{notation}}}" in solver:
                file = puzzle.with_suffix(suffix)
                file.write_text(ferz("show", str(puzzle), "--format", notation))
                words[:] = [word.replace(f"{{{notation}}}", str(file)) for word in words]
    return lines


def check(puzzle: Path, ours: str, theirs: str) -> bool:
    """Whether the puzzle has a solution. Two answers that differ end the benchmark."""
    is_solved: bool = json.loads(ours)["status"] == "solved"
    if is_solved:
        checking = (FERZ, "check", "-", "--puzzle", str(puzzle))
        agree = all(run(*checking, given=it, statuses=(0, 1)).status == 0 for it in (ours, theirs))
    else:
        agree = "UNSAT" in theirs
    if not agree:
        sys.exit(f"the answers differ for {puzzle.read_text()}\nFerz: {ours}\nThe other: {theirs}")
    return is_solved


def race(name: str, batch: str, solver: str, repeat: int, folder: Path) -> None:
    """Prints a row of the table."""
    puzzles = [folder / f"{index}.json" for index in range(len(batch.splitlines()))]
    for puzzle, line in zip(puzzles, batch.splitlines(), strict=True):
        puzzle.write_text(line)
    others, own, its = commands(solver, puzzles), [], []
    for _ in range(repeat):
        # Solvers tell their verdicts by their exit status.
        ours = run(FERZ, "solve", "-", "--json", "--threads", 1, given=batch, statuses=(0, 1))
        theirs = [run(*command, statuses=range(128)) for command in others]
        own.append(ours.seconds)
        its.append(sum(it.seconds for it in theirs))
        answers = zip(puzzles, ours.printed.splitlines(), theirs, strict=True)
        solved = sum(check(puzzle, line, other.printed) for puzzle, line, other in answers)
    times = [f"{median(it):.3f}" for it in (own, its)]
    runner.row(name, f"{solved} of {len(puzzles)}", solver, *times, runner.ratio(its, own))


def arguments(words: list[str]) -> argparse.Namespace:
    parser = runner.parser("bench solve", __doc__)
    add = parser.add_argument
    add("files", metavar="FILE", nargs="*", help="puzzles, which make one batch")
    add("--against", metavar="COMMAND", action="append", help="with {dimacs} or {minizinc}")
    add("--count", metavar="K", type=positive, default=100, help="puzzles of each family (100)")
    add("--repeat", metavar="K", type=positive, default=3, help="rounds (3)")
    asked = parser.parse_args(words)
    for solver in asked.against or []:
        if not any(f"{{{notation}}}" in solver for notation in SUFFIXES):
            parser.error("--against needs {dimacs} or {minizinc} where the solver's file goes")
        if not shutil.which(shlex.split(solver)[0]):
            parser.error(f"{shlex.split(solver)[0]} cannot be run")
    return asked


def main(words: list[str]) -> None:
    asked = arguments(words)
    if not asked.against and not shutil.which("cadical"):
        install = "source scripts/toolchain.sh && use_packages cadical"
        if subprocess.run(["bash", "-c", install], cwd=ROOT, check=False).returncode != 0:
            sys.exit("install CaDiCaL, or name another solver with --against")
    runner.build()
    if asked.files:
        batches = {"the files": "".join(ferz("show", it, "--json") for it in asked.files)}
    else:
        drawn = ("--count", str(asked.count), "--seed", "1")
        batches = {it: ferz("generate", *it.split(), *drawn) for it in FAMILIES}
    times = ["Ferz's seconds", "Its seconds", "Times as long as Ferz"]
    runner.heading("Batch", "Solved", "Solver", *times)
    for name, batch in batches.items():
        for solver in asked.against or [CADICAL]:
            with tempfile.TemporaryDirectory() as folder:
                race(name, batch, solver, asked.repeat, Path(folder))
