"""Spreads a count's units over an executor, which does all the scheduling and retrying.

A task is a pure function of a plan and some units, and only the caller writes the ledger. So a task
may run twice, or on any worker, and the count is the same.
"""

import itertools
import math
import os
import platform
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from functools import lru_cache
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from ferz._native import Count, Counter, Gpus, Ledger, Run
from ferz._progress import Reporter, warn

if TYPE_CHECKING:
    from distributed import Client

# A unit, its value, and the seconds that it took.
Record: TypeAlias = tuple[int, int, float]
Task: TypeAlias = Future[list[Record]]
T = TypeVar("T")

# Long beside the millisecond or so that a task costs a scheduler, and short enough to lose.
TASK_SECONDS = 2.0
# One at work, one at hand, and one on its way.
TASKS_PER_THREAD = 3
TICK_SECONDS = 0.1
CENSUS_SECONDS = 1.0
WITHDRAWAL_SECONDS = 0.5


class Recipe(NamedTuple):
    """What a worker makes its counter from. It chooses among its own adapters."""

    description: str
    memory: int | str | None
    adapters: str | None


def count_units(recipe: Recipe, units: list[int]) -> list[Record]:
    """The task that workers run."""
    try:
        with _making:
            counter = _counter(recipe)
        return counter.records(units)
    except (OSError, ValueError) as error:
        # A device that was lost must be opened again, or this worker could never resume.
        _counter.cache_clear()
        _gpus.cache_clear()
        raise type(error)(f"a worker on {platform.node()}: {error}") from None


@lru_cache(maxsize=4)
def _counter(recipe: Recipe) -> Counter:
    gpus = None if recipe.adapters is None else _gpus(recipe.adapters)
    options = {"memory": recipe.memory, "gpus": gpus}
    return Count(dict(options), False).counter(recipe.description)


# A worker's threads share its devices, so only one of them may open each.
_making = threading.Lock()
_gpus = lru_cache(maxsize=1)(Gpus)


class Workers:
    """An executor, and the tasks of one count that are in flight on it."""

    def __init__(self, executor: Executor, threads: int | None) -> None:
        self.in_flight: set[Task] = set()
        self._executor = executor
        self._threads = threads
        self._finished: SimpleQueue[Task] = SimpleQueue()

    def threads(self) -> int:
        """How many tasks can run at once."""
        # Executors have no public way to tell, but the standard library's all have this.
        return self._threads or getattr(self._executor, "_max_workers", 0) or os.cpu_count() or 1

    def submit(self, recipe: Recipe, units: list[int]) -> None:
        task = self._executor.submit(count_units, recipe, units)
        self.in_flight.add(task)
        task.add_done_callback(self._finished.put)

    def collect(self) -> list[Record]:
        """The records of the next task to finish, or after a tick none."""
        try:
            task = self._finished.get(timeout=TICK_SECONDS)
        except Empty:
            return []
        self.in_flight.remove(task)
        if task.cancelled():
            raise CancelledError(
                "the executor cancelled the count, as Dask does when its scheduler is lost or "
                "restarted; the same call resumes a count that has a ledger"
            )
        return task.result()

    def cancel(self) -> None:
        """Withdraws the tasks that have not started. The executor stays open."""
        for task in self.in_flight:
            task.cancel()


class DaskWorkers(Workers):
    """The workers of a Dask cluster, who may come and go."""

    def __init__(self, client: "Client", threads: int | None, options: dict[str, object]) -> None:
        # Not pure, or two counts would share tasks, and cancel each other's.
        super().__init__(client.get_executor(**options | {"pure": False}), threads)
        self._client = client
        self._census: Future[dict[str, int]] | None = None
        self._census_due = -math.inf
        self._known_threads = 0

    def threads(self) -> int:
        if self._threads:
            return self._threads
        if not self._census and time.monotonic() > self._census_due:
            self._census = ask_scheduler(self._client.nthreads, TICK_SECONDS)
        if self._census and self._census.done():
            self._known_threads = sum(self._census.result().values())
            self._census, self._census_due = None, time.monotonic() + CENSUS_SECONDS
        return max(self._known_threads, 1)

    def cancel(self) -> None:
        # This executor is ours alone, and cancels all its tasks in one message.
        ask_scheduler(lambda: self._executor.shutdown(wait=False), WITHDRAWAL_SECONDS)


