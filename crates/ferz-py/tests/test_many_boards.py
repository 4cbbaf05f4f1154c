"""Grading a program's whole output, and scoring an array of candidates."""

import io
import itertools
import json
import re
from pathlib import Path

import numpy as np
import pytest
from known import all_solutions, attacks

import ferz

SEVEN = all_solutions(7)


def as_text(boards):
    return "".join(f"{board}\n" for board in boards)


def as_path(boards):
    Path("boards.txt").write_text(as_text(boards))
    return Path("boards.txt")


def as_file(boards):
    return io.StringIO(as_text(boards))


@pytest.mark.parametrize("form", [list, iter, np.array, as_text, as_path, as_file])
def test_a_grade_is_that_of_the_command(command, form):
    assert ferz.check_all(form(SEVEN[::-1]))
    boards = [*SEVEN[:25], SEVEN[3], list(range(7)), SEVEN[3]]
    grade = ferz.check_all(form(boards))
    assert (bool(grade), grade.found, grade.invalid, grade.repeats) == (False, 25, 1, 2)
    assert (grade.expected, grade.missing) == (40, SEVEN[25:35])
    assert command("check", "--all", as_path(boards)).stdout == f"boards.txt: {grade}\n"
    fields = json.loads(command("check", "--all", "boards.txt", "--json").stdout)
    for name in ["complete", "invalid", "repeats", "unreadable", "missing", "pattern"]:
        assert getattr(grade, name) == fields.get(name)


@pytest.mark.parametrize(("form", "place"), [(list, "board 1: "), (as_text, "line 2, ")])
def test_what_cannot_be_read_is_counted_and_the_rest_is_marked(form, place):
    with pytest.warns(UserWarning, match=place) as warnings:
        grade = ferz.check_all(form([[1, 3, 0, 2], [1, 3, 0.5, 2], [2, 0, 3, 1]]))
    assert (grade.complete, grade.found, grade.unreadable) == (False, 2, 1)
    assert warnings[0].filename == __file__


def test_the_puzzle_is_given_or_else_is_the_size_of_the_first_board():
    nauck = ferz.Puzzle(8, queens="b4 d5")
    assert ferz.check_all(ferz.solutions(nauck), puzzle=nauck)
    assert ferz.check_all(ferz.solutions(nauck)).expected == 92
    assert ferz.check_all([], size=3)
    assert (bool(ferz.check_all([])), ferz.check_all([]).expected) == (False, None)


def test_unique_takes_any_one_board_of_each_class():
    mirrored = [it[::-1] for it in ferz.solutions(8, unique=True)]
    assert ferz.check_all(mirrored, unique=True)
    assert ferz.check_all(ferz.solutions(8), unique=True).repeats == 80


def test_a_pattern_in_what_is_missing_is_told():
    assert "last column" in ferz.check_all(it for it in SEVEN if it[0] != 6).pattern


def test_a_failing_program_keeps_its_own_error():
    with pytest.raises(ValueError, match="invalid literal"):
        ferz.check_all([int(it)] for it in "0x")


@pytest.mark.parametrize("size", range(6))
@pytest.mark.parametrize("dtype", ["int64", "uint8", ">i2", "float32"])
def test_attacking_pairs_agree_with_brute_force_on_every_list(size, dtype):
    boards = list(itertools.product(range(size), repeat=size))
    expected = [len(attacks(board)) for board in boards]
    array = np.array(boards, dtype)
    assert ferz.attacking_pairs(array).tolist() == expected
    assert ferz.attacking_pairs(np.asfortranarray(array + 1), one_based=True).tolist() == expected


@pytest.mark.parametrize("shape", [(12_000, 14), (50, 100), (0, 8)])
def test_attacking_pairs_agree_with_check_on_a_large_array(shape):
    boards = np.random.default_rng(1).integers(shape[1], size=shape)[::-1]
    expected = [ferz.check(board, one_based=False).attacking_pairs for board in boards]
    assert ferz.attacking_pairs(boards).tolist() == expected


@pytest.mark.parametrize("entry", [4, -1, 2**32, 0.5, np.nan])
def test_an_entry_that_is_no_column_is_named(entry):
    boards = np.zeros((30_000, 4), type(entry))
    boards[29_000, 2] = entry
    with pytest.raises(ValueError, match=re.escape(f"entry [29000][2]: {entry} is not a column")):
        ferz.attacking_pairs(boards)


def test_attacking_pairs_take_only_a_2d_array_of_numbers():
    with pytest.raises(ValueError, match="a 2-D array"):
        ferz.attacking_pairs([1, 3, 0, 2])
    with pytest.raises(TypeError, match="an array of columns"):
        ferz.attacking_pairs(np.eye(4, dtype=bool))


@pytest.mark.parametrize("form", [list, np.array, lambda boards: list(map(str, boards))])
def test_a_board_that_is_shifted_off_has_no_base_of_its_own(form):
    shifted = [column + 1 for column in SEVEN[-1]]
    with pytest.warns(UserWarning, match="board 39: 7 is off a board"):
        assert not ferz.check_all(form([*SEVEN[:-1], shifted]))
    assert ferz.check_all(form([[column + 1 for column in board] for board in SEVEN]))


def test_nothing_is_no_answer():
    with pytest.raises(ValueError, match="found no board"):
        ferz.check([])
    assert ferz.check([], size=0)
    assert ferz.check([0])
    assert not any(map(ferz.check_all, ["[]", "0", [[0]]]))


def test_a_grade_has_the_commonest_size_and_names_the_first_wrong_board():
    grade = ferz.check_all([[1, 3, 0, 2], *SEVEN])
    assert (grade.size, grade.first_wrong) == (7, "line 1, [1, 3, 0, 2]: it has size 4")
    with pytest.raises(ValueError, match="equally common"):
        ferz.check_all([[1, 3, 0, 2], SEVEN[0]])


def test_last_judges_only_the_last_board():
    assert ferz.check("Not [0, 1, 2, 3].\nSo: [2, 4, 1, 3]", last=True)


def test_each_answer_is_held_to_its_puzzle():
    Path("puzzles").write_text(
        '{"id": "a", "n": 4, "by": 1}\n{"id": 2, "n": 3}\n{"n": 4, "queens": [[0, 2]]}'
    )
    puzzles = ferz.Puzzle.read_all("puzzles", ignore=["by"])
    assert all(ferz.check(ferz.solve(puzzles), puzzle=puzzles))
    assert [it.id for it in ferz.solve(puzzles, stats=True)] == ["a", 2, None]
    for answers in [[[0, 1, 2, 3], None, None], "0 1 2 3\nno solution\nUNSAT"]:
        marks = ferz.check(answers, puzzle=puzzles)
        assert [(bool(it), it.id) for it in marks] == [(False, "a"), (True, 2), (False, None)]
        assert marks[0].attacks[0] == ((0, 0), (1, 1))
    with pytest.raises(ValueError, match="3 puzzles, and fewer answers"):
        ferz.check([None], puzzle=puzzles)
