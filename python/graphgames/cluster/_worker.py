"""What runs on a worker around every job.

dask cannot end a task that has begun. So each task has a monitor, which is cancelled when dask no
longer wants the result: the client has cancelled it, or has died.
"""

import signal
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from distributed import Reschedule, WorkerPlugin, get_worker

from .. import _native

T = TypeVar("T")
Job = Callable[[_native.Monitor], T]

PREFIX = "graphgames-"


class Stopper(WorkerPlugin):
    """Holds the monitors of a worker's running tasks."""

    name = "graphgames"
    idempotent = True

    def __init__(self, local: bool) -> None:
        self._local = local

    def setup(self, worker: Any) -> None:
        self.monitors: dict[str, _native.Monitor] = {}
        # A terminal sends Ctrl-C to the client's children too, and it is for the client to act.
        if self._local and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, signal.SIG_IGN)

    def transition(self, key: Any, start: str, finish: str, **kwargs: Any) -> None:
        if finish == "executing" and str(key).startswith(PREFIX):
            self.monitors[key] = _native.Monitor()
        elif key in self.monitors:
            self.monitors.pop(key).cancel()

    def teardown(self, worker: Any) -> None:
        while self.monitors:
            self.monitors.popitem()[1].cancel()


def run(key: str, version: str, job: Job[T]) -> T:
    """What `job` gives, provided that it was not cut short."""
    if version != _native.VERSION:
        raise RuntimeError(f"a worker has graphgames {_native.VERSION}, and the client {version}")
    stopper: Any = get_worker().plugins[Stopper.name]
    monitor = stopper.monitors.get(key)
    if monitor is not None:
        done = job(monitor)
        if not monitor.is_cancelled():
            return done
    # The scheduler may have come to want the task again, and a part must not pass for the whole.
    raise Reschedule