def ask_scheduler(call: Callable[[], T], seconds: float) -> Future[T]:
    """Makes a call that a frozen scheduler would block for ever, and waits only so long for it."""
    answer: Future[T] = Future()

    def ask() -> None:
        try:
            answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    # An executor's thread would keep Python from exiting.
    threading.Thread(target=ask, name="ferz", daemon=True).start()
    wait([answer], seconds)
    return answer


def workers_of(executor: "Executor | Client", threads: int | None) -> Workers:
    """The workers behind an `executor` argument."""
    # Whoever has a client has imported Dask, and nobody else should wait for it.
    distributed = sys.modules.get("distributed")
    # The executor that a client gives has no thread of its own, and only that client tells theirs.
    if distributed and isinstance(executor, distributed.cfexecutor.ClientExecutor):
        return DaskWorkers(executor._client, threads, executor._kwargs)
    if isinstance(executor, Executor):
        return Workers(executor, threads)
    if distributed and isinstance(executor, distributed.Client) and not executor.asynchronous:
        return DaskWorkers(executor, threads, {})
    raise TypeError(
        "expected a concurrent.futures.Executor or a blocking dask.distributed.Client, "
        f"not {type(executor).__name__}"
    )


class Backlog:
    """The units that have not been sent out, cut into batches by the pace of those that were."""

    def __init__(self, missing: list[tuple[int, int]]) -> None:
        self.left = sum(stop - start for start, stop in missing)
        self._units: Iterator[int] = itertools.chain.from_iterable(range(*it) for it in missing)
        self._timed = 0
        self._seconds = 0.0

    def learn(self, records: list[Record]) -> None:
        self._timed += len(records)
        self._seconds += sum(seconds for _unit, _value, seconds in records)

    def take(self, window: int) -> list[int]:
        """The next batch, when `window` of them are kept in flight."""
        useful = TASK_SECONDS * self._timed / max(self._seconds, 1e-9)
        # A few units are a poor sample; and batches shrink at the end, so that all finish together.
        length = max(1, int(min(useful, self._timed, self.left / window)))
        self.left -= length
        return list(itertools.islice(self._units, length))


def count_on(
    workers: Workers,
    ledger: Ledger | None,
    memory: int | str | None,
    adapters: str | None,
    run: Run,
    progress: Reporter | None,
) -> int:
    """The total of a ledger, which is closed however this ends. No ledger is a count of 0."""
    if ledger is None:
        return 0
    total = None
    try:
        if adapters is not None and (warning := ledger.gpu_warning()):
            warn(warning)
        spread(ledger, workers, Recipe(ledger.description(), memory, adapters), run, progress)
        total = ledger.total()
        return total
    finally:
        ledger.close(total is not None)


def spread(
    ledger: Ledger, workers: Workers, recipe: Recipe, run: Run, progress: Reporter | None
) -> None:
    """Has the workers work out the units that the ledger lacks."""
    backlog = Backlog(ledger.missing())
    resumed, _ = ledger.progress()
    try:
        while True:
            if progress:
                progress(*ledger.progress(), resumed)
            if not backlog.left and not workers.in_flight:
                return
            run.poll()
            window = TASKS_PER_THREAD * workers.threads()
            if backlog.left and len(workers.in_flight) < window:
                workers.submit(recipe, backlog.take(window))
                continue
            records = workers.collect()
            ledger.record(records)
            backlog.learn(records)
    finally:
        workers.cancel()
