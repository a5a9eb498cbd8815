"""Talking to a terminal: errors, colour, progress and single keys."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from plyboard.core.text import printable

BOLD = 1
_RED = 31

_ESCAPE = "\x1b"
_CTRL_D = "\x04"
_BACKSPACES = ("\b", "\x7f")
# An arrow key sends an escape, then `[` or `O`, and then one of these letters.
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_SIGNAL_STATUS = 128  # A program that a signal ends exits with this plus the signal's number.
# Closing a terminal sends SIGHUP, or on Windows SIGBREAK.
_KILLS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def paint(text: str, style: int, stream: TextIO) -> str:
    """Text in an ANSI style, unless the stream is no terminal or `NO_COLOR` is set."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty()
    return text if plain else f"{_ESCAPE}[{style}m{text}{_ESCAPE}[0m"


def explain(error: BaseException | str) -> str:
    """An error on one line."""
    if isinstance(error, OSError) and error.filename:
        return printable(f"{error.filename}: {error.strerror}")
    return printable(str(error))


def complain(error: BaseException | str) -> None:
    """Report an error on standard error."""
    print(paint("plyboard:", _RED, sys.stderr), explain(error), file=sys.stderr)


@contextmanager
def _on_kill(handler: Callable[[int, object], None]) -> Iterator[None]:
    """Handle `kill` and the closing of the terminal, unless they are ignored, as under `nohup`."""
    heeded = [number for number in _KILLS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextmanager
def tidy_on_kill() -> Iterator[None]:
    """Make a kill unwind a command as Ctrl-C does, so that it saves its game and ends engines."""
    is_leaving = False

    def leave(number: int, frame: object) -> None:
        nonlocal is_leaving
        if not is_leaving:  # A terminal and its shell each send a hangup.
            is_leaving = True
            sys.exit(_SIGNAL_STATUS + number)

    with _on_kill(leave):
        yield


@contextmanager
def unkillable() -> Iterator[None]:
    """Let a command's last step finish. A closed terminal ends the input, and then hangs up."""
    with _on_kill(lambda number, frame: None):
        yield


def read_line(prompt: str) -> str:
    """A line of text. `input` would overlook a signal that comes while it writes the prompt."""
    print(prompt, end="", flush=True)
    return input()


def read_arrow_or_line(prompt: str) -> str:
    """The name of an arrow key as soon as one is pressed, or else a line of text."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        return read_line(prompt)
    import termios
    import tty

    print(prompt, end="", flush=True)
    terminal = sys.stdin.fileno()
    settings = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal, termios.TCSADRAIN)
        typed = _read_keys(terminal)
    finally:
        termios.tcsetattr(terminal, termios.TCSADRAIN, settings)
    print()
    return typed


def _read_keys(terminal: int) -> str:
    """Read up to an arrow key or Enter. The terminal neither echoes nor erases, so this does."""
    typed = ""
    while (key := os.read(terminal, 1).decode(errors="ignore")) != "\n":
        if key == _CTRL_D or not os.isatty(terminal):
            raise EOFError
        if key == _ESCAPE:
            letter = os.read(terminal, 2).decode(errors="ignore")[1:]
            if letter in _ARROWS:
                return _ARROWS[letter]
        elif key in _BACKSPACES:
            if typed:
                print("\b \b", end="", flush=True)
                typed = typed[:-1]
        else:
            print(key, end="", flush=True)
            typed += key
    return typed
