"""A match's own worker processes, as their parent sees them.

A `ProcessPoolExecutor` would finish its games before it stopped, and cannot say how a worker died.
"""

from __future__ import annotations

import multiprocessing
import time
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from multiprocessing.connection import wait
from typing import Any, Self

from plyboard.apps.arena.script import top_level_code_hidden
from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.arena.worker import SECONDS_TO_STOP, Pipe, serve
from plyboard.errors import EngineError


class Workers:
    """Processes that end, engines and all, when the `with` block is left or their parent dies."""

    def __init__(self) -> None:
        self._processes: dict[Pipe, multiprocessing.Process] = {}
        self._stop_receiver, self._stop_sender = multiprocessing.Pipe(duplex=False)

    def start(self, count: int, terms: bytes) -> str | None:
        """Start workers with the pickled terms. Return the reason if they cannot play by them."""
        if multiprocessing.current_process().daemon:
            return "a daemonic process may not have children"
        forks = multiprocessing.get_start_method() == "fork"  # A fork imports nothing anew.
        with nullcontext(()) if forks else top_level_code_hidden() as barred_modules:
            for _ in range(count):
                self._start_one(barred_modules)
        for pipe in self._processes:
            with suppress(OSError):  # A worker that has died is noticed by its answer.
                pipe.send_bytes(terms)
        for pipe in self._processes:
            if reason := self._answer(pipe, "as it started"):
                return str(reason)
        return None

    def play(self, numbers: Iterable[int]) -> Iterator[MatchGame]:
        """The games as they finish. Each worker has one at a time."""
        left = iter(numbers)
        playing: dict[Pipe, int] = {}

        def send_next_game(pipe: Pipe) -> None:
            if (number := next(left, None)) is not None:
                playing[pipe] = number
                with suppress(OSError):
                    pipe.send(number)

        for pipe in self._processes:
            send_next_game(pipe)
        while playing:
            for pipe in wait(list(playing)):
                outcome = self._answer(pipe, f"in game {playing.pop(pipe) + 1}")
                if isinstance(outcome, Exception):
                    raise outcome
                send_next_game(pipe)
                yield outcome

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
