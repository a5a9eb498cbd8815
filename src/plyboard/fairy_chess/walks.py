"""The ways of moving that are no plain ride: lame leaps, hops, and those of Taikyoku shogi.

Each is prepared once for a man on a square, and gives a function from a board to its targets.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from plyboard.fairy_chess.betza import MAX_SIDE, Leg
from plyboard.fairy_chess.layout import EMPTY, turned

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Man, Tables

Line = tuple[int, ...]
Walk = Callable[[str, frozenset[str]], Iterator[int]]

_MOST_VAULTED = 3
_KING_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def _ride(board: str, prey: frozenset[str], line: Line, leg: Leg) -> Iterator[int]:
    for square in line:
        if board[square] != EMPTY:
            if leg.captures and board[square] in prey:
                yield square
            return
        if leg.moves:
            yield square


def _lame(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A leap that one square on its way can block."""
    gate = tables.layout.gate(origin, turned(man.side, leg.right, leg.forward))
    return lambda board, prey: _ride(board, prey, line if board[gate] == EMPTY else (), leg)


def _hop(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that starts behind the first piece in its way."""

    def walk(board: str, prey: frozenset[str]) -> Iterator[int]:
        screen = next((at for at, square in enumerate(line) if board[square] != EMPTY), len(line))
        return _ride(board, prey, line[screen + 1 :], leg)

    return walk


def _hook(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that may turn a right angle once, on an empty square."""
    down, across = turned(man.side, leg.right, leg.forward)

    def walk(board: str, prey: frozenset[str]) -> Iterator[int]:
        for square in _ride(board, prey, line, leg):
            yield square
            if board[square] == EMPTY:
                for step in ((across, -down), (-across, down)):
                    yield from _ride(board, prey, tables.layout.line(square, step, MAX_SIDE), leg)

    return walk


def _vault(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that passes over up to three pieces and leaves them be."""

    def walk(board: str, prey: frozenset[str]) -> Iterator[int]:
        passed = 0
        for square in line:
            if board[square] == EMPTY or board[square] in prey:
                yield square
            passed += board[square] != EMPTY
            if passed > _MOST_VAULTED:
                return

    return walk


def _sweep(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """A ride that takes every piece of lower rank in its way, friends too."""

    def walk(board: str, prey: frozenset[str]) -> Iterator[int]:
        for square in line:
            code = board[square]
            if code != EMPTY and tables.men[code].letter not in leg.over:
                return
            if code == EMPTY or code in prey:
                yield square

    return walk


def _lion(tables: Tables, man: Man, leg: Leg, origin: int, line: Line) -> Walk:
    """Two king steps that capture on both, or with `igui` only those that go out and back."""
    layout = tables.layout

    def around(square: int) -> list[int]:
        return [each for step in _KING_STEPS for each in layout.line(square, step)]

    seconds = {via: around(via) if leg.way == "lion" else [origin] for via in around(origin)}
    jumps = sorted({*seconds}.union(*seconds.values()) - {origin}) if leg.way == "lion" else []

    def walk(board: str, prey: frozenset[str]) -> Iterator[int]:
        yield from (end for end in jumps if board[end] == EMPTY or board[end] in prey)
        for via, ends in seconds.items():
            if board[via] == EMPTY:
                yield origin
            elif board[via] in prey:
                for end in ends:
                    if end == origin or board[end] == EMPTY or board[end] in prey:
                        yield (via + 1) * layout.size + end

    return walk


WALKS = {
    "lame": _lame,
    "hop": _hop,
    "hook": _hook,
    "vault": _vault,
    "sweep": _sweep,
    "lion": _lion,
    "igui": _lion,
}
