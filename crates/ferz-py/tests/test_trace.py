"""A trace tells, counts and draws what the command does."""

import json
import pickle
from pathlib import Path

import pytest

import ferz

BACKTRACKERS = ["backtracking", "forward-checking", "fewest-squares"]
LOCAL = ["min-conflicts", "hill-climbing", "annealing", "genetic"]
FIELDS = ["event", "row", "column", "from_", "by", "solution"]
FIELDS += ["squares", "safe", "pairs", "attackers", "gain", "temperature", "chance"]
FIELDS += ["boards", "fitnesses", "fitness", "parents", "cut", "replaces"]


def test_a_trace_tells_the_classic_lesson():
    trace = ferz.trace(8)
    *_, last = trace
    assert last.solution == [0, 6, 4, 7, 1, 3, 5, 2]
    assert (trace.placements, trace.squares_tested, trace.solutions) == (113, 876, 1)


def test_a_step_keeps_its_own_board():
    steps = list(ferz.trace(4, queens=[(0, 1)]))
    assert [step.queens for step in steps[:2]] == [[(0, 1), (2, 0)], [(0, 1), (2, 0), (3, 2)]]


@pytest.mark.parametrize("by", ["rows", "columns"])
@pytest.mark.parametrize("method", BACKTRACKERS + LOCAL)
def test_steps_are_those_of_the_command(command, method, by):
    more = {} if method in LOCAL else {"all": True, "squares": True}
    line = ["trace", 5, "--block", "0,0", "--by", by, "--method", method, "--seed", 3]
    line += [f"--{name}" for name in more]
    trace = ferz.trace(5, blocks=[(0, 0)], by=by, method=method, seed=3, **more)
    steps = list(trace)
    assert [*map(str, steps), trace.summary()] == command(*line).stdout.splitlines()

    *objects, summary = map(json.loads, command(*line, "--json").stdout.splitlines())
    for step, expected in zip(steps, objects, strict=True):
        fields = {name.rstrip("_"): getattr(step, name) for name in FIELDS}
        fields["queens"] = step.queens if step.event in ("start", "child") else None
        fields = {name: value for name, value in fields.items() if value is not None}
        expected.pop("frozen", None)
        assert json.loads(json.dumps(fields, default=list)) == expected
    assert summary.pop("event") == "summary"
    assert {name: getattr(trace, name) for name in summary} == summary


@pytest.mark.parametrize("by", ["rows", "columns"])
@pytest.mark.parametrize("method", BACKTRACKERS + LOCAL)
def test_steps_pickle_with_their_pictures(method, by):
    more = {} if method in LOCAL else {"all": True, "squares": True}
    for seed in range(3):
        trace = ferz.trace(5, blocks=[(0, 0)], by=by, method=method, seed=seed, limit=300, **more)
        steps = list(trace)
        copies = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(steps))))
        assert copies == steps
        assert [it.svg() for it in copies] == [it.svg() for it in steps]


def test_looking_ahead_places_fewer_queens():
    traces = [ferz.trace(8, method=it, all=all) for it in BACKTRACKERS[1:] for all in (False, True)]
    for trace in traces:
        trace.summary()
    assert [trace.placements for trace in traces] == [88, 1724, 75, 1360]


def test_a_search_that_gives_up_is_not_said_to_be_impossible():
    traces = [ferz.trace(3), ferz.trace(3, method="hill-climbing"), ferz.trace(8, limit=5)]
    assert len(list(traces[2])) == 5
    for trace in traces:
        trace.summary()
    assert [trace.ending for trace in traces] == ["impossible", "stuck", "unfinished"]


@pytest.mark.parametrize("method", LOCAL)
def test_the_solver_tells_whether_another_start_could_help(method):
    assert [ferz.trace(size, method=method).is_solvable() for size in (3, 6)] == [False, True]


def test_a_start_is_the_first_board():
    start, move = ferz.trace(8, method="hill-climbing", start=[4, 5, 6, 3, 4, 5, 6, 5], limit=2)
    assert (start.queens[:2], start.pairs, move.pairs) == ([(4, 0), (5, 1)], 17, 12)


@pytest.mark.parametrize("method", BACKTRACKERS + LOCAL)
def test_the_picture_of_a_step_is_that_of_the_command(command, method):
    command("trace", 8, "--method", method, "--seed=1", "--limit=3", "-o", "step.png")
    assert (
        ferz.trace(8, method=method, seed=1, limit=3).picture().png()
        == Path("step.png").read_bytes()
    )


def test_a_seed_that_was_drawn_gives_the_search_again():
    first, second = (ferz.trace(20, method="min-conflicts") for _ in range(2))
    assert first.seed != second.seed
    assert list(first) == list(ferz.trace(20, method="min-conflicts", seed=first.seed))


def test_runs_are_those_of_the_command(command):
    statistics = ferz.trace(8, method="hill-climbing", seed=1, sideways=10).runs(200)
    line = ["trace", "--method=hill-climbing", "--seed=1", "--sideways=10", "--runs=200"]
    assert f"{statistics}\n" == command(*line).stdout
    expected = json.loads(command(*line, "--json").stdout)
    assert expected.pop("event") == "runs"
    found = {name: getattr(statistics, name) for name in expected}
    assert found == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("kind", ["svg", "png", "dot", "gif"])
def test_pictures_are_those_of_the_command_wherever_the_iterator_is(command, kind):
    trace = ferz.trace(4, method="forward-checking")
    first = next(trace)
    picture = trace.gif() if kind == "gif" else getattr(trace.tree(), kind)()
    flag = "--output" if kind == "gif" else "--tree"
    command("trace", 4, "--method=forward-checking", flag, f"search.{kind}")
    saved = Path(f"search.{kind}")
    assert picture == (saved.read_bytes() if kind in ("png", "gif") else saved.read_text("utf-8"))
    assert [first, *trace] == list(ferz.trace(4, method="forward-checking"))


def test_a_step_of_a_local_search_shows_a_number_on_each_square():
    step = next(ferz.trace(6, method="min-conflicts", seed=1))
    assert step.svg().count("<text") - step.svg(attacks=False).count("<text") >= 6 * 5
