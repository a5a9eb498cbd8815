"""A pool of processes that stop at once, engines and all, when their parent gives up or dies."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import Any, Literal, NoReturn, TypeVar

T = TypeVar("T")


class Workers(ProcessPoolExecutor):
    """A pool whose workers are stopped when an exception leaves its `with` block.

    A plain pool would first finish the games that it has handed out.
    """

    def __init__(self, count: int) -> None:
        self._stop_receiver, self._stop_sender = multiprocessing.Pipe(duplex=False)
        super().__init__(count, initializer=_start_worker, initargs=(self._stop_receiver,))

    def submit(self, task: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        return super().submit(_run_task, task, *args, **keywords)

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> Literal[False]:
        with self._stop_receiver, self._stop_sender:
            if kind is not None:
                self._stop_sender.send(None)  # No worker takes it out, so all of them see it.
            self.shutdown()
        return False


def _start_worker(stop_receiver: Any) -> None:
    """Make this worker send itself SIGTERM once it is told to stop or its parent is gone."""

    def wait_and_stop() -> None:
        parent = multiprocessing.parent_process()
        wait([stop_receiver, parent.sentinel] if parent else [stop_receiver])
        os.kill(os.getpid(), signal.SIGTERM)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=wait_and_stop, daemon=True).start()


def _run_task(task: Callable[..., T], /, *args: Any, **keywords: Any) -> T:
    """Run a task so that it unwinds, and ends its engines, before the worker stops."""
    try:
        signal.signal(signal.SIGTERM, _unwind)
        return task(*args, **keywords)
    except SystemExit:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _unwind(*caught: object) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A second one must not cut the tidying short.
    raise SystemExit
