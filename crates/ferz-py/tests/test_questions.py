"""The five questions get the right answers."""

import itertools
import random
from pathlib import Path

import numpy as np
import pytest
from known import CLASSES, COUNTS, all_solutions, attacks

import ferz


@pytest.mark.parametrize("size", range(len(CLASSES)))
def test_counts_are_the_published_ones(size):
    assert ferz.count(size) == COUNTS[size]
    assert ferz.count(size, unique=True, threads=3, memory="64M") == CLASSES[size]


@pytest.mark.parametrize("seed", range(60))
def test_random_puzzles_agree_with_brute_force(seed):
    dice = random.Random(seed)
    size = dice.randint(1, 7)
    squares = list(itertools.product(range(size), repeat=2))
    given = {
        "queens": dice.choices(squares, k=dice.choice([0, 0, 1, 2])),
        "blocks": dice.choices(squares, k=dice.randint(0, size)),
    }
    expected = all_solutions(size, **given)
    assert list(ferz.solutions(size, **given)) == expected
    assert ferz.count(size, **given) == ferz.count(ferz.Puzzle(size, **given)) == len(expected)
    assert ferz.solve(size, **given) in (expected or [None])
    assert ferz.solve(size, **given, first=True) == next(iter(expected), None)
    steps = ferz.trace(size, **given, by="rows", all=True)
    assert [step.solution for step in steps if step.solution] == expected


def test_solutions_are_lazy():
    assert list(next(ferz.solutions(8))) == [0, 4, 7, 5, 2, 6, 1, 3]
    assert next(ferz.solutions(24))[:7] == [0, 2, 4, 1, 3, 8, 10]


def test_a_long_list_is_in_order_on_any_number_of_threads():
    alone, shared = (list(ferz.solutions(13, threads=threads)) for threads in (1, 3))
    assert alone == shared == sorted(set(alone))
    assert len(alone) == COUNTS[13]


def test_solutions_can_be_unique_or_start_late():
    every = list(ferz.solutions(8))
    assert list(ferz.solutions(8, unique=True)) == sorted({it.canonical() for it in every})
    assert list(ferz.solutions(8, after=every[89])) == every[90:]
    assert list(ferz.solutions(8, after=f"{every[89]:chess}")) == every[90:]


def test_a_finished_list_stays_finished():
    solutions = ferz.solutions(4)
    assert [len(list(solutions)), len(list(solutions))] == [2, 0]


def test_a_seed_decides_a_random_solution():
    solution = ferz.solve(100, seed=7)
    assert not attacks(solution)
    assert solution == ferz.solve(100, seed=7, random=True) != ferz.solve(100, seed=8)
    assert ferz.solve(100, random=True) != ferz.solve(100, random=True)


def test_a_large_solution_is_sound():
    columns = np.array(ferz.solve(1e5, queens=[(5, 5)]))
    rows = np.arange(100_000)
    assert columns[5] == 5
    assert [len(set(line)) for line in (columns, rows + columns, rows - columns)] == [100_000] * 3


@pytest.mark.parametrize("size", range(1, 5))
def test_check_agrees_with_brute_force_on_every_list(size):
    for columns in itertools.product(range(size), repeat=size):
        report, expected = ferz.check(columns, one_based=False), attacks(columns)
        assert (bool(report), report.attacks) == (not expected, expected), columns
        assert (report.size, report.attacking_pairs) == (size, len(expected))


GRID = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]


@pytest.mark.parametrize(
    "board",
    [
        [1, 3, 0, 2],
        (2, 4, 1, 3),
        [1.0, 3.0, 0.0, 2.0],
        np.array([1, 3, 0, 2], dtype=np.uint8),
        list(np.array([1, 3, 0, 2])),
        GRID,
        np.array(GRID),
        np.array(GRID, dtype=bool),
        np.array(GRID, dtype=float),
        [".Q..", "...Q", "Q...", "..Q."],
        [list(row) for row in [".Q..", "...Q", "Q...", "..Q."]],
        [[".Q..", "...Q", "Q...", "..Q."]],
        [GRID],
        np.array([[1, 3, 0, 2]]),
        [(0, 1), (1, 3), (2, 0), (3, 2)],
        ["1", "3", "0", "2"],
        "a2 b4 c1 d3",
        "1Q2/3Q/Q3/2Q1",
        "1,3,0,2".encode("utf-16"),
        ferz.Puzzle(4, queens=[(0, 1), (1, 3), (2, 0), (3, 2)]),
    ],
    ids=repr,
)
@pytest.mark.filterwarnings("ignore:line 1")
def test_a_board_may_come_in_any_notation(board):
    assert ferz.check(board).verdict == "valid"
    assert ferz.Solution(board) == [1, 3, 0, 2]


def test_symbols_say_what_a_grid_means():
    grid = ["o1oo", "ooo1", "1ooo", "oo1Q"]
    assert ferz.check(grid, symbols="1oQ")
    puzzle = ferz.Puzzle.parse("\n".join(grid), symbols="1oQ")
    assert (len(puzzle.queens), puzzle.blocks) == (4, [(3, 3)])


def test_a_path_names_a_board():
    Path("board.txt").write_text(". Q . .\n. . . Q\nQ . . .\n. . Q .\n")
    assert ferz.check(Path("board.txt"))


def test_an_unfinished_board_is_false():
    report = ferz.check([1, None, 0, None])
    assert (bool(report), report.verdict, report.attacks) == (False, "incomplete", [])


def test_check_holds_a_board_to_a_puzzle():
    report = ferz.check([1, 3, 0, 2], puzzle=ferz.Puzzle(4, queens=[(0, 2)], blocks=[(2, 0)]))
    assert (report.verdict, report.blocked, report.missing) == ("invalid", [(2, 0)], [(0, 2)])
    assert ferz.check("b4 d5", puzzle=6).size == ferz.check("b4 d5", size=6).size == 6


def test_a_list_may_go_by_columns():
    given = ferz.Puzzle(4, queens=[(1, 0)])
    assert ferz.check([1, 3, 0, 2], puzzle=given, by="columns")
    assert not ferz.check([1, 3, 0, 2], puzzle=given)


def test_a_solve_that_gives_up_tells_what_it_spent():
    with pytest.raises(TimeoutError, match="nodes"):
        ferz.solve(30, first=True, node_limit=100)
    (answer,) = ferz.solve([30], first=True, node_limit=100, stats=True)
    assert (answer.status, answer.nodes) == ("unknown", 100)


def test_a_proof_a_sweep_and_a_symmetric_count(tmp_path):
    assert ferz.solve(3, proof=tmp_path / "no.drat") is None
    assert (tmp_path / "no.drat").read_text().endswith("\n0\n")
    sweep = ferz.generate(6, blocked=range(3, 5), count=2, seed=1)
    assert [len(puzzle.blocks) for puzzle in sweep] == [3, 3, 4, 4]
    assert ferz.count(12, symmetric="quarter-turn") == 8
