"""Bad input is refused in the command's words."""

import itertools
import re
import shlex
from pathlib import Path

import pytest

import ferz

NESTED = []
NESTED.append(NESTED)


@pytest.mark.parametrize(
    ("call", "line"),
    [
        ("count(-1)", "count -1"),
        ("count(8.5)", "count 8.5"),
        ("count(8, threads=0)", "count 8 --threads 0"),
        ("count(8, threads=10**6)", "count 8 --threads 1000000"),
        ("count(8, unique=True, queens=['a1'])", "count 8 --unique --queen a1"),
        ("count(8, memory='20M')", "count 8 --memory 20M"),
        ("solutions(65)", "list 65"),
        ("solutions(4, after=[1, None, 0, 2])", "list 4 --after '[1, None, 0, 2]'"),
        ("solve(10**30)", f"solve {10**30}"),
        ("solve(8, queens=[(8, 0)])", "solve 8 --queen 8,0"),
        ("solve(8, queens=[(-1, 0)])", "solve 8 --queen -1,0"),
        ("solve(8, queens=[(1, 2, 3)])", "solve 8 --queen 1,2,3"),
        ("solve(8, blocks=['z9'])", "solve 8 --block z9"),
        ("count(10001, approximate=True)", "count 10001 --approximate"),
        ("generate(3, one_solution=True)", "generate 3 --one-solution"),
        ("generate(8, given=9)", "generate 8 --given 9"),
        ("trace(10**6)", "trace 1000000"),
        ("check('[0, 9, 1]')", "check '[0, 9, 1]'"),
        ("check('[3, 1]', one_based=True)", "check '[3, 1]' --one-based"),
        ("check('[1, 3')", "check '[1, 3'"),
        ("Puzzle.read('broken.json')", "count broken.json"),
    ],
)
def test_the_message_is_that_of_the_command(command, call, line):
    Path("broken.json").write_text('{"n": 4, "queens": [[0, 7]]}')
    with pytest.raises(ValueError, match=r".") as refusal:
        eval(call, vars(ferz))
    assert command(*shlex.split(line)).stderr == f"ferz: {refusal.value}\n"


@pytest.mark.parametrize(
    ("board", "place"),
    [
        ([0, 9, 1], "entry [1]: 9 is off a board of size 3"),
        ([0, 1, -2], "entry [2]: expected a whole number"),
        ([0, 1.5], "entry [1]: expected a whole number"),
        ([0, float("nan")], "entry [1]: expected a whole number"),
        ([0, 2**32 - 1], "entry [1]: this number is off every board"),
        ([0, 2**64], "entry [1]: this number is off every board"),
        ([[0, 1], [1, -2]], "entry [1][1]: expected a whole number"),
        ([[1, 3, 0, 2], [2, 0, 3, 1]], "entry [1]: a second board"),
        (["Q...", "..Q.", "...", "...."], "entry [2]: "),
    ],
)
def test_a_fault_in_a_list_is_placed_by_its_index(board, place):
    with pytest.raises(ValueError, match="^" + re.escape(place)):
        ferz.check(board)


