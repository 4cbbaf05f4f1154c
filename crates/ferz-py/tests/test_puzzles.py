"""Puzzles are made, answered in batches and written out, and impossible ones say why."""

import itertools
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from known import COUNTS, all_solutions

import ferz
from ferz import Puzzle

PUZZLE = Puzzle(8, queens=["b4"], blocks=[(0, 0), (7, 1)], rising=[2], falling=[0, 13])
# Its first solution in order would take years to find.
HARD = Puzzle(64)


def crowded(size, rows):
    """So many rows, confined to one column fewer."""
    mask = np.zeros((size, size), bool)
    mask[:rows, rows - 1 :] = True
    return Puzzle(size, blocks=mask)


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"given": 5}, "--given 5"),
        ({"given": 0}, "--given 0"),
        ({"blocked": 60, "solvable": True}, "--blocked 60 --solvable"),
        ({"excluded": 9}, "--excluded 9"),
        ({"one_solution": True}, "--one-solution"),
    ],
)
def test_seeded_puzzles_are_those_of_the_command(command, keywords, flags):
    made = ferz.generate(9, count=20, seed=7, **keywords)
    printed = command("generate", 9, "--count", 20, "--seed", 7, *flags.split()).stdout
    assert [f"{it:json}" for it in made] == printed.splitlines()
    Path("made.json").write_text(printed)
    assert list(Puzzle.read_all("made.json")) == made


def test_a_puzzle_with_one_solution_has_no_queen_to_spare():
    for puzzle in ferz.generate(7, one_solution=True, count=5):
        assert len(all_solutions(7, puzzle.queens)) == 1
        for fewer in itertools.combinations(puzzle.queens, len(puzzle.queens) - 1):
            assert len(all_solutions(7, fewer)) > 1


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_gives_each_puzzles_own_answer_in_order(threads):
    puzzles = ferz.generate(9, given=3, count=1000, seed=1)
    counts = list(ferz.count(puzzles, threads=threads))
    assert counts == list(map(ferz.count, puzzles))
    solutions = list(ferz.solve(iter(puzzles), threads=threads))
    assert solutions == list(map(ferz.solve, puzzles))
    assert [it is None for it in solutions] == [it == 0 for it in counts]
    assert list(ferz.solve([])) == []


def test_keywords_hold_for_every_puzzle_of_a_batch():
    expected = [len(all_solutions(size, blocks=[(0, 1)])) for size in (5, 6, 7)]
    for puzzles in (range(5, 8), map(Puzzle, range(5, 8))):
        assert list(ferz.count(puzzles, blocks=iter([(0, 1)]))) == expected
    assert [it.sum() for it in ferz.count([Puzzle(4), Puzzle(5)], squares=True)] == [8, 50]


def test_stats_are_those_of_the_command(command):
    puzzles = ferz.generate(20, given=11, count=60, seed=1)
    text = "\n".join(f"{it:json}" for it in puzzles)
    lines = command("solve", "-", "--json", "--stats", stdin=text).stdout.splitlines()
    answers = list(ferz.solve(puzzles, stats=True))
    for answer, line in zip(answers, map(json.loads, lines), strict=True):
        for name in ("status", "solution", "reason", "nodes"):
            assert getattr(answer, name) == line.get(name)
        assert bool(answer) == (answer.status == "solved")
    assert {it.status for it in answers} == {"solved", "impossible"}
    assert ferz.solve(puzzles[0], stats=True).nodes == answers[0].nodes


def test_a_bad_or_slow_puzzle_leaves_the_rest_to_go_on():
    puzzles = [HARD, Puzzle(65), "8", Puzzle(4)]
    options = {"first": True, "time_limit": 2, "threads": 1}
    solutions = ferz.solve(puzzles, **options)
    for error in (TimeoutError, ValueError, TypeError):
        with pytest.raises(error):
            next(solutions)
    assert list(solutions) == [[1, 3, 0, 2]]
    answers = list(ferz.solve(puzzles, stats=True, **options))
    assert [it.status for it in answers] == ["unknown", "error", "error", "solved"]
    assert "free rows" in str(answers[1].error)


def test_a_batch_reads_only_so_far_ahead():
    taken = itertools.count()
    counts = ferz.count((Puzzle(8) for _ in taken), threads=2)
    assert list(itertools.islice(counts, 5)) == [COUNTS[8]] * 5
    assert next(taken) < 1000


