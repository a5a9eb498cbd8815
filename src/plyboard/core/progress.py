"""Showing how far some long work has got."""

from __future__ import annotations

import os
import sys
from time import monotonic
from typing import Self

from plyboard.core.text import printable

QUIET_SECONDS = 1
"""Work that a function of ours ends sooner than this shows no progress."""

_SECONDS_BETWEEN_UPDATES = 0.1
_BAR_WIDTH = 20


class Progress:
    """One line on standard error that rewrites itself, if that is a terminal or a notebook."""

    def __init__(self, after_seconds: float = 0) -> None:
        self._width = 0
        self._start = monotonic()
        self._due = self._start + after_seconds

    def show(self, text: str) -> None:
        """Replace the line, at most ten times a second."""
        if monotonic() >= self._due and (columns := _columns()) is not None:
            self.clear()
            text = printable(text)
            if columns > 1:  # Some terminals report no width. A full line would wrap.
                text = text[: columns - 1]
            print(text, end="", file=sys.stderr, flush=True)
            self._width = len(text)
            self._due = monotonic() + _SECONDS_BETWEEN_UPDATES

    def show_share(self, share: float | None, text: str) -> None:
        """Replace the line with a bar and the time that is left, if the share done is known."""
        if share:
            minutes, seconds = divmod(round((monotonic() - self._start) * (1 / share - 1)), 60)
            bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            text = f"[{bar}] {share:4.0%} {text}, {minutes}:{seconds:02} left"
        self.show(text)

    def clear(self) -> None:
        """Wipe the line, as before other output."""
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()


def _columns() -> int | None:
    """The width of standard error, which is 0 if unknown, or `None` if nobody is watching it."""
    if type(sys.stderr).__module__.startswith("ipykernel"):
        return 0
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns if sys.stderr.isatty() else None
    except (AttributeError, OSError):  # A windowed program has no such stream, or a stand-in.
        return None
