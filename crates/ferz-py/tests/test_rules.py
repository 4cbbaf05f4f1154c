import pickle

import pytest

import ferz
from ferz import Puzzle

SIX = ["AAAABB", "ACDABB", "CCDDDB", "CBBBBB", "CEEBEF", "CCEEEF"]


def test_each_question_keeps_to_the_rules():
    torus = Puzzle(7, rules="toroidal")
    assert ferz.count(torus) == len(list(ferz.solutions(torus))) == 28
    assert ferz.solve(Puzzle(8, rules="toroidal")) is None
    with pytest.raises(ValueError, match="toroidal"):
        ferz.trace(torus)


def test_regions_are_rows_in_any_form():
    puzzle = Puzzle(6, regions=SIX)
    assert (puzzle.rules, puzzle.regions, ferz.count(puzzle)) == ("regions", SIX, 1)
    assert puzzle == Puzzle(6, regions=[list(row) for row in SIX]) == Puzzle.parse("\n".join(SIX))
    assert puzzle == pickle.loads(pickle.dumps(puzzle))


def test_a_region_solution_with_two_queens_on_a_diagonal_is_pickled():
    rows = [[row] * 6 for row in range(6)]
    solution = ferz.solve(Puzzle(6, queens=[(0, 0), (5, 5)], regions=rows))
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_an_explanation_places_the_solution_or_says_that_it_stalls():
    puzzle = Puzzle(6, regions=SIX)
    placed = sorted(queen for step in ferz.explain(puzzle).steps for queen in step.place)
    assert placed == ferz.solve(puzzle).queens
    assert "several solutions" in str(ferz.explain(8))


def test_a_generated_region_puzzle_has_its_level():
    [puzzle] = ferz.generate(7, rules="regions", level="hard", seed=1)
    assert (ferz.count(puzzle), ferz.explain(puzzle).level) == (1, "hard")
