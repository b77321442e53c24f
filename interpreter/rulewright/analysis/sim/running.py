"""Deals a job out in batches: to this process, to others on this machine, or to a Dask cluster.

Only a few batches are out at a time and each comes back as a tally, so memory stays flat.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from rulewright.analysis.sim.playing import play_batch
from rulewright.analysis.sim.tally import Tally

_BATCH_SECONDS = 0.4
_SECONDS_WORTH_WORKERS = 4  # each must first compile the packs
_MOST_ON_WINDOWS = 61  # as many as a process there can wait for

Batch = Callable[[], tuple[Tally, float]]  # it can be pickled, and also says how long it took


class _Enough(Exception):
    """Abandons the batches that are out."""


class Workers(Protocol):
    def count(self) -> int:
        """How many batches they can play at once. Raises `BrokenExecutor` if they are gone."""

    def submit(self, batch: Batch) -> Future[Any]: ...

    def result(self, done: Future[Any]) -> tuple[Tally, float]: ...


class Simulation:
    """A job under way. Whatever stops it, `tally` holds the games that have finished."""

    def __init__(
        self,
        job: Any,
        on_progress: Callable[[int], object] = bool,
        *,
        numbers: Sequence[int] | None = None,
        play: Callable[[Any, Sequence[int]], tuple[Tally, float]] | None = None,
        is_enough: Callable[[], bool] = bool,
    ) -> None:
        """Unless `play` is given, the job is a `Job`. `is_enough` is asked between batches."""
        self.job, self.tally = job, Tally()
        self.numbers = range(1, job.games + 1) if numbers is None else numbers
        self._on_progress, self._play, self._is_enough = on_progress, play or play_batch, is_enough
        self._dealt, self._seconds = 0, 0.0

    def run(self, jobs: int | None = None, scheduler: str | None = None) -> Tally:
        """With no number of jobs, it uses every core once the work proves long enough."""
        with suppress(_Enough):
            if scheduler is None:
                self._run_here(jobs)
            else:
                from rulewright.analysis.sim.cluster import connected

                self._share(connected(scheduler))
        return self.tally

    def _run_here(self, jobs: int | None) -> None:
        processes = min(jobs or _cores(), self._left)
        if sys.platform == "win32":
            processes = min(processes, _MOST_ON_WINDOWS)
        while self._left and (processes == 1 or (jobs is None and not self._is_long())):
            self._collect(*self._deal(1)())
            self._stop_if_enough()
        if self._left:
            self._share(_processes(processes))

    def _stop_if_enough(self) -> None:
        if self._is_enough():
            raise _Enough

    @property
    def _left(self) -> int:
        return 0 if self.is_running_away else len(self.numbers) - self._dealt

    @property
    def is_running_away(self) -> bool:
        """Whether it is not worth going on, since each game that runs away takes a whole budget."""
        return self.tally.runaways > self.tally.numbers / 2

    def _is_long(self) -> bool:
        return self._seconds * self._left > _SECONDS_WORTH_WORKERS * self.tally.numbers

    def _deal(self, workers: int) -> Batch:
        timely = int(_BATCH_SECONDS * self.tally.numbers / self._seconds) if self._seconds else 1
        # Batches shrink toward the end, so that the workers finish together.
        size = max(1, min(timely, 2 * self.tally.numbers, self._left // (3 * workers)))
        self._dealt += size
        return partial(self._play, self.job, self.numbers[self._dealt - size : self._dealt])

    def _collect(self, tally: Tally, seconds: float) -> None:
        with _interrupts_held():
            self.tally.add(tally)
            self._seconds += seconds
        self._on_progress(self.tally.numbers)

    def _share(self, source: AbstractContextManager[Workers]) -> None:
        out: set[Future[Any]] = set()
        with source as workers:
            while self._left or out:
                count = workers.count()
                with _interrupts_held():
                    while self._left and len(out) < 2 * count:
                        out.add(workers.submit(self._deal(count)))
                done, out = wait(out, 1, FIRST_COMPLETED)
                for future in done:
                    self._collect(*workers.result(future))
                self._stop_if_enough()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Makes Ctrl-C wait, so that it tears no tally. A process started meanwhile never hears it."""
    if not hasattr(signal, "pthread_sigmask") or threading.current_thread().name != "MainThread":
        yield
        return
    heard = []
    handler = signal.signal(signal.SIGINT, lambda *_: heard.append(True))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@dataclass
class _Pool:
    executor: Executor
    size: int

    def count(self) -> int:
        return self.size

    def submit(self, batch: Batch) -> Future[Any]:
        return self.executor.submit(batch)

    def result(self, done: Future[tuple[Tally, float]]) -> tuple[Tally, float]:
        return done.result()


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield _Pool(pool, count)
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()
