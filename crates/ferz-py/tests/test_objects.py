"""Solutions and puzzles behave as Python's own values do."""

import copy
import json
import operator
import pickle
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from known import all_solutions

import ferz
from ferz import Puzzle, Solution

COLUMNS = [0, 4, 7, 5, 2, 6, 1, 3]
SOLUTION = Solution(COLUMNS)
PUZZLE = Puzzle(8, queens=["b4"], blocks=[(0, 0), (7, 1)], rising=[2], falling=[0, 13])


def test_a_solution_is_a_sequence():
    assert isinstance(SOLUTION, Sequence)
    assert [len(SOLUTION), SOLUTION.size, SOLUTION.index(7), SOLUTION.count(7)] == [8, 8, 2, 1]
    assert list(reversed(SOLUTION)) == COLUMNS[::-1]
    assert SOLUTION.queens == list(enumerate(COLUMNS))
    assert [it in SOLUTION for it in (7, 7.0, 8, -1, "7")] == [True, True, False, False, False]
    match SOLUTION:
        case [first, *_, last]:
            assert (first, last) == (0, 3)
        case _:
            pytest.fail("a solution matches a sequence pattern")


def test_rows_and_slices_are_those_of_a_list():
    assert [SOLUTION[row] for row in np.arange(-8, 8)] == COLUMNS * 2
    ends = [None, -20, -3, 0, 2, 20]
    for rows in (slice(*it) for it in product(ends, ends, [None, 2, -1, -3])):
        assert SOLUTION[rows] == COLUMNS[rows]
    for row in (8, -9):
        with pytest.raises(IndexError):
            SOLUTION[row]
    with pytest.raises(ValueError, match="7 is not in the solution"):
        SOLUTION.index(7, 3)


def test_a_long_solution_iterates_as_a_short_one_does():
    solution = ferz.solve(5000)
    assert list(solution) == solution[:] == np.array(solution).tolist()
    assert repr(solution) == "Solution([1, 3, 5, ..., 4996, 4998, 4])"


@pytest.mark.parametrize("compare", ["eq", "ne", "lt", "le", "gt", "ge"])
@pytest.mark.parametrize("kind", [Solution, list, tuple])
def test_solutions_compare_as_lists_do(compare, kind):
    compare = getattr(operator, compare)
    for a, b in product(all_solutions(4) + all_solutions(6), repeat=2):
        assert compare(Solution(a), kind(b)) == compare(kind(a), Solution(b)) == compare(a, b)


def test_equal_values_hash_alike():
    assert len({SOLUTION, Solution(COLUMNS), tuple(COLUMNS)}) == 1
    assert len({Puzzle(8, queens="b4 d5"), Puzzle(8, queens=[(3, 3), (4, 1)]), Puzzle(8)}) == 2


def test_the_solution_of_size_0_is_true():
    assert ferz.solve(0)
    assert ferz.solve(0) == []


@pytest.mark.parametrize("value", [SOLUTION, ferz.solve(0), ferz.solve(1), PUZZLE, Puzzle(0)])
def test_values_survive_pickle_copy_and_repr(value):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(value, protocol)) == value
    assert copy.deepcopy(value) == value
    assert eval(repr(value)) == value


@pytest.mark.parametrize(
    "name", ["list", "board", "chess", "fen", "csv", "leetcode", "pairs", "matrix"]
)
def test_formats_are_those_of_the_command(command, name):
    assert format(SOLUTION, name) + "\n" == command("show", SOLUTION, "--format", name).stdout
    assert Solution(format(SOLUTION, name)) == SOLUTION


def test_a_solution_becomes_a_signed_array():
    array = np.array(SOLUTION)
    assert (array.tolist(), array.dtype) == (COLUMNS, np.int64)
    assert np.asarray(SOLUTION, dtype=np.int8).dtype == np.int8
    assert np.array([SOLUTION, SOLUTION]).shape == (2, 8)


@pytest.mark.parametrize("size", range(8))
def test_all_solutions_become_one_array(size):
    array, expected = np.array(ferz.solutions(size)), all_solutions(size)
    assert (array.tolist(), array.shape) == (expected, (len(expected), size))


def test_an_array_takes_only_as_many_solutions_as_it_is_told():
    solutions, expected = ferz.solutions(7), all_solutions(7)
    assert solutions.to_numpy(30, dtype="uint8").tolist() == expected[:30]
    assert next(solutions) == expected[30]
    assert solutions.to_numpy(30).tolist() == expected[31:]


@pytest.mark.parametrize(
    ("value", "queens"),
    [(SOLUTION, 8), (PUZZLE, 1), (ferz.check([0, 1, None]), 2), (next(ferz.trace(8)), 1)],
)
def test_everything_draws_itself_in_a_notebook(value, queens):
    title = ElementTree.fromstring(value._repr_svg_()).findtext("{*}title")
    assert title.endswith(f"queens: {queens}")
    assert value.svg(attacks=True) != value.svg(attacks=False)


def test_a_picture_is_that_of_the_command(command):
    assert SOLUTION.svg() == command("show", SOLUTION, "--output", "-").stdout


