"""A line of EPD: the first four fields of a FEN, and then operations such as `bm Nf3;`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError

MAX_EPD_LENGTH = 10_000
"""The most characters that a line of EPD may have."""

# Many files have all six fields of a FEN, though the standard has operations for the counters.
_POSITION = re.compile(
    r"\s*+(?P<fields>(?:[^\s;]++\s++){3}[^\s;]++)"
    r"(?:\s++(?P<hmvc>\d++)(?:\s++(?P<fmvn>\d++))?(?![^\s;]))?[\s;]*+"
)
_OPCODE = r"[A-Za-z]\w*+"
_STRING = r'"(?:[^"\\]|\\.)*+"'
_OPERATION = re.compile(
    rf'(?P<opcode>{_OPCODE})(?![^\s;"])(?P<operands>(?:[^;"]++|{_STRING})*+)(?:;[\s;]*+|\Z)'
)
_ESCAPE = re.compile(r'\\(["\\])')
_MOVE_OPCODES = ("am", "bm", "pm", "pv", "sm")
_TEXT_OPCODES = re.compile(r"id|[cv]\d|eco|nic")
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
_COUNTERS = {"hmvc": "0", "fmvn": "1"}


class Epd(NamedTuple):
    """The position's four fields, and the opcodes with their operands, in order."""

    fields: str
    operations: list[tuple[str, str]]


def parse(line: str) -> Epd:
    """The parts of a line. One string loses its quotes, and any other operands stay as they are.

    >>> parse('7k/8/8/8/8/8/8/KR6 w - - bm Rb8+ Rh1+; id "a;b";').operations
    [('bm', 'Rb8+ Rh1+'), ('id', 'a;b')]
    """
    if len(line) > MAX_EPD_LENGTH:
        raise ParseError(f"the EPD is over the limit of {MAX_EPD_LENGTH:,} characters")
    if not (position := _POSITION.match(line)):
        raise ParseError(f"{brief(line)} lacks the four fields of a position")
    operations = [(name, position[name]) for name in _COUNTERS if position[name]]
    at = position.end()
    while at < len(line):
        if not (found := _OPERATION.match(line, at)):
            raise ParseError(f'{brief(line[at:])} is not an operation such as id "name";')
        operands = found["operands"].strip()
        if re.fullmatch(_STRING, operands):
            operands = _ESCAPE.sub(r"\1", operands[1:-1])
        operations.append((found["opcode"], operands))
        at = found.end()
    return Epd(" ".join(position["fields"].split()), operations)


def to_fen(fields: str, operations: Iterable[tuple[str, str]]) -> str:
    """The FEN, whose counters are those of the operations `hmvc` and `fmvn`."""
    counters = _COUNTERS | {name: value for name, value in operations if name in _COUNTERS}
    return " ".join([fields, *counters.values()])


def of_fen(fen: str) -> Epd:
    """A FEN as EPD, with an operation for each counter that is not as at the start."""
    fields, *counters = fen.rsplit(maxsplit=2)
    named = zip(_COUNTERS, counters, strict=True)
    return Epd(fields, [(name, value) for name, value in named if value != _COUNTERS[name]])


def write(fields: str, operations: Iterable[tuple[str, str]]) -> str:
    """The line, without its end."""
    line = " ".join([fields, *(_operation_text(*each) for each in operations)])
    if len(line) > MAX_EPD_LENGTH:
        raise OptionError(f"the EPD is over the limit of {MAX_EPD_LENGTH:,} characters")
    return line


def _operation_text(opcode: str, value: str) -> str:
    """Moves and numbers stand bare, and all else is a string."""
    if not re.fullmatch(_OPCODE, opcode):
        raise OptionError(f"{brief(opcode)} cannot be an opcode, which is a word such as bm")
    text = " ".join(value.splitlines())
    if opcode in _MOVE_OPCODES:
        is_bare = text == text.strip() and not re.search('[;"]', text)
    else:
        is_bare = not _TEXT_OPCODES.fullmatch(opcode) and bool(not text or _NUMBER.fullmatch(text))
    if is_bare:
        return f"{opcode} {text}".rstrip() + ";"
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'{opcode} "{escaped}";'
