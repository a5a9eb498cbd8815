"""What a worker process does: the tasks that it is sent, and stop as soon as it is told to."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, NoReturn, Protocol

from plyboard.apps.shared.workers.script import bar_modules
from plyboard.errors import EngineError

SECONDS_TO_STOP = 5  # A worker that has not unwound after this long is killed.

Pipe = Any  # One end of a `multiprocessing.Pipe`, whose class depends on the platform.


class Job(Protocol):
    """What workers do. It is pickled, and each task gets a new copy, so none depends on another."""

    def check(self) -> None:
        """Raise if this process lacks what the tasks need."""

    def name_of(self, task: Any) -> str:
        """What an error calls a task."""

    def __call__(self, task: Any) -> Any:
        """The result of a task."""


def serve(parent: Pipe, stop: Pipe, barred_modules: Iterable[str]) -> None:
    """Answer the parent until anything comes through `stop`, or until the parent is gone.

    The parent first sends the pickled job, and gets `None` or the reason why that does not load
    here. Then it sends tasks, and gets a result or an exception for each.
    """
    bar_modules(barred_modules)
    try:
        _exit_when_told(stop)
        with suppress(EOFError, OSError):  # The parent has closed its end.
            job = parent.recv_bytes()
            parent.send(_why_unloadable(job))
            while True:
                task = parent.recv()
                parent.send(_outcome(pickle.loads(job), task))
    finally:
        signal.signal(signal.SIGTERM, _carry_on)


def _why_unloadable(job: bytes) -> str | None:
    try:
        pickle.loads(job).check()
    except Exception as error:  # noqa: BLE001 - Loading runs a user's code.
        return f"{type(error).__name__}: {error}"
    return None


def _outcome(job: Job, task: object) -> object:
    """The result of a task, or the exception that ended it, in a form that the parent can load."""
    try:
        return job(task)
    except Exception as error:  # noqa: BLE001 - The parent raises it.
        sent: Exception = EngineError(f"{job.name_of(task)} raised {type(error).__name__}: {error}")
        with suppress(Exception):  # Not every exception survives pickling.
            sent = pickle.loads(pickle.dumps(error))
        sent.add_note(f"In the worker:\n{traceback.format_exc().rstrip()}")
        return sent


def _exit_when_told(stop: Pipe) -> None:
    """Have `SystemExit` raised in the main thread, so that a game unwinds and ends its engines."""
    # The terminal sends these to all of its processes, and they are the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_watch, args=(stop, threading.get_ident()), daemon=True).start()


def _watch(stop: Pipe, main_thread: int) -> NoReturn:
    parent = multiprocessing.parent_process()
    wait([stop, parent.sentinel] if parent else [stop])
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGTERM)
    else:
        signal.pthread_kill(main_thread, signal.SIGTERM)  # This also wakes it from a wait.
    time.sleep(SECONDS_TO_STOP)
    os._exit(1)  # A player has caught the `SystemExit`, and there may be no parent to kill us.


def _unwind(signal_number: int, frame: object) -> NoReturn:
    signal.signal(signal.SIGTERM, _carry_on)
    sys.exit(128 + signal_number)


def _carry_on(signal_number: int, frame: object) -> None:
    """Let no SIGTERM cut the tidying short."""
