"""About how many, which one, a fair one, and through which squares."""

import collections
import json
import math
import pickle
from pathlib import Path

import numpy as np
import pytest
from known import CLASSES, COUNTS, all_solutions

import ferz

MASKED = {"queens": [(0, 1)], "blocks": [(3, 0), (6, 5)]}


def test_a_range_gives_a_sequence_lazily():
    assert list(ferz.count(range(13))) == COUNTS[:13]
    assert list(ferz.count(range(13), unique=True)) == CLASSES[:13]
    assert next(ferz.count(range(8, 10**12))) == COUNTS[8]


@pytest.mark.parametrize("sizes", [[4, 5, 6], (4, 5, 6), np.arange(4, 7), list(np.arange(4, 7))])
def test_sizes_come_in_any_sequence(sizes):
    counts = ferz.count(sizes)
    assert repr(counts).startswith("<Answers: 3 to come")
    assert list(counts) == COUNTS[4:7]


def test_a_quick_search_gives_an_exact_figure():
    found = ferz.count(8, approximate=True)
    assert (str(found), found.exact, float(found), found.error) == ("92", 92, 92.0, 0)


def test_an_approximate_count_is_near_the_truth():
    found = ferz.count(19, approximate=True, error=3, seed=1)
    assert found.finished
    assert 0 < found.error <= 0.03
    assert float(found) == pytest.approx(COUNTS[19], rel=4 * found.error)
    assert pickle.loads(pickle.dumps(found)) == found


def test_an_approximate_count_is_that_of_the_command_and_tells_its_seed(command):
    found = ferz.count(40, approximate=True, error=10, threads=1)
    line = ["count", 40, "--approximate", "--error", 10, "--seed", found.seed]
    assert command(*line).stdout == f"{found}\n"
    assert json.loads(command(*line, "--json").stdout)["log10"] == pytest.approx(found.log10, 1e-4)


def test_at_its_time_limit_an_approximate_count_gives_what_it_has():
    found = ferz.count(30, approximate=True, error=0.001, seed=1, time_limit=3)
    assert not found.finished
    assert found.error > 1e-5


def test_an_approximate_count_may_pass_the_largest_float():
    found = ferz.count(220, approximate=True, error=50, seed=1)
    with pytest.raises(OverflowError, match="use its log10"):
        float(found)


def test_an_approximate_count_is_0_only_by_a_proof():
    found = ferz.count(100, queens=["a1", "b2"], approximate=True)
    assert (found.log10, float(found)) == (-math.inf, 0)


@pytest.mark.parametrize(("size", "more"), [(0, {}), (1, {}), (3, {}), (6, {}), (7, MASKED)])
def test_each_square_has_the_solutions_through_it(size, more):
    expected = np.zeros((size, size), int)
    for columns in all_solutions(size, **more):
        expected[range(size), columns] += 1
    found = ferz.count(size, squares=True, **more)
    assert (found.tolist(), found.shape, found.dtype) == (expected.tolist(), (size, size), np.int64)


def test_only_the_whole_array_is_the_commands_heat_map(command):
    squares = ferz.count(8, squares=True)
    command("count", 8, "--squares", "--output", "heat.png")
    assert squares.png() == Path("heat.png").read_bytes()
    assert squares._repr_svg_() == command("count", 8, "--squares", "--output", "-").stdout
    assert [it._repr_svg_() for it in (squares[1:], squares.T, squares.copy())] == [None] * 3
    assert [type(squares / 92), type(squares.sum())] == [np.ndarray, np.int64]
    with pytest.raises(ValueError, match="read-only"):
        squares[0, 0] = 1


@pytest.mark.parametrize("more", [{}, MASKED])
def test_rank_and_skip_are_places_in_the_list(more):
    expected, puzzle = all_solutions(7, **more), ferz.Puzzle(7, **more)
    assert [ferz.rank(it, puzzle=puzzle) for it in expected] == list(range(len(expected)))
    for skip in [*range(len(expected) + 2), 2**100]:
        assert list(ferz.solutions(puzzle, skip=skip)) == expected[skip:]
        assert np.array(ferz.solutions(puzzle, skip=skip)).tolist() == expected[skip:]


@pytest.mark.parametrize("skip", [0, 1, 11, 12, 13])
def test_classes_are_skipped_too(skip):
    classes = list(ferz.solutions(8, unique=True))
    assert list(ferz.solutions(8, unique=True, skip=skip)) == classes[skip:]


def test_a_rank_is_found_far_down_a_list_and_in_any_notation():
    solution = next(ferz.solutions(15, skip=2_000_000))
    assert ferz.rank(solution) == ferz.rank(f"{solution:fen}") == 2_000_000
    assert ferz.rank([3, 1, 4, 2], one_based=True) == 1


def test_a_sample_is_uniform():
    drawn = collections.Counter(ferz.sample(7, 4000, seed=1))
    assert sorted(drawn) == all_solutions(7)
    # Chi-square with 39 degrees of freedom passes 72 once in a thousand times.
    assert sum((times - 100) ** 2 / 100 for times in drawn.values()) < 72


@pytest.mark.parametrize(("size", "flags"), [(10, []), (50, ["--approximate"])])
def test_a_seeded_sample_is_that_of_the_command(command, size, flags):
    drawn = ferz.sample(size, count=3, seed=5, approximate=bool(flags), blocks=["a1"])
    printed = command("sample", size, "--count", 3, "--seed", 5, "--block", "a1", *flags).stdout
    assert list(map(str, drawn)) == printed.splitlines()


def test_a_sample_is_new_each_time_and_empty_where_there_is_no_solution():
    assert ferz.sample(10, 20) != ferz.sample(10, 20)
    assert ferz.sample(3) == ferz.sample(3, approximate=True) == ferz.sample(8, 0) == []
