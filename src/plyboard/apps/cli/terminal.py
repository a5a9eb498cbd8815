"""Talking to a terminal: errors, colour, progress and single keys."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Self, TextIO

from plyboard.core.text import printable

_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}


def paint(text: str, code: int, stream: TextIO) -> str:
    """Text in an ANSI style, unless the stream is no terminal or `NO_COLOR` is set."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty()
    return text if plain else f"\x1b[{code}m{text}\x1b[0m"


def explain(error: BaseException | str) -> str:
    """An error on one line."""
    if isinstance(error, OSError) and error.filename:
        return printable(f"{error.filename}: {error.strerror}")
    return printable(str(error))


def complain(error: BaseException | str) -> None:
    """Report an error on standard error."""
    print(paint("plyboard:", 31, sys.stderr), explain(error), file=sys.stderr)


@contextmanager
def tidy_on_kill() -> Iterator[None]:
    """Make `kill` unwind a command as Ctrl-C does, so that it saves its game and ends engines."""
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


class Progress:
    """One line on standard error that rewrites itself, and only if that is a terminal."""

    def __init__(self) -> None:
        self._width = 0
        self._due = 0.0

    def show(self, text: str) -> None:
        """Replace the line, at most ten times a second."""
        if monotonic() >= self._due and sys.stderr.isatty():
            self.clear()
            text = printable(text)[: os.get_terminal_size(sys.stderr.fileno()).columns - 1 or None]
            print(text, end="", file=sys.stderr, flush=True)
            self._width, self._due = len(text), monotonic() + 0.1

    def clear(self) -> None:
        """Wipe the line, as before other output."""
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()


def read_arrow_or_line(prompt: str) -> str:
    """The name of an arrow key as soon as one is pressed, or else a line of text."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        return input(prompt)
    import termios
    import tty

    print(prompt, end="", flush=True)
    terminal, typed = sys.stdin.fileno(), ""
    settings = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal, termios.TCSADRAIN)
        while (key := os.read(terminal, 1).decode(errors="ignore")) != "\n":
            if key == "\x04" or not os.isatty(terminal):
                raise EOFError
            if key == "\x1b":
                if arrow := _ARROWS.get(os.read(terminal, 2).decode(errors="ignore")[1:]):
                    typed = arrow
                    break
            elif key in ("\b", "\x7f"):
                print("\b \b" * bool(typed), end="", flush=True)
                typed = typed[:-1]
            else:
                print(key, end="", flush=True)
                typed += key
    finally:
        termios.tcsetattr(terminal, termios.TCSADRAIN, settings)
    print()
    return typed
