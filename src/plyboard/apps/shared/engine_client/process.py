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
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic
from typing import IO

from plyboard.core.checks import brief
from plyboard.errors import EngineError

_LONGEST_LINE = 1 << 16
_MOST_WAITING = 10_000


class Process:
    """Threads do the reading and writing, since a blocked pipe has no time limit of its own."""

    def __init__(self, command: list[str]) -> None:
        self.name = command[0]
        try:
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # So that its own children can be ended with it.
            )
        except (OSError, ValueError) as error:
            raise EngineError(f"cannot start {self.name}: {error}") from None
        self._heard: queue.Queue[str | None] = queue.Queue(_MOST_WAITING)
        self._to_say: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.close = weakref.finalize(self, _end, self._child, self._to_say)
        threading.Thread(
            target=_listen, args=(self._child.stdout, self._heard), daemon=True
        ).start()
        threading.Thread(target=_speak, args=(self._child.stdin, self._to_say), daemon=True).start()
        self._complaint: deque[str] = deque(maxlen=1)
        self._overhearing = threading.Thread(
            target=_overhear, args=(self._child.stderr, self._complaint), daemon=True
        )
        self._overhearing.start()
        self._asked = ""

    def send(self, line: str) -> None:
        """Write a line."""
        self._asked = line
        self._to_say.put(line)

    def lines(self, seconds: float) -> Iterator[str]:
        """The lines that come within some seconds; raises `EngineError` after that."""
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            with suppress(queue.Empty):
                if (line := self._heard.get(timeout=left)) is None:
                    self.close()
                    self._overhearing.join(1)
                    raise self._failure(f"ended with status {self._child.returncode}")
                yield line
        raise self._failure(f"did not answer within {seconds:g} seconds")

    def _failure(self, what: str) -> EngineError:
        said = "".join(f"; it last said {brief(line)}" for line in self._complaint.copy())
        return EngineError(f"{self.name} {what} after {brief(self._asked)}{said}")


def _listen(stream: IO[str], heard: queue.Queue[str | None]) -> None:
    with stream, suppress(queue.Full):  # Nobody is reading any more.
        while line := stream.readline(_LONGEST_LINE):
            heard.put(line.strip(), timeout=60)
        heard.put(None, timeout=60)


def _overhear(stream: IO[str], last: deque[str]) -> None:
    with stream:
        last.extend(filter(None, map(str.strip, iter(lambda: stream.readline(_LONGEST_LINE), ""))))


def _speak(stream: IO[str], to_say: queue.SimpleQueue[str | None]) -> None:
    with suppress(OSError), stream:  # The listener reports a process that has gone.
        for line in iter(to_say.get, None):
            print(line, file=stream, flush=True)


def _end(child: subprocess.Popen[str], to_say: queue.SimpleQueue[str | None]) -> None:
    to_say.put("quit")  # The same word in UCI and in GTP.
    to_say.put(None)
    with suppress(subprocess.TimeoutExpired):
        child.wait(0.3)
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
