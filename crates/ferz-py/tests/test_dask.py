"""Counts on a real scheduler and real workers, each a process that listens on loopback alone."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client
from known import COUNTS, SOFTWARE

import ferz
import ferz._cluster

SIZE = 19
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, stack):
        self.stack = stack
        self.scheduler = self.start("scheduler", "--port", "0")
        self.client = stack.enter_context(Client(scheduler_file="scheduler.json", timeout=120))

    def start(self, *arguments):
        line = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", "scheduler.json"]
        process = self.stack.enter_context(subprocess.Popen(line + LOOPBACK))
        self.stack.callback(process.kill)
        return process

    def add_workers(self, count):
        wanted = len(self.client.nthreads()) + count
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", "."]
        workers = [self.start("worker", *options) for _ in range(count)]
        self.client.wait_for_workers(wanted)
        return workers


@pytest.fixture
def cluster():
    with ExitStack() as stack:
        yield Cluster(stack)


def on_the_way(*events):
    """A `progress` that does each action, in turn, once its share of the units is done."""
    events = list(events)

    def progress(done, total):
        if events and events[0][0] * total <= done < total:
            events.pop(0)[1]()

    progress.to_come = events
    return progress


def test_a_count_survives_a_killed_worker_and_an_interrupted_caller(cluster, command):
    victim, _ = cluster.add_workers(2)
    count = {"executor": cluster.client, "ledger": "q.jsonl"}
    mishaps = on_the_way((0.1, victim.kill), (0.5, lambda: signal.raise_signal(signal.SIGINT)))
    with pytest.raises(KeyboardInterrupt):
        ferz.count(SIZE, **count, progress=mishaps)
    assert victim.wait() == -signal.SIGKILL
    status = json.loads(command("ledger", "status", "q.jsonl", "--json").stdout)
    assert status["units"] / 2 <= status["units_done"] < status["units"]

    seen = []
    assert ferz.count(SIZE, **count, progress=lambda done, _: seen.append(done)) == COUNTS[SIZE]
    assert seen[0] == status["units_done"]
    assert len(Path("q.jsonl").read_text().splitlines()) == 1 + status["units"]
    assert command("count", SIZE, "--ledger", "q.jsonl").stdout == f"{COUNTS[SIZE]}\n"


def test_a_count_waits_for_its_first_worker_and_outlives_it(cluster):
    workers = []

    def hire():
        workers.extend(cluster.add_workers(1))

    def replace():
        hire()
        workers[0].kill()

    changes = on_the_way((0, hire), (0.2, replace))
    assert ferz.count(SIZE, executor=cluster.client, progress=changes) == COUNTS[SIZE]
    assert not changes.to_come


def test_a_workers_refusal_reaches_the_caller(cluster):
    cluster.add_workers(1)
    with pytest.raises(ValueError, match=r"a worker on .* too little memory"):
        ferz.count(SIZE, executor=cluster.client, memory=1)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")
def test_each_worker_counts_on_its_own_gpu(cluster):
    cluster.add_workers(2)
    with pytest.raises(ValueError, match=r"a worker on .*: no GPU answers to"):
        ferz.count(12, executor=cluster.client, gpu="abacus")
    assert ferz.count(12, executor=cluster.client, gpu=SOFTWARE) == COUNTS[12]


def test_a_stopped_count_leaves_no_task_behind(cluster):
    with pytest.raises(TimeoutError):
        ferz.count(26, executor=cluster.client, time_limit=0.5)
    cluster.add_workers(1)
    assert not cluster.client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.tasks))
    assert ferz.count(12, executor=cluster.client) == COUNTS[12]


def test_a_frozen_scheduler_does_not_hold_up_the_time_limit(cluster):
    cluster.scheduler.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(TimeoutError, match="the time limit passed"):
            ferz.count(SIZE, executor=cluster.client, time_limit=2)
    finally:
        cluster.scheduler.send_signal(signal.SIGCONT)


def test_a_clients_own_executor_is_given_work_for_the_clusters_threads(cluster):
    threads = 4 * os.cpu_count()
    cluster.start("worker", "--nthreads", str(threads), "--no-nanny", "--local-directory", ".")
    cluster.client.wait_for_workers(1)
    executor = cluster.client.get_executor()
    workers = ferz._cluster.workers_of(executor, None)
    while workers.threads() == 1:
        time.sleep(0.1)
    assert workers.threads() == threads
    assert [ferz.count(size, executor=executor) for size in (12, 13)] == COUNTS[12:14]
