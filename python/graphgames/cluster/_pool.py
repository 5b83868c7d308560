"""The tasks of one call, as the client sees them.

dask runs a task again if its worker dies, but it gives a result only once. Everything is counted
and stored when that result arrives, so nothing is counted twice.
"""

from __future__ import annotations

import time
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from distributed import Client

from .. import _native
from ._worker import PREFIX, Job, T, run

Work: TypeAlias = Callable[[list[Any], _native.Monitor], Generator[Any, None, None]]
"""Gives a result for each item of a batch in turn."""

# The seconds after which a worker returns what it has of a batch, and the rest is handed out anew.
_SLICE = 2.0
_LARGEST_BATCH = 256


class Pool:
    """Leaving it cancels the tasks that are left."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._tasks: dict[str, tuple[Any, Callable[[Any], None]]] = {}
        self._ended: SimpleQueue[str] = SimpleQueue()
        self._slots, self._counted = 1, -float("inf")

    def __enter__(self) -> Pool:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel(*self._tasks)

    @property
    def slots(self) -> int:
        """How many tasks can run at once; at least one, since workers may be yet to come."""
        if time.monotonic() - self._counted > 1:
            self._slots = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._slots

    def submit(self, job: Job[T], receive: Callable[[T], None]) -> str:
        """Starts a task, and gives its key. `wait` hands its result to `receive`."""
        key = PREFIX + uuid.uuid4().hex
        # As arguments, the job's strings could be taken for the keys of other tasks.
        future = self._client.submit(partial(run, key, _native.VERSION, job), key=key)
        self._tasks[key] = future, receive
        future.add_done_callback(lambda _: self._ended.put(key))
        return key

    def cancel(self, *keys: str) -> None:
        """Ends these tasks, on their workers too."""
        for key in keys:
            self._tasks.pop(key)[0].release()

    def wait(self, seconds: float) -> None:
        """Receives one result, or raises one task's exception, if one comes in time."""
        try:
            key = self._ended.get(timeout=seconds)
        except Empty:
            return
        if key in self._tasks:
            future, receive = self._tasks[key]
            done = future.result()
            self.cancel(key)
            receive(done)

    def drain(self, *feeds: Feed) -> None:
        """Works until the feeds are empty. A later one is drawn on only while the earlier are."""
        while True:
            window = 2 * self.slots
            while len(self._tasks) < window and any(feed.hand_out(self, window) for feed in feeds):
                pass
            if not self._tasks:
                return
            self.wait(1)


class Feed:
    """Items that are handed out in batches, which grow for as long as they prove quick.

    An item is a pair. Its first half stays here and goes to `receive` with the result, and its
    second goes to `work` on a worker.
    """

    def __init__(self, work: Work, receive: Callable[[Any, Any], None]) -> None:
        self._work, self._receive = work, receive
        self._sources: deque[Iterator[tuple[Any, Any]]] = deque()
        self._ready: deque[tuple[Any, Any]] = deque()
        self._size = 1

    def extend(self, items: Iterable[tuple[Any, Any]]) -> None:
        """Adds items, which are read only as they are needed."""
        self._sources.append(iter(items))

    def hand_out(self, pool: Pool, window: int) -> bool:
        """Submits a batch, if any item is left. Near the end, `window` batches share the rest."""
        wanted = self._size * window
        while self._sources and len(self._ready) < wanted:
            self._ready.extend(islice(self._sources[0], wanted - len(self._ready)))
            if len(self._ready) < wanted:
                self._sources.popleft()
        size = min(self._size, -(-len(self._ready) // window))
        if batch := [self._ready.popleft() for _ in range(size)]:
            job = partial(_work_a_slice, self._work, [sent for _, sent in batch])
            pool.submit(job, partial(self._take, batch))
        return bool(batch)

    def _take(self, batch: list[tuple[Any, Any]], results: list[Any]) -> None:
        rest = batch[len(results) :]
        self._ready.extendleft(reversed(rest))
        self._size = len(results) if rest else min(2 * len(batch), _LARGEST_BATCH)
        for (kept, _), result in zip(batch, results, strict=False):
            self._receive(kept, result)


def _work_a_slice(work: Work, batch: list[Any], monitor: _native.Monitor) -> list[Any]:
    results, began = [], time.monotonic()
    with closing(work(batch, monitor)) as each:
        for result in each:
            results.append(result)
            if monitor.is_cancelled() or time.monotonic() - began > _SLICE:
                break
    return results
