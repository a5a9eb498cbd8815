"""A child process that is spoken to in lines, and that can neither hang us nor outlive us."""

from __future__ import annotations

import os
import queue
import signal
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import IO

from plyboard.core.checks import brief
from plyboard.errors import EngineError

_LONGEST_LINE = 65_536
_MOST_UNREAD_LINES = 10_000
_SECONDS_TO_READ = 60  # If the queue of output stays full for this long, nobody is reading it.
_SECONDS_TO_QUIT = 0.3  # After this long, a program that was told to quit is killed.


class Process:
    """A running program. Threads read and write, since a blocked pipe has no time limit."""

    def __init__(self, command: list[str], *, reads_errors: bool = False) -> None:
        """With `reads_errors`, the program's standard error counts as output."""
        self.name = command[0]
        try:
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT if reads_errors else subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # So that its own children can be ended with it.
            )
        except (OSError, ValueError) as error:
            raise EngineError(f"cannot start {self.name}: {error}") from None
        # In both queues, `None` marks the end of the stream.
        self._output: queue.Queue[str | None] = queue.Queue(_MOST_UNREAD_LINES)
        self._input: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._last_error_line: deque[str] = deque(maxlen=1)
        self._last_command = ""
        self.close = weakref.finalize(self, _end, self._child, self._input)
        _start_thread(_read_output, self._child.stdout, self._output)
        _start_thread(_write_input, self._child.stdin, self._input)
        self._error_reader = _start_thread(_read_errors, self._child.stderr, self._last_error_line)

    def send(self, line: str, then: str | None = None) -> None:
        """Write a line, and perhaps another that only serves to mark the end of its answer."""
        self._last_command = line
        self._input.put(line if then is None else f"{line}\n{then}")

    def lines(self, seconds: float) -> Iterator[str]:
        """The lines that come within some seconds; raises `EngineError` after that."""
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            try:
                line = self._output.get(timeout=left)
            except queue.Empty:
                continue
            if line is None:
                self.close()
                self._error_reader.join(timeout=1)
                raise self._failure(f"ended with status {self._child.returncode}")
            yield line
        raise self._failure(f"did not answer within {seconds:g} seconds")

    def _failure(self, what: str) -> EngineError:
        message = f"{self.name} {what} after {brief(self._last_command)}"
        if self._last_error_line:
            message += f"; it last said {brief(self._last_error_line[-1])}"
        return EngineError(message)


def _start_thread(target: Callable[..., None], *args: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=args, daemon=True)
    thread.start()
    return thread


def _read_output(stream: IO[str], lines: queue.Queue[str | None]) -> None:
    with stream, suppress(queue.Full):
        while line := stream.readline(_LONGEST_LINE):
            lines.put(line.rstrip(), timeout=_SECONDS_TO_READ)
        lines.put(None, timeout=_SECONDS_TO_READ)


def _read_errors(stream: IO[str] | None, last_line: deque[str]) -> None:
    if stream is None:
        return
    with stream:
        while line := stream.readline(_LONGEST_LINE):
            if not line.isspace():
                last_line.append(line.strip())


def _write_input(stream: IO[str], lines: queue.SimpleQueue[str | None]) -> None:
    with suppress(OSError), stream:  # A program that has gone is noticed by the end of its output.
        while (line := lines.get()) is not None:
            print(line, file=stream, flush=True)


def _end(child: subprocess.Popen[str], input_lines: queue.SimpleQueue[str | None]) -> None:
    input_lines.put("quit")  # The command is the same in every protocol.
    input_lines.put(None)
    try:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_SECONDS_TO_QUIT)
    finally:  # Ctrl-C may come during that wait.
        with suppress(OSError):
            if sys.platform == "win32":
                child.kill()
            else:
                os.killpg(child.pid, signal.SIGKILL)
        child.wait()