def test_what_was_assumed_of_a_list_has_no_line():
    with pytest.warns(UserWarning, match="^took the list as 0-based"):
        ferz.check([1, None, None, None])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("count(8, threads=-1)", "threads cannot be -1, which is negative"),
        ("count(8, time_limit=-1)", "expected a number of seconds"),
        ("count(8, time_limit=float('nan'))", "expected a number of seconds"),
        ("count(8, memory=1)", "too little memory"),
        ("count(8, memory='lots')", "expected a size, such as 500M"),
        ("solve(8, seed=2**64)", "seed cannot be .*, which is too large"),
        ("solve(8, seed=1, first=True)", "seed cannot be used with first"),
        ("count(8, seed=1)", "seed needs approximate"),
        ("count(8, approximate=True, unique=True)", "unique cannot be used with approximate"),
        ("count(8, approximate=True, error=0)", "error"),
        ("count(8, approximate=True, error=float('nan'))", "error"),
        ("count(8, squares=True, ledger='8.ledger')", "ledger cannot be used with squares"),
        ("count(range(9), ledger='8.ledger')", "a ledger holds one count"),
        ("solutions(8, skip=-1)", "skip cannot be -1"),
        ("solutions(4, skip=1, after=[1, 3, 0, 2])", "after cannot be used with skip"),
        ("rank([2, 1, 3, 0])", "only a solution has a rank: invalid - 1 attacking pair"),
        ("rank([1, 3, 0, 2], puzzle=Puzzle(4, blocks=['b4']))", "only a solution has a rank"),
        ("count(99)", "the limit is 32; .* estimated, .*see approximate=True"),
        ("sample(99)", "the limit is 32; .* sampled .*see approximate=True"),
        ("sample(8, 10**12)", "count must be from 0 to"),
        ("generate(8)", "exactly one of given, blocked"),
        ("generate(8, given=1, one_solution=True)", "exactly one of given, blocked"),
        ("generate(8, given=-1)", "given cannot be -1"),
        ("Puzzle(3, blocks=[[True] * 3] * 2)", "needs 3 rows, and this has 2"),
        ("Puzzle(2, blocks=[[True] * 2, [True]])", "needs 2 entries in a row, and this has 1"),
        ("format(Puzzle(10**4), 'dimacs')", "the limit is"),
        ("format(Puzzle(4), 'svg')", "no format; use list, .*, json, dimacs, minizinc"),
        ("trace(8, by='files')", "'rows' or 'columns'"),
        ("trace(8, method='guessing')", "not a method; use one of backtracking, "),
        ("trace(8, method='min-conflicts', all=True)", "all is for method backtracking, "),
        ("trace(8, sideways=3)", "sideways is for method hill-climbing"),
        ("trace(8, limit=-1)", "limit cannot be -1"),
        ("trace(8).runs(5)", "runs are for min-conflicts, hill-climbing, annealing and genetic"),
        ("trace(4, start=[0, 1, 2, 3])", "start is for method min-conflicts, "),
        ("trace(8, method='genetic', start=[0, 1, 2, 3])", "start needs a board of size 8"),
        ("trace(8, method='genetic', cooling=0.9)", "cooling is for method annealing"),
        ("trace(8, method='genetic', population=1)", "from 2 to 1000"),
        ("trace(8, method='hill-climbing').runs(0)", "at least 1"),
        ("trace(8, method='hill-climbing').tree()", "tree"),
        ("trace(20).gif()", "at most 5000 steps"),
        ("show(solutions(20))", "at most 1000 boards"),
        ("show([solve(4), [0, 9]])", "9 is off a board"),
        ("check('Q', symbols='QQ')", "does not name a grid's symbols"),
        ("check_all([], size=5, puzzle=6)", "give both one size"),
        ("check_all([], size=40)", "the limit is"),
        ("check('[1, 3, 0, 2] [2, 0, 3, 1]')", "a second board"),
        ("check([1, 3, 0, 2], puzzle=5)", "size"),
        ("check(solve(4), puzzle=5)", "size"),
        ("Solution([0, 1])", "invalid - 1 attacking pair"),
        ("Solution([1, None, 0, 2])", "incomplete"),
        ("Puzzle(8, rising=[15])", "off a board of size 8"),
        ("format(solve(4), 'svg')", "no format; use list, board"),
    ],
)
def test_a_wrong_value_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        eval(call, vars(ferz))


@pytest.mark.parametrize("size", ["8", "nauck.param", Path("nauck.param"), None, True, ["8"]])
def test_a_puzzle_of_the_wrong_type_points_to_the_readers(size):
    with pytest.raises(TypeError, match=r"a size or a Puzzle \(Puzzle.read"):
        ferz.count(size)


@pytest.mark.parametrize("queens", [(3, 3), {3: 3}, [{3, 4}], [None]])
def test_squares_must_be_pairs_or_names(queens):
    with pytest.raises(TypeError, match=r"\(row, column\)"):
        ferz.solve(8, queens=queens)


@pytest.mark.parametrize("board", [8, None, {1, 3, 0, 2}, {0: 1}, [object()], NESTED])
def test_what_has_no_order_or_no_end_is_no_board(board):
    with pytest.raises(TypeError, match="a board as a list"):
        ferz.check(board)


def test_a_failing_iterator_keeps_its_own_error():
    with pytest.raises(ZeroDivisionError):
        ferz.check(1 // it for it in itertools.count(-3))


def test_a_missing_file_is_named():
    with pytest.raises(FileNotFoundError) as refusal:
        ferz.Puzzle.read("nowhere.param")
    assert refusal.value.filename == "nowhere.param"


def test_a_files_name_given_as_text_is_pointed_out():
    Path("board.txt").write_text("[1, 3, 0, 2]")
    for call in (ferz.check, ferz.check_all, ferz.show):
        with pytest.raises(ValueError, match=r"pathlib\.Path"):
            call("board.txt")


def test_a_folder_is_no_ledger():
    with pytest.raises(IsADirectoryError):
        ferz.count(8, ledger=".")


def test_what_a_reader_assumed_is_a_warning_at_the_caller(command):
    text = "My best board\n[1, 3, 0, 2]"
    with pytest.warns(UserWarning, match="line 1") as warnings:
        assert ferz.check(text)
    assert command("check", "-", stdin=text).stderr == f"ferz: {warnings[0].message}\n"
    assert warnings[0].filename == __file__
