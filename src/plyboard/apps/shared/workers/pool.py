"""Our own worker processes, as their parent sees them.

A `ProcessPoolExecutor` would finish its tasks before it stopped, and cannot say how a worker died.
"""

from __future__ import annotations

import multiprocessing
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from multiprocessing.connection import wait
from typing import Any, Self

from plyboard.apps.shared.workers.process import SECONDS_TO_STOP, Job, Pipe, serve
from plyboard.apps.shared.workers.script import top_level_code_hidden
from plyboard.core import checks
from plyboard.errors import EngineError

MAX_WINDOWS_WORKERS = 61
"""The most workers that are started on Windows, however many are asked for."""

_MOST_WORKERS = 10_000


def check_worker_count(workers: object) -> None:
    """Refuse a bad number of workers."""
    if workers is not None:
        checks.whole_number("workers", workers, 1, _MOST_WORKERS)


def worker_count(workers: int | None, tasks: int = _MOST_WORKERS) -> int:
    """How many workers some tasks get, which by default is one a core."""
    count = min(workers or os.cpu_count() or 1, tasks)
    return min(count, MAX_WINDOWS_WORKERS) if sys.platform == "win32" else count


class Workers:
    """Processes that end, engines and all, when the `with` block is left or their parent dies."""

    def __init__(self) -> None:
        self._processes: dict[Pipe, multiprocessing.Process] = {}
        self._stop_receiver, self._stop_sender = multiprocessing.Pipe(duplex=False)

    def start(self, count: int, job: bytes) -> str | None:
        """Start workers with a pickled job. Return the reason if they cannot do it."""
        if multiprocessing.current_process().daemon:
            return "a daemonic process may not have children"
        forks = multiprocessing.get_start_method() == "fork"  # A fork imports nothing anew.
        with nullcontext(()) if forks else top_level_code_hidden() as barred_modules:
            for _ in range(count):
                self._start_one(barred_modules)
        for pipe in self._processes:
            with suppress(OSError):  # A worker that has died is noticed by its answer.
                pipe.send_bytes(job)
        for pipe in self._processes:
            if reason := self._answer(pipe, "as it started"):
                return str(reason)
        return None

    def as_finished(self, job: Job, tasks: Iterable[object]) -> Iterator[Any]:
        """The result of each task, as soon as it is there."""
        return self._results(job, tasks, keeps_order=False)

    def in_order(self, job: Job, tasks: Iterable[object]) -> Iterator[Any]:
        """The result of each task. While one is late, only a few of those after it are begun."""
        return self._results(job, tasks, keeps_order=True)

    def _results(self, job: Job, tasks: Iterable[object], keeps_order: bool) -> Iterator[Any]:
        """Each worker has one task at a time, and gets its next before a result is handed on."""
        left, idle = enumerate(tasks), list(self._processes)
        busy: dict[Pipe, tuple[int, str]] = {}  # The place and the name of each one's task.
        held: dict[int, object] = {}  # The results that wait for their turn, by place.
        given, most_held = 0, 2 * len(idle)
        while True:
            while idle and len(held) < most_held and (numbered := next(left, None)):
                pipe, (place, task) = idle.pop(), numbered
                busy[pipe] = place, job.name_of(task)
                with suppress(OSError):  # A worker that has died is noticed by its answer.
                    pipe.send(task)
            if given in held or (held and not keeps_order):
                yield held.pop(given if keeps_order else next(iter(held)))
                given += 1
            elif busy:
                pipe = wait(list(busy))[0]
                place, name = busy.pop(pipe)
                if isinstance(outcome := self._answer(pipe, f"in {name}"), Exception):
                    raise outcome
                held[place] = outcome
                idle.append(pipe)
            else:
                return

    def _start_one(self, barred_modules: Iterable[str]) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:  # Once only the worker holds this end, its death closes the pipe.
            arguments = (theirs, self._stop_receiver, barred_modules)
            process = multiprocessing.Process(target=serve, args=arguments)
            process.start()
            self._processes[ours] = process

    def _answer(self, pipe: Pipe, when: str) -> Any:
        try:
            return pipe.recv()
        except (EOFError, OSError):
            process = self._processes[pipe]
            process.join(SECONDS_TO_STOP)
            status = process.exitcode or 0
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            raise EngineError(f"a worker {how} {when}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._stop_receiver, self._stop_sender:
            self._stop_sender.send(None)  # No worker takes it out, so all of them see it.
            for pipe in self._processes:
                pipe.close()
            deadline = time.monotonic() + SECONDS_TO_STOP
            for process in self._processes.values():
                process.join(max(0, deadline - time.monotonic()))
                process.kill()  # This does nothing to one that has ended.
                process.join()
