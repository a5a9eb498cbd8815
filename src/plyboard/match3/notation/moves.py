"""Swaps as people give them, and the reasons why one is refused."""

import re
from collections.abc import Sequence

from plyboard.core import checks, parse_coord
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.match3.engine.gems import is_in_run, size_of, width_of
from plyboard.match3.engine.move import Match3Move
from plyboard.match3.engine.state import State, is_over
from plyboard.match3.engine.swaps import Swap, swapped

_COORD = r"([0-9]{1,9}\|[0-9]{1,9})"
_SEPARATOR = r"(?:\s?[-,]\s?|\s)"
_SWAP = re.compile(rf"\s*{_COORD}{_SEPARATOR}{_COORD}\s*")


def read_move(text: str) -> Match3Move:
    """The swap that a text spells, legal or not."""
    if not (found := _SWAP.fullmatch(text)):
        message = f"{checks.brief(text)} is not a swap; write two coords, as in 3|4-3|5"
        raise IllegalMoveError(message, "unreadable")
    return move_between(found.groups())


def move_between(coords: Sequence[str]) -> Match3Move:
    """The swap of two coords, legal or not."""
    if len(coords) != 2:
        raise IllegalMoveError(f"a swap is two squares, not {len(coords)}", "unreadable")
    try:
        return Match3Move(*coords)
    except CoordError as error:
        raise IllegalMoveError(str(error), "unreadable") from None


def legal_swap(state: State, move: Match3Move) -> Swap:
    """The squares of a legal move. Any other raises `IllegalMoveError` with the reason."""
    if is_over(state):
        raise IllegalMoveError("the game is over", "game-over")
    gems, width = state.gems, width_of(state.gems)
    first, second = _square(gems, move, move.origin), _square(gems, move, move.target)
    if second - first not in (1, width):
        raise _refusal(move, "the gems do not touch by a side", "not-adjacent")
    if gems[first] == gems[second]:
        raise _refusal(move, "the gems are of one kind", "no-match")
    after = swapped(gems, (first, second))
    if not (is_in_run(after, first, width) or is_in_run(after, second, width)):
        raise _refusal(move, "it makes no run of three", "no-match")
    return first, second


def _square(gems: str, move: Match3Move, coord: str) -> int:
    """The square of one of a move's coords."""
    rows, cols = size_of(gems)
    row, col = parse_coord(coord)
    if not (0 <= row < rows and 0 <= col < cols):
        raise _refusal(move, f"it reaches off the {rows}x{cols} board", "off-board")
    return row * width_of(gems) + col


def _refusal(move: Match3Move, cause: str, reason: str) -> IllegalMoveError:
    return IllegalMoveError(
        f"{move} is illegal: {cause}", reason, piece=move.origin, target=move.target
    )