def test_a_sheet_is_that_of_the_command(command):
    twelve = list(ferz.solutions(8, unique=True))
    text = "\n".join(map(str, twelve))
    command("show", "-", "--attacks", "--output", "twelve.png", stdin=text)
    assert ferz.show(twelve, attacks=True).png() == Path("twelve.png").read_bytes()
    expected = command("show", "-", "--output", "-", stdin=text).stdout
    for boards in [text, iter(twelve), np.array(twelve)]:
        assert ferz.show(boards)._repr_svg_() == expected
    for board in [SOLUTION, COLUMNS, np.array(COLUMNS), [SOLUTION]]:
        assert ferz.show(board).svg() == SOLUTION.svg()


def test_a_puzzle_tells_its_parts():
    parts = PUZZLE.size, PUZZLE.queens, PUZZLE.blocks, PUZZLE.rising, PUZZLE.falling
    assert parts == (8, [(4, 1)], [(0, 0), (7, 1)], [2], [0, 13])
    assert Puzzle(PUZZLE, queens=np.array([[3, 3]])).queens == [(3, 3), (4, 1)]


def test_a_size_is_any_whole_number():
    assert Puzzle(1e3) == Puzzle(np.int16(1000)) == Puzzle(np.float64(1000)) == Puzzle(1000)


def test_a_puzzle_is_read_from_any_file():
    Path("nauck.param").write_text("letting n = 8\r\nletting init = [[3, 3], [4, 1]]", "utf-16")
    assert (
        Puzzle.read("nauck.param")
        == Puzzle.parse("b4 d5", size=8)
        == Puzzle(8, queens=["b4", "d5"])
    )
    assert ferz.count(Puzzle.read(Path("nauck.param"))) == 2

    Path("diagonals").write_text("n = 10\nnumdiags = 2\ndiags = [[4, 1], [2, 0]]")
    assert Puzzle.read("diagonals") == Puzzle(10, rising=[4], falling=[2])
    assert Puzzle.read("diagonals", diagonals=1) == Puzzle(10, rising=[4])


@pytest.mark.parametrize(
    "board", [[1, 3, 0, 2], [2, 1, 3, 0], [None] * 4, "Q..#\n....\n....\n.Q.."]
)
def test_a_report_can_come_back_from_another_process(board):
    report = ferz.check(board, puzzle=ferz.Puzzle(4, queens=["b4"], blocks=["a2"]))
    copy = pickle.loads(pickle.dumps(report))
    assert (str(copy), copy.svg()) == (str(report), report.svg())


def test_a_column_never_wraps_round_in_a_narrow_array():
    assert np.array(ferz.solve(128), dtype="int8").max() == 127
    nearly = ferz.Puzzle(129, queens=ferz.solve(129).queens[1:])
    for solutions in [ferz.solve(129), ferz.solutions(nearly)]:
        with pytest.raises(OverflowError, match="128 does not fit in int8"):
            np.array(solutions, dtype="int8")


def test_a_column_is_never_rounded_in_an_array_of_floats():
    assert np.array(ferz.solve(2049), dtype="float16").tolist() == ferz.solve(2049)
    for size, dtype in [(2050, "float16"), (4, "bool")]:
        with pytest.raises(OverflowError, match=f"{size - 1} does not fit in {dtype}"):
            np.array(ferz.solve(size), dtype=dtype)


@pytest.mark.parametrize(("size", "taken"), [(8, 0), (8, 5), (8, 92), (13, 40_000)])
def test_numpy_may_look_at_an_iterator_any_number_of_times(size, taken):
    solutions, rest = ferz.solutions(size), ferz.solutions(size).to_numpy()[taken:]
    solutions.to_numpy(taken)
    assert np.shape(solutions) == rest.shape
    assert np.array_equal(np.argwhere(solutions), np.argwhere(rest))
    assert np.array_equal(np.array(solutions), rest)
    assert list(solutions) == rest.tolist()


def test_a_solution_gives_a_plain_list():
    assert json.dumps(ferz.solve(4).tolist()) == "[1, 3, 0, 2]"


def test_a_picture_is_saved_as_its_name_says(tmp_path):
    picture = ferz.show([1, 3, 0, 2])
    picture.save("board.svg")
    picture.save(tmp_path / "board.PNG")
    assert (tmp_path / "board.svg").read_text() == picture.svg()
    assert (tmp_path / "board.PNG").read_bytes() == picture.png()
    with pytest.raises(ValueError, match=r"must end in \.svg or \.png"):
        picture.save("board.jpg")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        picture.save("nowhere/board.svg")


def test_only_a_trace_that_has_ended_says_that_there_is_no_solution():
    trace = ferz.trace(3)
    assert repr(trace) == "<Trace: backtracking, before its first step>"
    next(trace)
    assert "no solution" not in repr(trace)
    trace.summary()
    assert "no solution" in repr(trace)


def test_a_random_answer_tells_its_seed():
    answer = ferz.solve(50, random=True, stats=True)
    assert ferz.solve(50, seed=answer.seed) == answer.solution


def test_the_solution_of_a_region_puzzle_pickles():
    puzzle = ferz.Puzzle(5, regions=[letter * 5 for letter in "ABCDE"])
    solutions = list(ferz.solutions(puzzle))
    assert not all(map(ferz.check, solutions))
    assert pickle.loads(pickle.dumps(solutions)) == solutions
