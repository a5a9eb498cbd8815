"""Moves from text and squares, and back to text."""

from __future__ import annotations

import re

from plyboard.checkers.engine.generation import moves_over
from plyboard.checkers.engine.move import CheckersMove, Route
from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State
from plyboard.checkers.notation import refusals
from plyboard.checkers.notation.naming import Naming
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.rules.defaults import MAX_MOVE_TEXT
from plyboard.rules.refusals import not_a_move

SQUARE = re.compile(r"[a-lA-L]?[0-9]+")
# Other signs, and the Cyrillic letters that look like Latin ones.
_PLAIN = str.maketrans("–—−X×:хХасеАСЕ", "---xxxxxaceace")
_WHOLE_SQUARE = f"{SQUARE.pattern}+"  # The added `+` keeps `32` from being read as 3 and 2.
_SEPARATOR = r"(?:\s*[-x]\s*|\s+|(?=[a-lA-L]))"  # A sign, a space, or nothing before a letter.
_MOVE = re.compile(rf"\s*{_WHOLE_SQUARE}(?:{_SEPARATOR}{_WHOLE_SQUARE})+[!?*\s]*")


def _read(naming_and_text: tuple[Naming, str]) -> tuple[Route, bool]:
    naming, text = naming_and_text
    plain = text.translate(_PLAIN)
    if not _MOVE.fullmatch(plain):
        example = "32-28 or 28x19" if naming.numbered else "c3-d4 or d4xb6"
        message = f"{brief(text)} is not a move; write one like {example}"
        raise IllegalMoveError(message, "unreadable")
    try:
        return tuple(map(naming.find, SQUARE.findall(plain))), "x" in plain
    except CoordError as error:
        raise IllegalMoveError(f"in {brief(text)}, {error}", "unreadable") from None


_READ = Table(_read, limit=4096)


def read_squares(naming: Naming, text: str) -> tuple[Route, bool]:
    """The squares of a move's text, and whether it is written as a capture."""
    if len(text) > MAX_MOVE_TEXT:
        raise IllegalMoveError(f"{brief(text)} is too long for a move", "unreadable")
    return _READ[naming, text]


def parse_move(state: State, text: str) -> CheckersMove:
    """The legal move of a text, or a refusal that says why there is none."""
    squares, is_capture = read_squares(state.side.layout, text)
    return find_move(state, squares, is_capture=is_capture)


def find_move(state: State, squares: Route, *, is_capture: bool = False) -> CheckersMove:
    """The one legal move over some squares, or a refusal that says why there is none."""
    fitting = moves_over(state, squares)
    if len(fitting) == 1 and (fitting[0].taken or not is_capture):
        return fitting[0]
    raise refusals.of_squares(state, squares, fitting, is_capture=is_capture)


def checked_move(state: State, move: object) -> CheckersMove:
    """A move that may come from anywhere, once its very route is shown to be legal here."""
    if type(move) is not CheckersMove:
        raise not_a_move(move, CheckersMove)
    if not move.belongs_to(state.side.layout):
        raise IllegalMoveError(f"{move} is a move of another variant or size", "unreadable")
    legal = find_move(state, move.route, is_capture=bool(move.taken))
    if legal.route != move.route or legal.taken != move.taken:
        reason = "illegal" if move.taken else "must-capture"
        message = f"{move} is not legal: between those squares runs {legal}"
        raise IllegalMoveError(message, reason, piece=move.origin, target=move.target)
    return legal


def write_move(state: State, move: CheckersMove) -> str:
    """A legal move as PDN has it: by its ends, or by every landing if another move shares them."""
    if not move.taken:
        return str(move)
    layout, ends = state.layout, (move.start, move.end)
    squares = ends if moves_over(state, ends) == [move] else _standard_route(layout, move)
    return layout.variant.capture_sign.join([layout.names[square] for square in squares])


def _standard_route(layout: Layout, move: CheckersMove) -> Route:
    """A capture's route in PDN: a king that flies straight on lands just behind its victim."""
    route = list(move.route)
    for index, victim in enumerate(move.victims()[:-1], 1):
        previous, landing, following = route[index - 1 : index + 2]
        direction = layout.direction(previous, landing)
        if direction == layout.direction(landing, following):
            route[index] = victim + direction
    return tuple(route)
