"""A count is kept in the ledger that the command reads, whoever works out its units."""

import json
import os
import signal
import subprocess
import sys
import zlib
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from multiprocessing import get_context
from pathlib import Path

import pytest
from known import CLASSES, COUNTS, all_solutions

import ferz


class Inline(Executor):
    """Hands each task at once to `run`, which stands for a worker."""

    def __init__(self, run=lambda task, *arguments: task(*arguments)):
        self.run, self.batches = run, []

    def submit(self, task, *arguments):
        self.batches.append(arguments[-1])
        future = Future()
        try:
            future.set_result(self.run(task, *arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def units_in(path):
    return [json.loads(line)["unit"] for line in Path(path).read_text().splitlines()[1:]]


def keep_lines(path, count):
    Path(path).write_text("".join(Path(path).read_text().splitlines(keepends=True)[:count]))


@pytest.fixture(params=["here", "threads", "processes"], scope="module")
def executor(request):
    if request.param == "here":
        yield None
    elif request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    else:
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            yield pool


def test_every_kind_of_count_comes_out_right(executor):
    assert [ferz.count(size, executor=executor) for size in range(15)] == COUNTS[:15]
    assert ferz.count(12, unique=True, executor=executor) == CLASSES[12]
    assert ferz.count(8, queens="a1 b2", executor=executor) == 0
    given = {"queens": [(0, 1)], "blocks": [(3, 3)]}
    assert ferz.count(7, **given, executor=executor) == len(all_solutions(7, **given))


def test_a_ledger_begun_by_fans_goes_on_by_fans(executor):
    assert ferz.count(14, route="fans", ledger="q.jsonl", executor=executor) == COUNTS[14]
    keep_lines("q.jsonl", 9)
    with pytest.raises(ValueError, match="go on with route fans"):
        ferz.count(14, route="join", ledger="q.jsonl", executor=executor)
    assert ferz.count(14, ledger="q.jsonl", executor=executor) == COUNTS[14]
    assert '"route":"fans"' in Path("q.jsonl").read_text()


def test_the_command_resumes_our_ledger_and_we_resume_its(executor, command):
    assert ferz.count(15, ledger="q.jsonl", executor=executor) == COUNTS[15]
    every = sorted(units_in("q.jsonl"))
    keep_lines("q.jsonl", 9)
    assert command("count", 15, "--ledger", "q.jsonl").stdout == f"{COUNTS[15]}\n"
    keep_lines("q.jsonl", 17)
    assert ferz.count(15, ledger=Path("q.jsonl"), executor=executor) == COUNTS[15]
    assert sorted(units_in("q.jsonl")) == every == list(range(len(every)))
    assert command("ledger", "verify", "q.jsonl").returncode == 0


def test_the_ledger_of_another_count_is_refused_and_left_alone(executor, command):
    ferz.count(9, ledger="q.jsonl")
    before = Path("q.jsonl").read_bytes()
    with pytest.raises(ValueError, match="n = 9") as refusal:
        ferz.count(10, ledger="q.jsonl", executor=executor)
    assert command("count", 10, "--ledger", "q.jsonl").stderr == f"ferz: {refusal.value}\n"
    assert Path("q.jsonl").read_bytes() == before


def test_a_stopped_count_frees_its_ledger_while_the_traceback_lives(executor):
    with pytest.raises(ZeroDivisionError) as _traceback:
        ferz.count(16, ledger="q.jsonl", executor=executor, progress=lambda *_: 1 / 0)
    assert ferz.count(16, ledger="q.jsonl") == COUNTS[16]


def test_a_damaged_record_is_mentioned_and_counted_again(executor):
    ferz.count(12, ledger="q.jsonl")
    Path("q.jsonl").write_text(Path("q.jsonl").read_text().replace('"value":"', '"value":"1', 1))
    with pytest.warns(UserWarning, match="q.jsonl") as warnings:
        assert ferz.count(12, ledger="q.jsonl", executor=executor) == COUNTS[12]
    assert warnings[0].filename == __file__


def test_a_ledger_in_a_missing_folder_is_named():
    with pytest.raises(FileNotFoundError, match="nowhere"):
        ferz.count(8, ledger="nowhere/q.jsonl")


def test_only_missing_units_are_sent_out():
    ferz.count(15, ledger="q.jsonl")
    missing = sorted(units_in("q.jsonl")[10:])
    keep_lines("q.jsonl", 11)
    ferz.count(15, ledger="q.jsonl", executor=(workers := Inline()))
    assert [unit for batch in workers.batches for unit in batch] == missing


def test_a_task_that_runs_twice_is_counted_once():
    twice = Inline(lambda task, *arguments: task(*arguments) + task(*arguments))
    assert ferz.count(14, executor=twice, ledger="q.jsonl") == COUNTS[14]
    assert len(units_in("q.jsonl")) == len(set(units_in("q.jsonl")))


def test_runs_that_disagree_are_refused():
    def disagree(task, *arguments):
        records = task(*arguments)
        return records + [(unit, value + 1, seconds) for unit, value, seconds in records]

    with pytest.raises(ValueError, match="disagree"):
        ferz.count(14, executor=Inline(disagree))


def test_a_lost_unit_is_never_taken_for_zero():
    with pytest.raises(ValueError, match="units missing"):
        ferz.count(14, executor=Inline(lambda task, *arguments: task(*arguments)[1:]))


@pytest.mark.parametrize("field", ["plan", "units"])
def test_a_worker_with_another_plan_is_refused(field):
    def of_another_release(task, recipe, units):
        def text(header):
            return json.dumps(header, separators=(",", ":"))

        header = json.loads(recipe.description)
        del header["crc"]
        header[field] += 1
        header["crc"] = zlib.crc32(text(header).encode())
        return task(recipe._replace(description=text(header)), units)

    with pytest.raises(ValueError, match=r"a worker on .* plan of units .* same ferz"):
        ferz.count(14, executor=Inline(of_another_release), ledger="q.jsonl")
    assert units_in("q.jsonl") == []


@pytest.mark.parametrize(("seconds", "longest"), [(0.125, 16), (60, 1)])
def test_batches_grow_to_two_seconds_and_shrink_at_the_end(seconds, longest):
    workers = Inline(lambda _task, _recipe, units: [(it, 0, seconds) for it in units])
    ferz.count(22, executor=workers, threads=2)
    lengths = list(map(len, workers.batches))
    assert (lengths[0], max(lengths), lengths[-1]) == (1, longest, 1)


def test_a_huge_count_keeps_few_tasks_in_flight_and_withdraws_them():
    class Stalled(Executor):
        def submit(self, *_task):
            tasks.append(Future())
            return tasks[-1]

    def stop_after_a_while(_done, _total):
        if next(turns, None) is None:
            raise KeyboardInterrupt

    tasks, turns = [], iter(range(16))
    with pytest.raises(KeyboardInterrupt):
        ferz.count(30, executor=Stalled(), threads=4, progress=stop_after_a_while)
    assert [task.cancelled() for task in tasks] == [True] * 12
    with pytest.raises(TimeoutError):
        ferz.count(20, executor=Stalled(), time_limit=0.1)


def test_tasks_cancelled_by_the_executor_end_the_count():
    class Cancelling(Executor):
        def submit(self, *_task):
            future = Future()
            future.cancel()
            return future

    with pytest.raises(CancelledError, match="the same call resumes"):
        ferz.count(12, executor=Cancelling())


def test_a_wrong_executor_is_refused_before_a_ledger_is_made():
    with pytest.raises(TypeError, match=r"Executor or .*Client, not str"):
        ferz.count(8, executor="tcp://127.0.0.1:8786", ledger="q.jsonl")
    assert not Path("q.jsonl").exists()


AUTOMATIC = Path("state/ferz")


def test_a_count_resumes_what_it_kept_unasked_and_then_deletes_it(executor, command, capsys):
    AUTOMATIC.mkdir(parents=True)
    command("count", 15, "--shard", "0/2", "--ledger", AUTOMATIC / "15.ledger")
    assert ferz.count(15, ledger=False, executor=executor) == COUNTS[15]
    assert (capsys.readouterr().err, len(os.listdir(AUTOMATIC))) == ("", 1)
    assert ferz.count(15, executor=executor) == COUNTS[15]
    assert "resuming" in capsys.readouterr().err
    assert os.listdir(AUTOMATIC) == []


def test_a_count_on_an_executor_keeps_its_work_after_ten_seconds(capsys):
    class Stalling(Inline):
        def submit(self, *task):
            return super().submit(*task) if len(self.batches) < 3 else Future()

    def stop_once_it_is_kept(_done, _total):
        if AUTOMATIC.exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ferz.count(16, executor=Stalling(), progress=stop_once_it_is_kept)
    assert "16.ledger holds 3 of" in capsys.readouterr().err
    assert ferz.count(16) == COUNTS[16]


KILLED_PARENT = """
import ferz, multiprocessing, os, sys
from concurrent.futures import ProcessPoolExecutor

def die_once_there_are_workers(done, _total):
    if done:
        os.kill(os.getpid(), 9)

pool = ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
ferz.count(16, executor=pool, ledger=sys.argv[1] or None, progress=die_once_there_are_workers)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs fork")
@pytest.mark.parametrize("named", ["q.jsonl", ""])
def test_a_killed_callers_forked_workers_do_not_hold_its_ledger(command, named):
    AUTOMATIC.mkdir(parents=True)
    ledger = named or AUTOMATIC / "16.ledger"
    command("count", 16, "--shard", "0/9999", "--ledger", ledger)
    caller = subprocess.Popen([sys.executable, "-c", KILLED_PARENT, named], start_new_session=True)
    try:
        assert caller.wait() == -signal.SIGKILL
        assert ferz.count(16, ledger=ledger) == COUNTS[16]
    finally:
        # This fails unless a worker did outlive the caller.
        os.killpg(caller.pid, signal.SIGKILL)
