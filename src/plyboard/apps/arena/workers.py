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
    """Left by an exception, a plain pool would first finish the games that it has handed out."""

    def __init__(self, count: int) -> None:
        self._alarm, self._trigger = multiprocessing.Pipe(duplex=False)
        super().__init__(count, initializer=_watch, initargs=(self._alarm,))

    def submit(self, task: Callable[..., T], /, *args: Any, **keywords: Any) -> Future[T]:
        return super().submit(_work, task, *args, **keywords)

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> Literal[False]:
        with self._alarm, self._trigger:
            if kind is not None:
                self._trigger.send(None)  # Nobody reads it, so every worker sees it.
            self.shutdown()
        return False


def _watch(alarm: Any) -> None:
    """Have a worker signalled once the alarm sounds or the parent is gone."""

    def stop_in_time() -> None:
        parent = multiprocessing.parent_process()
        wait([alarm, parent.sentinel] if parent else [alarm])
        os.kill(os.getpid(), signal.SIGTERM)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=stop_in_time, daemon=True).start()


def _work(task: Callable[..., T], /, *args: Any, **keywords: Any) -> T:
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
