"""Plays batches on a Dask cluster, which plays a lost worker's batches again elsewhere.

Dask unpickles every task on its scheduler too, and a worker that cannot unpickle one exits. So a
task names nothing of ours: it is a function that travels by value, and its batch is bytes.
"""

from __future__ import annotations

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from time import monotonic
from typing import Any

from rulewright.analysis.sim.tally import Tally
from rulewright.engine.errors import Refused
from rulewright.paths import code_files

PATIENCE = 15  # seconds to wait for the scheduler, or for a worker when there is none


@cache
def code_digest() -> str:
    """A version number would not tell two checkouts apart."""
    return sha256("\0".join(file.read_text("utf-8") for file in code_files()).encode()).hexdigest()


def _task(digest: str) -> Callable[..., bytes | str]:
    def play(batch: bytes = b"") -> bytes | str:
        """Gives the pickled result, or what is wrong with the worker."""
        import importlib.util
        import pickle

        found = importlib.util.find_spec("rulewright")
        if found is None or found.origin is None:  # Any folder of that name is found.
            return "does not have Rulewright"
        try:
            from rulewright.analysis.sim.cluster import code_digest
        except ImportError:
            return "has another version of Rulewright"
        if code_digest() != digest:
            return "has another version of Rulewright"
        return batch and pickle.dumps(pickle.loads(batch)())

    return play


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._play = _task(code_digest())
        self._last_seen = monotonic()

    def complaint(self) -> str | None:
        """Names the workers that would not play the games that this program does."""
        replies = sorted(self._client.run(self._play, on_error="ignore").items())
        unfit = [f"the Dask worker at {at} {reply}" for at, reply in replies if reply]
        return f"{'; '.join(unfit)}: install this version on every worker" if unfit else None

    def count(self) -> int:
        with _lost():
            threads: int = sum(self._client.nthreads().values())
        if threads:
            self._last_seen = monotonic()
        elif monotonic() - self._last_seen > PATIENCE:
            raise BrokenExecutor("every Dask worker has gone")
        return threads

    def submit(self, batch: Callable[[], Any]) -> Future[Any]:
        with _lost():
            future: Future[Any] = self._executor.submit(self._play, pickle.dumps(batch))
        return future

    def result(self, done: Future[bytes | str]) -> tuple[Tally, float]:
        with _lost():
            reply = done.result()
        if isinstance(reply, str):  # It joined after the others were asked.
            raise BrokenExecutor(self.complaint() or f"a Dask worker {reply}")
        played: tuple[Tally, float] = pickle.loads(reply)
        return played


@contextmanager
def _lost() -> Iterator[None]:
    """Dask has many exceptions for a cluster that falls apart, and no base class for them."""
    try:
        yield
    except Exception as problem:
        cause = str(problem) or "its scheduler stopped answering"
        raise BrokenExecutor(f"the Dask cluster failed: {cause}") from problem


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    from distributed import Client

    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise Refused(f"no Dask scheduler answers at `{address}`") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise Refused(f"the Dask scheduler at `{address}` has no workers") from None
        cluster = Cluster(client)
        with _lost():
            complaint = cluster.complaint()
        if complaint:
            raise Refused(complaint)
        yield cluster
