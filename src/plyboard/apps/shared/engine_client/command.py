"""From the text or the list that names an engine to its protocol and its command."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Collection
from typing import NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError

_FORMS = "such as 'uci:stockfish' or ['gtp', 'gnugo', '--mode', 'gtp']"
# On Windows a single quote opens only at the start of a word, after `=` or after another quote, so
# that the one in `C:\Users\O'Neill` stays.
_WINDOWS_QUOTED = re.compile(r""""[^"]*"|(?<![^\s="])'[^']*'""")
_WINDOWS_WORD = re.compile(rf"(?:{_WINDOWS_QUOTED.pattern}|\S)+")


class Spec(NamedTuple):
    """An engine's protocol, its program with the arguments, and a text that names the same."""

    protocol: str
    command: list[str]
    text: str


def read_spec(spec: object, protocols: Collection[str]) -> Spec:
    """What `Engine` was given, checked. The program must exist."""
    if isinstance(spec, str):
        protocol, _, line = spec.partition(":")
        _check_protocol(protocol, protocols)
        command = _split(line)
    elif isinstance(spec, list | tuple) and spec:
        first, *command = map(_word, spec)
        protocol, _, program = first.partition(":")
        _check_protocol(protocol, protocols)
        if program:
            command.insert(0, program)
    else:
        raise OptionError(f"an engine is text or a list, {_FORMS}, not {checks.brief(spec)}")
    if not command:
        raise OptionError(f"there is no program after the protocol; name one, {_FORMS}")
    if shutil.which(command[0]) is None:
        raise OptionError(f"there is no program {checks.brief(command[0])} to run")
    text = spec if isinstance(spec, str) else f"{protocol}:{shlex.join(command)}"
    return Spec(protocol, command, text)


def _check_protocol(name: str, protocols: Collection[str]) -> None:
    if name not in protocols:
        message = f"unknown protocol {checks.brief(name)}; an engine starts with one, {_FORMS}"
        raise OptionError(message, tuple(protocols))


def _word(given: object) -> str:
    """A text or a path, as text."""
    word = os.fspath(given) if isinstance(given, os.PathLike) else given
    return checks.instance("each word of an engine's list", word, str)


def _split(line: str) -> list[str]:
    """The words of a command. The path of a program needs no quotes if it stands alone."""
    if shutil.which(line):
        return [line]
    try:
        return _split_for_windows(line) if os.name == "nt" else shlex.split(line)
    except ValueError as error:
        raise OptionError(f"cannot read the command {checks.brief(line)}: {error}") from None


def _split_for_windows(line: str) -> list[str]:
    """As `shlex.split`, with both kinds of quotes, but a backslash is no escape."""
    words = []
    for word in _WINDOWS_WORD.findall(line):
        unquoted = _WINDOWS_QUOTED.sub("", word)
        if '"' in unquoted or unquoted.startswith("'"):
            raise ValueError("No closing quotation")
        words.append(_WINDOWS_QUOTED.sub(lambda quoted: quoted[0][1:-1], word))
    return words