def test_a_batch_tells_the_puzzles_done():
    calls = []
    list(ferz.solve([PUZZLE] * 50, progress=lambda *call: calls.append(call)))
    assert calls == sorted(calls)
    assert calls[-1] == (50, 50)


def test_a_file_of_puzzles_warns_of_a_bad_one_and_goes_on():
    Path("puzzles").write_text('{"n": 4}\n{"n": 4, "queens": [[0, 7]]}\n{"n": 5}\n')
    with pytest.warns(UserWarning, match="puzzles: line 2"):
        assert list(Puzzle.read_all("puzzles")) == [Puzzle(4), Puzzle(5)]


@pytest.mark.parametrize(
    ("size", "rows", "words"),
    [
        (40, 21, "20 columns (20 to 39) have only 19 rows (21 to 39)"),
        (70, 20, "20 rows (0 to 19) have only 19 columns (0 to 18)"),
    ],
)
def test_a_reason_is_an_answer_however_large_the_board(command, size, rows, words):
    puzzle = crowded(size, rows)
    reason = ferz.reason(puzzle)
    assert reason.startswith(words)
    assert reason == ferz.solve(puzzle, stats=True).reason
    printed = command("solve", "-", "--json", stdin=f"{puzzle:json}").stdout
    assert reason == json.loads(printed)["reason"]
    assert [ferz.count(puzzle), *ferz.count([puzzle])] == [0, 0]
    assert list(ferz.solutions(puzzle)) == list(ferz.solutions(puzzle, skip=1)) == []
    assert ferz.sample(puzzle) == []


def test_no_reason_proves_nothing():
    assert ferz.reason(8) is ferz.reason(6, queens=["a1"]) is ferz.solve(6, queens=["a1"]) is None


@pytest.mark.parametrize("name", ["board", "json", "dimacs", "minizinc"])
def test_a_whole_puzzle_is_written_as_by_the_command(command, name):
    flags = ["--json"] if name == "json" else ["--format", name]
    assert format(PUZZLE, name) + "\n" == command("show", f"{PUZZLE:json}", *flags).stdout


def test_a_puzzle_formats_as_a_solution_does():
    solution = ferz.solve(6)
    for name in ["list", "board", "chess", "fen", "csv", "leetcode", "pairs", "matrix", "json"]:
        assert format(Puzzle(6, queens=solution.queens), name) == format(solution, name)
    assert (f"{PUZZLE}", Puzzle.parse(f"{PUZZLE:json}")) == (repr(PUZZLE), PUZZLE)
    with pytest.warns(UserWarning, match="chess leaves out blocked squares") as warnings:
        assert f"{PUZZLE:chess}" == "b4"
    assert warnings[0].filename == __file__


def test_a_boolean_mask_gives_its_true_squares():
    mask = np.random.default_rng(1).random((9, 9)) < 0.3
    expected = Puzzle(9, blocks=np.argwhere(mask))
    for same in (mask, mask.tolist(), list(mask), np.asfortranarray(mask)):
        assert Puzzle(9, blocks=same) == expected
    assert ferz.count(9, blocks=mask) == ferz.count(expected)
    assert Puzzle(2, blocks=[[False, True], [False, False]]).blocks == [(0, 1)]
    assert Puzzle(2, blocks=[[0, 1], [0, 0]]).blocks == [(0, 0), (0, 1)]


def test_a_list_with_empty_rows_is_a_puzzle():
    assert ferz.solve([0, None, None, None, None], first=True) == [0, 2, 4, 1, 3]
    assert ferz.count(np.array([0, -1, -1, -1, -1])) == 2
    assert ferz.count([[0, 1, 0, 0], [0] * 4, [0] * 4, [0] * 4]) == 1


@pytest.mark.parametrize("form", [np.ndarray.tolist, np.int8, np.float32])
def test_a_mask_may_be_of_zeros_and_ones(form):
    assert ferz.count(8, blocks=form(np.eye(8, dtype=int))) == 28
    with pytest.raises(ValueError, match=r"entry \[0\]\[0\] is 2"):
        Puzzle(8, blocks=form(2 * np.eye(8, dtype=int)))


def test_an_unknown_key_is_refused_unless_it_is_ignored():
    text = '{"id": 7, "n": 7, "toroidal": true}'
    with pytest.raises(ValueError, match=r"`toroidal` is no part of a puzzle.*ignore="):
        Puzzle.parse(text)
    puzzle = Puzzle.parse(text, ignore="toroidal")
    assert (puzzle, pickle.loads(pickle.dumps(puzzle)).id) == (Puzzle(7), 7)
