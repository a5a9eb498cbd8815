"""Moves from text and squares, and back to text."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from plyboard.checkers import refusals
from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.moves import chains_through
from plyboard.checkers.squares import Layout
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.rules.defaults import MAX_MOVE_TEXT

if TYPE_CHECKING:
    from plyboard.checkers.position import CheckersPosition

SQUARE = re.compile(r"[a-lA-L]?[0-9]+")
# Other signs, and the Cyrillic letters that look like Latin ones.
_PLAIN = str.maketrans("–—−X×:хХасеАСЕ", "---xxxxxaceace")
_MOVE = re.compile(
    rf"\s*{SQUARE.pattern}+(?:(?:\s*[-x]\s*|\s+|(?=[a-lA-L])){SQUARE.pattern}+)+[!?*\s]*"
)


def _read(key: tuple[Layout, str]) -> tuple[Route, bool]:
    layout, text = key
    plain = text.translate(_PLAIN)
    if not _MOVE.fullmatch(plain):
        example = "32-28 or 28x19" if layout.variant.numbered else "c3-d4 or d4xb6"
        message = f"{brief(text)} is not a move; write one like {example}"
        raise IllegalMoveError(message, "unreadable")
    try:
        return tuple(map(layout.find, SQUARE.findall(plain))), "x" in plain
    except CoordError as error:
        raise IllegalMoveError(f"in {brief(text)}, {error}", "unreadable") from None


_READ = Table(_read, limit=4096)


def read(layout: Layout, text: str) -> tuple[Route, bool]:
    """The squares of a move's text, and whether it is written as a capture."""
    if len(text) > MAX_MOVE_TEXT:
        raise IllegalMoveError(f"{brief(text)} is too long for a move", "unreadable")
    return _READ[layout, text]


def fitting(position: CheckersPosition, squares: Route) -> list[CheckersMove]:
    """The distinct legal moves over some squares: a whole route, its two ends, or a part of it."""
    legal = position.legal_moves()
    for move in legal:
        if move._route == squares:
            return [move]
    ends = squares[0], squares[-1]
    found = [move for move in legal if move._taken and (move._route[0], move._route[-1]) == ends]
    if len(squares) == 2 or not found:
        return found
    allowed = set(found)
    routes = [move for move in chains_through(position, squares) if move in allowed]
    return [move for move in routes if move._route == squares] or list(dict.fromkeys(routes))


def find(position: CheckersPosition, squares: Route, *, capture: bool = False) -> CheckersMove:
    """The one legal move over some squares, or a refusal that says why there is none."""
    found = fitting(position, squares)
    if len(found) == 1 and (found[0]._taken or not capture):
        return found[0]
    raise refusals.explain(position, squares, found, capture=capture)


def write(position: CheckersPosition, move: CheckersMove) -> str:
    """A legal move as PDN has it: by its ends, or by every landing if another move shares them."""
    if not move._taken:
        return str(move)
    layout, route = move._layout, list(move._route)
    if fitting(position, (route[0], route[-1])) == [move]:
        del route[1:-1]
    else:
        # Where the piece flies straight on, the landing to name is the one just behind the victim.
        for place, victim in enumerate(move._victims()[:-1], 1):
            way = layout.way(route[place - 1], route[place])
            if way == layout.way(route[place], route[place + 1]):
                route[place] = victim + way
    return layout.variant.capture_sign.join([layout.names[at] for at in route])
